"""Draws the map's points, each in its group's colour and shape."""

from functools import lru_cache

import numpy as np
from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen, QPolygonF

from tussis.engine.base.arrays import Flags, Floats, Integers
from tussis.engine.exploring.legend import Entry, Outline
from tussis.gui.theme import colours

FORMAT = QImage.Format.Format_ARGB32_Premultiplied
# Up to this many are drawn one by one, with smooth edges. That costs some microseconds each.
_FEW = 2000
_SIZES = ((150, 15), (_FEW, 11), (15_000, 7))
_SMALLEST, _FADED = 5, 0.25


@lru_cache(maxsize=256)
def marker(shape: Outline, colour: str, size: int, ratio: float = 1, edge: str = "") -> QImage:
    image = QImage(round(size * ratio), round(size * ratio), FORMAT)
    image.fill(0)
    middle = image.width() / 2
    reach = middle / (1.2 if edge else 1)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(edge), 0.7 * ratio) if edge else QPen(Qt.PenStyle.NoPen))
        painter.setBrush(QColor(colour))
        painter.drawPolygon(QPolygonF([QPointF(middle + reach * x, middle - reach * y) for x, y in shape]))
    image.setDevicePixelRatio(ratio)
    return image


def draw_points(
    painter: QPainter, area: QSize, places: Floats, entries: list[Entry], codes: Integers, faded: Flags
) -> None:
    """`places` are pixels within `area`. Later points cover earlier ones, and all cover the `faded`."""
    size = next((size for most, size in _SIZES if len(places) <= most), _SMALLEST)
    order = np.argsort(~faded, kind="stable")
    places, looks = places.T.take(order, axis=1).T, (codes + len(entries) * faded)[order]
    shapes = [entry.shape for entry in entries] * 2
    inks = [entry.colour for entry in entries]
    inks += map(_faded, inks.copy())
    if len(places) > _FEW:
        painter.drawImage(0, 0, _stamped(area, places, shapes, inks, looks, size))
        return
    ratio, theme = painter.device().devicePixelRatioF(), colours()
    # An edge sets chosen points apart by more than their colour.
    edges = [theme.text if faded.any() else theme.surface] * len(entries) + [theme.surface] * len(entries)
    images = [marker(shape, ink, size, ratio, edge) for shape, ink, edge in zip(shapes, inks, edges, strict=True)]
    for (x, y), look in zip((places - size / 2).round().astype(int).tolist(), looks.tolist(), strict=True):
        painter.drawImage(x, y, images[look])


def opaque_pixels(image: QImage) -> Flags:
    pixels = np.frombuffer(image.constBits(), np.uint32).reshape(image.height(), image.width())
    return pixels >> 24 > 127


def _stamped(area: QSize, places: Floats, shapes: list[Outline], inks: list[str], looks: Integers, size: int) -> QImage:
    width, height = area.width() + size, area.height() + size
    stamps = [np.argwhere(opaque_pixels(marker(shape, "black", size))) @ (width, 1) for shape in shapes]
    # Shorter stamps repeat their pixels, so that one assignment draws all points in their order.
    offsets = np.array([np.resize(each if len(each) else 0, max(map(len, stamps))) for each in stamps])
    x, y = places.T.astype(int)
    # Of those that start in one square of four pixels, only the last would be seen.
    last = np.full((width // 2 + 1) * (height // 2 + 1), -1, np.int32)
    last[y // 2 * (width // 2 + 1) + x // 2] = np.arange(len(places))
    seen = np.sort(last[last >= 0])
    pixels = np.zeros(width * height, np.uint32)
    values = np.array([QColor(ink).rgba() for ink in inks], np.uint32)
    for part in np.array_split(seen, len(seen) // _FEW + 1):
        pixels[(y[part] * width + x[part])[:, None] + offsets.take(looks[part], axis=0)] = values[looks[part], None]
    return QImage(pixels.data, width, height, FORMAT).copy(size // 2, size // 2, area.width(), area.height())


def _faded(colour: str) -> str:
    own, ground = (np.array(QColor(each).getRgb()) for each in (colour, colours().surface))
    return QColor(*(ground + _FADED * (own - ground)).astype(int).tolist()).name()
