"""Reads a laboratory's table of results. What is not plainly positive or negative is asked about."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from tussis.engine.base.errors import TussisError
from tussis.engine.kiosk.visits import Visits, plain_code
from tussis.engine.tables.labels import label_words, usual_meanings
from tussis.engine.tables.table import Table, fold, read_table
from tussis.engine.words.conditions import condition
from tussis.engine.words.language import tr

MOST_QUESTIONS, _MOST_TESTS = 12, 50
EVERY_ROW = ("", "")
_TEST_HEADING = re.compile("test|assay|analy|parameter|pathogen|target|untersuchung|erreger|prueba")
_TEST_NAME = re.compile("covid|sars|corona|influenza|flu\\b|rsv")


@dataclass
class LaboratoryTable:
    table: Table
    code_column: str
    columns: dict[str, str]
    """The heading that holds each condition's results. It is empty where no heading says so."""
    earlier: Mapping[tuple[str, str], bool]
    answers: dict[str, bool | None] = field(default_factory=dict)
    """What the unclear words mean. None is no result."""
    test: tuple[str, str] | None = None
    """The heading and the value of the rows that count, or EVERY_ROW, once staff have said."""
    may_replace: bool = False

    @property
    def other_columns(self) -> list[str]:
        readable = set(self.table.readable()) - {fold(self.code_column)}
        return [name for name in self.table.header if fold(name) in readable]

    @property
    def is_clear(self) -> bool:
        return bool(self.columns) and not (self.tests() or self.questions() or self.reversed())

    def heading_of(self, name: str) -> str:
        """As the table spells it."""
        return next((each for each in self.other_columns if fold(each) == fold(self.columns.get(name, ""))), "")

    def tests(self) -> list[tuple[str, str]]:
        """A table with a row for each test must not give influenza's result to COVID-19."""
        found = []
        for heading in self.other_columns:
            values = sorted({word for word in self.table.words(heading) if re.search(r"[^\W\d]{3}", word)})
            named = _TEST_HEADING.search(fold(heading)) or any(map(_TEST_NAME.search, values))
            if named and fold(heading) not in map(fold, self.columns.values()) and not usual_meanings(values, ""):
                found += [(heading, value) for value in values[:_MOST_TESTS]]
        return found

    def questions(self) -> Counter[str]:
        """The unclear words, with their numbers of rows."""
        found = Counter[str]()
        for heading in self.columns.values():
            words = label_words(self._rows(), heading)
            usual = usual_meanings(words, heading)
            found.update(word for word in words if word and word not in usual)
        return found

    def reversed(self) -> list[str]:
        """The codes whose stored result it would turn into the opposite."""
        return [key[0] for _, key, positive in self._cells() if self.earlier.get(key, positive) != positive]

    def results(self) -> dict[tuple[str, str], bool]:
        if not self.columns:
            raise TussisError(tr("Choose the column that holds the results."))
        if self.tests() and self.test is None:
            raise TussisError(tr("Choose the test whose rows count."))
        if len(self.questions()) > MOST_QUESTIONS:
            raise TussisError(tr("A label column has too many different values. Is it the right one?"))
        for word in self.questions().keys() - self.answers.keys():
            raise TussisError(tr("Say what “{word}” means.", word=word))
        found: dict[tuple[str, str], bool] = {}
        for index, key, positive in self._cells():
            if found.setdefault(key, positive) != positive:
                raise self._rows().mistake(index, tr("the code {code} has both results.", code=key[0]))
        if (codes := self.reversed()) and not self.may_replace:
            raise TussisError(tr("These have the opposite result now ({count}): {codes}.", **_some(codes)))
        return found

    def store(self, visits: Visits) -> str:
        """A mistake in the table stores nothing."""
        found = self.results()
        unknown = list(dict.fromkeys(code for code, _ in found if not visits.has(code)))
        known = {key: positive for key, positive in found.items() if visits.has(key[0])}
        with visits.transaction():
            for key, positive in known.items():
                visits.set_result(*key, positive)
        done = tr("Results imported: {count}.", count=len(known))
        return f"{done} {tr('No visit has these codes ({count}): {codes}', **_some(unknown))}" if unknown else done

    def _rows(self) -> Table:
        if self.test is None or self.test == EVERY_ROW:
            return self.table
        heading, value = self.test
        return self.table.take(index for index, word in enumerate(self.table.words(heading)) if word == value)

    def _cells(self) -> Iterator[tuple[int, tuple[str, str], bool]]:
        """Each result that is clear so far, with its row, its code and its condition."""
        rows = self._rows()
        codes = list(map(plain_code, rows.column(self.code_column)))
        for name, heading in self.columns.items():
            words = label_words(rows, heading)
            meanings = self.answers | usual_meanings(words, heading)
            for index, (code, positive) in enumerate(zip(codes, map(meanings.get, words), strict=True)):
                if positive is not None:
                    yield index, (code, name), positive


def read_laboratory_table(visits: Visits, path: Path) -> LaboratoryTable:
    """The codes are in the column that holds most of this station's, whatever its heading."""
    table, known = read_table(path), {visit.code for visit in visits.all()}
    if any(plain_code(heading) in known for heading in table.header):
        raise TussisError(tr("{path}: has no headings. Add a first row such as “code, covid”.", path=path))
    matches = {name: sum(plain_code(cell) in known for cell in table.column(name)) for name in table.readable()}
    if not any(matches.values()):
        raise TussisError(tr("{path}: holds no code of a visit at this station.", path=path))
    code_column = max(matches, key=matches.__getitem__)
    table = table.take(index for index, code in enumerate(table.words(code_column)) if code)
    columns = {
        name: heading for name in visits.conditions() for heading in (condition(name).title, name) if table.has(heading)
    }
    return LaboratoryTable(table, code_column, columns, visits.results())


def _some(codes: list[str]) -> dict[str, object]:
    return {"count": len(codes), "codes": ", ".join(codes[:10])}
