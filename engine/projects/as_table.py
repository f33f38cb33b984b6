"""A project as a table, with each recording's labels settled."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from tussis.engine.base.errors import Problem
from tussis.engine.datasets.dataset import Source
from tussis.engine.projects.store import CHANGED, IMPORTED, ProjectStore
from tussis.engine.tables.labels import UNSURE
from tussis.engine.tables.table import ManagedTable, Row
from tussis.engine.words.language import translatable

DISPUTED = translatable("disputed")


def settled_labels(by_annotator: Mapping[str, Mapping[int, str]]) -> dict[int, str]:
    """People's labels overrule imported ones, and a sure one an unsure one. Opposite sure ones are disputed."""
    settled: dict[int, str] = {}
    for annotator, labels in by_annotator.items():
        for recording, value in labels.items() if annotator != IMPORTED else ():
            earlier = settled.get(recording, UNSURE)
            settled[recording] = value if earlier == UNSURE else earlier if value in (UNSURE, earlier) else DISPUTED
    return {**by_annotator.get(IMPORTED, {}), **settled}


def project_table(project: ProjectStore) -> ManagedTable:
    """A row's line is its recording's number."""
    entries = project.entries()
    labels = {task: settled_labels(project.labels(task)) for task in project.tasks()}
    others = {name: cells for name, cells in project.details(len(entries)).items() if name not in labels}
    rows = [
        Row(
            entry.id,
            [
                str(file),
                *(values.get(entry.id, "") for values in labels.values()),
                *(cells[index] for cells in others.values()),
                entry.note,
            ],
        )
        for index, (entry, file) in enumerate(zip(entries, project.files(entries), strict=True))
    ]
    by_number = {entry.id: entry for entry in entries}

    def problem_with(number: int, file: Path) -> Problem | None:
        return Problem("changed", CHANGED) if by_number[number].is_another(file) else None

    return ManagedTable(project.path, ["file", *labels, *others, "note"], rows, problem_with=problem_with)


def project_source(path: Path, **options: Any) -> Source:
    """The project as it is now, for training, evaluation or the audit."""
    with ProjectStore(path) as project:
        return Source(table=path, content=project_table(project), **options)
