"""Joins a sheet of participants or visits to the recordings that a project has."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from tussis.engine.base.errors import TussisError
from tussis.engine.projects.columns import Columns, Facts, Role, usual_roles
from tussis.engine.projects.merging import apply_facts, outcome
from tussis.engine.projects.store import Entry, ProjectStore
from tussis.engine.tables.table import Row, Table, fold, key, read_table
from tussis.engine.tables.values import dates
from tussis.engine.words.language import tr

_IDS: dict[Role, re.Pattern[str]] = {
    "visit": re.compile(r"(visit|session)([ _-]?(id|number|no\.?))?"),
    "speaker": re.compile(
        r"(\w+[ _-])?(id|code)|(speaker|subject|participant|patient|person)[ _-]?(number|n[or]\.?|#)"
    ),
}
_MOST_WORDS_IN_AN_ID = 5
_NAMED = 5


@dataclass
class JoinPlan(Columns):
    """A row is matched by its speaker. Where a speaker has several, also by the visit or else by the date."""

    def needed(self) -> list[Role]:
        return [] if self.columns("visit") else ["speaker"]

    def matches(self, project: ProjectStore) -> dict[Entry, int]:
        """Each recording's row."""
        entries, table = project.entries(), self.table
        theirs, ours = list[list[str]](), list[list[str]]()
        for role in ("speaker", "visit", "date"):
            if self.columns(role) and (not theirs or _repeats(theirs)):
                cells = table.column(self.columns(role)[0])
                held = project.cells(role)
                own = [held.get(entry.id, "") for entry in entries]
                if role != "date":
                    known = set(map(key, cells)) - {""}
                    theirs.append(list(map(key, cells)))
                    ours.append([key(cell) or _in_name(entry, known) for entry, cell in zip(entries, own, strict=True)])
                elif held:
                    theirs.append(_days(table.path, cells))
                    ours.append(_days(project.path, own))
        rows: dict[tuple[str, ...], int] = {}
        for index, identity in enumerate(zip(*theirs, strict=True)):
            first = rows.setdefault(identity, index) if all(identity) else index
            if list(table.rows[first].cells) != list(table.rows[index].cells):
                cause = tr(
                    "has the same id as line {line}. For several visits of a person, the sheet and the recordings "
                    "both need a visit or a date.",
                    line=table.rows[first].line,
                )
                raise table.mistake(index, cause)
        identities = zip(entries, zip(*ours, strict=True), strict=True)
        return {entry: rows[identity] for entry, identity in identities if identity in rows}

    def summary(self, project: ProjectStore, matches: dict[Entry, int]) -> str:
        ids = self.table.column((self.columns("speaker") + self.columns("visit"))[0])
        used = {tuple(self.table.rows[index].cells) for index in matches.values()}
        unused = [name for name, row in zip(ids, self.table.rows, strict=True) if tuple(row.cells) not in used]
        lone = [entry.path for entry in project.entries() if entry not in matches]
        told = [tr("Recordings with a row: {count:,}.", count=len(matches))]
        if lone:
            told.append(tr("Without one: {count:,} ({names}).", count=len(lone), names=_some(lone)))
        if unused:
            told.append(tr("Rows with no recording: {count:,} ({names}).", count=len(unused), names=_some(unused)))
        return " ".join(told)

    def run(self, project: ProjectStore) -> str:
        """All or nothing."""
        self.check()
        with project.transaction():
            if not (matches := self.matches(project)):
                raise TussisError(
                    tr(
                        "{path}: none of its ids is a speaker of the project, or stands in a file's name.",
                        path=self.table.path,
                    )
                )
            told, (schemes, facts) = self.summary(project, matches), self.read(project.tasks())
            speakers = project.cells("speaker")
            rows = {entry.id: _keeping(facts[row], entry.id in speakers) for entry, row in matches.items()}
            counts = apply_facts(project, schemes, rows, {entry.id: entry for entry in matches})
        return " ".join(filter(None, [told, outcome(counts)]))


def plan_join(source: Path | Table, sheet: str | None = None) -> JoinPlan:
    table = source if isinstance(source, Table) else read_table(source.resolve(), sheet=sheet)
    usual = usual_roles(table)
    plan = JoinPlan(table, {heading: "other" if role == "file" else role for heading, role in usual.items()})
    for role, pattern in _IDS.items():
        for heading in [each for each in plan.columns("other") if pattern.fullmatch(fold(each))][:1]:
            plan.roles[heading] = "other" if plan.columns(role) else role
    plan.suggest_date()
    return plan


def _keeping(facts: Facts, has_speaker: bool) -> Facts:
    """The project's own spelling of an id."""
    return facts._replace(
        details={name: cell for name, cell in facts.details.items() if name != "speaker" or not has_speaker}
    )


def _repeats(columns: list[list[str]]) -> bool:
    return any(count > 1 for identity, count in Counter(zip(*columns, strict=True)).items() if all(identity))


def _in_name(entry: Entry, known: Collection[str]) -> str:
    """The one id that stands in the file's name or its folders' as whole words, as P07 does in P07_cough.wav."""
    parts = re.split(r"([\W_]+)", entry.path.rpartition(".")[0] or entry.path)
    places = {
        (first, last): found
        for first in range(0, len(parts), 2)
        for last in range(first + 1, min(first + 2 * _MOST_WORDS_IN_AN_ID, len(parts) + 1), 2)
        if (found := key("".join(parts[first:last]))) in known
    }
    # The 7 of P-7 is no id of its own.
    whole = {name for (a, b), name in places.items() if not any(c <= a and b <= d and d - c > b - a for c, d in places)}
    return whole.pop() if len(whole) == 1 else ""


def _days(path: Path, cells: Sequence[str]) -> list[str]:
    table = Table(path, ["date"], [Row(line, [cell]) for line, cell in enumerate(cells, 1)])
    return [str(day or "") for day in dates(table, "date")]


def _some(names: Sequence[str]) -> str:
    return ", ".join([*names[:_NAMED], *["…"] * (len(names) > _NAMED)])
