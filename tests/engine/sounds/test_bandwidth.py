import numpy as np
import pytest

from tests.sounds import cough, write
from tussis.engine.audio.clip import Clip
from tussis.engine.audio.files import read_clip
from tussis.engine.rooms.effects import coded
from tussis.engine.sounds.bandwidth import is_telephone_band

STORES = {
    "16 bits": lambda clip, folder: read_clip(write(folder / "a.wav", clip, subtype="PCM_16")),
    "mp3": lambda clip, _: coded(clip, "libmp3lame", 64_000),
    "opus": lambda clip, _: coded(clip, "libopus", 32_000),
}


@pytest.mark.parametrize("store", STORES)
@pytest.mark.parametrize("rate", [16_000, 48_000])
@pytest.mark.parametrize("first_rate", [8000, 16_000])
def test_the_band_is_known_however_it_is_stored(first_rate, rate, store, tmp_path):
    clip = STORES[store](cough(rate=first_rate).at_rate(rate), tmp_path)
    assert is_telephone_band(clip) == (first_rate == 8000)


def test_a_low_rate_is_telephone_band():
    assert is_telephone_band(cough(rate=8000))


def test_clipped_peaks_do_not_hide_a_narrow_band():
    samples = cough(rate=8000).at_rate(48_000).samples
    assert is_telephone_band(Clip(samples.clip(-0.3, 0.3), 48_000))


@pytest.mark.parametrize("length", [0, 10, 160_000])
def test_silence_is_not_called_telephone_band(length):
    assert not is_telephone_band(Clip(np.zeros(length, np.float32), 16_000))


def test_real_calls_are_told_from_real_wideband_coughs(unheard):
    calls, wideband = (
        [each.clip for each in unheard(group)] for group in ("call-centre coughs", "Coswara heavy coughs")
    )
    assert all(is_telephone_band(coded(clip.at_rate(48_000), "libopus", 24_000)) for clip in calls[:20])
    assert sum(map(is_telephone_band, wideband[:50])) <= 2
