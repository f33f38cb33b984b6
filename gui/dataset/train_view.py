"""Trains a model on the project, beside the runs that it keeps."""

import itertools
from collections.abc import Callable
from typing import TYPE_CHECKING
from urllib.parse import unquote

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QWidget

from tussis.engine.datasets.strata import NO_STRATA
from tussis.engine.jobs.job import rough_time
from tussis.engine.projects.sources import REGION
from tussis.engine.training.recipe_files import DEFAULT_RECIPE, bundled_recipes
from tussis.engine.words.language import tr, translatable
from tussis.engine.words.phrases import in_words
from tussis.gui.dataset.runs_panel import RunsPanel
from tussis.gui.dataset.session import Session
from tussis.gui.dataset.target_picker import TargetPicker, chosen_sound, offer_sounds
from tussis.gui.state import AppState
from tussis.gui.widgets.basics import (
    STRETCH,
    button,
    column,
    fill,
    frame,
    label,
    named,
    row,
    value_of,
)
from tussis.gui.widgets.file_dialogs import ask_open
from tussis.gui.worker import Request

if TYPE_CHECKING:
    from tussis.engine.api.project_training import ProjectTraining, SavedTraining

_STRATA = {translatable("(automatic)"): None, translatable("(nothing)"): NO_STRATA}


def offer_confounders(box: QComboBox, session: Session) -> None:
    others = [name for name in session.listing.details if name not in ("speaker", "split", "sound")]
    fill(box, [*_STRATA, *others], own=_STRATA)
    box.setToolTip(tr("Automatic is the channel or the month, where enough people of both classes share one."))


def chosen_confounder(box: QComboBox) -> str | None:
    return _STRATA.get(value_of(box), value_of(box))


class TrainView(QWidget):
    listen_asked = Signal(object, str)

    def __init__(self, session: Session, state: AppState) -> None:
        super().__init__()
        self._session, self._state = session, state
        self._descriptions = bundled_recipes()
        self._estimating: Request | None = None
        self.recipe, self.strata = named(tr("Recipe"), QComboBox()), named(tr("Control for"), QComboBox())
        self.recipe.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.sound, self.name = named(tr("Sound"), QComboBox(editable=True)), named(tr("Model name"), QLineEdit())
        fill(self.recipe, list(self._descriptions), list(self._descriptions).index(DEFAULT_RECIPE))
        self._description, self.estimate = label(role="muted"), label()
        self.train_button, self.runs = button(tr("Train"), self._train, "primary"), RunsPanel(session, state)
        self.notice, self.job_bar = self.runs.notice, self.runs.job_bar
        self.picker, form = TargetPicker(session, self), QFormLayout()
        for title, field in (
            (tr("Recipe"), self.recipe),
            (tr("Learn from"), self.picker.examples),
            (tr("Predict"), self.picker.positive),
            (tr("Sound"), self.sound),
            (tr("Control for"), self.strata),
            (tr("Name"), self.name),
        ):
            form.addRow(title, field)
        own = button(tr("A recipe file…"), self._ask_recipe)
        left = frame(column(form, self._description, own, self.estimate, self.train_button, STRETCH))
        left.setFixedWidth(340)
        self.setLayout(row(left, self.runs, spacing=16))
        self.runs.listen_asked.connect(self.listen_asked)
        self.runs.work_begun.connect(self.stop_estimating)
        for box in (self.recipe, self.strata, self.sound):
            box.activated.connect(self._estimate)
        self.picker.changed.connect(self._estimate)
        self.picker.changed.connect(self._suggest_name)
        self.picker.offered.connect(lambda: self.train_button.setEnabled(self.picker.has_target))

    def showEvent(self, _: object) -> None:
        self.picker.refresh()
        offer_confounders(self.strata, self._session)
        offer_sounds(self.sound, self._session)
        self._suggest_name()
        if not self.job_bar.busy:
            self._estimate()

    def _training(self) -> Callable[[], ProjectTraining]:
        """For the worker to call, because loading scikit-learn would freeze the window for seconds."""
        target = self.picker.target
        choices = (self._session.project.path, target.label, self.recipe.currentText(), chosen_sound(self.sound))
        control, name = chosen_confounder(self.strata), self.name.text().strip()

        def make() -> ProjectTraining:
            from tussis.engine.api.project_training import ProjectTraining

            return ProjectTraining(*choices, control, name, target.positive, target.regions)

        return make

    def _suggest_name(self) -> None:
        if not self.name.isModified():
            self.name.setText(self._free_name())

    def _free_name(self) -> str:
        taken = {*self._session.models, *(model.card.name for model in self._state.library.models)}
        target, folder = self.picker.target, self._session.project.beside("models")
        taken |= {unquote(path.stem) for path in folder.glob("*")}
        taken |= {run.name for run in self._session.project.runs()}
        stem = target.positive if target.label == REGION and target.positive else target.label
        return next(name for n in itertools.count(1) if (name := f"my-{stem}-{n}") not in taken)

    def _ask_recipe(self) -> None:
        if path := ask_open(self, self._state, tr("Open a recipe"), tr("Recipes (*.toml)")):
            self.recipe.addItem(str(path))
            self.recipe.setCurrentText(str(path))
            self._estimate()

    def _estimate(self) -> None:
        def show(seconds: float) -> None:
            self.estimate.setText(
                tr("Training takes roughly {time}, and less a second time.", time=rough_time(seconds))
            )

        self.stop_estimating()
        self._description.setText(in_words(self._descriptions.get(self.recipe.currentText(), "")))
        if not self.picker.has_target:
            return
        self.estimate.setText(tr("Estimating the time…"))
        training = self._training()
        self._estimating = self._state.training.submit(
            lambda job: training().estimate(job), show, self.estimate.setText
        )

    def stop_estimating(self) -> None:
        if self._estimating:
            self._estimating.cancel()
            self.estimate.setText("")

    def _train(self) -> None:
        # A second tap must not throw away the work so far.
        if self.job_bar.busy:
            return
        self.stop_estimating()
        self.notice.say("")
        training = self._training()
        self.job_bar.run(tr("Training"), lambda job: training().run(job), self._show, self.notice.warn)

    def _show(self, finished: SavedTraining) -> None:
        self._session.guarded(lambda: self.runs.show_new(finished.shown))
        self._session.change(model=finished.shown.model.card.name)
        told = tr(
            "Saved as {path}, beside its report. Click a cell of the matrix to hear its clips.", path=finished.path
        )
        if finished.problem or not finished.shown.cells:
            told = f"{tr('Saved as {path}.', path=finished.path)} {finished.problem}".rstrip()
        self.notice.say(told, caution=bool(finished.problem))
        self.name.setText(self._free_name())
