"""What rooms, microphones and codecs do to a waveform. Every kind of sound gets the same, so they reveal no corpus."""

import io

import av
import numpy as np
import soxr
from scipy.signal import fftconvolve

from engine.arrays import Floats
from engine.audio.clip import Clip
from engine.sounds.frames import RATE, TINY
from engine.training.sounds.noises import hiss, log_uniform

TELEPHONE_RATE = 8000
_CONTAINERS = {"libmp3lame": "mp3", "libopus": "ogg", "aac": "mp4"}
_QUICKEST = {
    "libmp3lame": {"compression_level": "9"},
    "libopus": {"compression_level": "0"},
    "aac": {"aac_coder": "fast"},
}


def resampled(clip: Clip, rate: int) -> Clip:
    return clip if clip.rate == rate else Clip(soxr.resample(clip.samples, clip.rate, rate), rate)


def coded(clip: Clip, codec: str, bit_rate: int) -> Clip:
    """After a round trip through libmp3lame, libopus or aac."""
    stored = io.BytesIO()
    with av.open(stored, "w", format=_CONTAINERS[codec]) as file:
        stream = file.add_stream(codec, clip.rate, _QUICKEST[codec], layout="mono")
        assert isinstance(stream, av.AudioStream)
        stream.bit_rate = bit_rate
        frame = av.AudioFrame.from_ndarray(clip.samples.astype(np.float32)[None], format="flt", layout="mono")
        frame.rate, frame.pts = clip.rate, 0
        file.mux([*stream.encode(frame), *stream.encode(None)])
    stored.seek(0)
    with av.open(stored, "r", format=_CONTAINERS[codec]) as source:
        frames = list(source.decode(audio=0))
    return Clip.from_channels(np.concatenate([each.to_ndarray() for each in frames], axis=1), frames[0].rate)


def altered(clip: Clip, speed: float, random: np.random.Generator) -> Clip:
    """Played at `speed`, and perhaps in another room, in noise, overdriven, over a telephone or through a codec."""
    samples = soxr.resample(clip.samples, clip.rate * speed, RATE, "MQ")
    if random.random() < 0.55:
        samples = fftconvolve(samples, _room(random))
    samples = samples / (np.abs(samples).max() + TINY)
    if random.random() < 0.2:
        samples = samples + hiss(len(samples), random) * 10 ** random.uniform(-3, -1.5)
    drive = log_uniform(1, 8, random) if random.random() < 0.3 else 1
    clip = Clip((0.8 * (samples * drive).clip(-1, 1)).astype(np.float32), RATE)
    if random.random() < 0.2:
        clip = resampled(clip, TELEPHONE_RATE)
    if random.random() < 0.35:
        codec = str(random.choice(list(_CONTAINERS), p=(0.45, 0.4, 0.15)))
        clip = coded(clip, codec, int(random.choice([8000, 16000, 24000, 32000])))
    return clip


def _room(random: np.random.Generator) -> Floats:
    """The direct sound, a few reflections, and a tail whose treble dies sooner. Far away, the tail is the louder."""
    length = round(log_uniform(0.15, 1.2, random) * RATE)
    time = np.arange(length) / length
    noise = random.normal(size=length)
    bass = np.convolve(noise, np.hanning(random.integers(5, 14)), "same")
    tail = bass / bass.std() * 1e-3**time + noise * random.uniform(0.3, 1.5) * 1e-3 ** (time * random.uniform(1, 2))
    tail *= np.minimum(1, np.arange(length) / (random.uniform(0.002, 0.03) * RATE))
    tail /= np.linalg.norm(tail)
    tail[random.integers(16, 640, 8)] += random.normal(0, random.uniform(0, 0.4), 8)
    response = tail * 10 ** (random.uniform(-12, 12) / 20) / np.linalg.norm(tail)
    response[0] = 1
    return response.astype(np.float32)
