"""One function for each thing that happens to a sound on its way into a file."""

import io
from collections.abc import Callable

import av
import numpy as np
from scipy.fft import irfft, next_fast_len, rfft, rfftfreq
from scipy.ndimage import uniform_filter
from scipy.signal import fftconvolve, istft, stft

from tussis.engine.audio.activity import sound_power
from tussis.engine.audio.clip import Clip
from tussis.engine.base.arrays import Floats

_CONTAINERS = {"libmp3lame": "mp3", "libopus": "ogg", "aac": "mp4"}
CODECS = list(_CONTAINERS)
_QUICKEST = {
    "libmp3lame": {"compression_level": "9"},
    "libopus": {"compression_level": "0"},
    "aac": {"aac_coder": "fast"},
}
_CODEC_RATES = (8000, 16_000, 48_000)
_LONGEST_TAIL_SECONDS = 0.5
_SUPPRESSOR_SECONDS = 0.02


def echoed(clip: Clip, response: Floats) -> Clip:
    heard = fftconvolve(clip.samples, response)
    return _as_loud_as(clip, heard[: len(clip.samples) + round(_LONGEST_TAIL_SECONDS * clip.rate)])


def reflected(clip: Clip, delays: Floats, gains: Floats) -> Clip:
    """From surfaces so near that they ripple the spectrum, and are not heard as an echo. `delays` are in seconds."""
    return filtered(clip, lambda hertz: np.abs(1 + np.exp(-2j * np.pi * np.outer(hertz, delays)) @ gains))


def in_noise(clip: Clip, noise: Floats, down_db: float) -> Clip:
    """The noise is repeated as needed. Its power lies `down_db` below that of the sound without its pauses."""
    noise = np.resize(noise, len(clip.samples))
    gain = np.sqrt(sound_power(clip) / (noise.var() + 1e-20)) * 10 ** (-down_db / 20)
    return _as_loud_as(clip, clip.samples + gain * noise)


def filtered(clip: Clip, gain_at: Callable[[Floats], Floats]) -> Clip:
    """`gain_at` takes frequencies in Hz."""
    size = next_fast_len(len(clip.samples) + clip.rate // 20, real=True)
    spectrum = rfft(clip.samples, size) * gain_at(rfftfreq(size, 1 / clip.rate)).astype(np.float32)
    return _as_loud_as(clip, irfft(spectrum, size)[: len(clip.samples)])


def coloured(clip: Clip, lowest_hz: float, points_hz: Floats, gains_db: Floats) -> Clip:
    """Through a microphone that loses the bass below `lowest_hz`, and has these gains above it."""

    def gain_at(hertz: Floats) -> Floats:
        curve = np.interp(np.log(hertz + 1), np.log(points_hz), gains_db)
        return 10 ** (curve / 20) / np.sqrt(1 + (lowest_hz / (hertz + 1)) ** 4)

    return filtered(clip, gain_at)


def without_treble(clip: Clip, highest_hz: float, order: float) -> Clip:
    """Above `highest_hz` it falls by 6 dB an octave for each order."""
    return filtered(clip, lambda hertz: 1 / np.sqrt(1 + (hertz / highest_hz) ** (2 * order)))


def suppressed(clip: Clip, strength: float, deepest_db: float) -> Clip:
    """As a laptop or a call cleans it: whatever is near the steady background is turned down."""
    size = round(_SUPPRESSOR_SECONDS * clip.rate)
    cells = stft(clip.samples, nperseg=size)[2]
    power = uniform_filter(np.abs(cells) ** 2, 3).clip(min=1e-20)
    background = np.quantile(power, 0.2, axis=1, keepdims=True)
    gains = (1 - strength * background / power).clip(min=10 ** (-deepest_db / 20))
    return _as_loud_as(clip, istft(cells * gains, nperseg=size)[1][: len(clip.samples)])


def coded(clip: Clip, codec: str, bit_rate: int) -> Clip:
    """After a round trip through one of the CODECS."""
    clip = clip.at_rate(next((rate for rate in _CODEC_RATES if rate >= clip.rate), _CODEC_RATES[-1]))
    stored = io.BytesIO()
    with av.open(stored, "w", format=_CONTAINERS[codec]) as file:
        stream = file.add_stream(codec, clip.rate, _QUICKEST[codec], layout="mono")
        assert isinstance(stream, av.AudioStream)
        stream.cctx.bit_rate = bit_rate
        frame = av.AudioFrame.from_ndarray(clip.samples.astype(np.float32)[None], format="flt", layout="mono")
        frame.rate, frame.pts = clip.rate, 0
        file.mux([*stream.encode(frame), *stream.encode(None)])
    stored.seek(0)
    with av.open(stored, "r", format=_CONTAINERS[codec]) as source:
        frames = list(source.decode(audio=0))
    return Clip.from_channels(np.concatenate([each.to_ndarray() for each in frames], axis=1), frames[0].rate)


def _as_loud_as(clip: Clip, samples: Floats) -> Clip:
    gain = np.abs(clip.samples).max() / (np.abs(samples).max() + 1e-20)
    return Clip((samples * gain).astype(np.float32), clip.rate)
