"""Shows which parts of a recording move a model's score."""

import itertools
from pathlib import Path
from urllib.parse import unquote

import numpy as np
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QKeySequence, QPixmap, QShortcut
from PySide6.QtWidgets import QComboBox, QListWidget, QListWidgetItem, QSplitter, QWidget

from tussis.engine.audio.excerpts import audio_of
from tussis.engine.exploring.explanation import SOUND, Explanation, explain_score
from tussis.engine.exploring.overlay import LOWERS, RAISES
from tussis.engine.jobs.job import Job
from tussis.engine.models.joined_model import WholeModel
from tussis.engine.models.model_file import MODEL_SUFFIX, read_model
from tussis.engine.words.conditions import SOUNDS
from tussis.engine.words.language import number, tr
from tussis.gui.dataset.clip_list import ClipList
from tussis.gui.dataset.explore.listener import Listener
from tussis.gui.dataset.explore.markers import marker
from tussis.gui.dataset.explore.saving import Drawing, SaveButton
from tussis.gui.dataset.explore.score_plot import ScorePlot
from tussis.gui.dataset.session import Session
from tussis.gui.state import AppState
from tussis.gui.widgets.basics import STRETCH, Notice, button, column, fill, frame, label, named, row, value_of
from tussis.gui.widgets.progress import JobBar

_PARTS_LISTED, _LIST_PIXELS, _ICON_PIXELS = 8, 118, 32


class ScorePage(QWidget):
    def __init__(self, session: Session, state: AppState) -> None:
        super().__init__()
        self._session, self._state = session, state
        self.explanation: Explanation | None = None
        self._listed: list[tuple[int, int]] = []
        self.list, self.plot = ClipList(session), ScorePlot()
        self.model, self.parts = named(tr("Model"), QComboBox()), named(tr("Strongest parts"), QListWidget())
        self.model.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.model.setMinimumContentsLength(14)
        self.verdict, self.notice, self.job_bar = Notice(), Notice(), JobBar(state.training)
        self.listener = Listener(session, state, self.notice, self)
        self.explain_button = button(tr("Explain"), self.explain, "primary")
        self.play_button = button(tr("Play"), lambda: self.listener.toggle(self.list.current), toggles=True)
        self.saver = SaveButton(session, state, self.notice, "score", self._drawing)
        self._lay_out()
        self.list.chosen.connect(self._clear)
        self.model.activated.connect(self._clear)
        self.list.table.activated.connect(self.explain)
        self.parts.currentRowChanged.connect(lambda at: self.plot.frame(self._listed[at] if at >= 0 else None))
        for signal in (self.parts.itemClicked, self.parts.itemActivated):
            signal.connect(self._play_part)
        for widget, play in ((self.list.table, self.play_button.click), (self.parts, self._play_part)):
            QShortcut(QKeySequence("Space"), widget, play).setContext(Qt.ShortcutContext.WidgetShortcut)
        self.listener.player.playing_changed.connect(
            lambda on: self.play_button.setText(tr("Stop") if on else tr("Play"))
        )
        self._clear()

    def showEvent(self, _: object) -> None:
        """The project's own models come first, and then those for its sounds and its label."""
        own = sorted(self._session.project.beside("models").glob(f"*{MODEL_SUFFIX}"))
        others = [each for each in self._state.library.models if not each.missing_networks]
        sounds, task = self._session.listing.sounds() or SOUNDS[:1], self._session.task
        others.sort(key=lambda each: (each.card.sound not in sounds, each.card.condition != task))
        self._models: dict[str, Path | WholeModel] = {unquote(path.stem): path for path in own}
        self._models |= {each.card.name: each for each in others if each.card.name not in self._models}
        fill(self.model, list(self._models))

    def hideEvent(self, _: object) -> None:
        self.listener.stop()

    def explain(self) -> None:
        index, listing = self.list.current, self._session.listing
        if index is None or not self.model.count():
            return
        file, span, model = listing.file(index), listing.span(index), self._models[value_of(self.model)]
        sound = sounds[index] if (sounds := listing.details.get("sound")) else None

        def work(job: Job) -> Explanation:
            [audio] = audio_of([file], [span], job)
            return explain_score(audio, read_model(model) if isinstance(model, Path) else model, job, sound=sound)

        self._clear()
        self.job_bar.run(tr("Scoring"), work, self._show, self.verdict.warn)

    def _lay_out(self) -> None:
        self.parts.setMaximumHeight(_LIST_PIXELS)
        self.parts.setIconSize(QSize(14, 14))
        self.parts.setStyleSheet("QListWidget::item { padding: 2px; }")
        key = label(
            tr(
                "▲ raises the score and ▼ lowers it, the more the larger it is. Hatching lies outside the sound. "
                "Click a part below to hear it alone."
            ),
            "small",
        )
        top = row(self.model, self.explain_button, self.play_button, STRETCH, self.saver, spacing=6)
        self._result = frame(column(self.plot, key, self.parts, spacing=6))
        right = column(
            top, self.job_bar, self.listener.job_bar, self.notice, self.verdict, self._result, STRETCH, spacing=6
        )
        right.setStretchFactor(self._result, 1)
        splitter = QSplitter(childrenCollapsible=False, handleWidth=12)
        for part in (self.list, frame(right)):
            splitter.addWidget(part)
        splitter.setSizes([400, 840])
        self.setLayout(column(splitter))

    def _clear(self) -> None:
        """What is shown must never be taken for another recording's, or another model's."""
        self.job_bar.drop()
        self.listener.stop()
        self._show(None)
        self.verdict.say(
            tr(
                "Choose a recording and a model, and press Explain. Tussis turns down one part of the sound after "
                "another, and scores it again."
            )
        )

    def _show(self, found: Explanation | None) -> None:
        self.parts.clear()
        self.explanation = found
        self.plot.explain(found)
        self._result.setVisible(found is not None)
        self.saver.setEnabled(found is not None)
        if found:
            self.verdict.say(str(found), caution=bool(found.telling))
            moving = (patch for patch in found.strongest() if np.nan_to_num(found.effects[patch]))
            self._listed = list(itertools.islice(moving, _PARTS_LISTED))
            for patch in self._listed:
                entry = RAISES if found.effects[patch] > 0 else LOWERS
                outside = "" if found.place(*patch) == SOUND else f"  ·  {tr('Outside the sound')}"
                text = f"{number(found.effects[patch], '+#.3g').rstrip('.,')}  ·  {found.where(*patch)}{outside}"
                icon = QIcon(QPixmap.fromImage(marker(entry.shape, entry.colour, _ICON_PIXELS)))
                self.parts.addItem(QListWidgetItem(icon, text))

    def _play_part(self) -> None:
        if self.explanation and self.parts.currentRow() >= 0:
            patches, (stretch, band) = self.explanation.patches, self._listed[self.parts.currentRow()]
            self.listener.play_clip(patches.alone(patches.one(stretch, band)), tuple(patches.times[stretch:][:2]))

    def _drawing(self) -> Drawing:
        found = self.explanation
        return lambda plots: plots.explanation_plot(found)
