"""Audacity's label track: a start, an end and a text on each line."""

import re
from collections.abc import Sequence
from pathlib import Path

from tussis.engine.base.errors import TussisError
from tussis.engine.projects.store import Region
from tussis.engine.tables.text_file import read_text
from tussis.engine.words.language import tr

# The format has no line breaks within a label, so Unicode's line separator stands for them.
_BREAK = "\u2028"


def read(path: Path) -> list[Region]:
    regions = []
    for number, line in enumerate(read_text(path).split("\n"), start=1):
        # A line that starts with a backslash gives the frequencies of the label above it.
        if line.strip() and not line.startswith("\\"):
            start, _, rest = line.partition("\t")
            stop, _, text = rest.partition("\t")
            first, last = _seconds(start), _seconds(stop)
            if first is None or (last is None and text.strip()):
                raise TussisError(
                    tr(
                        "{path}, line {number}: should be a start, a tab, an end, a tab and a text.",
                        path=path,
                        number=number,
                    )
                )
            # With one time, it is a point.
            last, text = (first, rest) if last is None else (last, text)
            regions.append(Region(first, last, text.replace(_BREAK, "\n")))
    return regions


def write(path: Path, regions: Sequence[Region], _audio: Path, _seconds: float) -> None:
    lines = (f"{each.start:.6f}\t{each.stop:.6f}\t{each.label.replace(chr(10), _BREAK)}\n" for each in sorted(regions))
    path.write_text("".join(lines), encoding="utf-8")


def _seconds(text: str) -> float | None:
    return (
        float(text.replace(",", ".")) if re.fullmatch(r" *[-+]?(\d+[.,]?\d*|[.,]\d+)([eE][-+]?\d+)? *", text) else None
    )
