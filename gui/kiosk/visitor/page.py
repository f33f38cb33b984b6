"""What all of a visitor's pages share. Each is made afresh, in the visitor's language."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QBoxLayout, QFrame, QLabel, QWidget

from tussis.engine.words.language import tr
from tussis.gui.kiosk.visitor.tiles import Choices, Picture, Tile
from tussis.gui.widgets.basics import STRETCH, Notice, column, label, named, row

type Action = Callable[[], object]


class Page(QFrame):
    """A picture with a title and its text, above a row of buttons."""

    grown = Signal()

    def __init__(
        self, picture: str | QWidget, title: str, body: Sequence[QWidget], buttons: Sequence[Tile] = ()
    ) -> None:
        super().__init__()
        self.title, self.notice, self._buttons = label(title, "title"), Notice(), buttons
        named(title, self).setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._picture = (Picture(picture, "page") if isinstance(picture, str) else picture) if picture else None
        self._middle = row(*filter(None, [self._picture]), spacing=32)
        self._middle.addLayout(column(self.title, *body, self.notice, spacing=16))
        self._bottom = row(*buttons, spacing=16)
        self.setLayout(column(STRETCH, self._middle, STRETCH, self._bottom, spacing=8))

    @property
    def words(self) -> str:
        """As they are read aloud."""
        texts = (each.text().strip("☑☐⚠▲◆▽●\xa0 ") for each in self.findChildren(QLabel) if each.isVisibleTo(self))
        return " ".join(text if text[-1] in ".?!:" else f"{text}." for text in texts if text)

    def tell(self, text: str, *, caution: bool = False) -> None:
        self.notice.say(text, caution=caution)
        self.grown.emit()

    def arrange(self, *, portrait: bool, large: bool) -> None:
        across, down = QBoxLayout.Direction.LeftToRight, QBoxLayout.Direction.TopToBottom
        self._middle.setDirection(down if portrait else across)
        self._middle.setStretch(self._middle.count() - 1, int(not portrait))
        self._bottom.setDirection(down if portrait and (large or len(self._buttons) > 2) else across)
        if self._picture:
            self._picture.setVisible(not (large and isinstance(self._picture, Picture)))
            self._middle.setAlignment(self._picture, Qt.AlignmentFlag.AlignCenter)
        for choices in self.findChildren(Choices):
            choices.arrange(portrait=portrait)


def back_button(action: Action) -> Tile:
    return Tile(tr("Back"), "back", action)


def skip_button(action: Action) -> Tile:
    return Tile(tr("Skip"), "skip", action)
