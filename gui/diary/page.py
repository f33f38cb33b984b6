"""Chooses, starts, feeds, exports and erases diaries."""

from collections.abc import Callable
from datetime import date, datetime
from functools import partial
from pathlib import Path

from PySide6.QtGui import QCloseEvent, QHideEvent, QShowEvent
from PySide6.QtWidgets import QComboBox, QStackedWidget, QWidget

from tussis.engine.base.errors import TussisError
from tussis.engine.diary.exporting import export_diary
from tussis.engine.diary.hours import day_of
from tussis.engine.diary.recordings import add_count, count_recording, start_time
from tussis.engine.diary.shelf import describe_diary, erase_diary, read_shelf, start_diary
from tussis.engine.diary.wording import COUNTS_EVERYONE
from tussis.engine.words.language import tr
from tussis.gui.diary.dialogs import StartedDialog
from tussis.gui.diary.diary_view import DiaryView
from tussis.gui.diary.listener import DiaryListener
from tussis.gui.screen.microphone import Microphone
from tussis.gui.state import AppState
from tussis.gui.widgets.basics import (
    STRETCH,
    Choice,
    Notice,
    button,
    column,
    fill,
    frame,
    label,
    menu_button,
    named,
    row,
    set_role,
)
from tussis.gui.widgets.diary_about import AboutDialog
from tussis.gui.widgets.file_dialogs import ask_recording, ask_save
from tussis.gui.widgets.form_dialog import FormDialog
from tussis.gui.widgets.progress import JobBar


