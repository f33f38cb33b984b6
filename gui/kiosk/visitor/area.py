"""The frame around a visitor's pages: where they are, how they want it shown, and the way to help."""

from dataclasses import asdict
from string import Template

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QBoxLayout, QFrame, QLayout, QWidget

from tussis.engine.screening.wording import NOT_A_DEVICE
from tussis.engine.storage.folders import RESOURCES
from tussis.engine.words.language import MACHINE_MADE, current_language, tr
from tussis.gui.kiosk.visitor.notice_pages import Alarm, OutOfService, StillThere
from tussis.gui.kiosk.visitor.page import Page
from tussis.gui.kiosk.visitor.question_pages import Help, Welcome
from tussis.gui.kiosk.visitor.tiles import Tile
from tussis.gui.theme import HIGH_CONTRAST, colours
from tussis.gui.widgets.basics import column, label, row

# In heights of the body text.
_SIZES = {"body": 1, "small": 0.72, "large": 1.2, "title": 1.7, "alarm": 2.8, "gap": 0.6}
_SIZES |= {"tool": 0.72, "icon": 1.2, "choice": 3.6, "picture": 8}
_PICTURE_BESIDE_LARGE_TEXT = 5
_LINES_ACROSS, _LINES_DOWN, _LARGER, _SMALLEST_PIXELS = 25, 28, 1.5, 12


class VisitorArea(QFrame):
    help_asked, stop_asked, staff_asked, speech_changed = Signal(), Signal(), Signal(), Signal()

    def __init__(self) -> None:
        super().__init__()
        self.page = Page("", "", [])
        self._style = Template((RESOURCES / "visitor.qss").read_text(encoding="utf-8"))
        self.place, self._footnote = label(role="strong", wrap=False), label(role="small")
        self.large_button = Tile("", "large-text", self._fit, "tool", ticked=False)
        self.contrast_button = Tile("", "contrast", self._fit, "tool", ticked=False)
        self.speech_button = Tile("", "speaker", self.speech_changed.emit, "tool", ticked=False)
        self.stop_button = Tile("", "stop", self.stop_asked.emit, "tool")
        self.help_button = Tile("", "help", self.help_asked.emit, "help")
        self.staff_button = Tile("", "consent", self.staff_asked.emit, "tool")
        tools = row(self.large_button, self.contrast_button, self.speech_button)
        place = row(self.place, self.stop_button)
        place.setStretch(0, 1)
        self._header = row(place, tools)
        footer = row(self._footnote, self.help_button, self.staff_button)
        footer.setStretch(0, 1)
        self._layout = column(self._header, self.page, footer, spacing=14)
        self._layout.setStretch(1, 1)
        self._layout.setContentsMargins(28, 16, 28, 16)
        # The text shrinks to fit the screen, so it must never push the window beyond it.
        self._layout.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(self._layout)
        self.setMinimumSize(320, 320)
        self._tools = self.findChildren(Tile)

    def forget_wishes(self) -> None:
        for each in (self.large_button, self.contrast_button, self.speech_button):
            each.setChecked(False)

    def show_page(self, page: Page, place: str = "", *, speaks: bool = False) -> None:
        """The last page is destroyed, and with it all that it showed."""
        old, self.page = self.page, page
        self._layout.replaceWidget(old, page)
        self._layout.setStretch(1, 1)
        old.hide()
        old.deleteLater()
        self.place.setText(place)
        self._footnote.setText(" ".join([tr(NOT_A_DEVICE), *[tr(MACHINE_MADE)] * (current_language() != "en")]))
        closed, visiting = isinstance(page, Alarm | OutOfService), not isinstance(page, Alarm | OutOfService | Welcome)
        for tile, text, shown in (
            (self.large_button, tr("Large text"), not closed),
            (self.contrast_button, tr("Contrast"), not closed),
            (self.speech_button, tr("Read aloud"), visiting and speaks),
            (self.stop_button, tr("Stop"), visiting and not isinstance(page, StillThere)),
            (self.help_button, tr("I need help now"), visiting and not isinstance(page, Help)),
            (self.staff_button, tr("Staff"), not visiting),
        ):
            tile.say(text)
            tile.setVisible(shown)
        page.grown.connect(self._fit)
        page.show()
        self._fit()
        page.setFocus()

    def resizeEvent(self, _: object) -> None:
        self._fit()

    def _fit(self) -> None:
        """The text is as large as was wished, or as large as lets the page fit the screen."""
        portrait, large = self.height() > self.width(), self.large_button.isChecked()
        self.page.arrange(portrait=portrait, large=large)
        self._header.setDirection(QBoxLayout.Direction.TopToBottom if portrait else QBoxLayout.Direction.LeftToRight)
        self._header.setStretch(0, int(not portrait))
        usual = min(self.width(), self.height()) / (_LINES_ACROSS if portrait else _LINES_DOWN)
        pixels = usual * (_LARGER if large else 1)
        while not self._fits_at(pixels, usual) and pixels > _SMALLEST_PIXELS:
            pixels *= 0.92

    def _fits_at(self, pixels: float, usual: float) -> bool:
        sizes = {name: round(pixels * share) for name, share in _SIZES.items()}
        # Large text needs the room that larger pictures and tools would take.
        sizes |= {name: round(min(pixels, usual) * _SIZES[name]) for name in ("icon", "choice", "tool")}
        if self.large_button.isChecked():
            sizes["picture"] = round(min(pixels, usual) * _PICTURE_BESIDE_LARGE_TEXT)
        chosen = HIGH_CONTRAST if self.contrast_button.isChecked() else colours()
        if (sheet := self._style.substitute(asdict(chosen) | sizes)) != self.styleSheet():
            self.setStyleSheet(sheet)
        # Not through this area's own findChildren, which would keep a wrapper of each page's inner parts for ever.
        for part in (self.page, *self._tools):
            for layout in part.findChildren(QLayout):
                layout.invalidate()
            for widget in (part, *part.findChildren(QWidget)):
                widget.updateGeometry()
        for outer in filter(None, (self._layout, self.page.layout())):
            outer.activate()
        wide_enough = self._layout.totalMinimumSize().width() <= self.width()
        return wide_enough and self.page.fits(scrolled=self.large_button.isChecked())
