"""What a danger sign leads to. It takes the place of the whole check."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from tussis.engine.screening.self_report import DANGER_SIGNS
from tussis.engine.words.language import tr
from tussis.gui.widgets.basics import STRETCH, Notice, button, column, label, named, row
from tussis.gui.widgets.form_dialog import FormDialog


class DangerView(QFrame):
    def __init__(self, withdrawn: Callable[[], None]) -> None:
        super().__init__()
        self.setProperty("role", "danger")
        self._withdrawn = withdrawn
        # It takes the keyboard itself, so that a second Enter does nothing.
        named(tr("Get help now"), self).setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.notice = Notice()
        self.mistake_button = button(tr("I chose that by mistake…"), self._confirm)
        layout = column(
            STRETCH,
            label(tr("Get help now"), "alarm"),
            self.notice,
            label(
                tr(
                    "Call your emergency number, such as 112 or 911, or have someone take you to an emergency "
                    "department. Do not drive yourself, and do not stay alone."
                ),
                "heading",
            ),
            label(tr("No recording can tell how serious this is, so the check ends here."), "large"),
            STRETCH,
            row(self.mistake_button, STRETCH),
            spacing=20,
        )
        layout.setContentsMargins(48, 24, 48, 24)
        self.setLayout(layout)

    def show_sign(self, sign: str) -> None:
        self.notice.warn(tr("You reported: {sign}. That can be an emergency.", sign=tr(DANGER_SIGNS[sign])))
        self.setFocus()

    def _confirm(self) -> None:
        body = [
            label(tr("Start again only if you have none of these:")),
            label("\n".join(map(tr, DANGER_SIGNS.values())), "strong"),
        ]
        FormDialog(self, tr("Start again"), body, tr("I have none of these"), self._withdrawn, final=True).open()
