"""The recordings that teach the classifier, each with its kind and its source."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from engine.arrays import Integers
from engine.audio.clip import Clip
from engine.audio.files import read_clip
from engine.audio.quality import quality_problem
from engine.datasets.table import read_table
from engine.errors import TussisError
from engine.evaluation.sample import Sample
from engine.evaluation.splits import deal_people
from engine.jobs import Job
from engine.sounds.classifier import Kind


class Group(NamedTuple):
    kind: Kind
    weight: float
    """How often training draws from the group."""
    copies: int
    """How many altered copies each recording gets. Small groups need more."""


GROUPS = {
    "Coswara heavy coughs": Group(Kind.COUGH, 18, 1),
    "Coswara shallow coughs": Group(Kind.COUGH, 2, 2),
    "call-centre coughs": Group(Kind.COUGH, 12, 1),
    "Telegram coughs": Group(Kind.COUGH, 7, 1),
    "vowels": Group(Kind.VOWEL, 8, 8),
    "read speech": Group(Kind.SPEECH, 8, 2),
    "counting": Group(Kind.SPEECH, 7, 6),
    "breathing": Group(Kind.BREATH, 8, 6),
    "sneezes": Group(Kind.NOISE, 11, 20),
    "dogs": Group(Kind.NOISE, 7, 12),
    "other everyday sounds": Group(Kind.NOISE, 13, 3),
    "generated noises": Group(Kind.NOISE, 4, 1),
}
_COSWARA = {
    "cough-heavy": "Coswara heavy coughs",
    "cough-shallow": "Coswara shallow coughs",
    "vowel-a": "vowels",
    "counting-normal": "counting",
    "breathing-shallow": "breathing",
}
_CHANNELS = {"call-center": "call-centre coughs", "telegram": "Telegram coughs"}
_EVERYDAY = {"person sneeze": "sneezes", "dog bark": "dogs"}


@dataclass(frozen=True, eq=False)
class Recording:
    clip: Clip
    group: str
    source: str
    """The speaker, or the longer recording that it was cut from."""
    covid: str = ""

    @property
    def kind(self) -> Kind:
        return GROUPS[self.group].kind


def read_recordings(data: Path, job: Job) -> list[Recording]:
    """Each once, without those graded bad by the publisher, or the coughs and vowels that screening refuses anyway."""
    entries = list(_entries(data))
    clips = job.map(_read, [entry[0] for entry in entries], "Reading sounds")
    found: dict[str, Recording] = {}
    for (_, group, source, covid), clip in zip(entries, clips, strict=True):
        if clip is None or not clip.samples.any():
            continue
        kind = GROUPS[group].kind
        if kind in (Kind.COUGH, Kind.VOWEL) and quality_problem(clip, kind.name.lower()):
            continue
        key = clip.fingerprint()
        disputed = key in found and found[key].covid != covid
        found[key] = Recording(clip, group, source, "" if disputed else covid)
    return list(found.values())


def sample_of(recordings: list[Recording]) -> Sample:
    return Sample(
        np.array([each.kind == Kind.COUGH for each in recordings]),
        np.unique([each.source for each in recordings], return_inverse=True)[1],
        np.unique([each.group for each in recordings], return_inverse=True)[1],
    )


def deal(recordings: list[Recording], folds: int, seed: int) -> Integers:
    """Each recording's fold. One source lies in one fold."""
    return deal_people(sample_of(recordings), folds, seed)


def _read(path: Path) -> Clip | None:
    try:
        return read_clip(path)
    except TussisError:
        # The telephone corpus is published with files that hold no audio.
        if path.exists():
            return None
        raise


def _entries(data: Path) -> Iterator[tuple[Path, str, str, str]]:
    """Path, group, source and COVID-19 status."""
    for name in ("coswara/labels.csv", "coswara/other-sounds.csv"):
        for path, (sound, speaker, covid, grade) in _rows(data / name, "sound", "speaker", "covid", "quality"):
            if grade != "0":
                yield path, _COSWARA[sound], f"coswara {speaker}", covid
    for path, (channel, covid) in _rows(data / "covid19-cough/labels.csv", "channel", "covid"):
        yield path, _CHANNELS[channel], f"telephone {path.name}", covid
    for path, (speaker,) in _rows(data / "librispeech/labels.csv", "speaker"):
        yield path, "read speech", f"librispeech {speaker}", ""
    for path, (sound, source) in _rows(data / "esc10/labels.csv", "sound", "source_clip"):
        yield path, _EVERYDAY.get(sound, "other everyday sounds"), f"esc {source}", ""


def _rows(path: Path, *columns: str) -> Iterator[tuple[Path, list[str]]]:
    table = read_table(path, "file")
    for file, *cells in zip(table.column("file"), *map(table.column, columns), strict=True):
        yield path.parent / file, cells
