"""An array of samples, read just as the file that holds them would be."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, BinaryIO

import numpy as np
import soundfile
from numpy.typing import NDArray

from tussis.engine.audio.files import AudioFile
from tussis.engine.base.errors import TussisError

SUBTYPES = {"float32": "FLOAT", "float64": "DOUBLE", "int16": "PCM_16", "int32": "PCM_32"}


@dataclass(frozen=True, kw_only=True, eq=False)
class Samples(AudioFile):
    """`path` only names it in results and messages."""

    values: NDArray[Any]
    """One column a channel, of a type in SUBTYPES."""
    rate: int

    @contextmanager
    def opened(self) -> Iterator[BinaryIO]:
        if not np.isfinite(self.values).all():
            raise TussisError(f"{self.path}: holds NaN or infinite samples.")
        # Unlike WAV, it has no limit of 4 GB.
        content = io.BytesIO()
        soundfile.write(content, self.values, self.rate, SUBTYPES[self.values.dtype.name], format="CAF")
        content.seek(0)
        yield content
