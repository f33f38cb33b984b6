"""Rooms, noises and microphones made by other code than Tussis's own, so that they check it from outside."""

from functools import cache, partial

import numpy as np
import pyroomacoustics
from scipy.signal import butter, fftconvolve, lfilter, sosfilt
from scipy.stats import spearmanr

from tussis.engine.audio.clip import Clip
from tussis.engine.jobs.job import Job
from tussis.engine.screening.screen import screen_clip


def _as_file(samples, rate):
    return Clip((np.round(samples / np.abs(samples).max() * 25_000) / 32768).astype(np.float32), rate)


def _mixed(clip, noise, down_db):
    """Below the power of the 20 ms frames that hold the sound."""
    size = clip.rate // 50
    frames = clip.samples[: len(clip.samples) // size * size].reshape(-1, size).var(axis=1)
    gain = np.sqrt(frames[frames > frames.max() / 1000].mean() / noise.var()) * 10 ** (-down_db / 20)
    return _as_file(clip.samples + gain * noise, clip.rate)


def noisy(down_db, clip, pole=0.9):
    """With a `pole` of 0 the noise is white."""
    noise = lfilter([1], [1, -pole], np.random.default_rng(len(clip.samples)).normal(size=len(clip.samples)))
    return _mixed(clip, noise, down_db)


def talked_over(down_db, talks, clip):
    """By one of the `talks`, from across a living room."""
    talk = living_room(talks[len(clip.samples) % len(talks)]).at_rate(clip.rate).samples[clip.rate // 2 :]
    return _mixed(clip, np.resize(talk, len(clip.samples)), down_db)


@cache
def _response(size, seconds, metres, rate):
    absorption, order = pyroomacoustics.inverse_sabine(seconds, size)
    room = pyroomacoustics.ShoeBox(size, rate, materials=pyroomacoustics.Material(absorption), max_order=order)
    room.add_source([1.2, 1.1, 1.3])
    room.add_microphone([1.2 + 0.8 * metres, 1.1 + 0.6 * metres, 1.0])
    room.compute_rir()
    return room.rir[0][0]


def echoing(size, seconds, metres, clip):
    return _as_file(fftconvolve(clip.samples, _response(size, seconds, metres, clip.rate)), clip.rate)


def filtered(order, hertz, kind, clip):
    return _as_file(sosfilt(butter(order, hertz, kind, fs=clip.rate, output="sos"), clip.samples), clip.rate)


def over_a_desk(clip):
    response = np.zeros(clip.rate // 250)
    response[[0, clip.rate // 940, clip.rate // 355]] = 1, 0.6, 0.4
    return _as_file(fftconvolve(clip.samples, response), clip.rate)


living_room = partial(echoing, (5.5, 4.2, 2.6), 0.4, 0.7)
hall = partial(echoing, (18, 12, 7), 2, 7)
laptop = partial(filtered, 2, (200, 7000), "bandpass")
ORDINARY = {
    "noise 30 dB down": partial(noisy, 30),
    "a living room": living_room,
    "a laptop": laptop,
    "a desk": over_a_desk,
}
HARDER = {
    "noise 20 dB down": partial(noisy, 20),
    "white noise 20 dB down": partial(noisy, 20, pole=0),
    "noise 10 dB down": partial(noisy, 10),
    "nothing above 5.5 kHz": partial(filtered, 16, 5500, "lowpass"),
    "a hall": hall,
    "a muffled microphone": partial(filtered, 1, 1500, "lowpass"),
    "a noisy living room on a laptop": lambda clip: laptop(noisy(30, living_room(clip))),
}


def results_in(conditions, model, clips):
    """By condition, each clip's result or None. Only the clips that are scored as recorded count."""

    def result(clip):
        return next(iter(screen_clip(clip, [model], Job(workers=0)).results), None)

    def screened(clip):
        return (first := result(clip)) and [first, *(result(change(clip)) for change in conditions.values())]

    rows = list(filter(None, Job().map(screened, clips, "")))
    return dict(zip(["as recorded", *conditions], zip(*rows, strict=True), strict=True))


def movement(before, after):
    """The share that is still scored, their rank correlation, and their mean's shift in standard deviations."""
    pairs = np.array([(old.score, new.score) for old, new in zip(before, after, strict=True) if new]).reshape(-1, 2)
    if len(pairs) < 5:
        return len(pairs) / len(before), np.nan, np.nan
    spread = np.std([each.score for each in before])
    return len(pairs) / len(before), spearmanr(pairs)[0], np.diff(pairs).mean() / spread
