"""What all of a visitor's pages share. Each is made afresh, in the visitor's language."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QBoxLayout, QFrame, QLabel, QScroller, QWidget

from tussis.engine.words.language import tr
from tussis.gui.kiosk.visitor.tiles import Choices, Picture, Tile
from tussis.gui.widgets.basics import STRETCH, Notice, column, frame, label, named, row, scrolled_by_touch, scrolling

type Action = Callable[[], object]

# Of a page's height. Large buttons must not leave only a slit to read through.
_LEAST_TEXT_SHARE = 0.5


class Page(QFrame):
    """A picture with a title and its text, above a row of buttons."""

    grown = Signal()
    may_scroll = False
    """Only a page that is mostly text, and only for large text. Choices must all be in sight."""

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
        self._content, self._scroll = frame(column(STRETCH, self._middle, STRETCH)), scrolling(title)
        self._scroll.setWidget(self._content)
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._content.setAutoFillBackground(False)
        self._scroll.viewport().setAutoFillBackground(False)
        self._layout = column(self._scroll, self._bottom, spacing=8)
        self._layout.setStretch(0, 1)
        self.setLayout(self._layout)

    def keep_in_sight(self, choice: Tile) -> None:
        """Above the buttons, where it stays while the text scrolls."""
        self._layout.insertWidget(1, choice)

    def fits(self, *, scrolled: bool) -> bool:
        """The scroll bar is set here, because by itself it would stay on only for the room that it takes."""
        room, content, policy = self._scroll.size(), self._content, Qt.ScrollBarPolicy
        short = content.heightForWidth(room.width()) <= room.height()
        scrolls = scrolled and self.may_scroll and not short and room.height() >= _LEAST_TEXT_SHARE * self.height()
        # Only where needed, because PySide keeps a few kB for each such area for ever.
        if scrolls and not QScroller.hasScroller(self._scroll.viewport()):
            scrolled_by_touch(self._scroll)
        self._scroll.setVerticalScrollBarPolicy(policy.ScrollBarAlwaysOn if scrolls else policy.ScrollBarAlwaysOff)
        bar = self._scroll.verticalScrollBar().sizeHint().width() * scrolls
        return (short or scrolls) and content.minimumSizeHint().width() <= room.width() - bar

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
            # Beside a text that scrolls, the middle may be out of sight.
            top = large and self.may_scroll and not portrait
            self._middle.setAlignment(self._picture, Qt.AlignmentFlag.AlignTop if top else Qt.AlignmentFlag.AlignCenter)
        for choices in self.findChildren(Choices):
            choices.arrange(portrait=portrait)


def back_button(action: Action) -> Tile:
    return Tile(tr("Back"), "back", action)


def skip_button(action: Action) -> Tile:
    return Tile(tr("Skip"), "skip", action)
