"""Records from one microphone, and notices the ways in which that fails without an error."""

import time
from typing import Any

from tussis.engine.audio.clip import Clip
from tussis.engine.audio.devices import OPEN_STREAMS, input_devices, listed_name, portaudio
from tussis.engine.audio.ring import Ring
from tussis.engine.base.arrays import Floats
from tussis.engine.base.errors import TussisError
from tussis.engine.words.language import tr

_PREFERRED_RATE = 48000
_PATIENCE_SECONDS = 1.5
# Room for what arrives between the time limit and the stop, so that the start is not overwritten.
_SPARE_SECONDS = 5


class Recorder:
    """Opening and closing can block. Everything else returns at once."""

    def __init__(self, microphone: str, longest_seconds: float) -> None:
        sound = portaudio()
        devices = input_devices()
        device = devices.get(listed_name(microphone, devices))
        if device is None:
            raise TussisError(
                tr(
                    "The microphone “{microphone}” is not connected. Plug it in, or choose another.",
                    microphone=microphone,
                )
            )
        self.overflows = 0
        self._ended = False
        self._heard = False
        try:
            sound.stop()
            self._stream = self._open(device)
            self.rate = round(self._stream.samplerate)
            self._longest = round(longest_seconds * self.rate)
            self._ring = Ring(self._longest + _SPARE_SECONDS * self.rate, self._stream.channels)
            self._stream.start()
            OPEN_STREAMS.add(self._stream)
        except sound.PortAudioError as error:
            raise TussisError(
                tr(
                    "The microphone “{microphone}” cannot be opened ({cause}). Close any program that is using it, or "
                    "choose another.",
                    microphone=microphone,
                    cause=error.args[0],
                )
            ) from error
        self._read = 0
        self._last_arrival = time.monotonic()

    @property
    def full(self) -> bool:
        return self._ring.written >= self._longest

    def fresh_samples(self) -> Floats:
        """What has arrived since the last call."""
        start, self._read = self._read, self._ring.written
        samples = Clip.from_channels(self._ring.read(start, self._read).T, self.rate).samples
        if len(samples):
            self._last_arrival = time.monotonic()
            self._heard = self._heard or bool(samples.any())
        return samples

    def failure(self) -> str | None:
        """Why no more sound will come. Goes by the last call of `fresh_samples`."""
        if self._ended or time.monotonic() - self._last_arrival > _PATIENCE_SECONDS:
            return tr("The microphone was unplugged or stopped answering. What it had recorded is kept.")
        return None

    def warning(self) -> str | None:
        if not self._heard and self._read > _PATIENCE_SECONDS * self.rate:
            return tr(
                "The microphone delivers only silence. Unmute it, and allow Tussis to use it in your system's "
                "privacy settings."
            )
        return None

    def clip(self) -> Clip:
        return Clip.from_channels(self._ring.read(0, self._longest).T, self.rate)

    def wipe(self) -> None:
        """Forget all that was heard. Recording goes on."""
        self._read = self._ring.written
        self._ring.wipe()

    def close(self) -> None:
        self._stream.close()

    def _open(self, device: dict[str, Any]) -> Any:
        sound = portaudio()
        options = {"device": device["index"], "dtype": "float32", "latency": "high"}
        callbacks = {"callback": self._receive, "finished_callback": self._finish}
        own_rate, own_channels = device["default_samplerate"], device["max_input_channels"]
        for rate, channels in ((_PREFERRED_RATE, 1), (own_rate, 1)):
            try:
                return sound.InputStream(samplerate=rate, channels=channels, **options, **callbacks)
            except sound.PortAudioError:
                continue
        return sound.InputStream(samplerate=own_rate, channels=own_channels, **options, **callbacks)

    def _receive(self, block: Floats, _frames: int, _time: object, status: Any) -> None:
        self._ring.write(block)
        self.overflows += status.input_overflow

    def _finish(self) -> None:
        self._ended = True
