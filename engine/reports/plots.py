"""The report's plots, as SVG to embed."""

import io
import itertools
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from tussis.engine.base.arrays import Floats, Integers
from tussis.engine.evaluation.usefulness import DecisionCurve
from tussis.engine.models.card import Figures
from tussis.engine.words.language import tr
from tussis.engine.words.phrases import as_title

_MARKERS = "osD^v<>"
# So that a print in grey tells them apart.
_HATCHES = ("", "////", "....")
# With a fixed salt the same run gives the same file, and without maths a "$" in a name stays text.
_STYLE = {"svg.fonttype": "none", "svg.hashsalt": "tussis", "text.parse_math": False}


def roc_plot(groups: Sequence[Figures]) -> str:
    svg = io.StringIO()
    with svg_axes(svg, "1 − specificity", "Sensitivity") as axes:
        _diagonal(axes)
        for figures, style in zip(groups, itertools.cycle(("-", "--", "-."))):
            axes.plot(*zip(*figures.roc, strict=True), style, label=f"{as_title(figures.title)}: AUC {figures.auc}")
    return inline(svg)


def class_roc_plot(curves: Mapping[str, Sequence[tuple[float, float]]]) -> str:
    svg = io.StringIO()
    with svg_axes(svg, tr("1 − specificity"), tr("Sensitivity"), 8) as axes:
        _diagonal(axes)
        for index, (name, points) in enumerate(curves.items()):
            marker = _MARKERS[index % len(_MARKERS)]
            # A name that starts with an underscore would be left out of the legend.
            axes.plot(*zip(*points, strict=True), marker=marker, markevery=0.2, markersize=4, label=f" {name[:30]}")
    return inline(svg)


def reliability_plot(predicted: Floats, observed: Floats) -> str:
    svg = io.StringIO()
    with svg_axes(svg, tr("Probability given to a class"), tr("How often it was that class")) as axes:
        _diagonal(axes)
        axes.plot(predicted, observed, "o-", clip_on=False)
    return inline(svg)


def truth_plot(name: str, truth: Floats, scores: Floats) -> str:
    """`scores` has each estimate and the ends of its interval."""
    svg, (estimates, lows, highs) = io.StringIO(), scores.T
    missed = (truth < lows) | (truth > highs)
    with svg_axes(svg, tr("{name}, as labelled", name=name), tr("{name}, as estimated", name=name)) as axes:
        ends = [min(truth.min(), estimates.min()), max(truth.max(), estimates.max())]
        axes.plot(ends, ends, ":", color="grey")
        for rows, style, title in (
            (~missed, "o", tr("The 95% prediction interval holds the label")),
            (missed, "x", tr("It misses the label")),
        ):
            axes.plot(truth[rows], estimates[rows], style, markersize=4, alpha=0.6, label=title)
    return inline(svg)


def calibration_plot(predicted: Floats, observed: Floats) -> str:
    svg = io.StringIO()
    with svg_axes(svg, tr("Predicted share of positives"), tr("Observed share of positives")) as axes:
        _diagonal(axes)
        axes.plot(predicted, observed, "o-", label=tr("Fifths of the recordings, by score"))
    return inline(svg)


def decision_plot(curve: DecisionCurve) -> str:
    svg, percents = io.StringIO(), 100 * curve.risks
    values, lows, highs = 1000 * np.array([(each.value, each.low, each.high) for each in curve.model]).T
    with svg_axes(svg, "Risk at which one would act (%)", "Net benefit in 1,000 people") as axes:
        axes.fill_between(percents, lows, highs, alpha=0.2, linewidth=0)
        axes.plot(percents, values, label="With the model, and its 95% interval")
        axes.plot(percents, 1000 * curve.everyone, "--", label="Acting on everyone")
        axes.axhline(0, linestyle=":", color="grey", label="Acting on nobody")
        top = 1.1 * max(highs.max(), 1000 * curve.everyone.max())
        axes.set(ylim=(min(-top / 4, values.min()), top))
    return inline(svg)


