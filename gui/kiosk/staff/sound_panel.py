"""The choice of the station's microphone, and its sound check."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame

from tussis.engine.audio.devices import Microphones, find_microphones, play
from tussis.engine.audio.source import current_source
from tussis.engine.jobs.job import Job
from tussis.engine.kiosk.alarm import alarm_sound
from tussis.engine.kiosk.sound_check import SoundCheck, check_sound
from tussis.engine.kiosk.station import Station
from tussis.engine.models.model import Model
from tussis.engine.words.language import tr
from tussis.gui.widgets.basics import STRETCH, Choice, Notice, button, column, named, row
from tussis.gui.worker import Worker


class SoundPanel(QFrame):
    def __init__(
        self, station: Station | None, audio: Worker, notice: Notice, models: Callable[[], list[Model]]
    ) -> None:
        """`notice` must stay in sight, however the form is scrolled."""
        super().__init__()
        self._audio, self._models = audio, models
        self.microphone, self.notice = named(tr("Microphone"), Choice()), notice
        self.microphone.setMinimumWidth(160)
        self._checked: dict[str, tuple[str, float]] = {}
        if station:
            self.microphone.addItem(station.microphone)
        if station and station.test_cough_db is not None:
            self._checked[station.microphone] = station.source, station.test_cough_db
        self.check_button = button(tr("Sound check"), self._check)
        self.alarm_button = button(tr("Test the alarm"), self._test_alarm)
        choice = row(self.microphone, button(tr("Look again"), self._look))
        choice.setStretch(0, 1)
        self.setLayout(column(choice, row(self.check_button, self.alarm_button, STRETCH)))
        self._look()

    @property
    def checked(self) -> tuple[str, float] | None:
        """The input that the chosen microphone stands for, and its test cough's level."""
        return self._checked.get(self.microphone.currentText())

    def _look(self) -> None:
        self._audio.submit(lambda _: find_microphones(), self._list, self.notice.warn)

    def _list(self, found: Microphones) -> None:
        chosen = self.microphone.currentText()
        self.microphone.clear()
        self.microphone.addItems(list(dict.fromkeys(filter(None, [*found.names, chosen]))))
        self.microphone.setCurrentText(chosen or found.default)

    def _check(self) -> None:
        name, models = self.microphone.currentText(), self._models()

        def check(job: Job) -> tuple[str, SoundCheck]:
            source = current_source(name)
            return source, check_sound(name, source, models, job)

        def done(outcome: tuple[str, SoundCheck]) -> None:
            source, found = outcome
            self._checked[name] = source, found.cough_db
            self.check_button.setEnabled(True)
            self.notice.say(f"{found} {tr('Press Save to keep this check.')}", caution=bool(found.remedies))

        def failed(problem: str) -> None:
            self.check_button.setEnabled(True)
            self.notice.warn(problem)

        self.check_button.setEnabled(False)
        self._audio.submit(check, done, failed, lambda progress: self.notice.say(f"{progress.stage}…"))

    def _test_alarm(self) -> None:
        hint = tr("Staff must be able to hear this from where they work.")
        self._audio.submit(lambda _: play(alarm_sound()), lambda _: self.notice.say(hint), self.notice.warn)
