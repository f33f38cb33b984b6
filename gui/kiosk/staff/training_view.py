"""Trains a model on the station's own recordings, and offers it only if it beats the pinned one."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from tussis.engine.base.errors import TussisError
from tussis.engine.kiosk.own_model import Candidate, Division, divisions, train_here
from tussis.engine.kiosk.setup import replace_model
from tussis.engine.kiosk.units import period
from tussis.engine.models.model import Model
from tussis.engine.screening import wording
from tussis.engine.words.language import tr
from tussis.gui.state import AppState
from tussis.gui.widgets.basics import STRETCH, Notice, button, column, frame, label, row
from tussis.gui.widgets.progress import JobBar


class TrainingView(QFrame):
    """It outlives the staff's other pages, so that visitors can be served while it trains."""

    adopted = Signal()

    def __init__(self, state: AppState, parent: QWidget) -> None:
        super().__init__(parent)
        self.hide()
        self._state = state
        self._candidate: Candidate | None = None
        self.buttons: dict[str, QPushButton] = {}
        self.bar, self.notice, self.panels = JobBar(state.training), Notice(), QFrame()
        self.adopt_button = button(tr("Use the new model for visitors"), self._adopt, "primary")
        self.adopt_button.hide()
        explanation = tr(
            "The station trains on its earlier kept recordings that have a laboratory result. It then compares the "
            "new model with the pinned one on the latest, which neither has seen. Visitors can be served meanwhile."
        )
        self._layout = column(
            label(explanation), self.panels, self.bar, self.notice, row(self.adopt_button, STRETCH), STRETCH
        )
        self.setLayout(self._layout)

    def showEvent(self, _: object = None) -> None:
        self._state.viewer.submit(lambda _: divisions(), self._show, self.notice.warn)

    def _show(self, found: tuple[int, list[tuple[Model, Division]]]) -> None:
        days, pinned = found
        self.buttons = {}
        kept = (
            tr("Recordings are kept for {period}, so enough must come together in that time.", period=period(days))
            if days
            else tr("No recordings are kept now. Set a period under “Keep recordings” in Settings.")
        )
        panels = frame(column(label(kept, "info" if days else "caution"), *(self._panel(*each) for each in pinned)))
        self._layout.replaceWidget(self.panels, panels)
        self.panels.hide()
        self.panels.deleteLater()
        self.panels = panels

    def _panel(self, model: Model, division: Division) -> QWidget:
        positives, negatives = division.lacking
        have = tr("Kept recordings with a laboratory result: {count}.", count=len(division.earlier + division.latest))
        need = (
            tr(
                "It needs at least {positives} more positive and {negatives} more negative.",
                positives=positives,
                negatives=negatives,
            )
            if any(division.lacking)
            else tr(
                "That is enough to train on {earlier} and compare on {latest}.",
                earlier=len(division.earlier),
                latest=len(division.latest),
            )
        )
        self.buttons[model.card.name] = train = button(tr("Train and compare"), partial(self._train, model))
        train.setEnabled(not any(division.lacking))
        layout = row(column(label(wording.title(model.card), "heading"), label(f"{have} {need}"), spacing=4), train)
        layout.setStretch(0, 1)
        return frame(layout, "card", 14)

    def _train(self, pinned: Model) -> None:
        if not self.bar.busy:
            self._offer(None)
            self.notice.say("")
            self.bar.run(tr("Training"), partial(train_here, pinned), self._compare, self.notice.warn)

    def _compare(self, candidate: Candidate) -> None:
        figures = tr(
            "On the latest {count} visits, the new model has AUC {new}, and the pinned one {pinned}. The difference "
            "is {lead}.",
            count=candidate.tested_on,
            new=candidate.auc,
            pinned=candidate.pinned_auc,
            lead=candidate.lead,
        )
        verdict = (
            tr("The new model is better.")
            if candidate.is_better
            else tr("The new model is not shown to be better, so the pinned one stays. Try again with more results.")
        )
        self.notice.say(f"{figures} {verdict}", caution=not candidate.is_better)
        self._offer(candidate if candidate.is_better else None)

    def _offer(self, candidate: Candidate | None) -> None:
        self._candidate = candidate
        self.adopt_button.setVisible(candidate is not None)

    def _adopt(self) -> None:
        assert self._candidate is not None
        try:
            replace_model(self._candidate.pinned, self._candidate.model)
        except TussisError as error:
            self.notice.warn(str(error))
            return
        self._offer(None)
        self.notice.say(tr("Visitors now get the new model. The old one can be chosen again in Settings."))
        self.adopted.emit()
        self.showEvent()
