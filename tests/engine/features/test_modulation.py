import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.sounds import cough
from tussis.engine.features.feature_set import feature_set

MODULATION = feature_set("modulation")


@pytest.mark.parametrize("hertz", [3, 12, 25])
def test_pulsing_noise_answers_most_at_its_own_rate(hertz):
    time = np.arange(48000) / 16000
    samples = np.random.default_rng(0).normal(0, 0.01, len(time)) * np.exp(2 * np.sin(2 * np.pi * hertz * time))
    strongest = MODULATION.columns()[MODULATION.describe(samples.astype(np.float32), 16000).argmax()]
    assert strongest.startswith(f"ripple_0_{hertz}Hz")


@given(st.floats(0.01, 1.9))
def test_the_gain_changes_nothing(gain):
    samples = cough(bursts=1).samples
    np.testing.assert_allclose(
        MODULATION.describe(samples * gain, 16000), MODULATION.describe(samples, 16000), atol=1e-3
    )


@given(st.integers(1, 3000), st.booleans())
def test_any_length_and_silence_give_finite_numbers(length, silent):
    values = MODULATION.describe(cough().samples[3200 : 3200 + length] * (not silent), 16000)
    assert values.shape == (len(MODULATION.columns()),)
    assert np.isfinite(values).all()
