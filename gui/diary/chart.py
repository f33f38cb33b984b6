"""One of the diary's charts, drawn off the window's thread at the size and in the colours that it is shown in."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from tussis.engine.diary.charts import Inks
from tussis.engine.jobs.job import Job
from tussis.gui.theme import colours
from tussis.gui.worker import Request, Worker

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_DOTS_AN_INCH = 100


class Chart(QWidget):
    def __init__(self, name: str, worker: Worker, least_height: int) -> None:
        super().__init__(accessibleName=name)
        self.setMinimumSize(360, least_height)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._worker = worker
        self._draw: Callable[[Figure, Inks], None] | None = None
        self._request: Request | None = None
        self.image = QImage()
        self._soon = QTimer(self, singleShot=True, interval=30)
        self._soon.timeout.connect(self._render)

    def show_chart(self, draw: Callable[[Figure, Inks], None], in_words: str) -> None:
        self._draw = draw
        self.setAccessibleDescription(in_words)
        self._soon.start()

    def clear(self) -> None:
        """At once, since the next chart may be another person's."""
        if self._request:
            self._request.cancel()
        self._draw = None
        self._show(QImage())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._soon.start()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.StyleChange):
            self._soon.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawImage(self.rect(), self.image)

    def _render(self) -> None:
        if not (draw := self._draw):
            return
        inches, ratio, theme = (
            (self.width() / _DOTS_AN_INCH, self.height() / _DOTS_AN_INCH),
            self.devicePixelRatioF(),
            colours(),
        )

        def render(job: Job) -> QImage:
            job.check()
            # matplotlib takes a second to load.
            from matplotlib.backends.backend_agg import FigureCanvasAgg
            from matplotlib.figure import Figure

            figure = Figure(inches, _DOTS_AN_INCH * ratio, facecolor=theme.surface, layout="constrained")
            draw(figure, Inks(theme.surface, theme.text, theme.border, theme.accent))
            pixels, size = FigureCanvasAgg(figure).print_to_buffer()  # type: ignore[no-untyped-call]
            return QImage(pixels, size[0], size[1], QImage.Format.Format_RGBA8888).copy()

        if self._request:
            self._request.cancel()
        self._request = self._worker.submit(render, self._show)

    def _show(self, image: QImage) -> None:
        self.image = image
        self.update()
