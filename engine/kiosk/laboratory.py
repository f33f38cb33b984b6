"""Reads a laboratory's table of results. What is not plainly positive or negative is asked about."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from tussis.engine.base.errors import TussisError
from tussis.engine.kiosk.visits import Visits, plain_code
from tussis.engine.tables.labels import label_words, usual_meanings
from tussis.engine.tables.table import Table, fold, read_table
from tussis.engine.words.conditions import condition
from tussis.engine.words.language import tr

MOST_QUESTIONS = 12


@dataclass
class LaboratoryTable:
    table: Table
    code_column: str
    columns: dict[str, str]
    """The heading that holds each condition's results. It is empty where no heading says so."""
    answers: dict[str, bool | None] = field(default_factory=dict)
    """What the unclear words mean. None is no result."""

    @property
    def other_columns(self) -> list[str]:
        return [name for name in self.table.header if name and fold(name) != fold(self.code_column)]

    def heading_of(self, name: str) -> str:
        """As the table spells it."""
        return next((each for each in self.other_columns if fold(each) == fold(self.columns.get(name, ""))), "")

    def questions(self) -> Counter[str]:
        """The unclear words, with their numbers of rows."""
        found = Counter[str]()
        for heading in self.columns.values():
            words = label_words(self.table, heading)
            usual = usual_meanings(words, heading)
            found.update(word for word in words if word and word not in usual)
        return found

    def store(self, visits: Visits) -> str:
        """A mistake in the table stores nothing."""
        found, earlier = self.results(), visits.results()
        unknown = list(dict.fromkeys(code for code, _ in found if not visits.has(code)))
        known = {key: positive for key, positive in found.items() if visits.has(key[0])}
        with visits.transaction():
            for key, positive in known.items():
                visits.set_result(*key, positive)
        changed = [key[0] for key, positive in known.items() if earlier.get(key, positive) != positive]
        sentences = [tr("Results imported: {count}.", count=len(known))]
        if changed:
            sentences.append(tr("These replaced the opposite result ({count}): {codes}.", **_some(changed)))
        if unknown:
            sentences.append(tr("No visit has these codes ({count}): {codes}", **_some(unknown)))
        return " ".join(sentences)

    def results(self) -> dict[tuple[str, str], bool]:
        if not self.columns:
            raise TussisError(tr("Choose the column that holds the results."))
        if len(self.questions()) > MOST_QUESTIONS:
            raise TussisError(tr("A label column has too many different values. Is it the right one?"))
        for word in self.questions().keys() - self.answers.keys():
            raise TussisError(tr("Say what “{word}” means.", word=word))
        codes, found = list(map(plain_code, self.table.column(self.code_column))), dict[tuple[str, str], bool]()
        for name, heading in self.columns.items():
            words = label_words(self.table, heading)
            meanings = self.answers | usual_meanings(words, heading)
            for index, (code, positive) in enumerate(zip(codes, map(meanings.get, words), strict=True)):
                if positive is not None and found.setdefault((code, name), positive) != positive:
                    raise self.table.mistake(index, tr("the code {code} has both results.", code=code))
        return found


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
    return LaboratoryTable(table, code_column, columns)


def _some(codes: list[str]) -> dict[str, object]:
    return {"count": len(codes), "codes": ", ".join(codes[:10])}
