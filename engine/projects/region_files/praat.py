"""Praat's TextGrid, in its long and short text forms."""

import codecs
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from tussis.engine.base.errors import TussisError
from tussis.engine.projects.region_files.tiers import DEFAULT_TIER, into_tiers
from tussis.engine.projects.store import Region
from tussis.engine.storage.failures import unreadable
from tussis.engine.words.language import tr

# To Praat, an interval with no text is a gap.
_NO_TEXT = "?"
# Praat reads only the quoted texts, and the numbers that stand alone. The long form's other words are comments.
_VALUE = re.compile(r'"((?:[^"]|"")*+)"|![^\n]*|(?<![^\s=])([-+]?[\d.]+(?:[eE][-+]?\d+)?)(?!\S)')


def read(path: Path) -> list[Region]:
    try:
        content = path.read_bytes()
        # Praat saves as UTF-16, with this mark, whenever a text is not ASCII.
        text = content.decode("utf-16" if content[:2] in (codecs.BOM_UTF16_BE, codecs.BOM_UTF16_LE) else "utf-8-sig")
        return _regions(_Values(text.replace("\r\n", "\n")))
    except OSError as error:
        raise unreadable(path, error) from error
    except UnicodeDecodeError as error:
        raise TussisError(
            tr("{path}: is not UTF-8 or UTF-16 text. In Praat, save it as a text file in one of them.", path=path)
        ) from error
    except EOFError as error:
        raise TussisError(tr("{path}: ends before all the regions that it promises.", path=path)) from error
    except (ValueError, OverflowError) as error:
        raise TussisError(tr("{path}: is not a TextGrid saved as text, or is damaged.", path=path)) from error


def write(path: Path, regions: Sequence[Region], _audio: Path, seconds: float) -> None:
    tiers = into_tiers(regions) or {DEFAULT_TIER: []}
    lines: list[object] = ['File type = "ooTextFile"\nObject class = "TextGrid"\n', 0, seconds, "<exists>", len(tiers)]
    for name, members in tiers.items():
        points = bool(members) and members[0].start == members[0].stop
        entries = members if points else list(_with_gaps(members, seconds))
        lines += [_quoted("TextTier" if points else "IntervalTier"), _quoted(name), 0, seconds, len(entries)]
        for each in entries:
            lines += [*each[: 1 if points else 2], _quoted(each.label)]
    path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")


class _Values:
    def __init__(self, text: str) -> None:
        self._matches = (match for match in _VALUE.finditer(text) if match.lastindex)

    def text(self) -> str:
        return self._next(1).replace('""', '"')

    def number(self) -> float:
        return float(self._next(2))

    def count(self) -> range:
        return range(int(self.number()))

    def ended(self) -> bool:
        return next(self._matches, None) is None

    def _next(self, group: int) -> str:
        match = next(self._matches, None)
        if match is None:
            raise EOFError
        if match.lastindex != group:
            raise ValueError("a text in place of a number, or the reverse")
        return match[group]


def _regions(values: _Values) -> list[Region]:
    try:
        if not values.text().startswith("ooTextFile") or values.text() != "TextGrid":
            raise ValueError("another kind of Praat file")
    except EOFError:
        raise ValueError("not Praat's") from None
    values.number(), values.number()
    regions = []
    for _ in values.count():
        points, tier = values.text() == "TextTier", values.text()
        values.number(), values.number()
        for _ in values.count():
            start = values.number()
            stop, label = start if points else values.number(), values.text()
            if points or label.strip():
                # An aligner's grid can begin before the sound.
                regions.append(Region(max(start, 0), stop, label, tier))
    if not values.ended():
        raise ValueError("more than it promises")
    return regions


def _with_gaps(members: Sequence[Region], seconds: float) -> Iterator[Region]:
    reached = 0.0
    for each in members:
        if reached < each.start:
            yield Region(reached, each.start, "")
        yield each if each.label.strip() else each._replace(label=_NO_TEXT)
        reached = each.stop
    if reached < seconds:
        yield Region(reached, seconds, "")


def _quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'
