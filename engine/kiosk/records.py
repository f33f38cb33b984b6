"""Moves records in and out of a station: laboratory results, the visits as CSV, and consented recordings."""

from pathlib import Path

from tussis.engine.audio.files import save_clip
from tussis.engine.base.errors import TussisError
from tussis.engine.kiosk.visits import Visits, plain_code
from tussis.engine.storage.files import check_output, replacing
from tussis.engine.storage.spreadsheet import write_csv
from tussis.engine.tables.labels import read_labels
from tussis.engine.tables.table import read_table
from tussis.engine.words.language import tr

_WORDS = {True: "positive", False: "negative", None: ""}


def import_results(visits: Visits, path: Path) -> str:
    """From a table with a column `code`, and one for each condition. A mistake in it imports nothing."""
    table = read_table(path, "code")
    table = table.take(index for index, code in enumerate(table.words("code")) if code)
    known = visits.conditions()
    conditions = list(filter(table.has, known))
    if not conditions:
        raise TussisError(
            tr("{path}: needs a column named for the condition: {names}.", path=path, names=", ".join(known))
        )
    codes, found, unknown = list(map(plain_code, table.column("code"))), dict[tuple[str, str], bool](), []
    for condition in conditions:
        for index, (code, positive) in enumerate(zip(codes, read_labels(table, condition, [], []), strict=True)):
            if positive is not None and found.setdefault((code, condition), positive) != positive:
                raise table.mistake(index, tr("the code {code} has both results.", code=code))
    with visits.transaction():
        for (code, condition), positive in found.items():
            if visits.has(code):
                visits.set_result(code, condition, positive)
            else:
                unknown.append(code)
    done = tr("Results imported: {count}.", count=len(found) - len(unknown))
    skipped = tr("No visit has these codes ({count}): {codes}", count=len(unknown), codes=", ".join(unknown[:10]))
    return f"{done} {skipped}" if unknown else done


def export_visits(visits: Visits, path: Path) -> None:
    """One row for each model that scored a visit, or one for a visit that none did."""
    check_output(path, [visits.path], (".csv",))
    results, scores = visits.results(), dict[str, list[list[object]]]()
    for code, each in visits.scores():
        laboratory = _WORDS[results.get((code, each.condition))]
        scores.setdefault(code, []).append(
            [each.condition, each.model, each.checksum, each.score, each.band, laboratory]
        )
    header = ["code", "day", "outcome", "condition", "model", "checksum", "score", "band", "laboratory"]
    write_csv(path, header, ([*visit, *rest] for visit in visits.days() for rest in scores.get(visit[0], [[""] * 6])))


def export_recordings(visits: Visits, folder: Path) -> str:
    """As a table and WAV files, which `tussis train` and the Dataset place read."""
    if folder.exists():
        raise TussisError(tr("{path}: exists already.", path=folder))
    results, days, rows = visits.results(), {code: day for code, day, _ in visits.days()}, []
    conditions = visits.conditions()
    with replacing(folder) as scratch:
        for number, (code, sound, until, clip) in enumerate(visits.recordings(), start=1):
            name = f"audio/{code}-{number}.wav"
            save_clip(clip, scratch / name)
            rows.append(
                [name, code, sound, days[code], until, *(_WORDS[results.get((code, each))] for each in conditions)]
            )
        if not rows:
            raise TussisError(tr("No recordings are kept."))
        write_csv(scratch / "labels.csv", ["file", "speaker", "sound", "date", "delete_on", *conditions], rows)
    return tr(
        "Recordings written to {path}: {count}. The station cannot delete these copies: do so by the date in their "
        "table.",
        path=folder,
        count=len(rows),
    )
