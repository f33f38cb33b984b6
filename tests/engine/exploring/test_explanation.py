"""Models learn a planted cue, which their explanation must point to."""

import numpy as np
import pytest
from pandas import DataFrame

import tussis
from tests.engine.exploring.tables import recipe
from tests.sounds import write
from tussis.engine.audio.clip import Clip
from tussis.engine.exploring.patches import Patches

RATE = 16000
TIME = np.arange(round(1.2 * RATE)) / RATE
# Its band in Hz, its time in seconds, and its level. The burst lies from 0.2 to 0.6 s, and ends at 4 kHz.
CUES = {
    "sound": (1600, 2100, 0.36, 0.44, 0.25),
    "silence": (1600, 2100, 0.8, 1.15, 0.003),
    "above": (6000, 7500, 0, 2, 0.002),
}


def noise(random, low, high, start, stop, level):
    hertz = np.fft.rfftfreq(len(TIME), 1 / RATE)
    band = np.fft.irfft(np.fft.rfft(random.normal(size=len(TIME))) * ((low <= hertz) & (hertz <= high)))
    return level * band / band.std() * (np.minimum(TIME - start, stop - TIME) * 100).clip(0, 1)


def recording(seed, cue, amount=1):
    if cue == "cut":
        return Clip(recording(seed, "sound", 0).samples[: round((1.2 - 0.5 * amount) * RATE)], RATE)
    random = np.random.default_rng(seed)
    samples = noise(random, 0, 3900, 0.2, 0.6, 0.05) + noise(random, 0, 8000, -1, 2, 1e-4)
    return Clip((samples + amount * noise(random, *CUES[cue])).clip(-1, 1).astype(np.float32), RATE)


def model_of(cue, kind, folder, silence="trim"):
    amounts = [each % 2 for each in range(20 if kind == "number" else 12)]
    files = [str(write(folder / f"{seed}.wav", recording(seed, cue, each))) for seed, each in enumerate(amounts)]
    table = DataFrame({"file": files, "it": amounts})
    return tussis.train(table, "it", recipe(folder, "spectrum", silence), kind=kind, sound="noise")


def test_a_cue_in_the_sound_is_found_in_its_time_and_band(tmp_path):
    model = model_of("sound", "number", tmp_path)
    found = tussis.explain(recording(99, "sound").samples, model, rate=RATE, svg=tmp_path / "parts.svg")
    top = found.iloc[0]
    assert (top.low_hz, top.high_hz, top.place, top.effect > 0) == (1500, 2200, "sound", True)
    assert 0.36 < (top.start + top.end) / 2 < 0.44
    assert "outside the sound" not in found.attrs["summary"]
    assert "trained on" not in found.attrs["summary"]
    assert "Raises the score" in (tmp_path / "parts.svg").read_text()


def test_a_cue_in_the_silence_is_called_so(tmp_path, cli):
    model_of("silence", "yes-no", tmp_path, "keep").save(tmp_path / "m.tussis")
    status, printed = cli("explore", "explain", tmp_path / "1.wav", "--model", tmp_path / "m.tussis")
    assert status == 0
    for told in ("outside the sound", "only the silence changes the score by -", "trained on this"):
        assert told in printed
    long = write(tmp_path / "long.wav", Clip(np.tile(recording(0, "sound").samples, 26), RATE))
    assert "long.wav: is too long" in cli("explore", "explain", long, "--model", tmp_path / "m.tussis")[1]


def test_a_label_that_the_cut_gives_away_is_called_so(tmp_path):
    found = tussis.explain(recording(99, "cut", 0).samples, model_of("cut", "yes-no", tmp_path, "keep"), rate=RATE)
    assert "Cutting off the silence at both ends changes the score by +" in found.attrs["summary"]


def test_a_cue_above_the_sounds_band_is_called_so(tmp_path):
    model, samples = model_of("above", "classes", tmp_path), recording(99, "above").samples
    found = tussis.explain(samples, model, rate=RATE, towards="0")
    assert "speaks for “0”" in found.attrs["summary"]
    assert "above the sound's band changes the score by +" in found.attrs["summary"]
    with pytest.raises(tussis.TussisError, match="It has: 0, 1"):
        tussis.explain(samples, model, rate=RATE, towards="2")


def test_the_patches_add_up_to_the_recording_and_a_mask_touches_only_its_own():
    patches = Patches.of(clip := recording(0, "sound"), RATE)
    assert patches.alone(np.ones(patches.shape, bool)).samples == pytest.approx(clip.samples, abs=1e-5)
    changed = TIME[patches.masked(patches.one(3, 2)).samples != clip.samples]
    assert changed[[0, -1]] == pytest.approx(patches.times[3:5], abs=0.006)
