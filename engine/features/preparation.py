"""What happens to a clip before its features are taken, in training and in screening alike."""

from typing import Literal

import numpy as np
from pydantic import Field

from tussis.engine.audio.activity import active_spans, power_envelope
from tussis.engine.audio.clip import Clip, resampled
from tussis.engine.base.arrays import Floats
from tussis.engine.base.schema import Record
from tussis.engine.sounds.detection import coughs_only, detect

_MARGIN_SECONDS = 0.05
_NORMAL_PEAK = 0.9


class Preparation(Record):
    rate: int = Field(ge=8000, le=96000)
    only_coughs: bool = False
    """Cut out speech and other sounds between the coughs."""
    silence: Literal["keep", "trim", "remove"] = "keep"
    """Trimming cuts the silence at both ends. Removing cuts the pauses too."""
    normalise: bool = False
    seconds: float | None = Field(default=None, ge=1, le=60)
    """Cut or zero-pad to this length."""

    @property
    def only_resamples(self) -> bool:
        return self == Preparation(rate=self.rate)

    def apply(self, clip: Clip) -> Floats:
        clip = coughs_only(clip.centred(), detect(clip)) if self.only_coughs else clip.centred()
        samples = clip.samples
        if self.silence != "keep" and samples.any():
            # Before resampling, whose ringing would smear the digital silence into the sound.
            samples = np.trim_zeros(samples)
        samples = resampled(samples, clip.rate, self.rate)
        if self.silence == "remove":
            spans = active_spans(power_envelope(samples, self.rate), round(_MARGIN_SECONDS * self.rate))
            samples = np.concatenate([samples[start:stop] for start, stop in spans])
        elif self.silence == "trim":
            # With no margin, because whether there is one would tell how the recording was cut.
            spans = active_spans(power_envelope(samples, self.rate))
            samples = samples[spans[0, 0] : spans[-1, 1]]
        if self.normalise:
            samples = samples - samples.mean()
            samples = samples * (_NORMAL_PEAK / max(np.abs(samples).max(), 1e-9))
        if self.seconds is not None:
            length = round(self.seconds * self.rate)
            samples = np.pad(samples[:length], (0, max(0, length - len(samples))))
        return samples.clip(-1, 1).astype(np.float32)
