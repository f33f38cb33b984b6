"""Whether a recording holds the frequencies that a model learnt from."""

from engine.audio.clip import Clip
from engine.sounds.bandwidth import is_telephone_band

TELEPHONE_RATE = 8000


def true_rate(clip: Clip, sound: str) -> int:
    """The sample rate that the content fills, which is less than the file's if it was resampled upwards."""
    return min(clip.rate, TELEPHONE_RATE) if sound == "cough" and is_telephone_band(clip) else clip.rate


def band_problem(rate: int, lowest_rate: int) -> str | None:
    if rate >= lowest_rate:
        return None
    quality = "has telephone quality" if rate <= TELEPHONE_RATE else f"was sampled at {rate / 1000:g} kHz"
    return (
        f"The recording {quality}, and lacks high frequencies that the model needs. "
        f"Record at {lowest_rate / 1000:g} kHz or more, and not over a telephone line or a Bluetooth headset."
    )
