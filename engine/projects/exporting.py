"""Writes a project for other programs: CSV, xlsx or audformat."""

import hashlib
import math
from pathlib import Path

from tussis.engine.audio.excerpts import Span
from tussis.engine.projects.as_table import DISPUTED, project_table
from tussis.engine.projects.store import ProjectStore
from tussis.engine.storage.files import (
    check_new_folder,
    check_output,
    check_unnamed_output,
    private_folder,
    replacing,
    writing,
)
from tussis.engine.storage.folders import data_folder
from tussis.engine.storage.spreadsheet import Sheet, write_csv, write_workbook
from tussis.engine.tables.headings import SPAN_END, SPAN_START
from tussis.engine.tables.labels import NEGATIVE, POSITIVE, UNSURE
from tussis.engine.tables.spans import span_columns, spans
from tussis.engine.tables.table import Table
from tussis.engine.words.language import tr

_REGION_COLUMNS = ["file", "start", "end", "label", "tier", "annotator"]


def project_sheets(project: ProjectStore, table: Table) -> dict[str, Sheet]:
    files = {row.line: row.cells[0] for row in table.rows}
    timed = span_columns(table)
    positions = list(map(table.position, timed))
    times = {row.line: [row.cells[position] for position in positions] for row in table.rows}
    labels = [
        [files[recording], task, annotator, value, *times[recording]]
        for task in project.tasks()
        for annotator, values in project.labels(task).items()
        for recording, value in values.items()
    ]
    return {
        "recordings": Sheet(table.header, [row.cells for row in table.rows]),
        "labels": Sheet(["file", "task", "annotator", "label", *timed], labels),
        "regions": Sheet(
            _REGION_COLUMNS, [[files[number], *region, by] for number, region, by in project.all_regions()]
        ),
    }


def export_project(project: ProjectStore, path: Path) -> str:
    """By the extension. A name without one becomes an audformat folder."""
    table = project_table(project)
    sheets, timed = project_sheets(project, table), span_columns(table)
    if not path.suffix:
        _write_audformat(project, sheets, spans(table, timed) if timed else None, path)
        return tr("Wrote the audformat database {path}.", path=path)
    check_output(path, [project.path], (".csv", ".xlsx"))
    if path.suffix.lower() == ".xlsx":
        write_workbook(path, sheets)
        return tr("Wrote {path}.", path=path)
    written = {path.with_stem(f"{path.stem}-{name}") if name != "recordings" else path: s for name, s in sheets.items()}
    unnamed = [target for target in written if target != path]
    for target in unnamed:
        check_unnamed_output(target, lambda content: _receipt(content).exists())
    for target, sheet in written.items():
        write_csv(target, *sheet)
        if target in unnamed:
            with writing(receipt := _receipt(target.read_bytes())):
                private_folder(receipt.parent)
                receipt.touch()
    return tr("Wrote {names}.", names=", ".join(map(str, written)))


def _receipt(content: bytes) -> Path:
    """An empty file that says: Tussis wrote a table with just this content. A table that was edited since has none."""
    return data_folder() / "exported" / hashlib.sha256(content).hexdigest()


def _write_audformat(
    project: ProjectStore, sheets: dict[str, Sheet], own_spans: list[Span] | None, folder: Path
) -> None:
    import audformat

    check_new_folder(folder)
    database = audformat.Database(project.name, usage=audformat.define.Usage.OTHER)
    database.schemes["text"] = audformat.Scheme("str")
    database.schemes["verdict"] = audformat.Scheme(labels=[POSITIVE, NEGATIVE, UNSURE, DISPUTED])
    for name, (header, rows) in sheets.items():
        columns = dict(zip(header, map(list, zip(*rows, strict=True)), strict=False))
        if not columns or name == "labels":
            continue
        files = columns.pop("file")
        if segmented := name == "regions" or bool(own_spans):
            times = [columns.pop(side) for side in (("start", "end") if name == "regions" else (SPAN_START, SPAN_END))]
            sides = times if name == "regions" else zip(*own_spans or [], strict=True)
            starts, ends = ([f"{time:.9f}s" if time < math.inf else None for time in side] for side in sides)
            # audformat wants each span once in a table, so regions that share one go to tables of their own.
            keys: list[tuple[object, ...]] = list(zip(files, starts, ends, strict=True))
        else:
            keys = [(file,) for file in files]
        for layer, members in enumerate(_without_repeats(keys)):
            parts = map(list, zip(*(keys[index] for index in members), strict=True))
            index = (audformat.segmented_index if segmented else audformat.filewise_index)(*parts)
            table = database[f"{name}{layer + 1}" if layer else name] = audformat.Table(index)
            for heading, cells in columns.items():
                is_task = name == "recordings" and heading in project.tasks()
                # audformat keeps these names for its index.
                column = f"{heading}_" if heading in ("start", "end") else heading
                table[column] = audformat.Column(scheme_id="verdict" if is_task else "text")
                table[column].set([cells[member] or None for member in members])
    with replacing(folder) as scratch:
        database.save(str(scratch))


def _without_repeats(keys: list[tuple[object, ...]]) -> list[list[int]]:
    seen: dict[tuple[object, ...], int] = {}
    layers: list[list[int]] = []
    for index, key in enumerate(keys):
        seen[key] = seen.get(key, -1) + 1
        layers += [[]] if seen[key] == len(layers) else []
        layers[seen[key]].append(index)
    return layers
