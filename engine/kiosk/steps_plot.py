"""The weekly report's plot of the drop-outs."""

import io
from collections.abc import Mapping, Sequence

import numpy as np

from tussis.engine.reports.plots import _axes, _inline
from tussis.engine.words.language import tr

# So that a print in grey tells them apart.
_HATCHES = ("", "////", "....")


def steps_plot(steps: Sequence[str], bars: Mapping[str, Sequence[int | None]]) -> str:
    """The bars of a step lie end to end. None draws nothing."""
    svg, ends = io.StringIO(), np.zeros(len(steps))
    with _axes(svg, tr("Visits"), "", 8.5, 3) as axes:
        for (name, values), hatch in zip(bars.items(), _HATCHES, strict=True):
            lengths = np.array([each or 0 for each in values])
            axes.barh(steps, lengths, left=ends, hatch=hatch, edgecolor="white", label=name)
            ends = ends + lengths
        axes.set(xlim=(0, 1.05 * ends.max()))
        axes.invert_yaxis()
        axes.locator_params(axis="x", integer=True)
    return _inline(svg)
