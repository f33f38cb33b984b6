"""Compares runs and models on the same recordings, and scores the project with any model."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from tussis.engine.base.errors import TussisError
from tussis.engine.projects.runs.comparing import compare_runs
from tussis.engine.projects.runs.comparison import Comparison
from tussis.engine.projects.runs.contenders import scoring_models
from tussis.engine.projects.runs.record import record_of
from tussis.engine.projects.scoring import score_project
from tussis.engine.words.language import tr
from tussis.gui.dataset.comparison_plots import ComparisonView
from tussis.gui.dataset.session import Session
from tussis.gui.dataset.train_view import chosen_confounder, offer_confounders
from tussis.gui.state import AppState
from tussis.gui.widgets.basics import (
    STRETCH,
    Notice,
    button,
    check_box,
    column,
    fill,
    frame,
    label,
    named,
    row,
    scrolling,
)
from tussis.gui.widgets.progress import JobBar


class CompareView(QWidget):
    def __init__(self, session: Session, state: AppState) -> None:
        super().__init__()
        self._session, self._state = session, state
        self.boxes: dict[int | str, QCheckBox] = {}
        """By each run's number or model's name."""
        self._recordings, self._chosen_by_hand = 0, False
        self.found: Comparison | None = None
        self.scorer, self.strata = named(tr("Model to score with"), QComboBox()), named(tr("Control for"), QComboBox())
        for box in (self.scorer, self.strata):
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            box.setMinimumContentsLength(16)
        self._choices = scrolling(tr("Runs and models"))
        self.score_button, self.compare_button = (
            button(tr("Score"), self._score),
            button(tr("Compare"), self._compare, "primary"),
        )
        self.other_people = QCheckBox(tr("Speaker ids that were also in its training name other people here"))
        self.scored, self.verdict, self.job_bar = Notice(), Notice(), JobBar(state.training, queues=True)
        self.result_area = scrolling(tr("Comparison"))
        left = frame(
            column(
                label(tr("Runs and models"), "heading"),
                self._choices,
                row(label(tr("Control for"), wrap=False), self.strata),
                self.compare_button,
            )
        )
        left.setFixedWidth(320)
        hint = tr("Scores are kept as suggestions, apart from people's labels. Annotate can order the list by them.")
        self.score_button.setToolTip(hint)
        title = label(tr("Score every recording"), "strong", wrap=False)
        scoring = column(row(title, self.scorer, self.score_button, STRETCH), self.other_people, self.scored, spacing=4)
        right = column(self.verdict, self.job_bar, self.result_area, frame(scoring, "card", 8), spacing=6)
        self.setLayout(row(left, right, spacing=16))
        session.reloaded.connect(self._refresh)
        self._show(None)

    def showEvent(self, _: object) -> None:
        self._refresh()

    @property
    def chosen(self) -> list[int | str]:
        return [key for key, box in self.boxes.items() if box.isChecked()]

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        cards = [model.card for model in self._state.library.models if not model.missing_networks]
        names = [card.name for card in sorted(cards, key=lambda card: card.condition != self._session.task)]
        fill(self.scorer, names)
        offer_confounders(self.strata, self._session)
        self._session.guarded(self._offer)

    def _offer(self) -> None:
        project, task, before = self._session.project, self._session.task, self.chosen
        titles: dict[int | str, str] = {name: name for name in scoring_models(project, task)}
        offered = dict.fromkeys(titles, task)
        for run in sorted(project.runs(), key=lambda run: run.task != task):
            with suppress(TussisError):
                offered[run.number], titles[run.number] = record_of(project, run).target(run.task), run.title
        recordings = len(self._session.listing.entries)
        # It may show a run that was deleted, or someone who has withdrawn.
        if self.boxes.keys() - offered.keys() or recordings < self._recordings:
            self._show(None)
        self.boxes, self._recordings = {}, recordings
        alike = [key for key, target in offered.items() if target == next(iter(offered.values()))]
        for key, target in offered.items():
            # A single ampersand would mark a shortcut.
            text = f"{titles[key]}\n{target}".replace("&", "&&")
            self.boxes[key] = check_box(text, key in (before if self._chosen_by_hand else alike[:2]))
            self.boxes[key].toggled.connect(self._ticked)
        self._choices.setWidget(frame(column(*self.boxes.values(), STRETCH), "card", 10))
        self.compare_button.setEnabled(len(self.chosen) > 1)

    def _ticked(self) -> None:
        self._chosen_by_hand = True
        self.compare_button.setEnabled(len(self.chosen) > 1)

    def _score(self) -> None:
        if self.job_bar.busy:
            return
        model = next(each for each in self._state.library.models if each.card.name == self.scorer.currentText())

        def done(outcome: str) -> None:
            self._session.change(model=model.card.name)
            other_task = " " + tr("Its scores are for the label “{condition}”.", condition=model.card.condition)
            self.scored.say(outcome + other_task * (model.card.condition != self._session.task))

        work = partial(score_project, self._session.project.path, model, other_people=self.other_people.isChecked())
        self.job_bar.run(tr("Scoring"), work, done, self.scored.warn)

    def _compare(self) -> None:
        self._show(None)
        work = partial(compare_runs, self._session.project.path, self.chosen, strata=chosen_confounder(self.strata))
        self.job_bar.run(tr("Comparing"), work, self._show, self.verdict.warn)

    def _show(self, found: Comparison | None) -> None:
        self.found = found
        self.verdict.say(found.verdict if found else "")
        if found:
            self.result_area.setWidget(ComparisonView(found))
            return
        told = tr(
            "Tick two or more, and compare them on the recordings that all of them held out. Each training adds a "
            "run to the list, and scoring the project adds a model."
        )
        self.result_area.setWidget(empty := label(told, "muted"))
        empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
