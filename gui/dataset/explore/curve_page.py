"""Shows whether recordings of more people would give a better model."""

from typing import TYPE_CHECKING

import numpy as np
import pyqtgraph
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QComboBox, QFormLayout, QWidget

from tussis.engine.api.tables import TableOptions, source_of
from tussis.engine.exploring.recipes import curve_recipes
from tussis.engine.jobs.job import Job
from tussis.engine.training.recipe_files import DEFAULT_RECIPE
from tussis.engine.words.language import number, tr
from tussis.gui.dataset.explore.saving import Drawing, SaveButton
from tussis.gui.dataset.session import Session
from tussis.gui.dataset.target_picker import TargetPicker, chosen_sound, offer_sounds
from tussis.gui.dataset.train_view import chosen_confounder, offer_confounders
from tussis.gui.state import AppState
from tussis.gui.theme import colours
from tussis.gui.widgets.basics import STRETCH, Notice, button, column, fill, frame, label, named, row, value_of
from tussis.gui.widgets.plot import Plot
from tussis.gui.widgets.progress import JobBar

if TYPE_CHECKING:
    from tussis.engine.exploring.curve import Curve


class CurvePlot(Plot):
    def __init__(self) -> None:
        super().__init__(tr("Learning curve"))
        self._curve: Curve | None = None
        self.setLabel("bottom", tr("People learnt from"))
        self.setLabel("left", tr("AUC on other people"))
        self.getAxis("left").setTicks([[(each / 10, number(each / 10, ".1f")) for each in range(11)]])
        self.recolour()

    def draw(self, curve: Curve | None) -> None:
        self._curve = curve
        self.recolour()

    def recolour(self) -> None:
        super().recolour()
        self.clear()
        if not self._curve:
            return
        theme, people = colours(), [point.people for point in self._curve.points]
        values, lows, highs = np.array([(auc.value, auc.low, auc.high) for *_, auc in self._curve.points]).T
        (wash := QColor(theme.accent)).setAlpha(50)
        edges = (pyqtgraph.PlotCurveItem(people, each) for each in (lows, highs))
        self.addItem(pyqtgraph.FillBetweenItem(*edges, wash))
        guessing = {"label": tr("Guessing"), "labelOpts": {"color": theme.muted, "position": 0.05}}
        self.addLine(y=0.5, pen=pyqtgraph.mkPen(theme.muted, style=Qt.PenStyle.DashLine), **guessing)
        pen = pyqtgraph.mkPen(theme.accent, width=2)
        self.plot(people, values, pen=pen, symbol="o", symbolBrush=theme.accent, symbolPen=None, antialias=True)
        self.getAxis("bottom").setTicks([[(each, number(each, ",")) for each in people]])
        self.setRange(xRange=(0, people[-1]), yRange=(min(0.4, lows.min()), 1), padding=0.04)


class CurvePage(QWidget):
    def __init__(self, session: Session, state: AppState) -> None:
        super().__init__()
        self._session, self._task = session, session.task
        self.curve: Curve | None = None
        self.recipe, self.strata = named(tr("Recipe"), QComboBox()), named(tr("Control for"), QComboBox())
        self.sound, self.picker = named(tr("Sound"), QComboBox()), TargetPicker(session, self)
        for box in (self.recipe, self.strata):
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        fill(self.recipe, recipes := curve_recipes(), recipes.index(DEFAULT_RECIPE))
        self.verdict, self.notice, self.job_bar = Notice(), Notice(), JobBar(state.training)
        self.plot, self.figures = CurvePlot(), label(role="muted")
        self.run_button = button(tr("Draw the curve"), self._run, "primary")
        self.saver, form = SaveButton(session, state, self.notice, "learning-curve", self._drawing), QFormLayout()
        for box in (self.recipe, self.picker.examples, self.picker.positive, self.sound, self.strata):
            form.addRow(box.accessibleName(), box)
            box.activated.connect(self._clear)
        left = frame(column(form, self.run_button, self.saver, self.figures, STRETCH))
        left.setFixedWidth(340)
        right = column(self.job_bar, self.notice, self.verdict, self.plot, STRETCH, spacing=6)
        right.setStretchFactor(self.plot, 1)
        self.setLayout(row(left, right, spacing=16))
        self.picker.offered.connect(lambda: self.run_button.setEnabled(self.picker.has_target))
        session.reloaded.connect(self._follow)
        self._clear()

    def showEvent(self, _: object) -> None:
        self._follow()

    def _follow(self) -> None:
        if self._task != self._session.task:
            self._task = self._session.task
            self._clear()
        if self.isVisible() and not self._session.blind:
            self.picker.refresh()
            offer_confounders(self.strata, self._session)
            offer_sounds(self.sound, self._session)

    def _run(self) -> None:
        path, target, recipe = self._session.project.path, self.picker.target, value_of(self.recipe)
        chosen: TableOptions = {"positive": target.positive or None, "regions": target.regions}
        chosen |= {"sound": chosen_sound(self.sound) or None, "strata": chosen_confounder(self.strata)}

        def work(job: Job) -> Curve:
            # Loading scikit-learn would freeze the window for seconds.
            from tussis.engine.exploring.curve import trace_curve
            from tussis.engine.training.recipe import read_recipe

            source = source_of(path, target.label, chosen)
            return trace_curve(source, read_recipe(recipe, skip_missing=True), 0, job)

        self._clear()
        self.job_bar.run(tr("Training"), work, self._show, self.verdict.warn)

    def _clear(self) -> None:
        """A curve stands only beside the choices that it was drawn for."""
        self.job_bar.drop()
        self._show(None)
        told = tr(
            "Would recordings of more people help? Choose a recipe, and draw the curve. Tussis trains on ever more of "
            "your people, and tests on the others."
        )
        self.verdict.say(
            told if self._session.task else tr("First name what you are labelling: choose “New label…” above.")
        )

    def _show(self, curve: Curve | None) -> None:
        self.curve = curve
        self.plot.draw(curve)
        self.plot.setVisible(curve is not None)
        self.saver.setEnabled(curve is not None)
        self.verdict.say(str(curve or ""))
        lines = (
            [tr("{count:,} people: AUC {auc}", count=each.people, auc=each.auc) for each in curve.points]
            if curve
            else []
        )
        self.figures.setText("\n".join([*lines, *[tr("The band is the 95% interval.")] * bool(lines)]))

    def _drawing(self) -> Drawing:
        curve = self.curve
        return lambda plots: plots.curve_plot(curve)
