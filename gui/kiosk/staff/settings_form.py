"""The station's set-up, which is also where staff change it later."""

from collections.abc import Collection

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QDoubleSpinBox, QFormLayout, QFrame, QLineEdit, QRadioButton, QSpinBox

from tussis.engine.base.errors import TussisError
from tussis.engine.kiosk.autostart import CAN_START_AT_LOG_IN, set_start_at_log_in, starts_at_log_in
from tussis.engine.kiosk.pin import SHORTEST, Pin
from tussis.engine.kiosk.readiness import NO_SOUND_CHECK
from tussis.engine.kiosk.setup import offered_models, set_up, with_gaps_filled
from tussis.engine.kiosk.speech import NO_SPEECH, can_speak
from tussis.engine.kiosk.station import Licence, Station, checksum, may_use
from tussis.engine.models.model import Model
from tussis.engine.screening.wording import NOT_BETTER_THAN_CHANCE
from tussis.engine.words.conditions import condition
from tussis.engine.words.language import LANGUAGES, tr, translatable
from tussis.gui.kiosk.printing import printer_names
from tussis.gui.kiosk.staff.sound_panel import SoundPanel
from tussis.gui.state import AppState
from tussis.gui.widgets.basics import (
    STRETCH,
    Choice,
    Notice,
    button,
    column,
    frame,
    label,
    named,
    row,
    scrolled_by_touch,
    scrolling,
)
from tussis.gui.widgets.form_dialog import FormDialog

_LICENCES: dict[Licence, str] = {
    "research": translatable("This site is doing non-commercial research"),
    "licensed": translatable("This site holds an openSMILE licence from audEERING"),
    "neither": translatable("Neither: use only models without openSMILE"),
}


