"""A button with a key and a colour for each value of a label or a tier, or a field for its number."""

from collections.abc import Callable
from functools import cache, partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QLineEdit, QPushButton, QSizePolicy, QWidget

from tussis.engine.projects.schemes import NO_TAGS, Choice, Scheme
from tussis.engine.words.language import capital, tr
from tussis.gui.widgets.basics import button, menu_button, named, set_role

_MOST_BUTTONS, _WIDEST_TEXT_PIXELS, _SPACING = 12, 200, 6
_FULL_TURN = 360 * 16


@cache
def swatch(*colours: str) -> QIcon:
    """A dot, with a slice for each."""
    dot = QPixmap(32, 32)
    dot.fill(Qt.GlobalColor.transparent)
    with QPainter(dot) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        for position, colour in enumerate(colours):
            painter.setBrush(QColor(colour))
            painter.drawPie(4, 4, 24, 24, _FULL_TURN * position // len(colours), _FULL_TURN // len(colours))
    return QIcon(dot)


class ChoiceBar(QWidget):
    picked = Signal(str)
    """With the whole value, as text."""
    toggled = Signal(str)
    """With one tag."""

    def __init__(self) -> None:
        super().__init__()
        self.scheme: Scheme | None = None
        self.buttons: dict[str, QPushButton] = {}
        self.keys: dict[str, Callable[[], None]] = {}
        self._parts: list[QWidget] = []
        self.field = named(tr("Number"), QLineEdit(self, placeholderText=tr("A number, then Enter")))
        self.field.returnPressed.connect(lambda: self.picked.emit(self.field.text()))
        self._grid = QGridLayout(self)
        self._grid.setSpacing(_SPACING)
        self._grid.setContentsMargins(0, 0, 0, 0)
        # The buttons wrap to the width that there is, and never widen the window.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def offer(self, scheme: Scheme) -> None:
        if scheme == self.scheme:
            return
        for each in (each for each in self._parts if each is not self.field):
            each.hide()
            each.deleteLater()
        self.scheme, choices = scheme, list(scheme.offered)
        choices += [Choice(NO_TAGS, ".", "")] * (scheme.kind == "tags" and not scheme.of_regions)
        choices += [Choice("", "0" * (scheme.kind != "number"), "")] * (not scheme.of_regions)
        self.keys = {each.key: partial(self.pick, each.name) for each in choices if each.key}
        if scheme.kind == "number":
            self.keys |= {digit: partial(self._type, digit) for digit in "0123456789"}
        many = scheme.classes[_MOST_BUTTONS - 3 :] if len(choices) > _MOST_BUTTONS else ()
        self.buttons = {each.name: self._button(scheme, each) for each in choices if each not in many}
        more = {each.name.replace("&", "&&"): partial(self.pick, each.name) for each in many}
        self.field.setVisible(scheme.kind == "number")
        self._parts = [*[self.field] * (scheme.kind == "number"), *self.buttons.values()]
        self._parts += [menu_button(tr("More"), more)] if more else []
        for each in self._parts:
            self._grid.addWidget(each)
        self._arrange()

    def show_value(self, value: str) -> None:
        for name, each in self.buttons.items():
            set_role(each, "chosen" if self.scheme and name in (*self.scheme.parts(value), value or None) else "")
        if not self.field.hasFocus():
            self.field.setText(value if self.scheme and self.scheme.can_hold(value) else "")

    def pick(self, name: str) -> None:
        is_tag = self.scheme and self.scheme.kind == "tags" and any(each.name == name for each in self.scheme.classes)
        (self.toggled if is_tag else self.picked).emit(name)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _type(self, digit: str) -> None:
        self.field.setFocus()
        self.field.setText(digit)

    def _button(self, scheme: Scheme, choice: Choice) -> QPushButton:
        title = scheme.shown(choice.name) or tr("Clear")
        title = title if choice in scheme.classes else capital(title)
        short = self.fontMetrics().elidedText(title, Qt.TextElideMode.ElideRight, _WIDEST_TEXT_PIXELS)
        # The second half of a double tap would label the next recording, unheard.
        made = button(
            f"{choice.key}  {short}".strip().replace("&", "&&"), partial(self.pick, choice.name), toggles=True
        )
        if choice.colour:
            made.setIcon(swatch(choice.colour))
        return named(title, made)

    def _arrange(self) -> None:
        for each in self._parts:
            self._grid.removeWidget(each)
            each.ensurePolished()
        widths = [each.sizeHint().width() + _SPACING for each in self._parts]
        fitting = (n for n in range(len(widths), 0, -1) if sum(max(widths[at::n]) for at in range(n)) <= self.width())
        across = next(fitting, 1)
        for position in range(self._grid.columnCount()):
            self._grid.setColumnStretch(position, 0)
        for position, each in enumerate(self._parts):
            self._grid.addWidget(each, *divmod(position, across))
            each.show()
        self._grid.setColumnStretch(across, 1)
