"""Joins a sheet of participants or visits to the recordings that a project has."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from tussis.engine.base.errors import TussisError
from tussis.engine.projects.columns import Columns, Facts, Role, usual_roles
from tussis.engine.projects.merging import apply_facts, outcome
from tussis.engine.projects.names import id_in, loose_id
from tussis.engine.projects.store import Entry, ProjectStore
from tussis.engine.tables.table import Table, fold, key, read_table
from tussis.engine.tables.values import dates_in
from tussis.engine.words.language import tr, translatable

_IDS: dict[Role, re.Pattern[str]] = {
    "visit": re.compile(r"(visit|session)([ _-]?(id|number|no\.?))?"),
    "speaker": re.compile(
        r"(\w+[ _-])?(id|code)|(speaker|subject|participant|patient|person)[ _-]?(number|n[or]\.?|#)"
    ),
}
_KEYS: tuple[Role, ...] = ("speaker", "visit", "date")
_VISIT_IN_A_NAME = re.compile(r"(?<![a-z])(?:visit|session|v)[ _-]?(\d+)", re.IGNORECASE)
_DAY_IN_A_NAME = re.compile(r"(?<!\d)\d{4}-\d\d-\d\d(?!\d)")
_NAMED = 3


@dataclass
class JoinPlan(Columns):
    """A row is matched by its speaker. In a sheet of visits, also by the visit or else by the date."""

    _previews: dict[object, str] = field(default_factory=dict)

    def needed(self) -> list[Role]:
        return [] if self.columns("visit") else ["speaker"]

    def preview(self, project: ProjectStore) -> str:
        """Remembered, because it takes seconds in a large project."""
        ids = tuple(tuple(self.columns(role)) for role in _KEYS)
        if ids not in self._previews and any(ids[:2]):
            self._previews[ids] = self._summary(project, self._matches(project))
        return self._previews.get(ids, "")

    def run(self, project: ProjectStore) -> str:
        """All or nothing."""
        self.check()
        with project.transaction():
            if not (matches := self._matches(project)):
                raise TussisError(
                    tr(
                        "{path}: no row fits a recording. An id must be a speaker of the project or stand in a file's "
                        "name, and visits or dates must agree.",
                        path=self.table.path,
                    )
                )
            told, (schemes, facts) = self._summary(project, matches), self.read(project.tasks())
            held = {role: project.cells(role) for role in _KEYS}
            named = {entry.id: days[0] for entry in matches if (days := _DAY_IN_A_NAME.findall(entry.path))}
            held["date"] = named | held["date"]
            rows = {entry.id: self._beside(facts[row], held, entry.id) for entry, row in matches.items()}
            counts = apply_facts(project, schemes, rows, {entry.id: entry for entry in matches})
        return " ".join(filter(None, [told, outcome(counts)]))

    def _matches(self, project: ProjectStore) -> dict[Entry, int]:
        """Each recording's row."""
        table, entries = self.table, project.entries()
        first, *others = (role for role in _KEYS if self.columns(role))
        ids, rows_of = list(map(loose_id, table.column(self.columns(first)[0]))), dict[str, dict[object, int]]()
        withdrawn = project.withdrawn(ids) if first == "speaker" else set()
        for index, name in enumerate(ids):
            if name and name not in withdrawn:
                rows_of.setdefault(name, {}).setdefault(tuple(table.rows[index].cells), index)
        held, known, found = project.cells(first), {*ids} - {""}, dict[Entry, int]()
        people = [loose_id(held.get(entry.id, "")) or id_in(entry.path, known) for entry in entries]
        compared = [self._compared(project, role, entries) for role in others]
        if "date" in others and all(len(rows) == 1 for rows in rows_of.values()):
            # One date for each person may be when they enrolled. It is a visit's only if a recording has it.
            theirs, ours = compared[-1]
            days = set(zip(people, ours, strict=True))
            theirs[:] = [day if (name, day) in days else None for name, day in zip(ids, theirs, strict=True)]
        for position, (entry, person) in enumerate(zip(entries, people, strict=True)):
            rows = list(rows_of.get(person, {}).values())
            for theirs, ours in compared:
                if ours[position] and any(theirs[row] for row in rows):
                    rows = [row for row in rows if theirs[row] == ours[position]]
                    if len(rows) == 1:
                        break
            if len(rows) > 1:
                cause = tr(
                    "has the same id as line {line}. For several visits of a person, the sheet and the recordings "
                    "both need a visit or a date.",
                    line=table.rows[rows[0]].line,
                )
                raise table.mistake(rows[1], f"{cause} ({entry.path})")
            if rows:
                found[entry] = rows[0]
        return found

    def _compared(self, project: ProjectStore, role: Role, entries: list[Entry]) -> tuple[list[object], list[object]]:
        """The visits or the days of the rows, and of the recordings."""
        cells, held = self.table.column(self.columns(role)[0]), project.cells(role)
        pattern = _DAY_IN_A_NAME if role == "date" else _VISIT_IN_A_NAME
        named = [held.get(entry.id) or [*pattern.findall(entry.path), ""][0] for entry in entries]
        if role == "date":
            theirs, ours = dates_in(self.table.path, cells), dates_in(project.path, named)
            return list(map(theirs.get, cells)), list(map(ours.get, named))
        return list(map(_visit, cells)), list(map(_visit, named))

    def _beside(self, facts: Facts, held: Mapping[Role, Mapping[int, str]], recording: int) -> Facts:
        """A recording keeps its own speaker, visit and date. Another date gets a column of its own."""
        # A blank must not erase what a form or another table gave.
        details = {name: cell for name, cell in facts.details.items() if cell}
        for role in (role for role in _KEYS if recording in held[role] and role in details):
            cell, details[role] = details[role], held[role][recording]
            if role == "date" and cell[:10] != held[role][recording][:10]:
                heading = fold(self.columns(role)[0])
                details["date in the sheet" if heading == role else heading] = cell
        return facts._replace(details=details)

    def _summary(self, project: ProjectStore, matches: dict[Entry, int]) -> str:
        role: Role = "speaker" if self.columns("speaker") else "visit"
        ids, rows, held = self.table.column(self.columns(role)[0]), self.table.rows, project.cells(role)
        used, withdrawn = (
            {tuple(rows[index].cells) for index in matches.values()},
            project.withdrawn(map(loose_id, ids)),
        )
        unused = [name for name, row in zip(ids, rows, strict=True) if tuple(row.cells) not in used]
        by_name = [f"{entry.path} → {ids[row]}" for entry, row in matches.items() if entry.id not in held]
        lone = [entry.path for entry in project.entries() if entry not in matches]
        gone = [name for name in unused if loose_id(name) in withdrawn]
        lists = {
            translatable("By their files' names: {count:,} ({names})."): by_name,
            translatable("Without one: {count:,} ({names})."): lone,
            translatable("Rows with no recording: {count:,} ({names})."): [
                each for each in unused if loose_id(each) not in withdrawn
            ],
            translatable("Rows of people who have withdrawn: {count:,} ({names})."): gone,
        }
        told = (tr(text, count=len(names), names=_some(names)) for text, names in lists.items() if names)
        return " ".join([tr("Recordings with a row: {count:,}.", count=len(matches)), *told])


def plan_join(source: Path | Table, sheet: str | None = None) -> JoinPlan:
    table = source if isinstance(source, Table) else read_table(source.resolve(), sheet=sheet)
    usual = usual_roles(table)
    plan = JoinPlan(table, {heading: "ignore" if role == "file" else role for heading, role in usual.items()})
    for role, pattern in _IDS.items():
        for heading in [each for each in plan.columns("other") if pattern.fullmatch(fold(each))][:1]:
            plan.roles[heading] = "other" if plan.columns(role) else role
    plan.suggest_date()
    return plan


def _visit(cell: str) -> str:
    """V2, visit 2 and 2 are the same."""
    return key(re.sub(r"^(visit|session|v)[ _-]?(?=\d)", "", fold(cell)))


def _some(names: Sequence[str]) -> str:
    return ", ".join([*names[:_NAMED], *["…"] * (len(names) > _NAMED)])
