"""How loud other voices are around a recording's coughs. The sound classifier overlooks those that are fainter."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from engine.arrays import Flags, Integers
from engine.audio.clip import Clip
from engine.sounds.detection import detect, frames_of, hear
from engine.sounds.frames import FRAMES_PER_SECOND, nearby_maximum

NO_TALK_DB = 90.0

_ECHO_FRAMES, _ONSET_FRAMES, _REACH_FRAMES = 10, 4, 60
_FEWEST_FRAMES, _MOST_FRAMES = 20, 150
_SHARE = 0.15
_ABOVE_STEADY, _FAINTEST = 2, 1e-5
_RATE, _WINDOW, _PADDED = 8000, 400, 1024
_VOICE_HZ, _PITCH_HZ = (100, 2500), (70, 400)
_LEAST_PERIODICITY = 0.3


def talk_db(clip: Clip) -> float | None:
    """How far below the coughs voiced sound fills a share of the pauses beside them. None without coughs."""
    power, detection = hear(clip).power, detect(clip)
    if not (detection.holds("cough") and detection.coughs):
        return None
    coughing = frames_of(detection.coughs, len(power))
    sound = power[coughing & (power >= power[coughing].max() / 1000)].mean()
    pauses = nearby_maximum(coughing.astype(float), _ECHO_FRAMES, _ONSET_FRAMES) == 0
    near = np.flatnonzero(pauses & (nearby_maximum(coughing.astype(float), _REACH_FRAMES, _REACH_FRAMES) > 0))
    if len(near) < _FEWEST_FRAMES:
        return NO_TALK_DB
    near = near[:: len(near) // _MOST_FRAMES + 1]
    # A hum has a pitch too, but does not come and go.
    talking = power[near] > max(_ABOVE_STEADY * np.quantile(power[pauses], 0.1), _FAINTEST * sound)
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
