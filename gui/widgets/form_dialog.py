"""A short form that stays open, and says why, if what it asks for cannot be done."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLayout, QWidget

from tussis.engine.base.errors import TussisError
from tussis.engine.words.language import tr
from tussis.gui.widgets.basics import STRETCH, Notice, button, column, row

type Body = Sequence[QWidget | QLayout]


class FormDialog(QDialog):
    def __init__(
        self,
        parent: QWidget,
        title: str,
        body: Body,
        verb: str,
        act: Callable[[], object],
        *,
        final: bool = False,
    ) -> None:
        """For an act that is `final`, Enter cancels, so that a second key press does no harm."""
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._act, self.notice = act, Notice()
        self.accept_button = button(verb, self._try, "caution" if final else "primary")
        self.cancel_button = button(tr("Cancel"), self.reject)
        layout = column(*body, self.notice, row(STRETCH, self.cancel_button, self.accept_button), spacing=12)
        layout.setContentsMargins(20, 16, 20, 16)
        self.setLayout(layout)
        self.setMinimumWidth(480)
        (self.cancel_button if final else self.accept_button).setDefault(True)

    def _try(self) -> None:
        if not self.isVisible():
            return
        try:
            self._act()
        except TussisError as error:
            self.notice.warn(str(error))
            self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))
        else:
            self.accept()
