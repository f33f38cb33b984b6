"""Keeps an open station able to serve: its models loaded, its visits stored and its old recordings deleted."""

import shutil
from collections.abc import Callable
from contextlib import suppress
from datetime import date

from tussis.engine.base.errors import TussisError
from tussis.engine.kiosk.folder import space_problem, training_folder
from tussis.engine.kiosk.station import PinnedModels, Station, load_pinned
from tussis.engine.kiosk.visit import Visitor
from tussis.engine.kiosk.visits import Visit, Visits


class StationKeeper:
    """One serves the program's whole life, so that a visit which waits for the disk outlasts a change of settings."""

    def __init__(self) -> None:
        self.station: Station | None = None
        self.pinned: PinnedModels | None = None
        self.trouble: str | None = None
        """Why no visit may start."""
        self._unsaved: list[Visit] = []
        self._tidied_on: date | None = None
        # A crash during training leaves these.
        shutil.rmtree(training_folder(), ignore_errors=True)

    def open(self, station: Station) -> None:
        self.close()
        self.station = station
        self.take_care()

    @property
    def waiting(self) -> int:
        return len(self._unsaved)

    def close(self) -> None:
        if self._unsaved:
            with suppress(TussisError), Visits.open() as visits:
                self._write_unsaved(visits)
        self.station = self.pinned = self._tidied_on = None

    def new_visitor(self, language: str) -> Visitor:
        assert self.station is not None
        assert self.pinned is not None
        return Visitor(self.station, self.pinned, language)

    def take_care(self) -> None:
        """Stores what a full disk held up, enforces the retention period, and finds out what stands in the way."""
        assert self.station is not None
        try:
            if self._unsaved or self._tidied_on != date.today():
                with Visits.open() as visits:
                    self._write_unsaved(visits)
                    visits.enforce_retention(self.station.keep_days, date.today())
                self._tidied_on = date.today()
            self.pinned = self.pinned or load_pinned(self.station)
            self.trouble = space_problem()
        except TussisError as error:
            self.trouble = str(error)

    def store(self, with_code: Callable[[str], Visit]) -> str | None:
        """The visit's code, or None if the records cannot be read. If only writing fails, it waits in memory."""
        try:
            with Visits.open() as visits:
                code = visits.new_code()
        except TussisError as error:
            self.trouble, self._tidied_on = str(error), None
            return None
        self._unsaved.append(with_code(code))
        self.take_care()
        return code

    def _write_unsaved(self, visits: Visits) -> None:
        while self._unsaved:
            visits.add(self._unsaved[0])
            self._unsaved.pop(0)
