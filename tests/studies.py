"""A small study with a label of each kind, two sounds and some answers."""

import numpy as np
import pandas as pd

from tests.engine.sounds.synthetic import cough, vowel
from tests.sounds import write
from tussis.engine.audio.clip import Clip

CLASSES = {"COVID-19": -0.9, "=flu": 0, "Healthy": 0.9}
RECIPE = """
description = "Quick."
preparation = { rate = 16000 }
validation = { folds = 3, inner_folds = 2, tried = 0 }

[[members]]
features = "mfcc"
columns = "^mfcc[1-3]_mean"
learner = { kind = "svm", c = [0.01, 1] }
"""
JOINED = f'answers = ["fever", "age", "ward"]{RECIPE}sound = ["cough", "vowel"]\n'


def tilted(clip, tilt):
    samples = np.convolve(clip.samples, [1, tilt], "same")
    return Clip((0.4 * samples / np.abs(samples).max()).astype(np.float32), clip.rate)


def sounds_of(person):
    """The tilt of the spectrum follows the class, and a little of it is the person's own."""
    tilt = list(CLASSES.values())[person % 3] + np.random.default_rng(person).uniform(-0.1, 0.1)
    # With some breath, or voices as regular as these would pass for copies of each other.
    voice = Clip(vowel(person, 16_000).samples * np.random.default_rng(person).normal(1, 0.1, 32_000), 16_000)
    return tilt, {"cough": tilted(cough(person), tilt), "vowel": tilted(voice, tilt)}


def study(folder, people=range(30)):
    """Every seventh person gave no vowel."""
    rows = []
    for person in people:
        tilt, sounds = sounds_of(person)
        for sound in ["cough", *["vowel"] * bool(person % 7)]:
            labels = {"illness": list(CLASSES)[person % 3], "severity": round(50 + 20 * tilt, 1), "covid": tilt < -0.5}
            answers = {"fever": person % 6 in (0, 1), "age": 20 + person * 7 % 50, "ward": "AB"[person // 3 % 2]}
            file = write(folder / f"{person}/{sound}.wav", sounds[sound])
            rows.append({"file": str(file), "speaker": f"p{person}", "sound": sound} | labels | answers)
    (folder / "one.toml").write_text(RECIPE)
    (folder / "joined.toml").write_text(JOINED)
    return pd.DataFrame(rows)
