"""Writes a diary for a doctor or for a spreadsheet."""

from datetime import date
from pathlib import Path

from tussis.engine.diary.hours import listened_hours, local
from tussis.engine.diary.store import Contents, DiaryStore
from tussis.engine.storage.files import check_output, replacing
from tussis.engine.storage.spreadsheet import Sheet, write_csv, write_workbook

SUFFIXES = (".pdf", ".csv", ".xlsx")


def export_diary(diary: Path, out: Path) -> None:
    check_output(out, [diary], SUFFIXES)
    with DiaryStore(diary) as store:
        contents = store.contents()
    if out.suffix.lower() == ".csv":
        write_csv(out, *hour_sheet(contents), private=True)
    elif out.suffix.lower() == ".xlsx":
        write_workbook(out, _all_sheets(contents), private=True)
    else:
        # matplotlib is slow to load.
        from tussis.engine.diary.doctor_page import doctor_page

        page = doctor_page(contents, date.today())
        with replacing(out, private=True) as scratch:
            scratch.write_bytes(page)


def hour_sheet(contents: Contents) -> Sheet:
    """An hour that was not listened to has no row."""
    rows = [
        [hour.start.isoformat(timespec="minutes"), round(hour.listened_seconds / 60, 2), hour.coughs]
        for hour in listened_hours(contents)
    ]
    return Sheet(["hour", "listened_minutes", "coughs"], rows)


def _all_sheets(contents: Contents) -> dict[str, Sheet]:
    periods = (
        [_moment(each.start), _moment(each.stop), "microphone" if each.live else "recording"]
        for each in contents.periods
    )
    return {
        "hours": hour_sheet(contents),
        "listening": Sheet(["start", "end", "source"], periods),
        "coughs": Sheet(["time"], ([_moment(time)] for time in contents.coughs)),
        "notes": Sheet(
            ["day", "kind", "note"], ([str(each.day), each.kind, str(each)] for each in contents.notes.values())
        ),
        "about": Sheet(["name", "cough_began"], [[contents.name, str(contents.cough_began or "")]]),
    }


def _moment(time: float) -> str:
    return local(time).isoformat(timespec="milliseconds")
