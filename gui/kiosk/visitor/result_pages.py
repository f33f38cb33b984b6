"""The advice, one page for each condition, and what the visitor takes home."""

import numpy as np
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget
from shiboken6 import isValid

from tussis.engine.kiosk.take_home import qr_modules, site_advice, take_home_lines
from tussis.engine.kiosk.visit import Visitor
from tussis.engine.screening.conclusions import Conclusion
from tussis.engine.screening.wording import NOT_A_DIAGNOSIS, WHEN_TO_SEEK_CARE
from tussis.engine.words.conditions import condition
from tussis.engine.words.language import tr
from tussis.gui.kiosk.printing import Printer
from tussis.gui.kiosk.visitor.page import Action, Page, back_button
from tussis.gui.kiosk.visitor.tiles import Tile
from tussis.gui.screen.result_card import ResultFigure
from tussis.gui.widgets.basics import label, named


class Advice(Page):
    may_scroll = True

    def __init__(self, visitor: Visitor, onward: Action) -> None:
        report, own = visitor.report, site_advice(visitor)
        self.next_button = Tile(tr("Continue"), "next", onward, "primary")
        body = [
            label(report.next_step, "caution" if report.unwell else "info"),
            *([label(own, "info")] if own else []),
            label(f"{tr(WHEN_TO_SEEK_CARE)} {tr(NOT_A_DIAGNOSIS)}"),
            *(
                label(tr("{step}: no result. That says nothing about your health.", step=tr(step.name)), "muted")
                for step in visitor.unassessed
            ),
        ]
        super().__init__("advice", tr("What to do next"), body, [self.next_button])


class Figure(Page):
    may_scroll = True

    def __init__(self, visitor: Visitor, conclusion: Conclusion, onward: Action, back: Action) -> None:
        self.back_button, self.next_button = back_button(back), Tile(tr("Continue"), "next", onward, "primary")
        card = ResultFigure(conclusion, visitor.station.prevalences)
        for each in card.findChildren(QLabel):
            # "9 in 100" stays on one line.
            each.setWordWrap(each.wordWrap() or not each.text()[-1:].isdigit())
        body: list[QWidget] = [card]
        if len(visitor.checks_for(conclusion.condition)) > 1 and not conclusion.self_reported:
            note = tr(
                "The checks for this illness were not measured together, so you see only the one whose accuracy is "
                "better proven. Follow the advice whatever it says."
            )
            body.append(label(note, "muted"))
        super().__init__("", condition(conclusion.condition).title, body, [self.back_button, self.next_button])


class TakeHome(Page):
    def __init__(self, visitor: Visitor, code: str, printer: Printer, done: Action, back: Action) -> None:
        lines, self._printer = take_home_lines(visitor, code), printer
        self.back_button, self.done_button = back_button(back), Tile(tr("Done"), "yes", done, "primary")
        self.qr = _QrCode("\n".join(lines))
        body = [label(tr("Point your phone’s camera at the pattern. It holds your advice, and needs no internet."))]
        if code:
            hint = tr("This is your code. Give it to the staff if you take a test, or want your visit deleted.")
            body += [label(code, "code", wrap=False), label(hint)]
        buttons = [self.back_button, self.done_button]
        if visitor.station.printer:
            self.print_button = Tile(tr("Print"), "print", lambda: self._print(visitor.station.printer, lines))
            buttons.insert(1, self.print_button)
        super().__init__(self.qr, tr("Take it home"), body, buttons)

    def _print(self, name: str, lines: list[str]) -> None:
        self.tell(tr("Sent to the printer. Please take your slip with you."))
        self._printer.print(name, lines, self._failed)

    def _failed(self, problem: str) -> None:
        if isValid(self):
            self.tell(problem, caution=True)


class _QrCode(QWidget):
    def __init__(self, text: str) -> None:
        super().__init__()
        named(tr("QR code"), self).setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        pixels = np.where(qr_modules(text), 0, 255).astype(np.uint8)
        side = len(pixels)
        self._image = QImage(pixels.tobytes(), side, side, side, QImage.Format.Format_Grayscale8).copy()

    def sizeHint(self) -> QSize:
        """Cameras read it best if all its squares are equally large."""
        side, window = self._image.width(), self.window()
        return self._image.size() * max(round(0.55 * min(window.width(), window.height())) // side, 2)

    def paintEvent(self, _: object) -> None:
        with QPainter(self) as painter:
            painter.drawImage(self.rect(), self._image)
