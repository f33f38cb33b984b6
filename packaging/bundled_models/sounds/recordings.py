"""The recordings that teach the classifier, each with its kind, its corpus and its source."""

import zlib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tussis.engine.audio.clip import Clip
from tussis.engine.audio.files import read_clip
from tussis.engine.audio.quality import quality_problem
from tussis.engine.base.arrays import Integers
from tussis.engine.base.errors import TussisError
from tussis.engine.evaluation.sample import Sample
from tussis.engine.evaluation.splits import deal_people
from tussis.engine.jobs.job import Job
from tussis.engine.sounds.classifier import Kind
from tussis.engine.tables.table import read_table

Span = tuple[float, float]


class SoundGroup(NamedTuple):
    kind: Kind | None
    """None for anything but a cough."""
    weight: float
    """How often training draws from the group."""
    copies: int
    """How many altered copies each recording gets. Small groups need more."""


MARKED = "COUGHVID coughs"
LOOKALIKES = ("laughter", "throat clearing", "sneezes", "door slams")
GROUPS = {
    MARKED: SoundGroup(Kind.COUGH, 24, 24),
    "Coswara heavy coughs": SoundGroup(Kind.COUGH, 13, 3),
    "Coswara shallow coughs": SoundGroup(Kind.COUGH, 1, 4),
    "call-centre coughs": SoundGroup(Kind.COUGH, 5, 2),
    "Telegram coughs": SoundGroup(Kind.COUGH, 5, 3),
    "office coughs": SoundGroup(Kind.COUGH, 1, 30),
    "Coswara vowels": SoundGroup(Kind.VOWEL, 3, 10),
    "clinic vowels": SoundGroup(Kind.VOWEL, 2, 3),
    "read speech": SoundGroup(Kind.SPEECH, 6, 5),
    "counting": SoundGroup(Kind.SPEECH, 3, 10),
    "office speech": SoundGroup(Kind.SPEECH, 0.5, 10),
    "breathing": SoundGroup(Kind.BREATH, 3, 8),
    "laughter": SoundGroup(Kind.NOISE, 4, 120),
    "throat clearing": SoundGroup(Kind.NOISE, 4, 120),
    "sneezes": SoundGroup(Kind.NOISE, 7, 100),
    "door slams": SoundGroup(Kind.NOISE, 2, 60),
    "dogs": SoundGroup(Kind.NOISE, 3, 30),
    "machines": SoundGroup(Kind.NOISE, 1, 6),
    "other everyday sounds": SoundGroup(Kind.NOISE, 5, 6),
    "other office sounds": SoundGroup(Kind.NOISE, 3, 12),
    "COUGHVID without coughs": SoundGroup(None, 7, 8),
    # Made from the above, or from nothing. They are trained on, and never measured.
    "sounds between marked coughs": SoundGroup(None, 5, 6),
    "faint sounds": SoundGroup(None, 4, 1),
    "made laughter": SoundGroup(Kind.NOISE, 3, 1),
    "made sneezes": SoundGroup(Kind.NOISE, 3, 1),
    "made bursts": SoundGroup(None, 4, 1),
    "reversed coughs": SoundGroup(None, 1, 1),
    "generated noises": SoundGroup(Kind.NOISE, 4, 1),
    "generated backgrounds": SoundGroup(Kind.QUIET, 1, 0),
}
_COSWARA = {
    "cough-heavy": "Coswara heavy coughs",
    "cough-shallow": "Coswara shallow coughs",
    "vowel-a": "Coswara vowels",
    "counting-normal": "counting",
    "breathing-shallow": "breathing",
}
_CHANNELS = {"call-center": "call-centre coughs", "telegram": "Telegram coughs"}
_EVERYDAY = {"person sneeze": "sneezes", "dog bark": "dogs", "helicopter": "machines", "chainsaw": "machines"}
_OFFICE = {
    "cough": "office coughs",
    "speech": "office speech",
    "laughter": "laughter",
    "clearthroat": "throat clearing",
    "doorslam": "door slams",
}
_KEPT_ASIDE_ONE_IN = 10


