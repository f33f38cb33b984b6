"""What rooms, microphones and codecs do to a waveform. Every kind of sound gets the same, so they reveal no corpus."""

import io

import av
import numpy as np
import soxr
from scipy.signal import fftconvolve

from engine.arrays import Floats
from engine.audio.clip import Clip
from engine.sounds.frames import RATE, TINY

TELEPHONE_RATE = 8000
_CONTAINERS = {"libmp3lame": "mp3", "libopus": "ogg"}
_QUICKEST = {"libmp3lame": "9", "libopus": "0"}


def resampled(clip: Clip, rate: int) -> Clip:
    return clip if clip.rate == rate else Clip(soxr.resample(clip.samples, clip.rate, rate), rate)


def coded(clip: Clip, codec: str, bit_rate: int) -> Clip:
    """After a round trip through libmp3lame or libopus."""
    stored = io.BytesIO()
    with av.open(stored, "w", format=_CONTAINERS[codec]) as file:
        stream = file.add_stream(codec, clip.rate, {"compression_level": _QUICKEST[codec]}, layout="mono")
        assert isinstance(stream, av.AudioStream)
        stream.bit_rate = bit_rate
        frame = av.AudioFrame.from_ndarray(clip.samples.astype(np.float32)[None], format="flt", layout="mono")
        frame.rate = clip.rate
        file.mux([*stream.encode(frame), *stream.encode(None)])
    stored.seek(0)
    with av.open(stored, "r", format=_CONTAINERS[codec]) as source:
        frames = list(source.decode(audio=0))
    return Clip.from_channels(np.concatenate([each.to_ndarray() for each in frames], axis=1), frames[0].rate)


def altered(clip: Clip, random: np.random.Generator) -> Clip:
    """At another pitch and pace, and perhaps in another room, overdriven, over a telephone or through a codec."""
    samples = soxr.resample(clip.samples, clip.rate * np.exp(random.uniform(-0.2, 0.2)), RATE, "LQ")
    if random.random() < 0.4:
        samples = fftconvolve(samples, _room(random))
    drive = random.uniform(1, 6) if random.random() < 0.25 else 1
    samples = 0.8 * (samples * (drive / (np.abs(samples).max() + TINY))).clip(-1, 1)
    clip = Clip(samples.astype(np.float32), RATE)
    if random.random() < 0.35:
        clip = resampled(clip, TELEPHONE_RATE)
    if random.random() < 0.5:
        codec = "libopus" if random.random() < 0.5 else "libmp3lame"
        clip = coded(clip, codec, int(random.choice([8000, 16000, 32000])))
    return clip


def _room(random: np.random.Generator) -> Floats:
    length = round(random.uniform(0.1, 0.8) * RATE)
    response = random.normal(size=length) * np.logspace(0, -3, length)
    response *= 10 ** (random.uniform(-15, 5) / 20) / np.linalg.norm(response)
    response[0] = 1
    return response.astype(np.float32)
