"""The station's set-up, which is also where staff change it later."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QFormLayout,
    QFrame,
    QLineEdit,
    QRadioButton,
    QSpinBox,
)

from tussis.engine.audio.devices import Microphones, find_microphones
from tussis.engine.audio.source import current_source
from tussis.engine.base.errors import TussisError
from tussis.engine.jobs.job import Job
from tussis.engine.kiosk.pin import SHORTEST, Pin
from tussis.engine.kiosk.readiness import check_room
from tussis.engine.kiosk.setup import offered_models, set_up, with_gaps_filled
from tussis.engine.kiosk.station import (
    Licence,
    Station,
    checksum,
    may_use,
)
from tussis.engine.models.model import Model
from tussis.engine.words.conditions import condition
from tussis.engine.words.language import LANGUAGES, tr, translatable
from tussis.gui.state import AppState
from tussis.gui.widgets.basics import STRETCH, Notice, button, column, frame, label, named, row, scrolling

_LICENCES: dict[Licence, str] = {
    "research": translatable("This site is doing non-commercial research"),
    "licensed": translatable("This site holds an openSMILE licence from audEERING"),
    "neither": translatable("Neither: use only models without openSMILE"),
}


class SettingsForm(QFrame):
    saved = Signal()

    def __init__(self, station: Station | None, pin: Pin, state: AppState) -> None:
        super().__init__()
        self._station, self._pin, self._state = station, pin, state
        self._source = station.source if station else ""
        self._models = offered_models(station)
        self.licences = {key: QRadioButton(tr(text)) for key, text in _LICENCES.items()}
        self.microphone, self.room = named(tr("Microphone"), QComboBox()), Notice()
        self.check_button = button(tr("Check it and the room"), self._check_room)
        self.model_boxes = {key: QCheckBox(_describe(model)) for key, model in self._models.items()}
        conditions = dict.fromkeys(["covid", *(model.card.condition for model in self._models.values())])
        self.prevalences = {
            name: named(name, QDoubleSpinBox(suffix=" %", minimum=0.1, maximum=99, decimals=1)) for name in conditions
        }
        self.advice = {
            code: named(name, QLineEdit(placeholderText=name, maxLength=400)) for code, name in LANGUAGES.items()
        }
        self.keep_days = named(tr("Keep recordings"), QSpinBox(maximum=3650, suffix=tr(" days, if the visitor agrees")))
        self.keep_days.setSpecialValueText(tr("Never"))
        hint = tr("Leave empty to keep it") if pin.is_set else tr("At least {count} digits", count=SHORTEST)
        self.pins = [
            named(tr("Staff PIN"), QLineEdit(echoMode=QLineEdit.EchoMode.Password, placeholderText=text))
            for text in (hint, tr("Once more"))
        ]
        self.notice, self.save_button = Notice(), button(tr("Save"), self._save, "primary")
        area = scrolling(tr("Settings"))
        area.setWidget(frame(self._form(), "card", 16))
        bottom = row(self.notice, STRETCH, self.save_button)
        bottom.setStretch(0, 10)
        self.setLayout(column(area, bottom))
        self._fill(station)
        for each in self.licences.values():
            each.clicked.connect(self._follow_licence)
        self.microphone.activated.connect(self._check_room)
        self._look()

    def _look(self) -> None:
        self._state.audio.submit(lambda _: find_microphones(), self._list_microphones, self.room.warn)

    def _form(self) -> QFormLayout:
        form = QFormLayout()
        form.setSpacing(14)
        form.setLabelAlignment(Qt.AlignmentFlag.AlignLeft)
        shares = (
            part for name, box in self.prevalences.items() for part in (label(condition(name).title, wrap=False), box)
        )
        microphone = row(self.microphone, button(tr("Look again"), self._look), self.check_button)
        microphone.setStretch(0, 1)
        for title, field in (
            (tr("Licence"), column(*self.licences.values(), spacing=4)),
            (tr("Microphone"), column(microphone, self.room)),
            (tr("Models"), column(*self.model_boxes.values(), spacing=4)),
            (tr("Local prevalence"), row(*shares, STRETCH)),
            (tr("Your own advice"), column(*self.advice.values(), spacing=4)),
            (tr("Keep recordings"), row(self.keep_days, STRETCH)),
            (tr("Staff PIN"), row(*self.pins)),
        ):
            form.addRow(label(title, "strong", wrap=False), field)
        return form

    def _fill(self, station: Station | None) -> None:
        for name, box in self.prevalences.items():
            box.setValue(100 * (station.prevalences if station else {}).get(name, condition(name).prevalence))
        for key, box_ in self.model_boxes.items():
            box_.setChecked(bool(station and key in station.models))
            box_.setEnabled(bool(station and may_use(station.licence, self._models[key])))
        if station:
            self.licences[station.licence].setChecked(True)
            self.microphone.addItem(station.microphone)
            self.keep_days.setValue(station.keep_days)
            for code, field in self.advice.items():
                field.setText(station.advice.get(code, ""))

    def _licence(self) -> Licence | None:
        return next((key for key, each in self.licences.items() if each.isChecked()), None)

    def _ticked(self) -> dict[str, Model]:
        return {key: self._models[key] for key, box in self.model_boxes.items() if box.isChecked()}

    def _follow_licence(self) -> None:
        if licence := self._licence():
            chosen = with_gaps_filled(self._models, self._ticked(), licence)
            for key, box in self.model_boxes.items():
                box.setEnabled(may_use(licence, self._models[key]))
                box.setChecked(key in chosen)

    def _list_microphones(self, found: Microphones) -> None:
        chosen = self.microphone.currentText()
        self.microphone.clear()
        self.microphone.addItems(list(dict.fromkeys(filter(None, [*found.names, chosen]))))
        self.microphone.setCurrentText(chosen or found.default)
        if not chosen:
            self._check_room()

    def _check_room(self) -> None:
        """Also fixes which input a sound server's device stands for."""
        name = self.microphone.currentText()
        models = list(self._ticked().values())

        def check(_: Job) -> str:
            self._source = current_source(name)
            return f"{check_room(name, self._source, models)} {self._source}"

        self.room.say(tr("Listening. Please keep quiet…"))
        self._state.audio.submit(check, self.room.say, self.room.warn)

    def _save(self) -> None:
        try:
            self._store()
        except TussisError as error:
            self.notice.warn(str(error))
        else:
            self.notice.say(tr("Saved."))
            self.saved.emit()

    def _store(self) -> None:
        licence, (pin, again) = self._licence(), (field.text() for field in self.pins)
        if licence is None:
            raise TussisError(tr("First answer the question about the licence."))
        if not self.microphone.currentText():
            raise TussisError(tr("Choose a microphone."))
        if pin != again:
            raise TussisError(tr("The two PINs differ."))
        if pin or not self._pin.is_set:
            self._pin.set(pin)
        set_up(
            licence,
            self.microphone.currentText(),
            self._source,
            list(self._ticked().values()),
            afresh=self._station is None,
            prevalences={name: round(box.value() / 100, 6) for name, box in self.prevalences.items()},
            advice={code: field.text().strip() for code, field in self.advice.items() if field.text().strip()},
            keep_days=self.keep_days.value(),
        )


def _describe(model: Model) -> str:
    return f"{model.card.name}   AUC {model.card.evaluation.headline.auc}   {checksum(model)[:8]}".replace("&", "&&")
