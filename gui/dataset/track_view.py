"""A zoomable waveform and spectrogram with regions and a cursor."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import pyqtgraph
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QScrollBar, QWidget

from tussis.engine.audio.track import Track
from tussis.engine.projects.store import Region
from tussis.engine.words.language import tr
from tussis.gui.theme import colours
from tussis.gui.widgets.basics import column, named
from tussis.gui.widgets.sound_plots import Spectrogram, Waveform

_COLUMNS = 1000
_SHORTEST_SECONDS = 0.05
_MOST_REGIONS_DRAWN = 60
_MILLISECONDS = 1000


class TrackView(QWidget):
    """The wheel zooms, a drag draws a region, and a click sets the cursor. Proposals have numbers below 0."""

    region_drawn = Signal(float, float)
    region_moved = Signal(int, float, float)
    region_clicked = Signal(int)
    cursor_set = Signal(float)

    def __init__(self) -> None:
        super().__init__()
        self.track: Track | None = None
        self.span = (0.0, 1.0)
        self._regions: Mapping[int, Region] = {}
        self._selected: int | None = None
        self.items: dict[int, Any] = {}
        self.waveform, self.spectrogram = Waveform(), Spectrogram()
        self.scroll_bar = named(tr("Position"), QScrollBar(Qt.Orientation.Horizontal))
        self.scroll_bar.valueChanged.connect(
            lambda start: self.look_at(start / _MILLISECONDS, self.span[1] - self.span[0])
        )
        self._cursors = [pyqtgraph.InfiniteLine(0) for _ in range(2)]
        self._outline = pyqtgraph.LinearRegionItem(movable=False)
        self._outline.hide()
        self.waveform.addItem(self._outline)
        for plot, cursor in zip((self.waveform, self.spectrogram), self._cursors, strict=True):
            plot.addItem(cursor)
            plot.setMinimumHeight(70)
            box = plot.getViewBox()
            box.wheelEvent, box.mouseDragEvent = partial(self._wheel, box), partial(self._drag, box)
            box.mouseClickEvent = partial(self._click, box)
        layout = column(self.waveform, self.spectrogram, self.scroll_bar, spacing=2)
        layout.setStretch(0, 2)
        layout.setStretch(1, 3)
        self.setLayout(layout)

    def show_track(self, track: Track | None) -> None:
        self.track = track
        self.show_cursor(0)
        self.look_at(0, track.seconds if track else 1)

    def show_regions(self, regions: Mapping[int, Region], selected: int | None) -> None:
        self._regions, self._selected = regions, selected
        self._draw_regions(afresh=True)

    def show_cursor(self, seconds: float) -> None:
        for cursor in self._cursors:
            cursor.setPen(colours().text)
            cursor.setValue(seconds)

    def zoom(self, factor: float, around: float | None = None) -> None:
        start, stop = self.span
        around = (start + stop) / 2 if around is None else around
        self.look_at(around - (around - start) * factor, (stop - start) * factor)

    def look_at(self, start: float, length: float) -> None:
        total = self.track.seconds if self.track else 1
        length = min(max(length, _SHORTEST_SECONDS), total)
        start = min(max(start, 0), total - length)
        self.span = (start, start + length)
        picture = self.track.picture(*self.span, _COLUMNS) if self.track else None
        for plot in (self.waveform, self.spectrogram):
            plot.setXRange(*self.span, padding=0)
            plot.draw(picture)
        self.scroll_bar.blockSignals(True)
        self.scroll_bar.setRange(0, round((total - length) * _MILLISECONDS))
        self.scroll_bar.setPageStep(round(length * _MILLISECONDS))
        self.scroll_bar.setSingleStep(round(length * _MILLISECONDS / 10))
        self.scroll_bar.setValue(round(start * _MILLISECONDS))
        self.scroll_bar.blockSignals(False)
        self._draw_regions(afresh=False)

    def _draw_regions(self, *, afresh: bool) -> None:
        start, stop = self.span
        inside = [number for number, region in self._regions.items() if region.stop >= start and region.start <= stop]
        # With too many in view to tell apart, only the chosen one is drawn.
        wanted = inside if len(inside) <= _MOST_REGIONS_DRAWN else [each for each in inside if each == self._selected]
        for number in [each for each in self.items if afresh or each not in wanted]:
            self.waveform.removeItem(self.items.pop(number))
        for number in (each for each in wanted if each not in self.items):
            self.items[number] = self._region_item(number)
            self.waveform.addItem(self.items[number])

    def _region_item(self, number: int) -> Any:
        region, colour = self._regions[number], QColor(colours().caution if number < 0 else colours().accent)
        style = Qt.PenStyle.DashLine if number < 0 else Qt.PenStyle.SolidLine
        pen = pyqtgraph.mkPen(colour, style=style, width=3 if number == self._selected else 1)
        colour.setAlpha(70 if number == self._selected else 30)
        item = pyqtgraph.LinearRegionItem(region[:2], brush=colour, pen=pen, bounds=(0, None))
        # Braces would be read as a format.
        text = region.label.partition("\n")[0][:24].replace("{", "{{").replace("}", "}}")
        pyqtgraph.InfLineLabel(item.lines[0], text, position=0.98, anchors=[(0, 0), (0, 0)], color=colours().text)
        item.sigRegionChangeFinished.connect(lambda moved: self.region_moved.emit(number, *moved.getRegion()))
        item.mouseClickEvent = partial(self._click_region, number)
        return item

    def _click_region(self, number: int, event: Any) -> None:
        event.accept()
        self.region_clicked.emit(number)

    def _time(self, box: Any, position: Any) -> float:
        return min(max(box.mapToView(position).x(), 0), self.track.seconds if self.track else 0)

    def _wheel(self, box: Any, event: Any, axis: object = None) -> None:
        event.accept()
        self.zoom(0.8 ** (event.delta() / 120), self._time(box, event.pos()))

    def _click(self, box: Any, event: Any) -> None:
        event.accept()
        self.cursor_set.emit(self._time(box, event.pos()))

    def _drag(self, box: Any, event: Any, axis: object = None) -> None:
        event.accept()
        start, stop = sorted(self._time(box, position) for position in (event.buttonDownPos(), event.pos()))
        self._outline.setRegion((start, stop))
        self._outline.setVisible(not event.isFinish())
        if event.isFinish() and stop > start:
            self.region_drawn.emit(start, stop)
