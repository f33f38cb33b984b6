"""Writes a project for other programs: CSV, xlsx or audformat."""

import hashlib
import json
import math
from pathlib import Path

from tussis.engine.audio.excerpts import Span
from tussis.engine.projects.as_table import project_table
from tussis.engine.projects.counts import COUNT_COLUMNS, CountCells
from tussis.engine.projects.schemes import DISPUTED
from tussis.engine.projects.sources import region_table
from tussis.engine.projects.store import IMPORTED, ProjectStore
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
from tussis.engine.tables.table import ManagedTable, Table
from tussis.engine.words.language import tr

_REGION_COLUMNS = ["file", "start", "end", "label", "tier", "annotator"]
_OPTIONAL = ("excluded", "consents")


def recordings_sheet(project: ProjectStore, table: Table) -> Sheet:
    """With the counts, where there are any."""
    counts = CountCells(project)
    added = [name for name in COUNT_COLUMNS if counts.found]
    header = [*table.header, *(f"{name} (measured)" if table.has(name) else name for name in added)]
    return Sheet(header, [[*row.cells, *(counts.cell(row.line, name) for name in added)] for row in table.rows])


def project_sheets(project: ProjectStore, table: ManagedTable) -> dict[str, Sheet]:
    """Excluded recordings are in their own sheet and no other, so that nobody trains on them by mistake."""
    files = {row.line: row.cells[0] for row in table.rows if row.line not in table.excluded}
    timed = span_columns(table)
    positions = list(map(table.position, timed))
    times = {row.line: [row.cells[position] for position in positions] for row in table.rows}
    said = []
    for task, scheme in project.tasks().items():
        for annotator, values in project.labels(task).items():
            standing = "opinion" if annotator != IMPORTED else "reference" if scheme.locked else "imported"
            said += [(number, task, annotator, value, standing) for number, value in values.items()]
        said += [(number, task, by, value, "decision") for number, (value, by) in project.decisions(task).items()]
    labels = [[files[number], *rest, *times[number], standing] for number, *rest, standing in said if number in files]
    header, rows = recordings_sheet(project, table)
    lines = {row.line: cells for row, cells in zip(table.rows, rows, strict=True)}
    consents = [[*consent[:-1], json.dumps(consent.answers, ensure_ascii=False)] for consent in project.consents()]
    return {
        "recordings": Sheet(header, [lines[number] for number in files]),
        "labels": Sheet(["file", "task", "annotator", "label", *timed, "standing"], labels),
        "regions": Sheet(
            _REGION_COLUMNS,
            [[files[number], *region, by] for number, region, by in project.regions().values() if number in files],
        ),
        "excluded": Sheet(
            [*header, "reason for exclusion"], [[*lines[n], why] for n, why in table.excluded.items() if n in lines]
        ),
        "consents": Sheet(["speaker", "given", "taken by", "text", "answers"], consents),
    }


def export_project(project: ProjectStore, path: Path, regions: str | None = None) -> str:
    """By the extension. A name without one becomes an audformat folder. With `regions`, those are the recordings."""
    table = project_table(project)
    if regions:
        table = region_table(project, table, regions)[0]
        sheets = {
            "recordings": Sheet(table.header, [row.cells for row in table.rows if row.line not in table.excluded])
        }
    else:
        sheets = project_sheets(project, table)
    if path.suffix or regions:
        check_output(path, [project.path], (".csv", ".xlsx"))
    # An empty one is written only in the place of an older one, which would now be wrong.
    sheets = {
        name: each
        for name, each in sheets.items()
        if each.rows or name not in _OPTIONAL or _is_ours(_beside(path, name))
    }
    written = [path]
    if not path.suffix:
        kept = table.take(index for index, row in enumerate(table.rows) if row.line not in table.excluded)
        _write_audformat(project, sheets, spans(kept, timed) if (timed := span_columns(table)) else None, path)
    elif path.suffix.lower() == ".xlsx":
        write_workbook(path, sheets)
    else:
        written = _write_tables(path, sheets)
    project.note_copies(written)
    if not path.suffix:
        return tr("Wrote the audformat database {path}.", path=path)
    return tr("Wrote {names}.", names=", ".join(map(str, written)))


def _write_tables(path: Path, sheets: dict[str, Sheet]) -> list[Path]:
    written = {path if name == "recordings" else _beside(path, name): sheet for name, sheet in sheets.items()}
    unnamed = [target for target in written if target != path]
    for target in unnamed:
        check_unnamed_output(target, lambda content: _receipt(content).exists())
    for target, sheet in written.items():
        write_csv(target, *sheet)
        if target in unnamed:
            with writing(receipt := _receipt(target.read_bytes())):
                private_folder(receipt.parent)
                receipt.touch()
    return list(written)


def _beside(path: Path, name: str) -> Path:
    return path.with_stem(f"{path.stem}-{name}")


def _is_ours(path: Path) -> bool:
    return path.is_file() and _receipt(path.read_bytes()).exists()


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
    schemes = {}
    for task, label in project.tasks().items():
        classes = audformat.Scheme(labels=[*(each.name for each in label.offered), DISPUTED])
        schemes[task] = {"yes-no": "verdict", "classes": f"{task} classes"}.get(label.kind, "text")
        database.schemes.update({schemes[task]: classes} if label.kind == "classes" else {})
    for name, (header, rows) in sheets.items():
        columns = dict(zip(header, map(list, zip(*rows, strict=True)), strict=False))
        if not columns or name not in ("recordings", "regions"):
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
                # audformat keeps these names for its index.
                column = f"{heading}_" if heading in ("start", "end") else heading
                table[column] = audformat.Column(
                    scheme_id=schemes.get(heading, "text") if name == "recordings" else "text"
                )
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
