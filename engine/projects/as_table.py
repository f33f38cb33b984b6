"""A project as a table, with each recording's labels settled."""

from pathlib import Path

from tussis.engine.base.errors import Problem
from tussis.engine.projects.store import CHANGED, ProjectStore
from tussis.engine.projects.verdicts import Verdicts
from tussis.engine.tables.table import ManagedTable, Row


def project_table(project: ProjectStore) -> ManagedTable:
    """A row's line is its recording's number."""
    entries, exclusions = project.entries(), project.exclusions()
    verdicts = {name: Verdicts.read(project, scheme) for name, scheme in project.tasks().items()}
    others = {name: cells for name, cells in project.details(len(entries)).items() if name not in verdicts}
    labels = [each.settled for each in verdicts.values()]
    rows = [
        Row(
            entry.id,
            [
                str(file),
                *(values.get(entry.id, "") for values in labels),
                *(cells[index] for cells in others.values()),
                entry.note,
            ],
        )
        for index, (entry, file) in enumerate(zip(entries, project.files(entries), strict=True))
    ]
    by_number = {entry.id: entry for entry in entries}

    def problem_with(number: int, file: Path) -> Problem | None:
        return Problem("changed", CHANGED) if by_number[number].is_another(file) else None

    def overruled(label: str, number: int) -> str:
        return verdicts[label].overruled(number) if label in verdicts else ""

    def origin(label: str, number: int) -> str:
        return verdicts[label].origin(number) if label in verdicts else ""

    header = ["file", *verdicts, *others, "note"]
    return ManagedTable(
        project.path, header, rows, problem_with=problem_with, excluded=exclusions, origin=origin, overruled=overruled
    )
