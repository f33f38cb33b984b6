"""Makes the map, and labels or excludes what is chosen on it."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QComboBox, QSplitter, QStackedWidget, QWidget

from tussis.engine.base.arrays import Floats
from tussis.engine.exploring.defaults import FEATURES
from tussis.engine.exploring.layout import lay_out
from tussis.engine.exploring.survey import Survey, take_survey
from tussis.engine.features.feature_set import feature_sets
from tussis.engine.features.networks.weights import unfetched
from tussis.engine.jobs.job import Job
from tussis.engine.projects.sources import project_source
from tussis.engine.words.conditions import SOUNDS
from tussis.engine.words.language import tr
from tussis.gui.dataset.explore.canvas import MapCanvas
from tussis.gui.dataset.explore.findings import Findings
from tussis.gui.dataset.explore.legend_list import LegendList
from tussis.gui.dataset.explore.listener import Listener
from tussis.gui.dataset.explore.picks import Picks
from tussis.gui.dataset.explore.saving import Drawing, SaveButton
from tussis.gui.dataset.label_panel import LabelPanel
from tussis.gui.dataset.selection_menu import SelectionMenu
from tussis.gui.dataset.session import Session
from tussis.gui.state import AppState
from tussis.gui.widgets.basics import STRETCH, Notice, button, column, fill, frame, label, named, row, value_of
from tussis.gui.widgets.progress import JobBar


class MapPage(QWidget):
    listen_asked = Signal(object, str)
    explanation_asked = Signal(int)
    """With a recording's number."""

    def __init__(self, session: Session, state: AppState) -> None:
        super().__init__()
        self._session = session
        self.survey: Survey | None = None
        self._shortcuts: dict[str, QShortcut] = {}
        self.features, self.sound = named(tr("Features"), QComboBox()), named(tr("Sound"), QComboBox())
        self.make_button = button(tr("Make the map"), self._make, "primary")
        self.notice, self.job_bar, self.summary = Notice(), JobBar(state.training), label(role="muted")
        self.canvas = MapCanvas(lambda row: f"{self.picks.name(row)}\n{self.legend.describe(row)}".rstrip())
        self.picks = Picks(session, self.canvas)
        self.legend, self.findings = LegendList(session, self.picks), Findings(session, self.picks, state.training)
        self.remark = Notice()
        self.labels = LabelPanel(session, self.picks, self.remark)
        self.listener = Listener(session, state, self.remark, self)
        self.menu = SelectionMenu(session, self.picks.selection, self.canvas.choose_all)
        self.chosen, self.play_button = label(role="strong"), button(tr("Play"), self._toggle_playing, toggles=True)
        self.undo_button = button(tr("Undo"), session.undo_stack.undo)
        self._stack, self.saver = QStackedWidget(), SaveButton(session, state, self.notice, "map", self._drawing)
        self._lay_out()
        self._connect()

    def showEvent(self, _: object) -> None:
        names = [name for name in sorted(feature_sets()) if not unfetched([name])]
        fill(self.features, names, names.index(FEATURES))
        fill(self.sound, self._session.listing.sounds(), own=SOUNDS)
        self.sound.setVisible(self.sound.count() > 1)
        self._refresh()

    def hideEvent(self, _: object) -> None:
        self.listener.stop()

    def _lay_out(self) -> None:
        invitation = column(
            label(tr("See your recordings on a map"), "heading"),
            label(
                tr(
                    "Choose the features, and make the map. Recordings that sound alike lie close together, so a "
                    "microphone, a site or a month that has left its mark shows at a glance."
                )
            ),
            STRETCH,
        )
        keys = label(
            tr(
                "Click to listen, drag to lasso, and hold Ctrl to add. Shift+drag pans, and the wheel zooms.\nKeys: "
                "arrows step, Space plays, Page Up and Page Down choose more or fewer, + and − zoom, Home shows all."
            ),
            "small",
        )
        self.canvas.setAccessibleDescription(keys.text())
        self.labels.note.hide()
        # What comes and goes lies beside the map, whose points would otherwise move under the pointer.
        coming = (self.labels.opinions, self.labels.standing, self.remark)
        for each in coming:
            each.setMinimumWidth(1)
        left = frame(column(self.legend, *coming, spacing=6))
        middle = column(self.canvas, keys, self.labels, spacing=6)
        middle.setStretch(0, 1)
        actions = self.menu.button.menu()
        actions.addSeparator()
        actions.addAction(tr("Show them in Annotate"), self._show_in_annotate)
        actions.addAction(tr("Show what moves its score"), self._ask_explanation)
        tools = row(self.chosen, self.play_button, self.menu, self.undo_button, spacing=6)
        tools.setStretch(0, 1)
        self._parts = QSplitter(childrenCollapsible=False, handleWidth=10)
        for part in (left, frame(middle), frame(column(self.findings, tools))):
            self._parts.addWidget(part)
        self._parts.setStretchFactor(1, 1)
        self._parts.setSizes([210, 500, 390])
        self._stack.addWidget(frame(invitation, "card", 16))
        self._stack.addWidget(self._parts)
        top = row(label(tr("Features"), wrap=False), self.features, self.sound, self.make_button)
        for wide in (self.summary, self.job_bar, self.findings.job_bar, self.listener.job_bar):
            top.addWidget(wide, 1)
        top.addWidget(self.saver)
        layout = column(top, self.notice, self._stack, spacing=6)
        layout.setStretch(2, 1)
        self.setLayout(layout)

    def _connect(self) -> None:
        session, stack = self._session, self._session.undo_stack
        self._shortcut(QKeySequence(QKeySequence.StandardKey.Undo), stack.undo)
        self._shortcut(QKeySequence(QKeySequence.StandardKey.Redo), stack.redo)
        for each in (self.canvas, *(ranking.table for ranking in self.findings.rankings)):
            QShortcut(QKeySequence("Space"), each, self._toggle_playing).setContext(Qt.ShortcutContext.WidgetShortcut)
        for signal in (self.canvas.clicked, self.findings.clicked):
            signal.connect(lambda: self.listener.play(self.picks.current))
        for signal in (session.edited, session.reloaded):
            signal.connect(self._refresh)
        self.picks.chosen.connect(self._show_chosen)
        self.listener.player.playing_changed.connect(
            lambda on: self.play_button.setText(tr("Stop") if on else tr("Play"))
        )
        stack.canUndoChanged.connect(self.undo_button.setEnabled)
        self.undo_button.setEnabled(stack.canUndo())

    def _shortcut(self, key: QKeySequence, action: Callable[[], object]) -> QShortcut:
        made = QShortcut(key, self._parts, action)
        made.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        return made

    def _make(self) -> None:
        path, features, sound = self._session.project.path, value_of(self.features), value_of(self.sound) or None

        def work(job: Job) -> tuple[Survey, Floats]:
            survey = take_survey(project_source(path, label="", sound=sound), features, job)
            return survey, lay_out(survey.space.points, job)

        self.notice.say("")
        self.job_bar.run(tr("Features"), work, lambda made: self.show_map(*made), self.notice.warn)

    def show_map(self, survey: Survey | None, points: Floats) -> None:
        self.survey, self._points = survey, points
        self.picks.numbers = survey.lines if survey else np.zeros(0, int)
        self.canvas.show_points(points)
        self.findings.begin(survey)
        self.picks.chosen.emit()
        self.summary.setText(str(survey or ""))
        self._stack.setCurrentIndex(survey is not None)
        self.saver.setEnabled(survey is not None)
        self._refresh()
        if self.isVisible():
            self.canvas.setFocus()

    def _refresh(self) -> None:
        """Out of sight it waits, so that labelling in Annotate stays quick."""
        if self.survey is None or not self.isVisible():
            return
        if not self._session.listing.indices.keys() >= set(self.picks.numbers.tolist()):
            self.job_bar.drop()
            self.show_map(None, np.zeros((0, 2)))
            self.notice.say(tr("Recordings have left the project, so make the map again."))
            return
        self.legend.refresh()
        for key in self.labels.choices.keys.keys() - self._shortcuts.keys():
            self._shortcuts[key] = self._shortcut(QKeySequence(key), partial(self._press, key))
            self._shortcuts[key].setAutoRepeat(False)

    def _drawing(self) -> Drawing:
        points, legend, title = self._points, self.legend.legend, self.legend.column.currentText()
        return lambda plots: plots.map_plot(points, legend, title)

    def _press(self, key: str) -> None:
        if action := self.labels.choices.keys.get(key):
            action()

    def _show_chosen(self) -> None:
        count = np.count_nonzero(self.canvas.chosen)
        self.chosen.setText(tr("Chosen: {count:,}", count=count))
        self.play_button.setEnabled(bool(count))

    def _toggle_playing(self) -> None:
        self.listener.toggle(self.picks.current)

    def _show_in_annotate(self) -> None:
        if chosen := self.picks.selection():
            self.listen_asked.emit(chosen, tr("Map"))

    def _ask_explanation(self) -> None:
        if self.canvas.current is not None:
            self.explanation_asked.emit(int(self.picks.numbers[self.canvas.current]))
