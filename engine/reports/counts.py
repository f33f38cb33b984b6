"""The report of a count, and the detector's card."""

import math
from collections.abc import Sequence
from importlib.metadata import version

import numpy as np

from tussis.engine.counting.counter import BOUT_GAP_SECONDS, Count
from tussis.engine.counting.files import Counted
from tussis.engine.reports.document import Report
from tussis.engine.reports.sections import Section
from tussis.engine.screening.wording import NOT_A_DEVICE
from tussis.engine.sounds.card import Figure, read_card

HOW_FAR_TO_TRUST = (
    "A count is an estimate. The detector learned almost only from deliberate coughs close to the microphone. It can "
    "take a sneeze or a bark for a cough, it misses coughs under loud talk, and it cannot tell who coughed."
)
_UNITS = {"hour": 3600, "minute": 60, "second": 1}
_MOST_PLOTS = 62
# An hourly rate from less than this says more about the recording's length than about the cough.
_SHORTEST_FOR_A_RATE_SECONDS = 600


def overview(counted: Sequence[Counted]) -> Section:
    rows = [
        [str(path), _length(count.seconds), str(len(count.coughs)), str(count.bouts), _rate(count)]
        for path, count, _ in counted
        if count
    ]
    header = ["Recording", "Length", "Coughs", "Bouts", "Coughs an hour"]
    note = f"Coughs under {BOUT_GAP_SECONDS} s apart make one bout. {HOW_FAR_TO_TRUST}"
    return Section("Coughs", [note], [header, *rows])


def card_sections(*, details: bool = False) -> list[Section]:
    card = read_card()
    tried = (
        f"About {card.settings_tried} settings were compared on the same recordings before the recipe was fixed, "
        "which flatters these figures somewhat."
    )
    return [
        Section("How well the detector does", [f"{card.method} {tried}"], _figures(card.headlines)),
        *([Section("In detail", [], _figures(card.details))] if details else []),
        Section("Limits", card.caveats),
        Section("Data and licences", card.credits),
    ]


def count_report(counted: Sequence[Counted]) -> Report:
    counts = [(str(file), count) for file, count, _ in counted if count]
    longest = {name for name, _ in sorted(counts, key=lambda each: -each[1].seconds)[:_MOST_PLOTS]}
    sections = [overview(counted)]
    if reasons := [each.reason for each in counted if each.reason]:
        sections.append(Section("Problems", reasons))
    if len(counts) > _MOST_PLOTS:
        sections.append(Section("", [f"Only the {_MOST_PLOTS} longest recordings are plotted."]))
    sections += [_over_time(name, count) for name, count in counts if name in longest]
    footer = f"Counted by Tussis {version('tussis')}. {NOT_A_DEVICE}"
    return Report("Cough count", sections + card_sections(), footer)


def _over_time(name: str, count: Count) -> Section:
    """By hour, or by a smaller unit for a recording that has no second hour."""
    # Imported late, because matplotlib is slow to load and only a report needs it.
    from tussis.engine.reports.plots import coughs_plot

    whole_seconds = max(round(count.seconds), 1)
    unit, size = next((each for each in _UNITS.items() if whole_seconds > each[1]), ("second", 1))
    edges = np.append(np.arange(math.ceil(whole_seconds / size)) * size, count.seconds)
    starts = np.array([each.start for each in count.coughs])
    coughs = np.histogram(starts, edges)[0]
    table = []
    if unit == "hour":
        bouts = np.histogram(starts[np.unique(count.bout_numbers(), return_index=True)[1]], edges)[0]
        columns = (map(_length, edges[:-1]), map(_length, edges[1:]), map(str, coughs), map(str, bouts))
        table = [["From", "To", "Coughs", "Bouts"], *map(list, zip(*columns, strict=True))]
    return Section(name, [], table, coughs_plot(edges / size, coughs, unit))


def _figures(figures: Sequence[Figure]) -> list[list[str]]:
    rows = ([each.title, str(each), str(each.recordings)] for each in figures)
    return [["On held-out recordings", "Figure (95% interval)", "Recordings"], *rows]


def _length(seconds: float) -> str:
    hours, rest = divmod(round(seconds), 3600)
    return f"{hours}:{rest // 60:02}:{rest % 60:02}"


def _rate(count: Count) -> str:
    return f"{count.per_hour:.1f}" if count.seconds >= _SHORTEST_FOR_A_RATE_SECONDS else "too short to say"
