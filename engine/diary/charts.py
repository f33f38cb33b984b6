"""The diary's charts, drawn once for the window and for the doctor's page."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from tussis.engine.diary.hours import Day, day_bounds, local, quarters
from tussis.engine.diary.notes import Note, ResultNote, SymptomNote
from tussis.engine.diary.recordings import uncovered
from tussis.engine.diary.store import Contents
from tussis.engine.words.language import local_date, number, tr

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import FigureBase

_SIZE = 9
_LOWEST_TOP = 4


class Inks(NamedTuple):
    paper: str = "#ffffff"
    text: str = "#1c2430"
    faint: str = "#cfd6df"
    bars: str = "#1f5f9e"


def draw_hours(place: FigureBase, contents: Contents, day: Day, inks: Inks) -> None:
    """A day's coughs in each hour, with the time that was not listened to hatched."""
    start, stop = day_bounds(day.date)
    axes = _styled(place.add_subplot(), inks, tr("Coughs in each hour"))
    for first, last in uncovered(start, stop, [(each.start, each.stop) for each in contents.periods]):
        axes.axvspan(first, last, **_hatched(inks))
    heights = [hour.coughs for hour in day.hours]
    bars = axes.bar([hour.start.timestamp() + 1800 for hour in day.hours], heights, 3000, color=inks.bars, zorder=2)
    axes.bar_label(bars, fontsize=_SIZE - 1, color=inks.text, padding=1)
    ticks = [each for each in quarters(start, stop + 1) if local(each).hour % 3 == local(each).minute == 0]
    axes.set_xticks(ticks, [f"{local(hour):%H:%M}" for hour in ticks])
    axes.set(xlim=(start, stop), ylim=(0, 1.2 * max([*heights, _LOWEST_TOP])))
    key = [axes.axvspan(start, start, label=tr("Not listening"), **_hatched(inks))]
    axes.legend(
        handles=key,
        loc="lower right",
        bbox_to_anchor=(1, 1),
        borderpad=0,
        frameon=False,
        fontsize=_SIZE,
        labelcolor=inks.text,
    )


def draw_days(
    place: FigureBase,
    contents: Contents,
    days: Mapping[date, Day],
    last: date,
    count: int,
    inks: Inks,
    chosen: date | None = None,
) -> None:
    """The `count` days up to `last`, above the hours that each was listened to and what was noted on it."""
    dates = [last - timedelta(back) for back in reversed(range(count))]
    axes, below = place.subplots(2, sharex=True, height_ratios=(5, 4))
    _styled(axes, inks, tr("Coughs an hour, day by day"))
    rates = {spot: rate for spot, day in enumerate(dates) if day in days and (rate := days[day].per_hour) is not None}
    for spot in (spot for spot in range(count) if spot not in rates):
        axes.axvspan(spot - 0.5, spot + 0.5, **_hatched(inks))
    bars = axes.bar(list(rates), list(rates.values()), 0.7, color=inks.bars, zorder=2)
    axes.bar_label(bars, list(map(_short, rates.values())), fontsize=_SIZE - 1, color=inks.text, padding=1)
    axes.set(xlim=(-0.5, count - 0.5), ylim=(0, 1.3 * max([*rates.values(), _LOWEST_TOP])))
    axes.tick_params(bottom=False)
    rows = [tr("Hours heard"), tr("Symptoms"), tr("Test"), tr("Screening")]
    _styled(below, inks, "").set_yticks(range(len(rows)), rows)
    below.set_ylim(len(rows) - 0.5, -0.5)
    below.spines["left"].set_visible(False)
    below.tick_params(left=False)
    for spot, day in enumerate(dates):
        heard = _short(days[day].listened_seconds / 3600) if day in days else ""
        marks = _marks([note for note in contents.notes.values() if note.day == day])
        for row, text in enumerate([heard, *marks]):
            below.text(spot, row, text, ha="center", va="center", fontsize=_SIZE - 1, color=inks.text)
        if day == chosen:
            below.axvspan(spot - 0.5, spot + 0.5, color=inks.bars, alpha=0.15, linewidth=0)
    ticks = np.arange(count)[:: -(count // 8 + 1)]
    below.set_xticks(ticks, [local_date(dates[spot]) for spot in ticks])


def _marks(notes: Sequence[Note]) -> list[str]:
    """How many symptoms, each test's result, and whether there was a screening."""
    symptoms = [note.symptoms for note in notes if isinstance(note, SymptomNote)]
    tests = "".join("+" if note.positive else "−" for note in notes if isinstance(note, ResultNote))
    screened = any(note.kind == "screening" for note in notes)
    return [str(len(set().union(*symptoms))) if symptoms else "", tests[:3], "●" * screened]


def _styled(axes: Axes, inks: Inks, title: str) -> Axes:
    axes.set_facecolor(inks.paper)
    axes.set_title(title, loc="left", fontsize=_SIZE + 1, fontweight="bold", color=inks.text)
    axes.spines[["top", "right"]].set_visible(False)
    axes.spines[["left", "bottom"]].set_color(inks.faint)
    axes.tick_params(color=inks.faint, labelcolor=inks.text, labelsize=_SIZE)
    axes.locator_params("y", integer=True, nbins=4)
    return axes


def _hatched(inks: Inks) -> dict[str, Any]:
    return {"facecolor": inks.paper, "edgecolor": inks.faint, "hatch": "///", "linewidth": 0}


def _short(value: float) -> str:
    """Only none at all reads 0."""
    return f"<{number(0.1)}" if 0 < value < 0.1 else number(round(value, 1 if value < 10 else 0), "g")
