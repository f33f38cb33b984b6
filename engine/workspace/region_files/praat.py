"""Praat's TextGrid, in its long and short text forms."""

from collections.abc import Sequence
from pathlib import Path

from engine.datasets.project import Region
from engine.errors import TussisError, unreadable
from engine.language import tr
from engine.workspace.region_files.tiers import DEFAULT_TIER, into_tiers

# To Praat, an interval with no text is a gap.
_NO_TEXT = "?"


def read(path: Path) -> list[Region]:
    from praatio import textgrid

    try:
        grid = textgrid.openTextgrid(str(path), False, reportingMode="silence", duplicateNamesMode="rename")
    except OSError as error:
        raise unreadable(path, error) from error
    except Exception as error:  # praatio fails on a damaged file with whatever its parsers raise.
        raise TussisError(tr("{path}: is not a TextGrid saved as text, or is damaged.", path=path)) from error
    # A point has one time, and an interval two.
    return [Region(entry[0], entry[-2], entry[-1], tier.name) for tier in grid.tiers for entry in tier.entries]


def write(path: Path, regions: Sequence[Region], _audio: Path, seconds: float) -> None:
    from praatio import textgrid

    grid = textgrid.Textgrid(0, seconds)
    for name, members in (into_tiers(regions) or {DEFAULT_TIER: []}).items():
        spans = [(each.start, each.stop, each.label or _NO_TEXT) for each in members]
        if members and members[0].start == members[0].stop:
            grid.addTier(textgrid.PointTier(name, [span[1:] for span in spans], 0, seconds))
        else:
            grid.addTier(textgrid.IntervalTier(name, spans, 0, seconds))
    # praatio misreads the quotes in a point's text in the long form.
    grid.save(str(path), "short_textgrid", includeBlankSpaces=True, minimumIntervalLength=0)