class SettingsForm(QFrame):
    saved = Signal()

    def __init__(self, station: Station | None, pin: Pin, state: AppState) -> None:
        super().__init__()
        self._afresh, self._pin, self._model_list = station is None, pin, column(spacing=0)
        self.model_boxes: dict[str, QCheckBox] = {}
        self.show_models(station)
        self.name = named(tr("Station"), QLineEdit(maxLength=60, placeholderText=tr("Its name in exports and reports")))
        self.licences = {key: QRadioButton(tr(text)) for key, text in _LICENCES.items()}
        self.notice = Notice()
        self.sound = SoundPanel(station, state.audio, self.notice, lambda: list(self._ticked().values()))
        conditions = dict.fromkeys(["covid", *(model.card.condition for model in self._models.values())])
        self.prevalences = {
            name: named(name, QDoubleSpinBox(suffix=" %", minimum=0.1, maximum=99, decimals=1)) for name in conditions
        }
        self.advice = {
            code: named(name, QLineEdit(placeholderText=name, maxLength=400)) for code, name in LANGUAGES.items()
        }
        self.keep_days = named(tr("Keep recordings"), QSpinBox(maximum=3650))
        self.keep_days.setSpecialValueText(tr("Never"))
        # Not a suffix, which could not change while the number is typed.
        self.keep_unit = label(wrap=False)
        self.keep_days.valueChanged.connect(self._show_keep_unit)
        self.speaks = QCheckBox(tr("Read the questions and instructions aloud"))
        self.printer = named(tr("Printer"), Choice())
        self.printer.addItem(tr("No printer"), "")
        self.starts = QCheckBox(tr("Start at log-in, and again after a crash"))
        self.starts.setChecked(starts_at_log_in())
        self.starts.setEnabled(CAN_START_AT_LOG_IN)
        hint = tr("Leave empty to keep it") if pin.is_set else tr("At least {count} digits", count=SHORTEST)
        self.pins = [
            named(tr("Staff PIN"), QLineEdit(echoMode=QLineEdit.EchoMode.Password, placeholderText=text))
            for text in (hint, tr("Once more"))
        ]
        self.save_button = button(tr("Save"), self._confirm, "primary")
        self.area = scrolled_by_touch(scrolling(tr("Settings")))
        self.area.setWidget(frame(self._form(), "card", 16))
        bottom = row(self.notice, STRETCH, self.save_button)
        bottom.setStretch(0, 10)
        self.setLayout(column(self.area, bottom))
        self._fill(station)
        for each in self.licences.values():
            each.clicked.connect(self._follow_licence)
        state.viewer.submit(lambda _: printer_names(), self._list_printers)

    def show_models(self, station: Station | None) -> None:
        self._models, self._pinned = offered_models(), set(station.models if station else ())
        for key, model in self._models.items():
            if key not in self.model_boxes:
                self.model_boxes[key] = QCheckBox(_describe(model))
                self._model_list.addWidget(self.model_boxes[key])
            self.model_boxes[key].setChecked(key in self._pinned)
            self.model_boxes[key].setEnabled(bool(station and may_use(station.licence, model)))

    def _form(self) -> QFormLayout:
        form = QFormLayout()
        form.setSpacing(14)
        form.setLabelAlignment(Qt.AlignmentFlag.AlignLeft)
        form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        shares = [row(box, label(condition(name).title, wrap=False), STRETCH) for name, box in self.prevalences.items()]
        for title, field in (
            (tr("Station"), column(self.name, self.starts)),
            (tr("Licence"), column(*self.licences.values(), spacing=0)),
            (tr("Models"), self._model_list),
            (tr("Microphone"), row(self.sound)),
            (tr("Local prevalence"), column(*shares, spacing=4)),
            (tr("Your own advice"), column(*self.advice.values(), spacing=4)),
            (tr("Spoken prompts"), column(self.speaks, *([] if can_speak() else [label(tr(NO_SPEECH), "caution")]))),
            (tr("Printer"), row(self.printer)),
            (tr("Keep recordings"), row(self.keep_days, self.keep_unit, STRETCH)),
            (tr("Staff PIN"), row(*self.pins)),
        ):
            form.addRow(label(title, "strong", wrap=False), field)
        return form

    def _fill(self, station: Station | None) -> None:
        for name, box in self.prevalences.items():
            box.setValue(100 * (station.prevalences if station else {}).get(name, condition(name).prevalence))
        self.speaks.setChecked(station is None or station.speaks)
        if station:
            self.name.setText(station.name)
            self.licences[station.licence].setChecked(True)
            self.keep_days.setValue(station.keep_days)
            self._list_printers([station.printer])
            self.printer.setCurrentIndex(self.printer.findData(station.printer))
            for code, field in self.advice.items():
                field.setText(station.advice.get(code, ""))

    def _show_keep_unit(self, days: int) -> None:
        unit = tr("day, if the visitor agrees") if days == 1 else tr("days, if the visitor agrees")
        self.keep_unit.setText(unit if days else "")

    def _list_printers(self, names: Collection[str]) -> None:
        for name in (each for each in names if self.printer.findData(each) < 0):
            self.printer.addItem(name, name)

    def _licence(self) -> Licence | None:
        return next((key for key, each in self.licences.items() if each.isChecked()), None)

    def _ticked(self) -> dict[str, Model]:
        return {key: model for key, model in self._models.items() if self.model_boxes[key].isChecked()}

    def _follow_licence(self) -> None:
        self.notice.say("")
        if licence := self._licence():
            chosen = with_gaps_filled(self._models, self._ticked(), licence)
            for key, model in self._models.items():
                self.model_boxes[key].setEnabled(may_use(licence, model))
                self.model_boxes[key].setChecked(key in chosen)

    def _confirm(self) -> None:
        weak = [
            label(
                tr(
                    "“{name}” is not shown to be better than chance: its AUC is {auc}. Visitors may learn nothing "
                    "from it.",
                    name=model.card.name,
                    auc=model.card.evaluation.headline.auc,
                )
            )
            for key, model in self._ticked().items()
            if key not in self._pinned and not model.card.headline_beats_chance
        ]
        if weak:
            FormDialog(self, tr("Models"), weak, tr("Use it all the same"), self._save, final=True).open()
        else:
            self._save()

    def _save(self) -> None:
        try:
            self._store()
        except TussisError as error:
            self.notice.warn(str(error))
        else:
            self._pinned = set(self._ticked())
            self.notice.say(tr("Saved."))
            self.saved.emit()

    def _store(self) -> None:
        licence, checked, (pin, again) = self._licence(), self.sound.checked, (field.text() for field in self.pins)
        if licence is None:
            raise TussisError(tr("First answer the question about the licence."))
        if checked is None:
            raise TussisError(tr(NO_SOUND_CHECK))
        if pin != again:
            raise TussisError(tr("The two PINs differ."))
        if pin or not self._pin.is_set:
            self._pin.set(pin)
        set_up(
            licence,
            self.sound.microphone.currentText(),
            checked[0],
            list(self._ticked().values()),
            afresh=self._afresh,
            name=self.name.text().strip(),
            test_cough_db=checked[1],
            prevalences={name: round(box.value() / 100, 6) for name, box in self.prevalences.items()},
            advice={code: field.text().strip() for code, field in self.advice.items() if field.text().strip()},
            keep_days=self.keep_days.value(),
            speaks=self.speaks.isChecked(),
            printer=self.printer.currentData(),
        )
        set_start_at_log_in(self.starts.isChecked())


def _describe(model: Model) -> str:
    card = model.card
    weak = "" if card.headline_beats_chance else f"\n⚠ {tr(NOT_BETTER_THAN_CHANCE)}"
    return f"{card.name}   AUC {card.evaluation.headline.auc}   {checksum(model)[:8]}{weak}".replace("&", "&&")
