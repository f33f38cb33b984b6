"""How loud other voices are around a recording's sound. The sound classifier overlooks those that are fainter."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from tussis.engine.audio.clip import Clip
from tussis.engine.base.arrays import Flags, Integers, nearby_maximum
from tussis.engine.sounds.classifier import Kind
from tussis.engine.sounds.detection import detect, frames_of, hear
from tussis.engine.sounds.frames import FRAMES_PER_SECOND

NO_TALK_DB = 90.0

# In frames: the margins after and before the sound, in which it fades and starts, and how far the pauses count.
_AROUND_COUGHS, _AROUND_VOWEL = (10, 4, 60), (15, 15, 100)
_VOWEL_RANGE = 16
_FEWEST_FRAMES, _MOST_FRAMES = 20, 150
_SHARE = 0.12
_ABOVE_STEADY, _FAINTEST = 2, 1e-5
_RATE, _WINDOW, _PADDED = 8000, 400, 1024
_VOICE_HZ, _PITCH_HZ = (100, 2500), (70, 400)
_LEAST_PERIODICITY = 0.3


def talk_db(clip: Clip) -> float | None:
    """How far below the sound other voiced sound fills a share of the pauses beside it. None for speech."""
    power, detection = hear(clip).power, detect(clip)
    if detection.holds("cough") and detection.coughs:
        own = sounding = frames_of(detection.coughs, len(power))
        after, before, reach = _AROUND_COUGHS
    elif detection.holds("vowel"):
        # The faint ones are the vowel's own, as it fades.
        own = hear(clip).probabilities.argmax(axis=1) == Kind.VOWEL
        sounding = own & (power >= np.median(power[own]) / _VOWEL_RANGE)
        after, before, reach = _AROUND_VOWEL
    else:
        return None
    sound = power[sounding & (power >= power[sounding].max() / 1000)].mean()
    pauses = nearby_maximum(sounding.astype(float), after, before) == 0
    near = np.flatnonzero(pauses & (nearby_maximum(sounding.astype(float), reach, reach) > 0))
    if len(near) < _FEWEST_FRAMES:
        return NO_TALK_DB
    near = near[:: len(near) // _MOST_FRAMES + 1]
    # A hum has a pitch too, but does not come and go.
    talking = ~own[near] & (power[near] > max(_ABOVE_STEADY * np.quantile(power[pauses], 0.1), _FAINTEST * sound))
    if talking.mean() > _SHARE:
        talking[talking] = _voiced(clip, near[talking])
    level = np.quantile(power[near] * talking, 1 - _SHARE, method="lower")
    return float(10 * np.log10(sound / level)) if level else NO_TALK_DB


def _voiced(clip: Clip, frames: Integers) -> Flags:
    samples = np.pad(clip.at_rate(_RATE).samples, (_WINDOW // 2, _WINDOW))
    windows = sliding_window_view(samples, _WINDOW)[frames * (_RATE // FRAMES_PER_SECOND)]
    hertz = np.fft.rfftfreq(_PADDED, 1 / _RATE)
    spectra = np.fft.rfft((windows - windows.mean(axis=1, keepdims=True)) * np.hanning(_WINDOW), _PADDED)
    # Of magnitudes, not powers, so that one resonance of a breath does not pass for a pitch.
    likeness = np.fft.irfft(np.abs(spectra) * ((hertz > _VOICE_HZ[0]) & (hertz < _VOICE_HZ[1])))
    return likeness[:, _RATE // _PITCH_HZ[1] : _RATE // _PITCH_HZ[0]].max(axis=1) > _LEAST_PERIODICITY * likeness[:, 0]
