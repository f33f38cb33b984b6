"""Counts the coughs in files."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import astuple
from pathlib import Path
from typing import NamedTuple

from tussis.engine.audio.excerpts import Audio
from tussis.engine.audio.files import AudioFile, decoded_blocks
from tussis.engine.audio.track import LONGEST_SECONDS
from tussis.engine.base.errors import TussisError
from tussis.engine.counting.counter import Count, MeasuredCough, count_pieces
from tussis.engine.jobs.job import Job
from tussis.engine.jobs.resume import journal
from tussis.engine.sounds.card import read_card

_PIECE_SECONDS = 10
_NOTABLE_DEAD_SECONDS = 300
_BYTES_EACH = 100 * 1024**2


class Counted(NamedTuple):
    path: Path
    found: Count | None
    reason: str = ""
    """Why there is no count, or why it may be too low."""


def count_each(recordings: Sequence[Audio], job: Job) -> Iterator[Counted]:
    """An unreadable file is an outcome like any other, so that a batch goes on."""
    alone = counted_alone(recordings)
    shared = job.spread(
        _count, [each for each, lone in zip(recordings, alone, strict=True) if not lone], "Counting", _BYTES_EACH
    )
    for recording, lone in zip(recordings, alone, strict=True):
        yield _count(recording, job) if lone else next(shared)
    # Lets the job see that its work has ended.
    next(shared, None)


def counted_alone(recordings: Sequence[Audio]) -> list[bool]:
    """A lone file, or one too large for a cluster, gets this machine's cores and a progress bar to itself."""
    return [len(recordings) == 1 or (isinstance(each, AudioFile) and not each.can_be_sent()) for each in recordings]


@contextmanager
def counts_for(out: Path, paths: Sequence[Path], job: Job) -> Iterator[list[Counted]]:
    """They are kept beside `out` until the block has succeeded, so a second try does only the files that are left."""

    def work(remaining: Sequence[Path]) -> Iterator[bytes]:
        for _, count, reason in count_each(list(map(AudioFile, remaining)), job):
            yield json.dumps([count and astuple(count), reason]).encode()

    def unpacked(path: Path, packed: bytes) -> Counted:
        found, reason = json.loads(packed)
        return Counted(path, found and Count(found[0], list(map(MeasuredCough._make, found[1])), found[2]), reason)

    with journal(out, "count", read_card(), fewest_files=1) as done:
        outcomes = done.outcomes(paths, work, final=lambda packed: json.loads(packed)[0])
        yield [unpacked(path, packed) for path, packed in zip(paths, outcomes, strict=True)]


def _count(file: Audio, job: Job) -> Counted:
    def report(done: int, total: int) -> None:
        job.report("Counting", done, total)

    try:
        whole = isinstance(file, AudioFile) and decoded_blocks(file, LONGEST_SECONDS, _PIECE_SECONDS, report)
        count = count_pieces(whole or [file.read()], job)
    except TussisError as error:
        return Counted(file.path, None, str(error))
    dead = (
        f"{file.path}: holds no signal for {count.dead_seconds / 60:,.0f} of its {count.seconds / 60:,.0f} minutes. "
        "Unless the recorder silences quiet parts, the microphone was off, and the count may be too low."
    )
    return Counted(file.path, count, dead if count.dead_seconds >= _NOTABLE_DEAD_SECONDS else "")
