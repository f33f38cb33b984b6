"""The advice, the results and the visit's code."""

from collections.abc import Callable, Collection, Mapping

from PySide6.QtWidgets import QFrame, QScroller, QWidget

from tussis.engine.kiosk.visit import Visitor
from tussis.engine.screening import wording
from tussis.engine.screening.conclusions import Conclusion
from tussis.engine.screening.likelihood import Band
from tussis.engine.screening.screen import Result
from tussis.engine.screening.self_report import SelfReport
from tussis.engine.screening.steps import RecordingStep
from tussis.engine.words.language import capital, tr
from tussis.gui.screen.result_card import BAND_MARKS
from tussis.gui.widgets.basics import STRETCH, Notice, button, column, frame, label, row, scrolling
from tussis.gui.widgets.hundred_people import HundredPeople


class ResultPage(QFrame):
    def __init__(self, visitor: Visitor, code: str, done: Callable[[], None]) -> None:
        super().__init__()
        station = visitor.station
        self.advice, self.code = Notice(), label(code, "title", wrap=False)
        report = SelfReport(None if visitor.symptoms is None else frozenset(visitor.symptoms))
        self.advice.say(report.advice, caution=report.unwell)
        own = station.advice.get(visitor.language) or next(filter(None, station.advice.values()), "")
        cards = [_card(result, station.prevalences, visitor.symptoms or ()) for result in visitor.results]
        panels = row(*map(_not_assessed, visitor.given_up), *cards, spacing=12)
        for position in range(panels.count()):
            panels.setStretch(position, 1)
        area = scrolling(tr("Results"))
        area.setWidget(frame(column(self.advice, *([label(own, "info")] if own else []), panels, STRETCH, spacing=8)))
        QScroller.grabGesture(area.viewport(), QScroller.ScrollerGestureType.LeftMouseButtonGesture)
        self.done_button = button(tr("Done"), done, "primary")
        hint = label(tr("This is your code. Give it to the staff if you take a test, or want your visit deleted."))
        bottom = row(self.code, hint, self.done_button, spacing=24)
        bottom.setStretch(1, 1)
        self.setLayout(column(area, bottom))


def _card(result: Result, prevalences: Mapping[str, float], symptoms: Collection[str]) -> QWidget:
    if Conclusion(None, result, symptoms=symptoms).self_reported:
        return frame(
            column(label(wording.title(result.card), "strong"), label(tr(wording.HAS_A_COLD)), STRETCH), "card", 12
        )
    card, found, people = result.card, result.likelihood(prevalences), HundredPeople()
    band, figures = tr(found.band), card.evaluation.headline
    people.show_share(found.probability)
    layout = column(
        label(wording.title(card), "strong"),
        label(
            f"{BAND_MARKS[found.band]}  {capital(band)}",
            "caution" if found.band is Band.RAISED else "info",
        ),
        label(wording.meaning(card, found)),
        people,
        label(tr("AUC {auc}, UAR {uar}.", auc=figures.auc, uar=figures.uar) + f" {wording.reach(card)}", "small"),
        STRETCH,
        spacing=6,
    )
    return frame(layout, "card", 12)


def _not_assessed(step: RecordingStep) -> QWidget:
    explanation = tr("None of the three tries could be used. That says nothing about your health.")
    return frame(
        column(label(tr("{step}: could not assess", step=tr(step.name)), "strong"), label(explanation), STRETCH),
        "card",
        12,
    )
