"""The pages that interrupt a visit, or stand in its place."""

from collections.abc import Sequence

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from tussis.engine.kiosk.take_home import site_advice
from tussis.engine.kiosk.units import unbroken
from tussis.engine.kiosk.visit import Visitor
from tussis.engine.screening.self_report import DANGER_SIGNS
from tussis.engine.screening.wording import WHEN_TO_SEEK_CARE
from tussis.engine.words.language import tr
from tussis.gui.kiosk.visitor.page import Action, Page
from tussis.gui.kiosk.visitor.tiles import Tile
from tussis.gui.widgets.basics import label

ANSWER_SECONDS, _READING_SECONDS = 20, 45
# Staff may not speak the visitor's language, and after a restart nobody has chosen one.
_TELL_STAFF = {"en": "Tell staff now", "de": "Sofort das Personal rufen", "es": "Avise al personal ahora"}


class Alarm(Page):
    def __init__(self, sign: str, language: str) -> None:
        others = label("\n".join(text for code, text in _TELL_STAFF.items() if code != language), "heading")
        reported = [tr("You reported: {sign}. That can be an emergency.", sign=tr(DANGER_SIGNS[sign]))] if sign else []
        advice = tr("Do not stay alone. If nobody comes, call your emergency number, such as 112 or 911.")
        body = [others, *(label(text, "large") for text in (*reported, advice))]
        super().__init__("help", _TELL_STAFF[language], body)
        self.title.setProperty("role", "alarm")
        self.setContentsMargins(40, 20, 40, 20)


class StillThere(Page):
    """It ends the visit by itself, unless the visitor answers."""

    def __init__(self, title: str, go_on: Action, end: Action, advice: Sequence[QWidget] = ()) -> None:
        seconds = _READING_SECONDS if advice else ANSWER_SECONDS
        self._left, self._end, self._countdown = seconds + 1, end, label(role="" if advice else "large")
        self.end_button = Tile(tr("End the visit"), "stop", end)
        self.next_button = Tile(tr("Continue"), "next", go_on, "primary")
        super().__init__("clock", title, [self._countdown, *advice], [self.end_button, self.next_button])
        self._timer = QTimer(self, interval=1000)
        self._timer.timeout.connect(self._tick)
        self._timer.start()
        self._tick()

    def _tick(self) -> None:
        self._left -= 1
        self._countdown.setText(unbroken(tr("For your privacy, the visit ends in {seconds} s.", seconds=self._left)))
        if not self._left and self.isVisible():
            self._end()


class Leaving(StillThere):
    """For one who declines or stops. The advice is the same for everyone, because it may be read aloud."""

    may_scroll = True

    def __init__(self, visitor: Visitor, go_on: Action, end: Action) -> None:
        general = tr("If you have symptoms, take a COVID-19 test and keep away from other people.")
        advice = [label(text, "info") for text in (general, site_advice(visitor)) if text]
        super().__init__(tr("End this visit?"), go_on, end, [*advice, label(tr(WHEN_TO_SEEK_CARE))])


class OutOfService(Page):
    def __init__(self, problem: str) -> None:
        others = [label(text, "title") for text in ("Außer Betrieb", "Fuera de servicio")]
        advice = label(
            "If you feel unwell, tell the staff.\nWenn Sie sich krank fühlen, sagen Sie es dem Personal.\n"
            "Si se encuentra mal, avise al personal."
        )
        super().__init__("out-of-service", "Out of service", [*others, advice, label(problem, "muted")])
