"""Asks for the staff PIN, on a touch screen too."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame, QGridLayout, QLineEdit

from tussis.engine.base.errors import TussisError
from tussis.engine.kiosk.units import unbroken
from tussis.engine.words.language import tr
from tussis.gui.widgets.basics import STRETCH, Notice, button, column, frame, label, named, row


class PinPad(QFrame):
    def __init__(self, title: str, entered: Callable[[str], None], cancelled: Callable[[], None], alarm: str) -> None:
        """`entered` refuses a PIN by raising a TussisError."""
        super().__init__()
        self._entered = entered
        self.field, self.notice, grid = (
            named(title, QLineEdit(echoMode=QLineEdit.EchoMode.Password)),
            Notice(),
            QGridLayout(),
        )
        self.ok_button, self.cancel_button = button(tr("OK"), self._submit, "primary"), button(tr("Cancel"), cancelled)
        digits = [button(digit, partial(self.field.insert, digit)) for digit in "1234567890"]
        keys = [*digits[:9], named(tr("Delete"), button("←", self.field.backspace)), digits[9], self.ok_button]
        for index, key in enumerate(keys):
            grid.addWidget(key, index // 3, index % 3)
        pad = frame(column(label(title, "heading"), self.field, self.notice, grid, self.cancel_button))
        pad.setFixedWidth(480)
        banner = [label(alarm, "caution")] if alarm else []
        self.setLayout(column(*banner, STRETCH, row(STRETCH, pad, STRETCH), STRETCH))
        self.setFocusProxy(self.field)
        self.field.returnPressed.connect(self._submit)

    def _submit(self) -> None:
        pin = self.field.text()
        self.field.setText("")
        try:
            self._entered(pin)
        except TussisError as error:
            self.notice.warn(unbroken(str(error)))
