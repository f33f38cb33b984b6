"""The map, a score's parts and the learning curve, as SVG."""

import io
import textwrap
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from matplotlib.lines import Line2D
from matplotlib.markers import MarkerStyle
from matplotlib.patches import Rectangle

from tussis.engine.audio.sketch import Sketch
from tussis.engine.base.arrays import Floats
from tussis.engine.exploring.explanation import Explanation
from tussis.engine.exploring.legend import Entry, Legend
from tussis.engine.exploring.overlay import LOWERS, RAISES, overlay_of
from tussis.engine.reports.plots import inline, svg_axes
from tussis.engine.storage.files import replacing
from tussis.engine.storage.spreadsheet import as_xml
from tussis.engine.words.language import number, tr

if TYPE_CHECKING:
    from tussis.engine.exploring.curve import Curve

# More than this are embedded as an image, or the file would be too large to open.
_MOST_VECTORS = 5000
_LAYERS, _LONGEST_TITLE, _CAPTION_WIDTH = 10, 40, 120


def map_plot(points: Floats, legend: Legend, title: str) -> str:
    svg, many = io.StringIO(), len(points) > _MOST_VECTORS
    size = np.interp(np.log10(len(points)), (2, 3, 5), (8, 5, 2))
    with svg_axes(svg, "", "", 9, 5.5) as axes:
        axes.set(aspect="equal")
        axes.set_axis_off()
        axes.figure.set_dpi(200)
        # In layers, so that no group covers the others.
        for layer in range(_LAYERS):
            for code, entry in enumerate(legend.entries):
                own = points[layer::_LAYERS][legend.codes[layer::_LAYERS] == code]
                axes.plot(*own.T, ls="", marker=_marker(entry), color=entry.colour, ms=size, mew=0, rasterized=many)
        # Given by hand, because matplotlib would drop a name that starts with an underscore.
        shown = [(entry, count) for entry, count in zip(legend.entries, legend.counts, strict=True) if count]
        handles = [Line2D([], [], ls="", marker=_marker(entry), color=entry.colour, ms=8, mew=0) for entry, _ in shown]
        names = [f"{_short(entry.title)} ({number(count, ',')})" for entry, count in shown]
        axes.figure.legend(handles, names, title=_short(title), loc="outside right upper", frameon=False)
    return inline(svg)


def explanation_plot(explanation: Explanation) -> str:
    svg, picture, overlay = io.StringIO(), Sketch.of(explanation.patches.clip).picture, overlay_of(explanation)
    with svg_axes(svg, tr("Seconds"), "kHz", 10, 5) as axes:
        loudest, extent = float(picture.decibels.max()), (0, picture.stop, 0, picture.top_hertz / 1000)
        axes.imshow(
            picture.decibels.T,
            "Greys",
            aspect="auto",
            origin="lower",
            extent=extent,
            vmin=loudest - 70,
            vmax=loudest + 25,
        )
        for position, (left, bottom, width, height) in enumerate(overlay.outside):
            name = "" if position else tr("Outside the sound")
            axes.add_patch(
                Rectangle((left, bottom), width, height, fill=False, hatch="//", lw=0, ec="#999", label=name)
            )
        for entry, own in ((RAISES, overlay.strengths > 0), (LOWERS, overlay.strengths < 0)):
            sizes = 350 * np.abs(overlay.strengths[own])
            x, y = overlay.centres[own].T
            axes.scatter(x, y, s=sizes, c=entry.colour, marker=_marker(entry), edgecolors="white", lw=0.5)
            axes.plot([], [], ls="", marker=_marker(entry), color=entry.colour, ms=9, label=tr(entry.title))
        axes.set(xlim=(0, explanation.patches.times[-1]), ylim=(0, overlay.top))
        axes.set_title(_caption(explanation), loc="left", fontsize=9)
    return inline(svg)


def curve_plot(curve: Curve) -> str:
    svg, people = io.StringIO(), [point.people for point in curve.points]
    values, lows, highs = np.array([(each.auc.value, each.auc.low, each.auc.high) for each in curve.points]).T
    with svg_axes(svg, tr("People learnt from"), tr("AUC on other people"), 10, 5) as axes:
        axes.fill_between(people, lows, highs, alpha=0.2, linewidth=0, label=tr("95% interval"))
        axes.plot(people, values, "o-", label="AUC")
        axes.axhline(0.5, linestyle=":", color="grey", label=tr("Guessing"))
        axes.set(xlim=(0, None), ylim=(min(0.4, lows.min() - 0.02), 1.01))
        axes.set_title(_caption(curve), loc="left", fontsize=9)
    return inline(svg)


def save_svg(path: Path, svg: str) -> None:
    with replacing(path) as scratch:
        scratch.write_text(svg, encoding="utf-8")


def _marker(entry: Entry) -> MarkerStyle:
    return MarkerStyle([*entry.shape, entry.shape[0]])


def _short(text: str) -> str:
    text = as_xml(" ".join(text.split()))
    return text if len(text) <= _LONGEST_TITLE else f"{text[: _LONGEST_TITLE - 1]}…"


def _caption(told: object) -> str:
    return textwrap.fill(as_xml(str(told)), _CAPTION_WIDTH)
