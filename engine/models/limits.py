"""The noise, talk, echo and bandwidth that a model takes."""

from tussis.engine.base.errors import Problem
from tussis.engine.base.schema import Record
from tussis.engine.rooms.acoustics import Acoustics
from tussis.engine.words.language import tr


class Limits(Record):
    """The worst of each measure of `Acoustics` that is still scored."""

    noise_db: float
    echo_seconds: float
    bandwidth_hz: float
    talk_db: float = 26
    """By default the safe limit, as for the models from before talk was measured."""

    def problem(self, found: Acoustics) -> Problem | None:
        # Noise hides the end of a sound, and so passes for echo. It is named first.
        if found.noise_db < self.noise_db:
            reason = tr(
                "There is too much noise: the background is {found:d} dB below the sound, and must be at least "
                "{limit:d} dB below. Switch off fans and music, move closer to the microphone, and leave a quiet "
                "moment before the sound.",
                found=int(found.noise_db),
                limit=round(self.noise_db),
            )
            return Problem("too noisy", reason)
        if found.talk_db is not None and found.talk_db < self.talk_db:
            reason = tr(
                "A voice or music sounds in the background. Switch off the television or the radio, wait until nobody "
                "talks, and record again."
            )
            return Problem("talk in the background", reason)
        if (found.echo_seconds or 0) > self.echo_seconds:
            reason = tr(
                "The sound dies away too slowly, as it does in a room that echoes. Move closer to the microphone, or "
                "to a smaller room with carpets or curtains."
            )
            return Problem("too much echo", reason)
        if found.bandwidth_hz < self.bandwidth_hz:
            reason = tr(
                "The recording holds nothing above {found:.1f} kHz, and the model needs {limit:.1f} kHz. Use the "
                "computer's own microphone or a wired one, not a telephone line or a Bluetooth headset.",
                found=found.bandwidth_hz // 100 / 10,
                limit=self.bandwidth_hz / 1000,
            )
            return Problem("narrow band", reason)
        return None


def safe_limits(sound: str, lowest_rate: int) -> Limits:
    """For a model of which nothing more was shown. A voice fades slowly, and has little treble, in any room."""
    cough = sound == "cough"
    return Limits(
        noise_db=35 if cough else 28,
        echo_seconds=0.35 if cough else 3,
        bandwidth_hz=min(6800 if cough else 4200, 0.43 * lowest_rate if lowest_rate > 8000 else 2500),
    )
