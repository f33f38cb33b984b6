"""Whether a recording holds the frequencies that a model learnt from."""

from tussis.engine.audio.clip import Clip
from tussis.engine.sounds.bandwidth import is_telephone_band
from tussis.engine.words.language import tr

TELEPHONE_RATE = 8000


def true_rate(clip: Clip, sound: str) -> int:
    """The sample rate that the content fills, which is less than the file's if it was resampled upwards."""
    return min(clip.rate, TELEPHONE_RATE) if sound == "cough" and is_telephone_band(clip) else clip.rate


def band_problem(rate: int, lowest_rate: int) -> str | None:
    if rate >= lowest_rate:
        return None
    cause = (
        tr("The recording has telephone quality, and lacks high frequencies that the model needs.")
        if rate <= TELEPHONE_RATE
        else tr(
            "The recording was sampled at {rate:g} kHz, and lacks high frequencies that the model needs.",
            rate=rate / 1000,
        )
    )
    remedy = tr(
        "Record at {lowest_rate:g} kHz or more, and not over a telephone line or a Bluetooth headset.",
        lowest_rate=lowest_rate / 1000,
    )
    return f"{cause} {remedy}"
