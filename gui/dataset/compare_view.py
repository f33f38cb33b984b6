"""Scores the project with any model, and compares two on the same recordings."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from tussis.engine.projects.scoring import ModelComparison, compare_models, score_project
from tussis.engine.words.language import tr
from tussis.gui.dataset.session import Session
from tussis.gui.dataset.train_view import chosen_confounder, offer_confounders
from tussis.gui.state import AppState
from tussis.gui.widgets.basics import STRETCH, Notice, button, column, fill, frame, label, named, row
from tussis.gui.widgets.progress import JobBar


class CompareView(QWidget):
    def __init__(self, session: Session, state: AppState) -> None:
        super().__init__()
        self._session, self._state = session, state
        self.scorer, self.strata = named(tr("Model to score with"), QComboBox()), named(tr("Control for"), QComboBox())
        self.pair = [named(name, QComboBox(placeholderText=name)) for name in (tr("First model"), tr("Second model"))]
        for box in (self.scorer, self.strata, *self.pair):
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.score_button, self.compare_button = (
            button(tr("Score"), self._score),
            button(tr("Compare"), self._compare, "primary"),
        )
        self.other_people = QCheckBox(tr("Speaker ids that were also in its training name other people here"))
        self.scored, self.verdict, self.job_bar = Notice(), Notice(), JobBar(state.training, queues=True)
        scoring = column(
            label(tr("Score every recording"), "heading"),
            label(
                tr("Scores are kept as suggestions, apart from people's labels. Annotate can order the list by them.")
            ),
            row(self.scorer, self.score_button, STRETCH),
            self.other_people,
            self.scored,
        )
        comparing = column(
            label(tr("Compare two models"), "heading"),
            label(
                tr("Train or score with both first. Only scores of recordings that a model had not seen are counted.")
            ),
            row(*self.pair, label(tr("Control for"), wrap=False), self.strata, self.compare_button, STRETCH),
            self.verdict,
        )
        self.setLayout(column(frame(scoring, "card", 16), frame(comparing, "card", 16), self.job_bar, STRETCH))

    def showEvent(self, _: object = None) -> None:
        cards = [model.card for model in self._state.library.models if not model.missing_networks]
        fill(self.scorer, [card.name for card in sorted(cards, key=lambda card: card.condition != self._session.task)])
        offer_confounders(self.strata, self._session)
        for position, box in enumerate(self.pair):
            if box.count() != len(self._session.models):
                box.clear()
            fill(box, self._session.models, position)
        self.compare_button.setEnabled(len(self._session.models) > 1)

    def _score(self) -> None:
        model = next(each for each in self._state.library.models if each.card.name == self.scorer.currentText())

        def done(outcome: str) -> None:
            self._session.change(model=model.card.name)
            other_task = " " + tr("Its scores are for the label “{condition}”.", condition=model.card.condition)
            self.scored.say(outcome + other_task * (model.card.condition != self._session.task))
            self.showEvent()

        work = partial(score_project, self._session.project.path, model, other_people=self.other_people.isChecked())
        self.job_bar.run(tr("Scoring"), work, done, self.scored.warn)

    def _compare(self) -> None:
        def show(comparison: ModelComparison) -> None:
            self.verdict.say(str(comparison))

        path, task, control = self._session.project.path, self._session.task, chosen_confounder(self.strata)
        names = self.pair[0].currentText(), self.pair[1].currentText()
        self.job_bar.run(tr("Comparing"), lambda _: compare_models(path, task, names, control), show, self.verdict.warn)
