"""Pictures, and buttons that are made of a picture and its words."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QByteArray, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QFrame, QGridLayout, QSizePolicy

from tussis.engine.storage.folders import RESOURCES
from tussis.gui.widgets.basics import STRETCH, Button, column, label, named, row

_CENTRE = Qt.AlignmentFlag.AlignCenter
# In pixels, on any screen.
_FINGER = 56


class Picture(QFrame):
    """It takes its size and its colour from resources/visitor.qss."""

    def __init__(self, name: str, role: str = "") -> None:
        super().__init__()
        self.setProperty("role", role)
        self._drawing = (RESOURCES / "icons" / f"{name}.svg").read_text(encoding="utf-8")

    def paintEvent(self, _: object) -> None:
        drawing = self._drawing.replace("currentColor", self.palette().windowText().color().name())
        with QPainter(self) as painter:
            QSvgRenderer(QByteArray(drawing.encode())).render(painter, QRectF(self.rect()))


class Tile(Button):
    def __init__(
        self, text: str, picture: str, action: Callable[[], object], role: str = "", *, ticked: bool | None = None
    ) -> None:
        """With `ticked`, each tap turns it on or off. A "choice" has a large picture above its words."""
        super().__init__(autoDefault=True)
        self.toggles = ticked is not None
        self.setCheckable(self.toggles)
        self.setProperty("role", role)
        self.caption = label(wrap=role == "choice")
        self.caption.setAlignment(_CENTRE)
        drawing = Picture(picture, role)
        layout = column(STRETCH, drawing, self.caption, STRETCH, spacing=4) if role == "choice" else None
        self._layout = layout or row(STRETCH, drawing, self.caption, STRETCH)
        self._layout.setAlignment(drawing, _CENTRE)
        self._layout.setContentsMargins(14, 8, 14, 8)
        self.setLayout(self._layout)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.setChecked(bool(ticked))
        self.say(text)
        self.toggled.connect(lambda: self.say(self.accessibleName()))
        self.clicked.connect(lambda: action())

    def say(self, text: str) -> None:
        box = "☑\xa0" if self.isChecked() else "☐\xa0"
        named(text, self).caption.setText(box * (self.toggles and self.property("role") != "tool") + text)

    def sizeHint(self) -> QSize:
        hint = self._layout.sizeHint()
        tall = self.property("role") in ("", "primary")
        return hint.expandedTo(QSize(_FINGER, max(_FINGER, tall * round(2.6 * self.fontMetrics().height()))))

    def minimumSizeHint(self) -> QSize:
        return self._layout.minimumSize() if self.caption.wordWrap() else self.sizeHint()


class Choices(QFrame):
    def __init__(self, tiles: Sequence[Tile]) -> None:
        super().__init__()
        self._tiles, self._grid = tiles, QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(14)
        self.arrange(portrait=False)

    def arrange(self, *, portrait: bool) -> None:
        count = len(self._tiles)
        columns = 2 if portrait else count if count <= 5 else -(-count // 2)
        for index, tile in enumerate(self._tiles):
            self._grid.removeWidget(tile)
            self._grid.addWidget(tile, index // columns, index % columns)
            self._grid.setColumnStretch(index, int(index < columns))
            self._grid.setRowStretch(index, int(index * columns < count))
