"""Counts the coughs in files."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import astuple
from pathlib import Path
from typing import NamedTuple

from engine.audio.files import AudioFile, decoded_blocks
from engine.counting.counter import Count, MeasuredCough, count_pieces
from engine.errors import TussisError
from engine.jobs import Job
from engine.resume import journal
from engine.sounds.card import read_card

LONGEST_SECONDS = 48 * 3600
_PIECE_SECONDS = 10
_NOTABLE_DEAD_SECONDS = 300
_BYTES_EACH = 100 * 1024**2


class Counted(NamedTuple):
    path: Path
    found: Count | None
    reason: str = ""
    """Why there is no count, or why it may be too low."""


def count_files(paths: Sequence[Path], job: Job) -> Iterator[Counted]:
    """An unreadable file is an outcome like any other, so that a batch goes on."""
    alone = counted_alone(paths)
    shared = job.spread(_count_file, [AudioFile(each) for each in paths if each not in alone], "Counting", _BYTES_EACH)
    for path in paths:
        yield _count_file(AudioFile(path), job) if path in alone else next(shared)
    # Lets the job see that its work has ended.
    next(shared, None)


def counted_alone(paths: Sequence[Path]) -> set[Path]:
    """A lone file, or one too large for a cluster, gets this machine's cores and a progress bar to itself."""
    return {path for path in paths if len(paths) == 1 or not AudioFile(path).can_be_sent()}


@contextmanager
def counts_for(out: Path, paths: Sequence[Path], job: Job) -> Iterator[list[Counted]]:
    """They are kept beside `out` until the block has succeeded, so a second try does only the files that are left."""

    def work(remaining: Sequence[Path]) -> Iterator[bytes]:
        for _, count, reason in count_files(remaining, job):
            yield json.dumps([count and astuple(count), reason]).encode()

    def unpacked(path: Path, packed: bytes) -> Counted:
        found, reason = json.loads(packed)
        return Counted(path, found and Count(found[0], list(map(MeasuredCough._make, found[1])), found[2]), reason)

    with journal(out, "count", read_card(), fewest_files=1) as done:
        outcomes = done.outcomes(paths, work, final=lambda packed: json.loads(packed)[0])
        yield [unpacked(path, packed) for path, packed in zip(paths, outcomes, strict=True)]


def _count_file(file: AudioFile, job: Job) -> Counted:
    def report(done: int, total: int) -> None:
        job.report("Counting", done, total)

    try:
        count = count_pieces(decoded_blocks(file, LONGEST_SECONDS, _PIECE_SECONDS, report), job)
    except TussisError as error:
        return Counted(file.path, None, str(error))
    dead = (
        f"{file.path}: holds no signal for {count.dead_seconds / 60:,.0f} of its {count.seconds / 60:,.0f} minutes. "
        "Unless the recorder silences quiet parts, the microphone was off, and the count may be too low."
    )
    return Counted(file.path, count, dead if count.dead_seconds >= _NOTABLE_DEAD_SECONDS else "")
