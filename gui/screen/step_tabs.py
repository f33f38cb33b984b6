"""The row that shows where one is among the steps, and goes to any of them."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QWidget

from tussis.gui.widgets.basics import STRETCH, button, row


class StepTabs(QWidget):
    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.buttons: list[QPushButton] = []
        self._row = row(STRETCH, spacing=4)
        self.setLayout(self._row)

    def add_beside(self, widget: QWidget) -> None:
        self._row.addWidget(widget, 1)

    def show_steps(self, steps: Sequence[tuple[str, bool]], position: int, *, enabled: bool) -> None:
        """Each step is its name, and whether it is done."""
        titles = [name.replace("&", "&&") + ("  ✓" if done else "") for name, done in steps]
        for index in range(len(self.buttons), len(titles)):
            self.buttons.append(button("", partial(self.chosen.emit, index), "tab"))
            self.buttons[index].setCheckable(True)
            self._row.insertWidget(index, self.buttons[index])
        for index, tab in enumerate(self.buttons):
            tab.setText(f"{index + 1}  {titles[index]}" if index < len(titles) else "")
            tab.setVisible(index < len(titles))
            tab.setChecked(index == position)
            tab.setEnabled(enabled)
