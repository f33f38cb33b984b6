"""Stretches of longer files, each of which stands for a recording."""

import bisect
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from tussis.engine.audio.clip import Clip
from tussis.engine.audio.files import LONGEST_SECONDS, AudioFile, decoded_blocks
from tussis.engine.audio.track import LONGEST_SECONDS as LONGEST_FILE_SECONDS
from tussis.engine.base.errors import TussisError
from tussis.engine.jobs.job import Job
from tussis.engine.storage.scratch import Scratch
from tussis.engine.words.language import tr, translatable

type Span = tuple[float, float]
"""In seconds. The end may be infinite."""
WHOLE: Span = (0, math.inf)
NO_SPANS_HINT = translatable("If the start and the end mean something else, rename one, or name it with --ignore.")

_SAMPLE_BYTES = 4
# Times are rounded, and codecs drop a few frames at the end.
_LEEWAY_SECONDS = 0.5


@dataclass(frozen=True)
class Excerpt:
    path: Path
    scratch: Scratch
    first_byte: int = 0
    size: int = 0
    rate: int = 0
    error: TussisError | None = None

    def read(self) -> Clip:
        if self.error:
            raise self.error
        return Clip(np.frombuffer(self.scratch.read(self.first_byte, self.size), np.float32).copy(), self.rate)

    def __reduce__(self) -> tuple[Any, ...]:
        own = Scratch(self.scratch.read(self.first_byte, self.size))
        return _received, (str(self.path), own, 0, self.size, self.rate, self.error)


def _received(path: str, *rest: Any) -> Excerpt:
    return Excerpt(Path(path), *rest)


type Audio = AudioFile | Excerpt


def audio_of(files: Sequence[Path], spans: Sequence[Span], job: Job) -> list[Audio]:
    """A file is decoded once, however many of the spans lie in it."""
    found: list[Audio] = list(map(AudioFile, files))
    rows_by_file: dict[Path, list[int]] = {}
    for row, (file, span) in enumerate(zip(files, spans, strict=True)):
        if span != WHOLE:
            rows_by_file.setdefault(file, []).append(row)
    scratch = Scratch()
    for done, (file, rows) in enumerate(rows_by_file.items()):
        job.report(tr("Cutting the spans"), done, len(rows_by_file))
        for row, excerpt in zip(rows, _cut(file, [spans[row] for row in rows], scratch, job), strict=True):
            found[row] = excerpt
    return found


def _cut(file: Path, spans: Sequence[Span], scratch: Scratch, job: Job) -> Iterator[Excerpt]:
    # Of a long file, only the pieces that hold a span are kept.
    kept, size, piece_starts, places = Scratch(), 0, list[int](), list[int]()
    try:
        for piece in decoded_blocks(AudioFile(file), LONGEST_FILE_SECONDS, LONGEST_SECONDS):
            job.check()
            begins = size / _SAMPLE_BYTES / piece.rate
            if any(start <= begins + piece.seconds and begins <= end for start, end in spans):
                piece_starts.append(size)
                places.append(kept.size)
                kept.append(piece.samples.tobytes())
            size += piece.samples.nbytes
    except TussisError as error:
        yield from [Excerpt(file, scratch, error=error)] * len(spans)
        return
    seconds = size / _SAMPLE_BYTES / piece.rate
    for start, end in spans:
        if start >= seconds or seconds + _LEEWAY_SECONDS < end < math.inf:
            problem = tr("{path}: ends at {seconds:.1f} s, before the span does.", path=file, seconds=seconds)
            yield Excerpt(file, scratch, error=TussisError(f"{problem} {tr(NO_SPANS_HINT)}"))
        elif min(end, seconds) - start > LONGEST_SECONDS:
            problem = tr("{path}: has a span of over {minutes:g} minutes.", path=file, minutes=LONGEST_SECONDS / 60)
            yield Excerpt(file, scratch, error=TussisError(problem))
        else:
            first, last = (round(min(time, seconds) * piece.rate) * _SAMPLE_BYTES for time in (start, end))
            within = bisect.bisect_right(piece_starts, first) - 1
            scratch.append(kept.read(places[within] + first - piece_starts[within], last - first))
            yield Excerpt(file, scratch, scratch.size - (last - first), last - first, piece.rate)
