"""A keyboard on the screen, for a station that has no other."""

from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QFrame, QPushButton

from tussis.engine.words.language import tr
from tussis.gui.widgets.basics import button, column, named, row

_ROWS = ("1234567890-.,:?", "qwertyuiopüáéíó", "asdfghjklöäßñú/", "zxcvbnm")


class Keyboard(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.hide()
        self.keys = {key: button(key, partial(self._type, key)) for keys in _ROWS for key in keys}
        self.keys[" "] = button(tr("Space"), partial(self._type, " "))
        self.shift_key = named(tr("Capital letter"), button("⇧", self._show_case))
        self.shift_key.setCheckable(True)
        self.delete_key = named(tr("Delete"), button("←", partial(_press, Qt.Key.Key_Backspace, "")))
        self.hide_key = button(tr("Hide"), self.hide)
        rows = [row(*map(self.keys.get, keys), spacing=4) for keys in _ROWS]
        rows[-1].insertWidget(0, self.shift_key)
        for key in (self.keys[" "], self.delete_key, self.hide_key):
            rows[-1].addWidget(key)
        self.setLayout(column(*rows, spacing=4))
        for key in self.findChildren(QPushButton):
            key.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def _type(self, key: str) -> None:
        _press(Qt.Key.Key_unknown, self._cased(key))
        self.shift_key.setChecked(False)
        self._show_case()

    def _cased(self, key: str) -> str:
        return key.upper() if self.shift_key.isChecked() and key != "ß" else key

    def _show_case(self) -> None:
        for key in filter(str.isalpha, self.keys):
            self.keys[key].setText(self._cased(key))


def _press(key: Qt.Key, text: str) -> None:
    field = QApplication.focusWidget()
    if isinstance(field, QAbstractSpinBox):
        # A word such as "Never" cannot be edited, only replaced.
        if field.text() == field.specialValueText():
            field.selectAll()
        # The other mark would be dropped, and 2.5 would become 25.
        text = field.locale().decimalPoint() if text in (".", ",") else text
    if field:
        QApplication.sendEvent(field, QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, text))
