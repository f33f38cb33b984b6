"""How much noise, talk, echo and treble a recording has, judged from its content alone."""

from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from tussis.engine.audio.clip import Clip, once_per_clip
from tussis.engine.base.arrays import Floats, nearby_maximum
from tussis.engine.rooms.talk import talk_db
from tussis.engine.sounds.classifier import Kind
from tussis.engine.sounds.detection import detect, hear
from tussis.engine.sounds.frames import FRAMES_PER_SECOND, TINY

_SOUND_RANGE_DB, _PAUSE_BELOW_DB = 30, 6
_SHORTEST_PAUSE_FRAMES, _AMPLE_PAUSE_FRAMES = 5, 30
# A recorder's zeros, before the microphone wakes, are not the room.
_DIGITAL_SILENCE_DB, _MOST_NOISE_DB = 110, 90

_FALL_FRAMES, _SMOOTHED_FRAMES = 15, 3
_FALL_STARTS_WITHIN_DB = 20
_LEAST_FALL_DB = 1

_FRAME_SECONDS, _LOUD_FRAMES, _LOUD_RANGE_DB = 0.064, 24, 15
_STEP_HZ = 125
_LOWEST_EDGE_HZ, _EDGE_WIDTH_HZ, _EDGE_DB = 2500, 1000, 25
_BODY_HZ, _EMPTY_DB = (300, 3400), 65
# Above its highest resonance a vowel falls as steeply as at a filter's edge, but less far below its body.
_VOWEL_EDGE_DB = 35
_HARMONICS_APART_HZ = 350


class Acoustics(NamedTuple):
    noise_db: float
    """How far the steady background lies below the sound."""
    echo_seconds: float | None
    """How long the sound would take to fall by 60 dB, at its steepest. None if it is never heard to end."""
    bandwidth_hz: float
    talk_db: float | None = None
    """How far other voices lie below a cough or a vowel. None for another sound."""


@once_per_clip
def acoustics(clip: Clip) -> Acoustics:
    hearing = hear(clip)
    power = hearing.power.astype(np.float64) + TINY
    voiceless = hearing.probabilities[:, [Kind.VOWEL, Kind.SPEECH]].sum(axis=1) < 0.5
    live = nearby_maximum((power < power.max() * _ratio(-_DIGITAL_SILENCE_DB)).astype(float), 3, 3) == 0
    loud = power[power >= power.max() * _ratio(-_SOUND_RANGE_DB)]
    pauses = power[live & voiceless & (power < np.average(loud, weights=loud) * _ratio(-_PAUSE_BELOW_DB))]
    background = float(np.quantile(pauses, 0.25)) if len(pauses) >= _SHORTEST_PAUSE_FRAMES else float(loud.mean())
    sound = loud[loud >= min(background * _ratio(_PAUSE_BELOW_DB), np.median(loud[loud >= loud.mean()]))].mean()
    hertz, spectra = _loudest_spectra(clip, power)
    noise_db = _decibels(sound / background)
    if len(pauses) < _AMPLE_PAUSE_FRAMES:
        noise_db = max(noise_db, _depth_between_harmonics(hertz, spectra))
    echo = _echo_seconds(np.where(live, power, np.nan), background) if len(pauses) >= _AMPLE_PAUSE_FRAMES else None
    bandwidth = _bandwidth(hertz, spectra, _VOWEL_EDGE_DB if detect(clip).sound == "vowel" else -np.inf)
    return Acoustics(min(noise_db, _MOST_NOISE_DB), echo, min(bandwidth, clip.rate / 2), talk_db(clip))


def _echo_seconds(power: Floats, background: float) -> float | None:
    """No sound dies away faster than its room lets it."""
    smooth = sliding_window_view(power, _SMOOTHED_FRAMES).mean(axis=1)
    levels = 10 * np.log10((smooth - background).clip(min=background / 4))
    before, after = levels[:-_FALL_FRAMES], levels[_FALL_FRAMES:]
    falls = (before - after)[(before >= np.nanmax(levels) - _FALL_STARTS_WITHIN_DB) & ~np.isnan(after)]
    steepest = falls.max(initial=0)
    return float(60 / steepest * _FALL_FRAMES / FRAMES_PER_SECOND) if steepest >= _LEAST_FALL_DB else None


def _loudest_spectra(clip: Clip, power: Floats) -> tuple[Floats, Floats]:
    """The frequencies, and the power at each in frames spread over the loud part."""
    loud = np.flatnonzero(power >= power.max() * _ratio(-_LOUD_RANGE_DB))
    starts = loud[:: len(loud) // _LOUD_FRAMES + 1] * clip.rate // FRAMES_PER_SECOND
    size = round(_FRAME_SECONDS * clip.rate)
    frames = sliding_window_view(np.pad(clip.samples, (size // 2, size)), size)[starts]
    return np.fft.rfftfreq(size, 1 / clip.rate), np.abs(np.fft.rfft(frames * np.hanning(size))) ** 2 + TINY


def _depth_between_harmonics(hertz: Floats, spectra: Floats) -> float:
    """For a vowel with no pause. A breathy voice counts as noise here, so the room is at least this quiet."""
    spectra = spectra[:, hertz < 8000]
    width = round(_HARMONICS_APART_HZ / hertz[1])
    bands = spectra[:, : spectra.shape[1] // width * width].reshape(len(spectra), -1, width)
    # A quarter of a noise's cells lie below 0.29 of their mean.
    depths = bands.mean(axis=2).sum(axis=1) / (np.quantile(bands, 0.25, axis=2).sum(axis=1) / 0.29)
    return _decibels(float(np.median(depths)))


def _bandwidth(hertz: Floats, spectra: Floats, least_depth_db: float) -> float:
    """Where the spectrum falls off an edge, or fades to nothing, for good."""
    starts = np.flatnonzero(np.diff(hertz // _STEP_HZ, prepend=-1))
    # Clipping spreads a few frames over all frequencies, which a median ignores.
    levels = 10 * np.log10(np.median(np.add.reduceat(spectra, starts, axis=1), axis=0)[:-1])
    steps = np.arange(len(levels)) * _STEP_HZ
    from_here_on = np.maximum.accumulate(levels[::-1])[::-1]
    body = levels[(steps >= _BODY_HZ[0]) & (steps <= _BODY_HZ[1])]
    ended = from_here_on < np.median(body) - _EMPTY_DB
    reach = _EDGE_WIDTH_HZ // _STEP_HZ
    ended[reach:] |= from_here_on[reach:] < from_here_on[:-reach] - _EDGE_DB
    ended &= from_here_on < np.median(body) - least_depth_db
    return float(steps[ended & (steps >= _LOWEST_EDGE_HZ)].min(initial=round(hertz[-1])))


def _ratio(decibels: float) -> float:
    return float(10 ** (decibels / 10))


def _decibels(ratio: float) -> float:
    return float(10 * np.log10(ratio))
