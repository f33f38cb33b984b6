"""The assumed prevalences. Nothing changes until Save."""

from PySide6.QtWidgets import QDoubleSpinBox, QFormLayout, QWidget

from tussis.engine.screening.screener import conditions_of, has_prevalence
from tussis.engine.words.conditions import condition
from tussis.engine.words.language import tr
from tussis.gui.state import AppState
from tussis.gui.widgets.basics import STRETCH, button, label, named, row
from tussis.gui.widgets.form_dialog import Body, FormDialog


class SettingsDialog(FormDialog):
    def __init__(self, state: AppState, parent: QWidget) -> None:
        self._state, self.boxes, form = state, dict[str, QDoubleSpinBox](), QFormLayout()
        for name in (name for name, card in conditions_of(state.listeners).items() if has_prevalence(card)):
            box = self.boxes[name] = QDoubleSpinBox(suffix=" %", minimum=0.1, maximum=99, decimals=1)
            box.setValue(100 * state.settings.prevalences.get(name, condition(name).prevalence))
            form.addRow(
                label(condition(name).title, wrap=False),
                named(tr("Assumed prevalence of {title}", title=condition(name).title), box),
            )
        self._shown = {name: box.value() for name, box in self.boxes.items()}
        self.reset_button = button(tr("Use the usual values"), self._reset)
        explanation = tr(
            "Every figure starts from the prevalence: how many of the people around you are assumed to have the "
            "illness. Change it only if you know it, as from your health authority."
        )
        body: Body = [label(tr("Prevalence"), "heading"), label(explanation), form, row(self.reset_button, STRETCH)]
        super().__init__(parent, tr("Settings"), body, tr("Save"), self._save)

    def _reset(self) -> None:
        for name, box in self.boxes.items():
            box.setValue(100 * condition(name).prevalence)

    def _save(self) -> None:
        changed = {
            name: round(box.value() / 100, 6) for name, box in self.boxes.items() if box.value() != self._shown[name]
        }
        if changed:
            self._state.remember(prevalences=self._state.settings.prevalences | changed)
            self._state.prevalences_changed.emit()
