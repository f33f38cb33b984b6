"""A project as a table, with each recording's labels settled."""

from collections.abc import Mapping

from engine.datasets.project import IMPORTED, UNSURE, Project
from engine.datasets.table import Row, Table
from engine.language import later

DISPUTED = later("disputed")


def settled_labels(by_annotator: Mapping[str, Mapping[int, str]]) -> dict[int, str]:
    """People's labels overrule imported ones, and a sure one an unsure one. Opposite sure ones are disputed."""
    settled: dict[int, str] = {}
    for annotator, labels in by_annotator.items():
        for recording, value in labels.items() if annotator != IMPORTED else ():
            earlier = settled.get(recording, UNSURE)
            settled[recording] = value if earlier == UNSURE else earlier if value in (UNSURE, earlier) else DISPUTED
    return {**by_annotator.get(IMPORTED, {}), **settled}


def project_table(project: Project) -> Table:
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
    return Table(project.path, ["file", *labels, *others, "note"], rows)
