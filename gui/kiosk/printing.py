"""Prints a visitor's slip, with no dialog that could lead out of the kiosk."""

from collections.abc import Callable, Sequence

from PySide6.QtGui import QFont, QTextDocument
from PySide6.QtPrintSupport import QPrinter, QPrinterInfo

from tussis.engine.base.errors import TussisError
from tussis.engine.words.language import tr
from tussis.gui.worker import Request, Worker


def printer_names() -> list[str]:
    return QPrinterInfo.availablePrinterNames()


def print_lines(name: str, lines: Sequence[str]) -> None:
    printer, document = _open_printer(name), QTextDocument()
    printer.setDocName("Tussis")
    document.documentLayout().setPaintDevice(printer)
    document.setDefaultFont(QFont(document.defaultFont().family(), 12))
    document.setPageSize(printer.pageRect(QPrinter.Unit.DevicePixel).size())
    document.setPlainText("\n\n".join(lines))
    document.print_(printer)


def _open_printer(name: str) -> QPrinter:
    # Qt would take the default printer in place of one that has gone, and that may stand in another room.
    if name not in printer_names():
        raise TussisError(tr("The printer does not answer."))
    return QPrinter(QPrinterInfo.printerInfo(name))


class Printer:
    """It prints one slip for a visitor, however often they ask."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._request: Request | None = None

    def print(self, name: str, lines: Sequence[str], failed: Callable[[str], None]) -> None:
        def refused(problem: str) -> None:
            self._request = None
            failed(problem)

        self._request = self._request or self._worker.submit(lambda _: print_lines(name, lines), on_error=refused)

    def forget(self) -> None:
        if self._request:
            self._request.cancel()
        self._request = None
