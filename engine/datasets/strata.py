"""The groups within which recordings are compared, so that a confounder cannot flatter a figure."""

from collections.abc import Iterator, Sequence

from tussis.engine.tables import headings
from tussis.engine.tables.table import Table, fold
from tussis.engine.tables.values import LIKE_A_DATE, dates, holds_dates

NO_STRATA = "none"

# A column of dates shows itself in its first rows, and a table of features has thousands of columns.
_ROWS_LOOKED_AT = 20
_LEAST_FILLED = 0.75


def stratum_names(table: Table, column: str) -> list[str]:
    if holds_dates(table, column):
        return [f"{day:%Y-%m}" if day else "" for day in dates(table, column)]
    return table.keys(column)


def usual_confounders(table: Table, taken: Sequence[str]) -> Iterator[str]:
    """The channel, then the dates of the recordings, where they vary. The date of an illness is blank for many."""
    others = [name for name in table.readable() if name not in ("file", *map(fold, taken))]
    for name in [*["channel"] * ("channel" in others), *date_columns(table, others)]:
        strata = list(filter(None, stratum_names(table, name)))
        if len(set(strata)) > 1 and len(strata) >= _LEAST_FILLED * len(table.rows):
            yield name


def date_columns(table: Table, among: list[str]) -> list[str]:
    """Those whose headings say so come first. A date of birth is none."""
    opening = [list(row.cells) for row in table.rows[:_ROWS_LOOKED_AT]]

    def may_be(name: str) -> bool:
        position = table.position(name)
        return bool(headings.DATE.fullmatch(name)) or any(LIKE_A_DATE.match(fold(row[position])) for row in opening)

    found = [name for name in among if may_be(name) and not headings.BIRTH.fullmatch(name) and holds_dates(table, name)]
    return sorted(
        found, key=lambda name: (name != "date", bool(headings.ILLNESS.search(name)), not headings.DATE.fullmatch(name))
    )
