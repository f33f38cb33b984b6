"""A zoomable waveform and spectrogram with regions and a cursor."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import numpy as np
import pyqtgraph
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from tussis.engine.audio.track import Track
from tussis.engine.projects.schemes import Scheme
from tussis.engine.projects.store import Marked
from tussis.engine.words.language import number, tr
from tussis.gui.dataset.clock import ClockAxis, clock
from tussis.gui.dataset.events import Events, Lanes, Overview
from tussis.gui.dataset.view_menu import ViewSettings
from tussis.gui.theme import colours
from tussis.gui.widgets.basics import column, label
from tussis.gui.widgets.plot import Plot
from tussis.gui.widgets.sound_plots import AXIS_WIDTH, Spectrogram, Waveform

_PITCH_COLOUR = "#ff7a00"
_MOST_COLUMNS, _PITCH_POINTS = 1000, 300
_SHORTEST_SECONDS, _LONGEST_WITH_PITCH_SECONDS, _CLOSE_SECONDS = 0.05, 30, 10
_PITCH_AXIS_PIXELS, _NEAR_PIXELS, _WIDEST_NAME_PIXELS = 56, 3, 130
_TALLEST_LANES = 6


class TrackView(QWidget):
    """The wheel zooms, a drag draws a region, and a click sets the cursor. Only the chosen region can be moved."""

    region_drawn = Signal(float, float)
    region_moved = Signal(float, float)
    stretch_picked = Signal()
    """With Shift, a drag only picks a stretch to listen to or to measure."""
    clicked = Signal(float, object)
    """With the time, and the number of the region there or None."""

    def __init__(self) -> None:
        super().__init__()
        self.track: Track | None = None
        self.stretch: tuple[float, float] | None = None
        """The chosen region's, or one that was picked."""
        self.span, self.cursor_seconds, self.settings = (0.0, 1.0), 0.0, ViewSettings()
        self.waveform, self.spectrogram, self.axis = Waveform(), Spectrogram(), ClockAxis("bottom")
        self.spectrogram.setAxisItems({"bottom": self.axis})
        self.spectrogram.recolour()
        self.lanes, nothing = Plot(tr("Regions")), Events({}, {})
        self._pictures = Lanes(nothing, "lanes"), Lanes(nothing, "shades")
        self.overview = Overview(nothing)
        self.overview.pointed_at.connect(lambda time: self.look_at(time - self.length / 2, self.length))
        self._cursors = [pyqtgraph.InfiniteLine(0) for _ in range(3)]
        self._outline, self._chosen = pyqtgraph.LinearRegionItem(movable=False), pyqtgraph.LinearRegionItem()
        self._chosen.sigRegionChangeFinished.connect(lambda item: self.region_moved.emit(*item.getRegion()))
        self._chosen.mouseClickEvent = lambda event: event.ignore()
        self.pitch = pyqtgraph.ScatterPlotItem(size=4, pen=None, brush=_PITCH_COLOUR)
        self.spectrogram.addItem(self.pitch, ignoreBounds=True)
        self._shadow = pyqtgraph.LinearRegionItem(movable=False, brush=(0, 0, 0, 0))
        self.spectrogram.addItem(self._shadow, ignoreBounds=True)
        self.lanes.addItem(self._pictures[0], ignoreBounds=True)
        for item in (self._pictures[1], self._outline, self._chosen):
            self.waveform.addItem(item, ignoreBounds=True)
        self.readout = label(role="muted")
        for each in (self._outline, self._chosen, self._shadow, self.lanes, self.readout):
            each.hide()
        self.lanes.hideAxis("bottom")
        self.lanes.invertY()
        self.lanes.recolour()
        self._plots = (self.waveform, self.lanes, self.spectrogram)
        for plot, cursor in zip(self._plots, self._cursors, strict=True):
            plot.addItem(cursor)
            plot.setMinimumHeight(50)
            plot.getAxis("right").setWidth(_PITCH_AXIS_PIXELS)
            box = plot.getViewBox()
            box.wheelEvent, box.mouseDragEvent = partial(self._wheel, box), partial(self._drag, box)
            box.mouseClickEvent = partial(self._click, box)
        layout = column(self.overview, *self._plots, self.readout, spacing=2)
        layout.setStretch(1, 1)
        layout.setStretch(3, 1)
        self.setLayout(layout)
        # Or keys would go on into the field that was typed in last, with the name that it held before.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    @property
    def length(self) -> float:
        return self.span[1] - self.span[0]

    @property
    def _top_hertz(self) -> int:
        return min(self.settings.top_hertz, self.track.rate // 2) if self.track else self.settings.top_hertz

    def show_track(self, track: Track | None, began: int | None = None) -> None:
        self.track, self.axis.began = track, began
        self.overview.seconds = track.seconds if track else 1
        self._chosen.blockSignals(True)
        self._chosen.setBounds((0, track.seconds if track else None))
        self._chosen.blockSignals(False)
        self._set_stretch(None)
        self.set_cursor(0)
        self.span = (0, self.overview.seconds)
        self.apply_settings() if track else self.look_at(0, 1)

    def show_regions(self, regions: Mapping[int, Marked], tiers: Mapping[str, Scheme]) -> None:
        events = Events(regions, tiers)
        if events.titles != self.overview.events.titles:
            self._name_lanes(events.titles)
        for each in (*self._pictures, self.overview):
            each.events = events
            each.update()

    def show_chosen(self, chosen: Marked | None) -> None:
        self._chosen.setVisible(chosen is not None)
        if chosen or not self._outline.isVisible():
            self._set_stretch(chosen.region[:2] if chosen else None)
        if chosen:
            self._chosen.blockSignals(True)
            self._chosen.setRegion(chosen.region[:2])
            self._chosen.blockSignals(False)
            shade = pyqtgraph.mkColor(colours().accent)
            shade.setAlpha(40)
            self._chosen.setBrush(shade)
            self._chosen.setHoverBrush(shade)

    def set_cursor(self, seconds: float) -> None:
        self.cursor_seconds = seconds
        self.show_cursor(seconds)

    def show_cursor(self, seconds: float) -> None:
        for cursor in self._cursors:
            cursor.setPen(colours().text)
            cursor.setValue(seconds)

    def zoom(self, factor: float, around: float | None = None) -> None:
        around = sum(self.span) / 2 if around is None else around
        self.look_at(around - (around - self.span[0]) * factor, self.length * factor)

    def pan(self, share: float) -> None:
        self.look_at(self.span[0] + share * self.length, self.length)

    def bring_into_view(self, start: float, stop: float) -> None:
        """Close enough to see its shape."""
        length = max(self.length if self.length <= 6 * _CLOSE_SECONDS else _CLOSE_SECONDS, 1.5 * (stop - start))
        if length != self.length or start < self.span[0] or stop > self.span[1]:
            self.look_at(start - length / 5, length)

    def apply_settings(self) -> None:
        top, settings = self._top_hertz / 1000, self.settings
        self.spectrogram.setYRange(0, top, padding=0.08)
        self.spectrogram.getAxis("left").setTicks([[(each, f"{each:g}") for each in np.linspace(0, top, 5).round(2)]])
        ticks = [(top * third / 3, f"{settings.highest_pitch * third // 3} Hz") for third in range(4)]
        # The others get an empty one, so that all stay aligned.
        for plot in self._plots:
            plot.showAxis("right", settings.pitch)
            plot.getAxis("right").setTicks([ticks * (plot is self.spectrogram)])
            plot.getAxis("right").setPen(colours().border)
            plot.getAxis("right").setTextPen(colours().caution)
        self.look_at(self.span[0], self.length)

    def look_at(self, start: float, length: float) -> None:
        track, settings, total = self.track, self.settings, self.overview.seconds
        length = min(max(length, _SHORTEST_SECONDS), total)
        start = min(max(start, 0), total - length)
        self.span = self.overview.span = (start, start + length)
        columns = min(max(self.spectrogram.width(), 400), _MOST_COLUMNS)
        picture = track.picture(*self.span, columns, settings.window_seconds, self._top_hertz) if track else None
        for plot in self._plots:
            plot.setXRange(*self.span, padding=0)
        for plot in (self.waveform, self.spectrogram):
            plot.draw(picture and picture._replace(decibels=picture.decibels + settings.gain_db))
        if track and settings.pitch and length <= _LONGEST_WITH_PITCH_SECONDS:
            hertz = track.pitch(times := np.linspace(*self.span, _PITCH_POINTS))
            heights = hertz[voiced := np.isfinite(hertz)] / settings.highest_pitch * self._top_hertz / 1000
            self.pitch.setData(times[voiced], heights)
        else:
            self.pitch.clear()
            self.pitch.update()
        self.overview.update()
        self._measure()

    def _name_lanes(self, titles: list[str]) -> None:
        metrics = self.fontMetrics()
        names = [metrics.elidedText(each, Qt.TextElideMode.ElideMiddle, _WIDEST_NAME_PIXELS) for each in titles]
        self.lanes.setVisible(bool(names))
        self.lanes.setFixedHeight(min(len(names), _TALLEST_LANES) * (metrics.height() + 3) + 4)
        self.lanes.setYRange(0, max(len(names), 1), padding=0)
        self.lanes.getAxis("left").setTicks([[(position + 0.5, name) for position, name in enumerate(names)]])
        for plot in self._plots:
            plot.getAxis("left").setWidth(max([AXIS_WIDTH, *(metrics.horizontalAdvance(each) + 16 for each in names)]))

    def _set_stretch(self, stretch: tuple[float, float] | None) -> None:
        self.stretch = stretch
        self._outline.hide()
        for line in (*self._chosen.lines, *self._shadow.lines, *self._outline.lines):
            line.setPen(colours().text, width=2)
        self._shadow.setVisible(stretch is not None)
        self._shadow.setRegion(stretch or (0, 0))
        self._measure()

    def _measure(self) -> None:
        """Over the stretch, or else over all in view."""
        (start, stop), told = self.stretch or self.span, ""
        if self.track and self.settings.pitch and stop - start <= _LONGEST_WITH_PITCH_SECONDS:
            hertz = self.track.pitch(np.linspace(start, stop, _PITCH_POINTS))
            told = tr("No voice is heard here.")
            if len(voiced := hertz[np.isfinite(hertz)]) >= _PITCH_POINTS / 10:
                low, median, high = np.quantile(voiced, [0.05, 0.5, 0.95])
                told = tr(
                    "Pitch: median {median:.0f} Hz, mostly from {low:.0f} to {high:.0f} Hz",
                    median=median,
                    low=low,
                    high=high,
                )
        elif self.settings.pitch:
            told = tr("Zoom in to see the pitch.")
        if self._outline.isVisible():
            times = (clock(each, 3, began=self.axis.began) for each in (start, stop))
            told = f"{' – '.join(times)} ({number(stop - start, '.3f')} s)   {told}"
        self.readout.setText(told)
        self.readout.setVisible(bool(told))

    def _time(self, box: Any, position: Any) -> float:
        return min(max(box.mapToView(position).x(), 0), self.track.seconds if self.track else 0)

    def _wheel(self, box: Any, event: Any, axis: object = None) -> None:
        event.accept()
        self.zoom(0.8 ** (event.delta() / 120), self._time(box, event.pos()))

    def _click(self, box: Any, event: Any) -> None:
        event.accept()
        time, events = self._time(box, event.pos()), self.overview.events
        lane = int(box.mapToView(event.pos()).y()) if box is self.lanes.getViewBox() else None
        near = events.at(time, lane, _NEAR_PIXELS * self.length / box.width())
        self._set_stretch(None)
        self.set_cursor(time)
        self.clicked.emit(time, near if box is not self.spectrogram.getViewBox() else None)

    def _drag(self, box: Any, event: Any, axis: object = None) -> None:
        event.accept()
        start, stop = sorted(self._time(box, position) for position in (event.buttonDownPos(), event.pos()))
        self._outline.setRegion((start, stop))
        self._outline.setVisible(not event.isFinish())
        if event.isFinish() and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.stretch_picked.emit()
            self._set_stretch((start, stop))
            self._outline.show()
            self._measure()
        elif event.isFinish() and stop > start:
            self.region_drawn.emit(start, stop)
