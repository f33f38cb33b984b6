"""Sorts any column into a few groups, each with a colour and a shape of its own."""

import itertools
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tussis.engine.base.arrays import Flags, Floats, Integers
from tussis.engine.base.errors import TussisError
from tussis.engine.projects.schemes import Scheme
from tussis.engine.tables.labels import label_key
from tussis.engine.tables.table import Row, Table, word
from tussis.engine.tables.values import dates, holds_dates, holds_numbers, loose_numbers
from tussis.engine.words.language import number, tr

type Outline = tuple[tuple[float, float], ...]
"""A polygon within about ±1, with y upwards."""


def _star(corners: int, *radii: float, turn: float = 0) -> Outline:
    angles = np.radians(turn) + np.linspace(0, 2 * np.pi, corners * len(radii), endpoint=False)
    return tuple((float(r * np.sin(at)), float(r * np.cos(at))) for at, r in zip(angles, itertools.cycle(radii)))


def _cross(width: float, turn: float) -> Outline:
    arm = np.array([-width + 1.05j, width + 1.05j, width + width * 1j]) * np.exp(1j * np.radians(turn))
    return tuple((float(each.real), float(each.imag)) for quarter in range(4) for each in arm * (-1j) ** quarter)


UP, DOWN = _star(3, 1.15), _star(3, 1.15, turn=180)
_SHAPES = (
    _star(20, 0.85),
    UP,
    _star(4, 1.05, turn=45),
    _cross(0.32, 0),
    _star(4, 1.1),
    DOWN,
    _star(5, 1.2, 0.5),
    _star(3, 1.15, turn=90),
)
_OTHERS_SHAPE, _BLANK_SHAPE, _EXCLUDED_SHAPE = _star(3, 0.9, turn=270), _star(12, 0.5), _cross(0.15, 45)
_CLASSES = Scheme("", "classes").extended("abcdefgh")
_COLOURS, _GREY = [each.colour for each in _CLASSES.classes], _CLASSES.colour("")
# From cool to warm, with none so pale or so dark that a theme's background would swallow it.
_RISING = ("#6a51b5", "#2f7fc1", "#1fa187", "#8fb52c", "#e69f00", "#d9480f")


class Entry(NamedTuple):
    title: str
    colour: str
    shape: Outline


@dataclass(frozen=True, eq=False)
class Legend:
    entries: list[Entry]
    codes: Integers
    """Each recording's entry."""

    @property
    def counts(self) -> list[int]:
        return np.bincount(self.codes, minlength=len(self.entries)).tolist()

    def excluding(self, excluded: Flags) -> Legend:
        return _with(self, excluded, Entry(tr("excluded"), _GREY, _EXCLUDED_SHAPE))


def plain_legend(size: int) -> Legend:
    return Legend([Entry(tr("Recordings"), _COLOURS[0], _SHAPES[0])], np.zeros(size, int))


def legend_of(name: str, cells: Sequence[str], scheme: Scheme | None = None) -> Legend:
    """Numbers and dates fall into ranges of about equal size. A label's classes keep the colours of its `scheme`."""
    distinct = Counter(cells)
    position = {cell: index for index, cell in enumerate(distinct)}
    inverse = np.fromiter(map(position.__getitem__, cells), int, len(cells))
    # Each distinct cell is read once, which is what keeps a large project quick.
    table = Table(Path(), [name or "?"], [Row(line, [cell]) for line, cell in enumerate(distinct)])
    scale = _scale(table, scheme)
    if scale is None:
        return _classes(distinct, inverse, scheme)
    values = scale[0][inverse]
    blank = np.array([not word(cell) for cell in distinct])[inverse]
    found = _with(_ranges(values, scale[1]), np.isnan(values) & ~blank, Entry(tr("other"), _GREY, _OTHERS_SHAPE))
    return _with(found, blank, _blank())


def _scale(table: Table, scheme: Scheme | None) -> tuple[Floats, Callable[[float], str]] | None:
    """The cells as numbers, and how to write one, if they have an order."""
    name = table.header[0]
    if scheme and scheme.kind != "number":
        return None
    if holds_dates(table, name):
        try:
            days = [day.toordinal() if day else np.nan for day in dates(table, name)]
        except TussisError:
            # They could be read in two ways, so they are shown as they are written.
            return None
        return np.array(days), lambda day: date.fromordinal(int(day)).isoformat()
    values = loose_numbers(table, name)
    has_order = (scheme or holds_numbers(table, name)) and not np.isnan(values).all()
    return (values, lambda value: number(value, ".0f" if abs(value) >= 1e4 else ".4g")) if has_order else None


def _ranges(values: Floats, write: Callable[[float], str]) -> Legend:
    known = np.sort(values[~np.isnan(values)])
    starts = np.unique(known)
    if len(starts) > len(_RISING):
        picked = known[len(known) * np.arange(len(_RISING)) // len(_RISING)]
        # Where one value fills most of the column, the rest must not be lumped in with it.
        crowded = np.unique(picked[:-1][np.diff(picked) == 0])
        starts = np.union1d(picked, known[np.searchsorted(known, crowded, "right").clip(max=len(known) - 1)])
    ends = known[np.r_[np.searchsorted(known, starts[1:]), len(known)] - 1]
    shades = np.linspace(0, len(_RISING) - 1, len(starts)).round().astype(int)
    entries = [
        Entry(" – ".join(dict.fromkeys(map(write, span))), _RISING[shade], shape)
        for *span, shade, shape in zip(starts, ends, shades, _SHAPES, strict=False)
    ]
    return Legend(entries, np.searchsorted(starts, values, "right") - 1)


def _classes(distinct: Counter[str], inverse: Integers, scheme: Scheme | None) -> Legend:
    keys = list(distinct) if scheme else list(map(label_key, distinct))
    sizes, titles = Counter[str](), dict[str, str]()
    for key, (cell, count) in zip(keys, distinct.items(), strict=True):
        if key:
            sizes[key] += count
            titles.setdefault(key, scheme.shown(cell) if scheme else cell)
    own = [each.name for each in scheme.offered] if scheme and scheme.kind != "tags" else []
    shown = sorted(key for key, _ in sizes.most_common(len(_SHAPES)))
    # A class keeps its shape while others are labelled into being, or out of it.
    slots = [*own, *(key for key in shown if key not in own)]
    slots = slots if len(slots) <= len(_SHAPES) else shown
    entries = [
        Entry(titles[key], scheme.colour(key) if scheme and own else colour, shape)
        for key, colour, shape in zip(slots, _COLOURS, _SHAPES, strict=False)
        if key in sizes
    ]
    code = {key: index for index, key in enumerate(key for key in slots if key in sizes)}
    codes = np.array([code.get(key, -1 if key else -2) for key in keys], int)[inverse]
    others = Entry(tr("{count:,} other values", count=len(sizes) - len(code)), _GREY, _OTHERS_SHAPE)
    return _with(_with(Legend(entries, codes), codes == -1, others), codes == -2, _blank())


def _blank() -> Entry:
    return Entry(tr("no value"), _GREY, _BLANK_SHAPE)


def _with(legend: Legend, members: Flags, entry: Entry) -> Legend:
    if not members.any():
        return legend
    return Legend([*legend.entries, entry], np.where(members, len(legend.entries), legend.codes))
