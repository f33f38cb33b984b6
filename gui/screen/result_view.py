"""The results of all steps, under the advice."""

from collections.abc import Collection, Sequence
from datetime import datetime
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from tussis.engine.base.errors import TussisError
from tussis.engine.reports.result import result_sections
from tussis.engine.screening.screen import Result
from tussis.engine.screening.steps import RecordingStep
from tussis.engine.screening.symptoms import screen_symptoms
from tussis.engine.screening.wording import FIGURES_EXPLAINED, advice
from tussis.engine.words.language import mid_sentence, tr
from tussis.gui.screen.pdf import save_pdf
from tussis.gui.screen.result_card import ResultCard
from tussis.gui.screen.take import Take
from tussis.gui.state import AppState
from tussis.gui.widgets.basics import STRETCH, Notice, button, column, frame, label, row, scrolling
from tussis.gui.widgets.file_dialogs import ask_save


class ResultView(QWidget):
    step_asked = Signal(int)
    restart_asked = Signal()

    def __init__(self, state: AppState) -> None:
        super().__init__()
        self._state = state
        self.cards: list[ResultCard] = []
        self._scroll = scrolling(tr("Results"))
        self._symptoms: Collection[str] | None = None
        self.advice, self.notice = Notice(), Notice()
        self.pdf_button = button(tr("Save as &PDF…"), self._save_pdf)
        self.restart_button = button(tr("Start a&gain"), self.restart_asked.emit)
        buttons = row(self.pdf_button, self.notice, STRETCH, self.restart_button)
        buttons.setStretch(1, 10)
        self.setLayout(column(self.advice, self._scroll, buttons))

    @property
    def results(self) -> list[Result]:
        return [card.result for card in self.cards]

    def show_results(
        self, steps: Sequence[RecordingStep], takes: Sequence[Take | None], symptoms: Collection[str] | None
    ) -> None:
        self._symptoms = symptoms
        self.advice.say(advice(symptoms), caution=bool(symptoms))
        self.cards = []
        panels: list[QWidget] = []
        for position, (step, take) in enumerate(zip(steps, takes, strict=True)):
            results = take.screening.results if take and take.screening else []
            heard = take.heard if take else ""
            cards = [
                ResultCard(
                    result,
                    tr("Model {model}, from the {step}.", model=result.card.name, step=mid_sentence(tr(step.name)))
                    + heard,
                    self._state,
                )
                for result in results
            ]
            self.cards += cards
            panels += cards
            if not cards or (take and take.problem):
                panels.append(self._no_result(position, step, take))
        if symptoms is not None:
            result = screen_symptoms(symptoms)
            self.cards.append(
                ResultCard(result, tr("Model {name}, which does not listen.", name=result.card.name), self._state)
            )
            panels.append(self.cards[-1])
        columns = 3 if len(panels) == 3 else 2
        grid = QGridLayout()
        grid.setSpacing(14)
        for index, panel in enumerate(panels):
            grid.addWidget(panel, index // columns, index % columns)
            grid.setColumnStretch(index % columns, 1)
        for card in self.cards:
            card.prevalence_changed.connect(self._show_prevalences)
        footnote = label(tr(FIGURES_EXPLAINED) if self.cards else "", "muted")
        self._scroll.setWidget(frame(column(grid, footnote, STRETCH)))
        self.pdf_button.setEnabled(bool(self.cards))
        self.notice.say("")

    def _no_result(self, position: int, step: RecordingStep, take: Take | None) -> QWidget:
        reason = tr("You skipped this step.") if take is None else take.problem or tr("Analysing…")
        back = button(tr("Go to this step"), partial(self.step_asked.emit, position))
        return frame(
            column(
                label(tr("{step}: no result", step=tr(step.name)), "heading"),
                label(reason),
                row(back, STRETCH),
                STRETCH,
            ),
            "card",
            16,
        )

    def _show_prevalences(self) -> None:
        for card in self.cards:
            card.show_likelihood()

    def _save_pdf(self) -> None:
        now = datetime.now()
        if path := ask_save(self, self._state, tr("Save the result"), f"tussis-{now:%Y-%m-%d-%H%M}.pdf"):
            sections = result_sections(self.results, self._state.settings.prevalences, self._symptoms)
            try:
                save_pdf(tr("Tussis result, {time}", time=f"{now:%Y-%m-%d %H:%M}"), sections, path)
            except TussisError as error:
                self.notice.warn(str(error))
            else:
                self.notice.say(tr("Saved as {path}.", path=path))