def flow_plot(steps: Sequence[str], aside: Sequence[str]) -> str:
    """Boxes one below another, and beside each arrow what was set aside there."""
    svg, box = io.StringIO(), {"boxstyle": "round,pad=0.6", "facecolor": "white", "edgecolor": "grey"}
    gaps = [max(text.count("\n") + 5, 6) for text in aside[: len(steps) - 1]]
    heights = -np.cumsum([0, *gaps])
    with svg_axes(svg, "", "", 7, 0.2 * (sum(gaps) + 5)) as axes:
        axes.set(xlim=(0, 1), ylim=(heights[-1] - 2.5, 2.5))
        axes.set_axis_off()
        for text, height in zip(steps, heights, strict=True):
            axes.text(0.27, height, text, ha="center", va="center", bbox=box)
        for text, upper, lower in zip(aside, heights, heights[1:], strict=False):
            axes.annotate("", (0.27, lower + 1.6), (0.27, upper), arrowprops={"arrowstyle": "->"}, zorder=0)
            if text:
                middle = (upper + lower) / 2
                axes.annotate("", (0.6, middle), (0.27, middle), arrowprops={"arrowstyle": "->", "shrinkA": 0})
                axes.text(0.62, middle, text, va="center", bbox=box)
    return inline(svg)


def against_c_plot(figure: str, curves: Mapping[str, tuple[Sequence[float], Sequence[float]]]) -> str:
    svg = io.StringIO()
    with svg_axes(svg, "C", tr("{figure} on the inner validation data", figure=figure), width=8.5) as axes:
        axes.set_xscale("log")
        axes.xaxis.set_major_formatter("{x:g}")
        axes.xaxis.set_minor_formatter("")
        for index, (name, (c, uar)) in enumerate(curves.items()):
            axes.plot(c, uar, marker=_MARKERS[index % len(_MARKERS)], label=name)
    return inline(svg)


def coughs_plot(edges: Floats, coughs: Integers, unit: str) -> str:
    svg = io.StringIO()
    with svg_axes(svg, f"{unit.capitalize()}s from the start", f"Coughs in each {unit}", 8.5, 3) as axes:
        bars = axes.bar(edges[:-1], coughs, np.diff(edges), align="edge", edgecolor="white")
        # Or its lower count would pass for an improvement.
        if (part := edges[-1] - edges[-2]) < 0.95:
            bars[-1].set(hatch="////", label=f"Only {part:.0%} of\nthe last {unit}")
        axes.set(xlim=(0, edges[-1]), ylim=(0, 1.05 * coughs.max(initial=4)))
        axes.locator_params(integer=True)
    return inline(svg)


def weekly_plot(weeks: Sequence[str], curves: Mapping[str, Sequence[float | None]], unit: str) -> str:
    """None leaves a gap."""
    svg = io.StringIO()
    with svg_axes(svg, tr("Week"), unit, 8.5, 3) as axes:
        for index, (name, values) in enumerate(curves.items()):
            axes.plot(np.array(values, float), marker=_MARKERS[index % len(_MARKERS)], markersize=4, label=name)
        step = len(weeks) // 7 + 1
        axes.set_xticks(range(0, len(weeks), step), weeks[::step])
        axes.set(xlim=(-0.5, len(weeks) - 0.5), ylim=(0, None))
    return inline(svg)


def steps_plot(steps: Sequence[str], bars: Mapping[str, Sequence[int | None]]) -> str:
    """The bars of a step lie end to end. None draws nothing."""
    svg, ends = io.StringIO(), np.zeros(len(steps))
    with svg_axes(svg, tr("Visits"), "", 8.5, 3) as axes:
        for (name, values), hatch in zip(bars.items(), _HATCHES, strict=True):
            lengths = np.array([each or 0 for each in values])
            axes.barh(steps, lengths, left=ends, hatch=hatch, edgecolor="white", label=name)
            ends = ends + lengths
        axes.set(xlim=(0, 1.05 * ends.max()))
        axes.invert_yaxis()
        axes.locator_params(axis="x", integer=True)
    return inline(svg)


@contextmanager
def svg_axes(svg: io.StringIO, x_title: str, y_title: str, width: float = 5.6, height: float = 4.6) -> Iterator[Axes]:
    with matplotlib.rc_context(_STYLE):  # type: ignore[arg-type]
        figure = Figure(figsize=(width, height), layout="constrained")
        axes = figure.add_subplot(xlabel=x_title, ylabel=y_title)
        axes.spines[["top", "right"]].set_visible(False)
        yield axes
        if axes.get_legend_handles_labels()[0]:
            figure.legend(loc="outside lower center" if width < 8 else "outside right upper", frameon=False, fontsize=9)
        figure.savefig(svg, format="svg", metadata=dict.fromkeys(("Date", "Creator", "Format", "Type")))


def _diagonal(axes: Axes) -> None:
    axes.plot([0, 1], [0, 1], ":", color="grey")
    axes.set(xlim=(0, 1), ylim=(0, 1.01))


def inline(svg: io.StringIO) -> str:
    return "<svg" + svg.getvalue().partition("<svg")[2]
