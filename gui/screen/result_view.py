"""What to do next, one card for each condition, and what was heard."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QMenu, QWidget

from tussis.engine.base.errors import TussisError
from tussis.engine.diary.notes import screening_notes
from tussis.engine.diary.shelf import read_shelf, start_diary
from tussis.engine.diary.store import DiaryStore
from tussis.engine.reports.reading import reading_section
from tussis.engine.reports.result import result_sections
from tussis.engine.screening.conclusions import Conclusion, conclude
from tussis.engine.screening.joined import with_parts_joined
from tussis.engine.screening.outcomes import Result
from tussis.engine.screening.self_report import SelfReport
from tussis.engine.screening.steps import RecordingStep
from tussis.engine.screening.wording import NOT_A_DIAGNOSIS, WHEN_TO_SEEK_CARE
from tussis.engine.words.language import tr
from tussis.gui.screen.heard_view import HeardView
from tussis.gui.screen.pdf import save_pdf
from tussis.gui.screen.reading_card import ReadingCard
from tussis.gui.screen.result_card import ResultCard
from tussis.gui.screen.take import Take
from tussis.gui.state import AppState
from tussis.gui.widgets.basics import STRETCH, Notice, button, column, frame, label, row, scrolling
from tussis.gui.widgets.diary_about import AboutDialog
from tussis.gui.widgets.file_dialogs import ask_save


class ResultView(QWidget):
    step_asked = Signal(int)
    restart_asked = Signal()

    def __init__(self, state: AppState) -> None:
        super().__init__()
        self._state, self._report = state, SelfReport()
        self.cards: list[ResultCard] = []
        self.readings: list[ReadingCard] = []
        self._scroll = scrolling(tr("Results"))
        self.advice, self.notice = Notice(), Notice()
        self.advice.setObjectName("nextStep")
        self.care = label(f"{tr(WHEN_TO_SEEK_CARE)} {tr(NOT_A_DIAGNOSIS)}")
        self.pdf_button = button(tr("Save as &PDF…"), self._save_pdf)
        self.keep_button = button(tr("&Keep in a diary…"), self._choose_diary)
        self.restart_button = button(tr("Start a&gain"), self.restart_asked.emit)
        buttons = row(self.pdf_button, self.keep_button, self.notice, STRETCH, self.restart_button)
        buttons.setStretch(2, 10)
        self.setLayout(column(self.advice, self.care, self._scroll, buttons, spacing=8))

    @property
    def conclusions(self) -> list[Conclusion]:
        return [card.conclusion for card in self.cards]

    @property
    def results(self) -> list[Result]:
        return [result for conclusion in self.conclusions for result in conclusion.results]

    def show_results(
        self,
        steps: Sequence[RecordingStep],
        takes: Sequence[Take | None],
        report: SelfReport,
        answers: Mapping[str, str],
    ) -> None:
        self._report = report
        self.advice.say(report.next_step, caution=report.unwell)
        outcomes = [each for take in takes if take and take.screening for each in take.screening.outcomes]
        outcomes = with_parts_joined(outcomes, answers)
        heard = [each for each in outcomes if isinstance(each, Result)]
        self.readings = [ReadingCard(each) for each in outcomes if not isinstance(each, Result)]
        self.cards = [ResultCard(each, self._state.settings.prevalences) for each in conclude(heard, report.symptoms)]
        recordings = [self._recording(position, *pair) for position, pair in enumerate(zip(steps, takes, strict=True))]
        self._scroll.setWidget(
            frame(column(_in_two_columns([*self.cards, *self.readings]), _in_two_columns(recordings), STRETCH))
        )
        self.pdf_button.setEnabled(bool(self.cards or self.readings))
        self.keep_button.setEnabled(bool(self.cards))
        self.notice.say("")

    def keep_in(self, diary: Path, name: str) -> None:
        with DiaryStore(diary) as store:
            store.add_notes(
                screening_notes(self.conclusions, self._state.settings.prevalences, self._report, date.today())
            )
        self.notice.say(tr("Kept in “{name}”, without any sound.", name=name))

    def _recording(self, position: int, step: RecordingStep, take: Take | None) -> QWidget:
        if take and take.usable and not take.problem:
            return HeardView(tr(step.name), take)
        reason = tr("You skipped this step.") if take is None else take.problem or tr("Analysing…")
        texts = column(label(tr("{step}: no result", step=tr(step.name)), "strong"), label(reason), spacing=2)
        layout = row(texts, button(tr("Go to this step"), partial(self.step_asked.emit, position)))
        layout.setStretch(0, 1)
        return frame(layout, "card", 12)

    def _choose_diary(self) -> None:
        """Always asked, since the last diary may be someone else's."""

        def keep(diary: Path, name: str) -> None:
            try:
                self.keep_in(diary, name)
            except TussisError as error:
                self.notice.warn(str(error))

        def ask_new() -> None:
            name = "" if diaries else tr("My diary")
            AboutDialog(
                self, tr("Start a diary"), name, None, lambda *about: keep(start_diary(*about), about[0])
            ).open()

        if not (diaries := read_shelf().diaries):
            ask_new()
            return
        menu = QMenu(self)
        for name, path in diaries.items():
            menu.addAction(name.replace("&", "&&"), partial(keep, path, name))
        menu.addAction(tr("Start a diary for someone else…"), ask_new)
        menu.aboutToHide.connect(menu.deleteLater)
        menu.popup(self.keep_button.mapToGlobal(self.keep_button.rect().topLeft()))

    def _save_pdf(self) -> None:
        now = datetime.now()
        if path := ask_save(self, self._state, tr("Save the result"), f"tussis-{now:%Y-%m-%d-%H%M}.pdf"):
            sections = result_sections(self.conclusions, self._state.settings.prevalences, self._report)
            sections += [reading_section(each.reading) for each in self.readings]
            try:
                save_pdf(tr("Tussis result, {time}", time=f"{now:%Y-%m-%d %H:%M}"), sections, path)
            except TussisError as error:
                self.notice.warn(str(error))
            else:
                self.notice.say(tr("Saved as {path}.", path=path))


def _in_two_columns(panels: Sequence[QWidget]) -> QGridLayout:
    grid = QGridLayout()
    grid.setSpacing(10)
    for index, panel in enumerate(panels):
        grid.addWidget(panel, index // 2, index % 2)
        grid.setColumnStretch(index % 2, 1)
    return grid