class DiaryPage(QWidget):
    def __init__(self, state: AppState, listener: DiaryListener) -> None:
        super().__init__()
        self._state, self._listener, self._diaries = state, listener, dict[str, Path]()
        self.notice, self.job_bar, self._stack = Notice(), JobBar(state.training, queues=True), QStackedWidget()
        self.start_button = button(tr("Start a d&iary…"), self._ask_new, "primary")
        self.people, self.microphone = named(tr("Whose diary"), Choice()), Microphone(state)
        for box in (self.people, self.microphone.picker):
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            box.setMinimumContentsLength(10)
        self.listen_button, self.view = button("", self._toggle, toggles=True), DiaryView(state)
        self.doctor_button = button(tr("&Page for the doctor…"), partial(self._export, ".pdf"))
        self.more_button = menu_button(
            tr("M&ore"),
            {
                tr("Add a recording from a phone…"): self._ask_recording,
                tr("Change the name, or when the cough began…"): self._ask_details,
                tr("Export all of it as xlsx…"): partial(self._export, ".xlsx"),
                tr("Export the hours as CSV…"): partial(self._export, ".csv"),
                tr("Start a diary for someone else…"): self._ask_new,
                tr("Erase this diary…"): self._ask_erasure,
            },
        )
        bar = row(self.people, self.listen_button, self.microphone, STRETCH, self.doctor_button, self.more_button)
        self._stack.addWidget(frame(column(self._invitation(), STRETCH), margin=8))
        self._stack.addWidget(frame(column(bar, self.view, spacing=8)))
        layout = column(self.notice, self.job_bar, self._stack, spacing=6)
        layout.setContentsMargins(24, 10, 24, 12)
        self.setLayout(layout)
        self.people.activated.connect(lambda _: self.refresh())
        self.view.troubled.connect(self.notice.warn)
        self.microphone.changed.connect(self._show_listening)
        listener.changed.connect(self._show_listening)
        listener.stored.connect(self._follow)
        self.microphone.look()

    @property
    def path(self) -> Path | None:
        return self._diaries.get(self.people.currentText())

    def refresh(self, chosen: Path | None = None, day: date | None = None) -> None:
        chosen = chosen or self.path or self._listener.path
        self._diaries, problems = read_shelf()
        names = sorted(self._diaries, key=str.casefold)
        fill(self.people, names)
        wanted = [name for name, path in self._diaries.items() if path == chosen] or list(self._diaries)
        self.people.setCurrentIndex(names.index(wanted[0]) if wanted else -1)
        self._stack.setCurrentIndex(int(bool(names)))
        self.view.show_diary(self.path, day)
        self._show_listening()
        if problems:
            self.notice.warn(" ".join(problems))

    def add_recording(self, file: Path, started: datetime) -> None:
        path, start = self.path, start_time(started)
        assert path is not None

        def done(outcome: str) -> None:
            self.notice.say(outcome, seconds=60)
            self.refresh(day=day_of(started) if path == self.path else None)

        self.job_bar.run(
            tr("Counting"),
            lambda job: add_count(path, count_recording(file, start, job), start),
            done,
            self.notice.warn,
        )

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()
        (self.listen_button if self.path else self.start_button).setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        self.notice.say("")

    def closeEvent(self, event: QCloseEvent) -> None:
        self.view.show_diary(None)

    def _invitation(self) -> QWidget:
        texts = (
            tr(
                "Leave Tussis listening through a night or a day, and it counts the coughs. After a few days you can "
                "see whether they are getting fewer, and print one page for your doctor."
            ),
            tr(
                "The diary keeps the times of the coughs, when it was listening, and the notes that you add. It never "
                "keeps any sound, and it stays on this computer. Nothing is stored until you start one."
            ),
        )
        title = label(tr("Is the cough getting better?"), "title")
        body = (*(label(text, "large") for text in texts), label(tr(COUNTS_EVERYONE), "muted"))
        return frame(column(title, *body, row(self.start_button, STRETCH), spacing=16), "card", 28)

    def _follow(self) -> None:
        if self.isVisible() and not self.window().isMinimized():
            self.view.show_diary(self.path)

    def _show_listening(self) -> None:
        on = self._listener.on
        self.listen_button.setText(tr("Stop &listening") if on else tr("&Listen"))
        self.listen_button.setEnabled(on or self.microphone.available)
        set_role(self.listen_button, "" if on else "primary")
        self.microphone.setEnabled(not on)
        if self.microphone.problem and self.path and not on:
            self.notice.warn(self.microphone.problem)

    def _toggle(self) -> None:
        self.notice.say("")
        if self._listener.on:
            self._listener.stop()
        elif self.path and not self._listener.start(
            self.path, self.people.currentText(), self.microphone.picker.currentText()
        ):
            self.notice.warn(tr("Another window is already listening for this diary."))

    def _ask_new(self) -> None:
        name = "" if self._diaries else tr("My diary")
        AboutDialog(self, tr("Start a diary"), name, None, lambda *about: self.refresh(start_diary(*about))).open()

    def _ask_details(self) -> None:
        def save(name: str, began: date | None) -> None:
            assert path is not None
            describe_diary(path, name, began)
            self.refresh(path)

        path, overview = self.path, self.view.overview
        if overview:
            AboutDialog(self, tr("This diary"), overview.contents.name, overview.contents.cough_began, save).open()

    def _ask_recording(self) -> None:
        if file := ask_recording(self, self._state):
            StartedDialog(self, file, partial(self.add_recording, file)).open()

    def _export(self, suffix: str) -> None:
        path = self.path
        if path and (out := ask_save(self, self._state, tr("Export"), f"{tr('cough-diary')}-{date.today()}{suffix}")):
            saved = tr("Saved as {path}.", path=out)
            self.job_bar.run(
                tr("Exporting"), lambda _: export_diary(path, out), lambda _: self.notice.say(saved), self.notice.warn
            )

    def _ask_erasure(self) -> None:
        def erase(path: Path) -> None:
            if self._listener.path == path:
                self._listener.stop()
            self.job_bar.drop()
            self._listener.when_stored(partial(self._guarded, partial(erase_diary, path), erased))

        if path := self.path:
            erased = tr("The diary “{name}” is erased.", name=self.people.currentText())
            question = tr(
                "Erase “{name}”, with all its counts and notes? That cannot be undone. Files that you exported stay.",
                name=self.people.currentText(),
            )
            FormDialog(
                self, tr("Erase this diary"), [label(question)], tr("Erase"), partial(erase, path), final=True
            ).open()

    def _guarded(self, act: Callable[[], None], done: str) -> None:
        try:
            act()
        except TussisError as error:
            self.notice.warn(str(error))
        else:
            self.notice.say(done)
        self.refresh()
