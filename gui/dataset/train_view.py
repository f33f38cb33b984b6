"""Trains a model on the project, and shows its report."""

import itertools
from collections.abc import Callable
from typing import TYPE_CHECKING
from urllib.parse import unquote

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QWidget

from tussis.engine.base.errors import TussisError
from tussis.engine.datasets.strata import NO_STRATA
from tussis.engine.jobs.job import rough_time
from tussis.engine.models.library import install_model
from tussis.engine.projects.sources import REGION
from tussis.engine.training.recipe_files import DEFAULT_RECIPE, bundled_recipes
from tussis.engine.words.conditions import SOUNDS
from tussis.engine.words.language import tr, translatable
from tussis.engine.words.phrases import in_words
from tussis.gui.dataset.session import Session
from tussis.gui.dataset.target_picker import TargetPicker
from tussis.gui.models.card_view import CardView
from tussis.gui.state import AppState
from tussis.gui.widgets.basics import (
    STRETCH,
    Notice,
    button,
    column,
    fill,
    frame,
    label,
    named,
    row,
    scrolling,
    value_of,
)
from tussis.gui.widgets.file_dialogs import ask_open
from tussis.gui.widgets.progress import JobBar
from tussis.gui.worker import Request

if TYPE_CHECKING:
    from tussis.engine.api.project_training import ProjectTraining, SavedTraining

_STRATA = {translatable("(automatic)"): None, translatable("(nothing)"): NO_STRATA}
_CELLS = {
    (True, True): translatable("Positive, scored high"),
    (True, False): translatable("Positive, scored low"),
    (False, True): translatable("Negative, scored high"),
    (False, False): translatable("Negative, scored low"),
}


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
        self.finished: SavedTraining | None = None
        self.recipe, self.strata = named(tr("Recipe"), QComboBox()), named(tr("Control for"), QComboBox())
        self.recipe.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.sound, self.name = named(tr("Sound"), QComboBox(editable=True)), named(tr("Model name"), QLineEdit())
        fill(self.recipe, list(self._descriptions), list(self._descriptions).index(DEFAULT_RECIPE))
        self._description, self.estimate = label(role="muted"), label()
        self.train_button, self.use_button = (
            button(tr("Train"), self._train, "primary"),
            button(tr("Use it in Screen"), self._use),
        )
        self.notice, self.job_bar, self.report_area = Notice(), JobBar(state.training), scrolling(tr("Report"))
        self.picker, form = TargetPicker(session, self), QFormLayout()
        for title, field in (
            (tr("Recipe"), self.recipe),
            (tr("Learn from"), self.picker.examples),
            (tr("Positive"), self.picker.positive),
            (tr("Sound"), self.sound),
            (tr("Control for"), self.strata),
            (tr("Name"), self.name),
        ):
            form.addRow(title, field)
        own = button(tr("A recipe file…"), self._ask_recipe)
        left = frame(column(form, self._description, own, self.estimate, self.train_button, self.use_button, STRETCH))
        left.setFixedWidth(340)
        self.report_area.setWidget(
            label(tr("The report will appear here. It is also saved beside the project."), "muted")
        )
        self.report_area.widget().setAlignment(Qt.AlignmentFlag.AlignCenter)  # type: ignore[union-attr]
        self.setLayout(row(left, column(self.notice, self.job_bar, self.report_area), spacing=16))
        self.use_button.hide()
        for box in (self.recipe, self.strata, self.sound):
            box.activated.connect(self._estimate)
        self.picker.changed.connect(self._estimate)
        self.picker.changed.connect(self._suggest_name)
        self.picker.offered.connect(lambda: self.train_button.setEnabled(self.picker.has_target))

    def showEvent(self, _: object) -> None:
        self.picker.refresh()
        offer_confounders(self.strata, self._session)
        fill(self.sound, self._session.listing.sounds() or SOUNDS, own=SOUNDS)
        self._suggest_name()
        if not self.job_bar.busy:
            self._estimate()

    def _training(self) -> Callable[[], ProjectTraining]:
        """For the worker to call, because loading scikit-learn would freeze the window for seconds."""
        target = self.picker.target
        choices = (self._session.project.path, target.label, self.recipe.currentText(), value_of(self.sound))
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
        return next(
            name
            for n in itertools.count(1)
            if (name := f"my-{target.positive if target.label == REGION else target.label}-{n}") not in taken
        )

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
        self.stop_estimating()
        self.notice.say("")
        training = self._training()
        self.job_bar.run(tr("Training"), lambda job: training().run(job), self._show, self.notice.warn)

    def _show(self, finished: SavedTraining) -> None:
        self.finished = finished
        view = CardView(finished.model.card, last=finished.details, on_cell=self._listen)
        self.report_area.setWidget(view)
        self.notice.say(
            tr("Saved as {path}, beside its report. Click a cell of the matrix to hear its clips.", path=finished.path)
        )
        self.use_button.show()
        self._session.change(model=finished.model.card.name)
        self.name.setText(self._free_name())

    def _listen(self, positive: bool, scored_high: bool) -> None:
        if self.finished:
            self.listen_asked.emit(self.finished.cells[positive, scored_high], tr(_CELLS[positive, scored_high]))

    def _use(self) -> None:
        if self.finished:
            try:
                install_model(self.finished.model)
            except TussisError as error:
                self.notice.warn(str(error))
                return
            self._state.prefer(self.finished.model.card.name)
            self.use_button.hide()
            self.notice.say(tr("Screen now uses {name}.", name=self.finished.model.card.name))