@dataclass(frozen=True, eq=False)
class LabelledSound:
    clip: Clip
    group: str
    corpus: str = ""
    source: str = ""
    """The speaker, or the longer recording that it was cut from."""
    covid: str = ""
    marks: tuple[Span, ...] = ()
    """Where its publisher marked a cough."""

    @property
    def kind(self) -> Kind | None:
        return GROUPS[self.group].kind

    @property
    def kept_aside(self) -> bool:
        """From the bundled network, so that tests have recordings that it never heard. Lookalikes are too few."""
        return self.group not in LOOKALIKES and is_kept_aside(self.source)


class _Entry(NamedTuple):
    path: Path
    group: str
    corpus: str
    source: str
    covid: str = ""


def read_recordings(data: Path, job: Job) -> list[LabelledSound]:
    """Each once, without those graded bad by the publisher, or the coughs and vowels that screening refuses anyway."""
    marks: dict[Path, list[Span]] = defaultdict(list)
    for path, (start, end) in _rows(data / "coughvid/coughs.csv", "start", "end"):
        marks[path].append((float(start), float(end)))
    entries = list(_entries(data))
    clips = job.map(_read, [entry.path for entry in entries], "Reading sounds")
    found: dict[str, LabelledSound] = {}
    for (path, group, corpus, source, covid), clip in zip(entries, clips, strict=True):
        if clip is None or not clip.samples.any():
            continue
        kind = GROUPS[group].kind
        if kind in (Kind.COUGH, Kind.VOWEL) and group != MARKED and quality_problem(clip, Kind(kind).name.lower()):
            continue
        key = clip.fingerprint()
        recording = LabelledSound(clip, group, corpus, f"{corpus} {source}", covid, tuple(sorted(marks[path])))
        found[key] = replace(recording, covid="") if key in found and found[key].covid != covid else recording
    return list(found.values())


def is_kept_aside(source: str) -> bool:
    return zlib.crc32(source.encode()) % _KEPT_ASIDE_ONE_IN == 0


def sample_of(recordings: list[LabelledSound]) -> Sample:
    return Sample(
        np.array([each.kind == Kind.COUGH for each in recordings]),
        np.unique([each.source for each in recordings], return_inverse=True)[1],
        np.unique([each.group for each in recordings], return_inverse=True)[1],
    )


def deal(recordings: list[LabelledSound], folds: int, seed: int) -> Integers:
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


def _entries(data: Path) -> Iterator[_Entry]:
    for name in ("coswara/labels.csv", "coswara/other-sounds.csv"):
        for path, (sound, speaker, covid, grade) in _rows(data / name, "sound", "speaker", "covid", "quality"):
            if grade != "0":
                yield _Entry(path, _COSWARA[sound], "Coswara", speaker, covid)
    for path, (channel, covid) in _rows(data / "covid19-cough/labels.csv", "channel", "covid"):
        yield _Entry(path, _CHANNELS[channel], "covid19-cough", path.name, covid)
    for path, (sound,) in _rows(data / "coughvid/labels.csv", "sound"):
        yield _Entry(path, MARKED if sound == "cough" else "COUGHVID without coughs", "COUGHVID", path.name)
    for path, (speaker,) in _rows(data / "voiced/labels.csv", "speaker"):
        yield _Entry(path, "clinic vowels", "VOICED", speaker)
    for path, (speaker,) in _rows(data / "librispeech/labels.csv", "speaker"):
        yield _Entry(path, "read speech", "LibriSpeech", speaker)
    for path, (sound, source) in _rows(data / "esc10/labels.csv", "sound", "source_clip"):
        yield _Entry(path, _EVERYDAY.get(sound, "other everyday sounds"), "ESC-10", source)
    for path, (kind,) in _rows(data / "office/labels.csv", "kind"):
        yield _Entry(path, _OFFICE.get(kind, "other office sounds"), "DCASE 2016", path.name)


def _rows(path: Path, *columns: str) -> Iterator[tuple[Path, list[str]]]:
    table = read_table(path, "file")
    for file, *cells in zip(table.column("file"), *map(table.column, columns), strict=True):
        yield path.parent / file, cells
