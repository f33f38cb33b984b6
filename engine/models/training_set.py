"""What a model remembers of its training recordings: enough to know them again, too little to bring any back."""

import base64
import hashlib
from collections.abc import Iterable, Sequence
from typing import Annotated, Self

import numpy as np
from pydantic import AfterValidator, Field, PositiveFloat, model_validator

from tussis.engine.audio.marks import MARK_BYTES, NO_MARKS, Marks, alike
from tussis.engine.base.arrays import Flags, Floats
from tussis.engine.base.schema import Record
from tussis.engine.features.extraction import View
from tussis.engine.storage.cache import digest

_MOST_COLUMNS, _FARTHEST_SPREADS = 128, 3
# In spreads. Rows that lie a tenth of it apart share a mark, and strangers lie two or three steps apart.
_STEP = 0.5
_HASH_ROUNDS, _HASH_BYTES = 1000, 8


def _packed(marks: Iterable[Marks]) -> str:
    """Sorted, so that nothing tells which belong together."""
    return base64.b64encode(np.unique(np.concatenate([NO_MARKS, *marks]), axis=0).tobytes()).decode()


def _unpacked(text: str) -> Marks:
    return np.frombuffer(base64.b64decode(text), np.uint8).reshape(-1, MARK_BYTES)


def _checked(text: str) -> str:
    _unpacked(text)
    return text


PackedMarks = Annotated[str, AfterValidator(_checked), Field(repr=False)]


class FeatureMarks(Record):
    """For a table of features, which has no sound to take marks of."""

    features: str
    centres: list[float]
    spreads: list[PositiveFloat]
    marks: PackedMarks = ""

    @model_validator(mode="after")
    def _one_spread_a_centre(self) -> Self:
        if not 0 < len(self.centres) == len(self.spreads) <= _MOST_COLUMNS:
            raise ValueError("the spreads do not fit the centres")
        return self

    @classmethod
    def of(cls, view: View, clips: Sequence[Floats]) -> FeatureMarks:
        rows = _some_columns(clips, min(clips[0].shape[1], _MOST_COLUMNS))
        centres, spreads = np.median(rows, axis=0), np.subtract(*np.quantile(rows, [0.84, 0.16], axis=0)) / 2
        scale = cls(features=view.features, centres=centres.tolist(), spreads=np.where(spreads, spreads, 1e30).tolist())
        return scale.model_copy(update={"marks": _packed(scale._marks(clips))})

    @property
    def view(self) -> View:
        return View(self.features, "clip")

    def holds(self, clips: Sequence[Floats]) -> Flags:
        return _among(self._marks(clips), self.marks)

    def _marks(self, clips: Sequence[Floats]) -> list[Marks]:
        """Each bit says whether a row lies an odd number of steps along one of 256 fixed directions."""
        width, bits = len(self.centres), 8 * MARK_BYTES
        rows = ((_some_columns(clips, width) - self.centres) / self.spreads).clip(-_FARTHEST_SPREADS, _FARTHEST_SPREADS)
        # From a hash, because numpy's random numbers may change with its version.
        drawn = np.frombuffer(hashlib.shake_128(b"tussis").digest((width + 1) * bits), np.uint8).reshape(-1, bits)
        steps = rows @ np.where(drawn[1:] % 2, 1, -1) / np.sqrt(width) / _STEP + drawn[0] / 128
        return list(np.packbits(np.floor(steps) % 2 == 1, axis=1)[:, None])


class TrainingSet(Record):
    sounds: PackedMarks
    """Empty for a model that learnt from a table of features."""
    salt: str
    speakers: list[str] = Field(repr=False)
    features: FeatureMarks | None

    @classmethod
    def of(cls, sounds: Iterable[Marks], speakers: Iterable[str], features: FeatureMarks | None) -> TrainingSet:
        packed = _packed(sounds)
        salt = digest(packed, features and features.marks)
        hashes = sorted({_hashed(speaker, salt) for speaker in speakers if speaker})
        return cls(sounds=packed, salt=salt, speakers=hashes, features=features)

    def holds_sounds(self, marks: Sequence[Marks]) -> Flags:
        return _among(marks, self.sounds)

    def holds_speakers(self, speakers: Sequence[str]) -> Flags:
        known = set(self.speakers)
        return np.array([bool(known and each) and _hashed(each, self.salt) in known for each in speakers], bool)


def _among(wanted: Sequence[Marks], packed: str) -> Flags:
    return np.isin(np.arange(len(wanted)), alike(wanted, [_unpacked(packed)])[:, 0])


def _some_columns(clips: Sequence[Floats], count: int) -> Floats:
    picked = [rows[0, np.linspace(0, rows.shape[1] - 1, count).astype(int)] for rows in clips]
    return np.array(picked, np.float64).reshape(-1, count)


def _hashed(speaker: str, salt: str) -> str:
    return hashlib.pbkdf2_hmac(
        "sha256", speaker.encode(errors="replace"), salt.encode(), _HASH_ROUNDS, _HASH_BYTES
    ).hex()
