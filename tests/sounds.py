"""Synthetic sounds and small corpora."""

import av
import numpy as np
import soundfile

from tussis.engine.audio.clip import Clip


def cough(seed=0, rate=16000, bright=False, bursts=3):
    """Decaying bursts of noise. Bright ones have more treble, which gives a model something to learn."""
    random = np.random.default_rng(seed)
    parts = [np.zeros(rate // 5)]
    for _ in range(bursts):
        length = int(rate * random.uniform(0.25, 0.35))
        noise = np.convolve(random.normal(size=length), [1, random.uniform(0.1, 0.5) * (-1 if bright else 1)], "same")
        parts += [noise * np.exp(-4 * np.arange(length) / length), np.zeros(rate // 5)]
    samples = np.concatenate(parts)
    samples = 0.5 * samples / np.abs(samples).max() + random.normal(0, 1e-4, len(samples))
    return Clip(samples.astype(np.float32), rate)


def vowel(seed=0, rate=48000, seconds=2.0):
    random = np.random.default_rng(seed)
    time = np.arange(int(rate * seconds)) / rate
    pitch = random.uniform(110, 180)
    phase = 2 * np.pi * pitch * (time + 0.0003 * np.sin(2 * np.pi * 5 * time))
    harmonics = np.arange(1, int(3800 / pitch))
    formants = sum(1 / (1 + ((harmonics * pitch - centre) / 110) ** 2) for centre in (730, 1090, 2440))
    samples = (np.sin(np.outer(phase, harmonics)) * (formants + 0.3) / harmonics).sum(axis=1)
    samples = 0.3 * samples / np.abs(samples).max() * np.minimum(1, 10 * np.minimum(time, seconds - time))
    return Clip((samples + random.normal(0, 1e-3, len(time))).astype(np.float32), rate)


def write(path, clip, **options):
    path.parent.mkdir(parents=True, exist_ok=True)
    soundfile.write(path, clip.samples, clip.rate, **options)
    return path


def encode(path, clip, container, codec, bit_rate=None, **options):
    with av.open(str(path), "w", format=container, options=options) as file:
        stream = file.add_stream(codec, rate=clip.rate, layout="mono")
        if bit_rate:
            stream.cctx.bit_rate = bit_rate
        frame = av.AudioFrame.from_ndarray(clip.samples[None], format="flt", layout="mono")
        frame.rate = clip.rate
        for packet in [*stream.encode(frame), *stream.encode(None)]:
            file.mux(packet)
    return path


def corpus(folder, people=24, first_seed=0, clips_each=1):
    """A table of coughs in which every third person is ill, and sounds brighter."""
    lines = ["file,speaker,asthma,date,sex"]
    for person in range(first_seed, first_seed + people):
        ill = person % 3 == 0
        for take in range(clips_each):
            write(folder / f"audio/{person}-{take}.wav", cough(person * 10 + take, bright=ill, bursts=2))
            details = f"{'yes' if ill else 'no'},2020-0{4 + person % 2}-{13 + person % 9},{'fm'[person // 2 % 2]}"
            lines.append(f"audio/{person}-{take}.wav,p{person},{details}")
    (folder / "labels.csv").write_text("\n".join(lines) + "\n")
    return folder / "labels.csv"


QUICK_RECIPE = """
description = "Quick."
preparation = { rate = 16000 }
validation = { folds = 3, inner_folds = 2, tried = 0 }

[[members]]
features = "egemaps"
learner = { kind = "svm", c = [0.01, 1] }
"""
