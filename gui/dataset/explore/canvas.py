"""The map itself: what is in view, what is chosen, and the mouse and the keys that change both."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QColor,
    QImage,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QPolygonF,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from tussis.engine.base.arrays import Flags, Floats, Integers
from tussis.engine.exploring.legend import Legend, plain_legend
from tussis.engine.words.language import tr
from tussis.gui.dataset.explore.markers import FORMAT, draw_points, opaque_pixels
from tussis.gui.theme import colours

Key, Modifier = Qt.Key, Qt.KeyboardModifier
_ARROWS = {Key.Key_Left: (-1, 0), Key.Key_Right: (1, 0), Key.Key_Up: (0, -1), Key.Key_Down: (0, 1)}
_ZOOMS = {Key.Key_Plus: 1.5, Key.Key_Equal: 1.5, Key.Key_Minus: 1 / 1.5}
_GROWTHS = {Key.Key_PageUp: 2, Key.Key_PageDown: 0.5}
_REACH_PIXELS, _MARGIN_PIXELS, _PAN_PIXELS = 10, 16, 80
_LEAST_ZOOM, _MOST_ZOOM = 0.5, 2000
# In a crowd, an arrow key passes over the points within this many pixels, or it would never get anywhere.
_CROWD, _STRIDE_PIXELS = 2000, 8


class MapCanvas(QWidget):
    picked = Signal()
    """The current point or the chosen ones have changed."""
    clicked = Signal()

    def __init__(self, describe: Callable[[int], str]) -> None:
        super().__init__(accessibleName=tr("Map"), mouseTracking=True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(240, 160)
        self._describe = describe
        self._picture: QPixmap | None = None
        """The points, drawn again only when they change."""
        self.show_points(np.zeros((0, 2)))

    def show_points(self, points: Floats) -> None:
        # By columns, in which numpy does its sums on them several times as fast.
        self._points = np.asfortranarray(points * (1, -1))
        # Or the group that comes last in the table would cover the others.
        self._order = np.random.default_rng(0).permutation(len(points))
        self._legend, self.chosen = plain_legend(len(points)), np.zeros(len(points), bool)
        self.current: int | None = None
        self.hovered: int | None = None
        self._ringed: Integers = np.zeros(0, int)
        self._drag: list[QPointF] = []
        self._pans = self._moved = False
        self.fit()

    def colour(self, legend: Legend) -> None:
        self._legend = legend
        self._redraw()

    def ring(self, rows: Integers) -> None:
        self._ringed = rows
        self.update()

    def choose(self, chosen: Flags, current: int | None = None) -> None:
        """Without `current`, it is the chosen point that lies nearest to their middle."""
        rows = np.flatnonzero(chosen)
        if current is None and len(rows):
            current = int(rows[_distances(self._points[rows], self._points[rows].mean(axis=0)).argmin()])
        changes_look = len(rows) > 1 or np.count_nonzero(self.chosen) > 1
        self.chosen, self.current = chosen, current
        if current is not None and not self._in_view(self.places[[current]])[0]:
            self._look(self._points[current], self._zoom)
        self._redraw() if changes_look else self.update()
        self.picked.emit()

    def go_to(self, row: int, *, add: bool = False) -> None:
        chosen = self.chosen & add
        chosen[row] = True
        self.choose(chosen, row)

    def fit(self) -> None:
        self._look(np.zeros(2), 1)

    def zoom(self, factor: float, about: Floats | None = None) -> None:
        """About a pixel, or else the current point."""
        if about is None:
            about = self._middle if self.current is None else self.places[self.current]
        zoom = min(max(self._zoom * factor, _LEAST_ZOOM), _MOST_ZOOM)
        self._look(self._centre + (about - self._middle) / self._scale * (1 - self._zoom / zoom), zoom)

    def pan(self, right: float, down: float) -> None:
        self._look(self._centre + np.array([right, down]) / self._scale, self._zoom)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._look(self._centre, self._zoom)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.StyleChange):
            self._redraw()

    def leaveEvent(self, event: QEvent) -> None:
        self.hovered = None
        self.update()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(1.0025 ** event.angleDelta().y(), _pair(event.position()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._drag, self._moved = [event.position()], False
        self._pans = event.button() != Qt.MouseButton.LeftButton or bool(event.modifiers() & Modifier.ShiftModifier)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first half has chosen the point. With Ctrl, the second would drop it again."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = event.position()
        if not self._drag:
            self.hovered = self._under(at)
        elif self._moved or (at - self._drag[0]).manhattanLength() >= QApplication.startDragDistance():
            self._moved, self.hovered = True, None
            if self._pans:
                self.pan(*_pair(self._drag.pop() - at))
            self._drag.append(at)
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        drag, self._drag = self._drag, []
        if not drag or self._pans:
            return
        add = bool(event.modifiers() & Modifier.ControlModifier)
        if self._moved:
            self.choose(self._within(drag) | (self.chosen & add))
        elif (row := self._under(event.position())) is None:
            self.choose(self.chosen & add)
        elif add and self.chosen[row]:
            self.choose(self.chosen & (np.arange(len(self.chosen)) != row))
        else:
            self.go_to(row, add=add)
            self.clicked.emit()
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, modifiers = Key(event.key()), event.modifiers()
        if not len(self._points):
            event.ignore()
        elif key in _ARROWS and modifiers & Modifier.ControlModifier:
            self.pan(*(_PAN_PIXELS * each for each in _ARROWS[key]))
        elif key in _ARROWS:
            self._step(_ARROWS[key], add=bool(modifiers & Modifier.ShiftModifier))
        elif key in _ZOOMS:
            self.zoom(_ZOOMS[key])
        elif key in _GROWTHS:
            self._grow(_GROWTHS[key])
        elif key == Key.Key_Home:
            self.fit()
        elif key == Key.Key_Escape:
            self._drag = []
            self.choose(np.zeros_like(self.chosen))
        elif event.matches(QKeySequence.StandardKey.SelectAll):
            self.choose_all()
        else:
            event.ignore()

    def choose_all(self) -> None:
        self.choose(self._in_view(self.places))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = colours()
        self._picture = self._picture or self._draw()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)
            painter.setPen(QPen(QColor(theme.accent), 4) if self.hasFocus() else QPen(QColor(theme.border), 2))
            painter.drawRect(self.rect())
            if len(self._drag) > 1 and not self._pans:
                painter.setPen(QPen(QColor(theme.text), 1))
                painter.drawPolygon(QPolygonF(self._drag))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for rows, radius, width in ((self._ringed, 8, 1), ([self.hovered], 9, 1.5), ([self.current], 11, 3)):
                painter.setPen(QPen(QColor(theme.text), width))
                for row in (row for row in rows if row is not None):
                    painter.drawEllipse(QPointF(*self.places[row]), radius, radius)
            if self.hovered is not None:
                self._caption(painter, self.hovered)

    @property
    def _middle(self) -> Floats:
        return np.array([self.width(), self.height()]) / 2

    def _look(self, centre: Floats, zoom: float) -> None:
        """The middle of the view stays on the map, so that it cannot be lost."""
        reach = np.array([np.abs(each).max(initial=1e-3) for each in self._points.T])
        self._centre, self._zoom, self.hovered = centre.clip(-reach, reach), zoom, None
        self._scale = zoom * ((self._middle - _MARGIN_PIXELS) / reach).min()
        self.places: Floats = (self._points - self._centre) * self._scale + self._middle
        self._redraw()

    def _redraw(self) -> None:
        self._picture = None
        self.update()

    def _draw(self) -> QPixmap:
        picture = QPixmap(self.size() * self.devicePixelRatioF())
        picture.setDevicePixelRatio(self.devicePixelRatioF())
        picture.fill(QColor(colours().surface))
        rows, legend = self._order[self._in_view(self.places)[self._order]], self._legend
        faded = ~self.chosen[rows] & (np.count_nonzero(self.chosen) > 1)
        with QPainter(picture) as painter:
            draw_points(
                painter, self.size(), self.places.T.take(rows, axis=1).T, legend.entries, legend.codes[rows], faded
            )
        return picture

    def _caption(self, painter: QPainter, row: int) -> None:
        """Painted here, because a tool tip would take a name such as <b> for markup."""
        metrics, (x, y) = self.fontMetrics(), self.places[row]
        lines = self._describe(row).splitlines()
        text = "\n".join(metrics.elidedText(line, Qt.TextElideMode.ElideMiddle, self.width() - 24) for line in lines)
        box = QRectF(0, 0, *np.add(metrics.size(0, text).toTuple(), (14, 8)).tolist())
        below = y + 14 + box.height() < self.height()
        box.moveTo(min(x + 12, self.width() - box.width() - 4), y + 14 if below else y - 14 - box.height())
        painter.setPen(QColor(colours().border))
        painter.setBrush(QColor(colours().window))
        painter.drawRoundedRect(box, 4, 4)
        painter.setPen(QColor(colours().text))
        painter.drawText(box.adjusted(7, 4, 0, 0), text)

    def _in_view(self, places: Floats) -> Flags:
        x, y = places.T
        return (x >= 0) & (x < self.width()) & (y >= 0) & (y < self.height())

    def _under(self, at: QPointF) -> int | None:
        distances = _distances(self.places, _pair(at))
        return int(distances.argmin()) if distances.min(initial=np.inf) <= _REACH_PIXELS else None

    def _within(self, lasso: list[QPointF]) -> Flags:
        """Looks each point up in a picture of the lasso, which takes no longer for a long one."""
        stencil = QImage(self.size(), FORMAT)
        stencil.fill(0)
        with QPainter(stencil) as painter:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(Qt.GlobalColor.black)
            painter.drawPolygon(QPolygonF(lasso), Qt.FillRule.WindingFill)
        inside = self._in_view(self.places)
        x, y = self.places[inside].T.astype(int)
        inside[inside.copy()] = opaque_pixels(stencil)[y, x]
        return inside

    def _step(self, direction: tuple[int, int], *, add: bool) -> None:
        if self.current is None:
            row = int(_distances(self.places, self._middle).argmin())
        else:
            offsets = self.places - self.places[self.current]
            ahead, aside = offsets @ direction, np.abs(offsets @ direction[::-1])
            stride = _STRIDE_PIXELS * (np.count_nonzero(self._in_view(self.places)) > _CROWD)
            costs = np.where(ahead > stride, ahead + 3 * aside, np.inf)
            row = int(costs.argmin()) if np.isfinite(costs).any() else self.current
        self.go_to(row, add=add)
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, self._describe(row)))

    def _grow(self, factor: float) -> None:
        """The keyboard's lasso: a circle about the current point, with twice or half as many in it."""
        if self.current is not None:
            distances = _distances(self._points, self._points[self.current])
            distances[self.current] = -1
            chosen = np.zeros_like(self.chosen)
            chosen[np.argsort(distances)[: max(int(np.count_nonzero(self.chosen) * factor), 1)]] = True
            self.choose(chosen, self.current)


def _pair(point: QPointF) -> Floats:
    return np.array([point.x(), point.y()])


def _distances(points: Floats, to: Floats) -> Floats:
    return np.sqrt(np.square(points[:, 0] - to[0]) + np.square(points[:, 1] - to[1]))
