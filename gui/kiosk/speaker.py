"""The station's voice and its alarm."""

from PySide6.QtCore import QObject, QTimer, Signal

from tussis.engine.audio.devices import play, stop_playing
from tussis.engine.jobs.job import Job
from tussis.engine.kiosk.alarm import alarm_sound
from tussis.engine.kiosk.speech import spoken
from tussis.gui.worker import Request, Worker

_ALARM_MILLISECONDS = 1500


class Speaker(QObject):
    alarm_problem = Signal(str)
    """Empty while it sounds."""

    def __init__(self, audio: Worker, parent: QObject) -> None:
        super().__init__(parent)
        self._audio = audio
        self._request: Request | None = None
        # Each round opens the speaker again, so that one which was unplugged joins in when it is back.
        self._rounds = QTimer(self, interval=_ALARM_MILLISECONDS)
        self._rounds.timeout.connect(self._ring)

    def say(self, text: str, language: str) -> None:
        def speak(job: Job) -> None:
            job.check()
            clip = spoken(text, language)
            job.check()
            play(clip)

        self.hush()
        self._request = self._audio.submit(speak)

    def hush(self) -> None:
        if self._request:
            self._request.cancel()
            self._request = None
            self._audio.submit(lambda _: stop_playing())

    def start_alarm(self) -> None:
        self.hush()
        self._rounds.start()
        self._play_alarm()

    def end_alarm(self) -> None:
        self._rounds.stop()
        self.hush()

    def _ring(self) -> None:
        if self._audio.idle:
            self._play_alarm()
        else:
            self.alarm_problem.emit("frozen")

    def _play_alarm(self) -> None:
        self._request = self._audio.submit(
            lambda _: play(alarm_sound()), lambda _: self.alarm_problem.emit(""), self.alarm_problem.emit
        )
