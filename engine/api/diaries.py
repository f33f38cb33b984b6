"""A cough diary, as the Diary place of the window keeps it."""

from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from tussis.engine.api.calls import File, public
from tussis.engine.base.errors import TussisError
from tussis.engine.diary.exporting import export_diary, hour_sheet
from tussis.engine.diary.recordings import add_count, count_recording, start_time
from tussis.engine.diary.shelf import erase_diary, find_diary, read_shelf, start_diary
from tussis.engine.diary.store import Contents, DiaryStore
from tussis.engine.jobs.job import Job

if TYPE_CHECKING:
    from pandas import DataFrame

_FIRST_NAME = "My diary"


class Diary:
    """One person's diary on this computer. Without a `name`, it is the only one. The first `add` starts it."""

    @public
    def __init__(self, name: str | None = None) -> None:
        self._name = name

    @public
    def add(self, recording: File, started: str | datetime, *, job: Job | None = None) -> str:
        """Count a recording that began at `started`, such as "2027-01-01T23:40". Adding it again changes nothing."""
        start, path = start_time(_moment(started)), find_diary(self._name)
        count = count_recording(Path(recording), start, job or Job())
        if path:
            return add_count(path, count, start)
        name = self._name or _FIRST_NAME
        return f"Started the diary “{name}”. {add_count(start_diary(name), count, start)}"

    @public
    def hours(self) -> DataFrame:
        """Each hour that was listened to, with the columns of `tussis diary export`."""
        from pandas import DataFrame

        header, rows = hour_sheet(self._contents())
        return DataFrame(list(rows), columns=list(header))

    @public
    def export(self, out: File) -> None:
        """Write a .pdf page for a doctor, a .csv file of the hours, or an .xlsx file of everything."""
        export_diary(self._path(), Path(out))

    @public
    def erase(self) -> None:
        """Delete all of it, for good."""
        erase_diary(self._path())

    def _contents(self) -> Contents:
        with DiaryStore(self._path()) as store:
            return store.contents()

    def _path(self) -> Path:
        if path := find_diary(self._name):
            return path
        names = ", ".join(read_shelf().diaries)
        raise TussisError(
            f"There is no diary called “{self._name}”, only: {names}." if names else "No diary has been started."
        )


def _moment(started: str | datetime) -> datetime:
    try:
        moment = started if isinstance(started, datetime) else datetime.fromisoformat(started.strip().upper())
    except ValueError:
        moment = None
    # A date alone would pass for midnight.
    if moment is None or (isinstance(started, str) and not {"T", " "} & set(started.strip().upper())):
        raise TussisError(f"--started {started}: write the date and the time, as in 2027-01-01T23:40.")
    return moment
