"""A recording's regions as pictures: in lanes, as shades over the waveform, and all at once in a strip."""

from collections.abc import Mapping
from typing import Literal

import numpy as np
import pyqtgraph
from PySide6.QtCore import QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QWidget

from tussis.engine.base.arrays import Integers
from tussis.engine.projects.regions import PROPOSED
from tussis.engine.projects.schemes import Scheme
from tussis.engine.projects.store import Marked
from tussis.engine.words.language import tr
from tussis.gui.theme import colours

_NARROWEST_TEXT_PIXELS, _NEAR_PIXELS = 28, 3
type Style = Literal["lanes", "shades", "strip"]


class Events:
    """A lane for each annotator's tier, and the last for proposals."""

    def __init__(self, regions: Mapping[int, Marked], tiers: Mapping[str, Scheme]) -> None:
        marked = list(regions.values())
        lanes = sorted({(by, region.tier) for _, region, by in marked}, key=lambda lane: (lane[0] == PROPOSED, lane))
        self.titles = [" · ".join(filter(None, (by or tr("proposed"), tier))) for by, tier in lanes]
        self.numbers, self.texts = list(regions), [each.region.label.partition("\n")[0] for each in marked]
        self.starts, self.stops = np.array([each.region[:2] for each in marked]).reshape(-1, 2).T
        places = {lane: position for position, lane in enumerate(lanes)}
        self.lanes = np.array([places[by, region.tier] for _, region, by in marked], int)
        looks = [(region.tier, region.label, by == PROPOSED) for _, region, by in marked]
        known = {look: position for position, look in enumerate(dict.fromkeys(looks))}
        self.looks = np.array([known[look] for look in looks], int)
        self._styles = [(tiers.get(tier, tiers[""]).colour(text), proposed) for tier, text, proposed in known]

    def at(self, seconds: float, lane: int | None, leeway: float) -> int | None:
        """Of several, the shortest. Without a lane, in any."""
        near = np.flatnonzero(
            ((self.lanes == lane) | (lane is None))
            & (self.starts - leeway <= seconds)
            & (seconds <= self.stops + leeway)
        )
        return self.numbers[near[(self.stops - self.starts)[near].argmin()]] if len(near) else None

    def paint(self, painter: QPainter, area: QRect, start: float, stop: float, style: Style) -> None:
        """Of those that fall on the same pixels, only one is drawn."""
        in_lanes = style != "shades"
        inside = np.flatnonzero((self.stops >= start) & (self.starts <= stop))
        lefts, rights = (
            ((times[inside] - start) / (stop - start) * area.width()).clip(-2, area.width() + 2).astype(int)
            for times in (self.starts, self.stops)
        )
        columns = np.column_stack([self.lanes[inside] * in_lanes, lefts, np.maximum(rights, lefts + 1), inside])
        columns = columns[np.unique(columns[:, :3] @ [2**40, 2**20, 1], return_index=True)[1]]
        height, looks = area.height() / max(len(self.titles) * in_lanes, 1), self.looks[columns[:, 3]]
        tops, widths = area.top() + (columns[:, 0] * height).astype(int), columns[:, 2] - columns[:, 1]
        is_wide, full = widths > _NEAR_PIXELS, max(int(height) - 2, 1)
        boxes = np.column_stack([area.left() + columns[:, 1], tops, widths, np.full(len(tops), full)])
        shown = is_wide | in_lanes
        for look in np.unique(looks[shown]).tolist():
            colour, proposed = self._styles[look]
            shade = QColor(colours().muted if proposed else colour)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(shade)
            painter.drawRects([QRect(*box) for box in boxes[(looks == look) & shown & ~is_wide].tolist()])
            painter.setPen(QPen(shade, 1, Qt.PenStyle.DashLine if proposed else Qt.PenStyle.SolidLine))
            shade.setAlpha(70 if in_lanes else 20)
            painter.setBrush(shade)
            painter.drawRects([QRect(*box) for box in boxes[(looks == look) & is_wide].tolist()])
        if style == "lanes" and height >= painter.fontMetrics().height():
            self._name(painter, area, columns, height)

    def _name(self, painter: QPainter, area: QRect, columns: Integers, height: float) -> None:
        """A text gets the room up to the next region of its lane, so that none is printed over another."""
        metrics = painter.fontMetrics()
        painter.setPen(QColor(colours().text))
        lanes, lefts = columns[:, 0], columns[:, 1].clip(min=0)
        rooms = np.where(np.diff(lanes, append=-1) == 0, np.roll(lefts, -1), area.width()) - lefts - 7
        for lane, left, right, index, room in np.column_stack([columns, rooms])[
            rooms >= _NARROWEST_TEXT_PIXELS
        ].tolist():
            text = metrics.elidedText(self.texts[index], Qt.TextElideMode.ElideRight, room)
            box = QRect(
                area.left() + max(left, 0) + min(right - left, _NEAR_PIXELS) + 1,
                area.top() + int(lane * height),
                room,
                int(height) - 2,
            )
            painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, text)


class Lanes(pyqtgraph.GraphicsObject):  # type: ignore[misc]
    def __init__(self, events: Events, style: Style) -> None:
        super().__init__()
        self.events, self._style = events, style

    def boundingRect(self) -> QRectF:
        return self.viewRect() or QRectF()

    def viewTransformChanged(self) -> None:
        self.prepareGeometryChange()
        super().viewTransformChanged()

    def paint(self, painter: QPainter, *_: object) -> None:
        view = self.boundingRect().normalized()
        area = painter.transform().mapRect(view).toRect()
        painter.resetTransform()
        self.events.paint(painter, area, view.left(), view.right(), self._style)


class Overview(QWidget):
    """The whole recording, with a frame around what is in view."""

    pointed_at = Signal(float)

    def __init__(self, events: Events) -> None:
        super().__init__(accessibleName=tr("Overview"))
        self.setFixedHeight(24)
        self.events, self.seconds, self.span = events, 1.0, (0.0, 1.0)
        self._strip, self._drawn_for = QPixmap(), object()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.pointed_at.emit(event.position().x() / self.width() * self.seconds)

    mouseMoveEvent = mousePressEvent

    def paintEvent(self, event: QPaintEvent) -> None:
        left, right = (round(time / self.seconds * (self.width() - 2)) for time in self.span)
        # Only the frame moves as the view is panned.
        if self._drawn_for != (drawn_for := (self.events, self.seconds, self.size(), colours())):
            self._strip, self._drawn_for = QPixmap(self.size() * self.devicePixelRatio()), drawn_for
            self._strip.setDevicePixelRatio(self.devicePixelRatio())
            self._strip.fill(QColor(colours().window))
            with QPainter(self._strip) as painter:
                self.events.paint(painter, self.rect().adjusted(0, 5, 0, -3), 0, self.seconds, "strip")
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._strip)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(QPen(QColor(colours().text), 2))
            painter.drawRect(left + 1, 1, max(right - left, 3), self.height() - 2)
