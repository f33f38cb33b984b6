"""Faults that a virtual microphone cannot show, on a stand-in for sounddevice."""

import sys
from types import SimpleNamespace

import numpy as np
import pytest

from tussis.engine.audio.devices import OPEN_STREAMS, find_microphones
from tussis.engine.audio.recorder import Recorder
from tussis.engine.base.errors import TussisError


class StereoOnlyStream:
    closed = False

    def __init__(self, samplerate, channels, callback, **_):
        if (samplerate, channels) != (44100, 2):
            raise OSError("Invalid sample rate")
        self.samplerate, self.channels, self.callback = samplerate, channels, callback

    def start(self):
        block = np.column_stack([np.zeros(441), np.linspace(-0.5, 0.5, 441)])
        self.callback(block, 441, None, SimpleNamespace(input_overflow=False))


@pytest.fixture
def devices(monkeypatch):
    listed = [
        {"name": "マイク", "index": index, "max_input_channels": 2, "default_samplerate": 44100.0} for index in (0, 1)
    ]
    stand_in = SimpleNamespace(
        query_devices=lambda: listed,
        InputStream=StereoOnlyStream,
        PortAudioError=OSError,
        default=SimpleNamespace(device=(1, 1)),
        _initialized=False,
        _initialize=lambda: None,
        _exit_handler=lambda: None,
        stop=lambda: None,
    )
    monkeypatch.setitem(sys.modules, "sounddevice", stand_in)
    yield listed
    OPEN_STREAMS.clear()


def test_a_device_that_refuses_the_rate_and_mono_is_recorded_in_its_own_format(devices):
    clip = Recorder("マイク", 1).clip()
    assert clip.rate == 44100
    np.testing.assert_allclose(clip.samples, np.linspace(-0.5, 0.5, 441), atol=1e-7)


def test_devices_with_one_name_are_kept_apart(devices):
    found = find_microphones()
    assert (found.names, found.default) == (["マイク", "マイク (2)"], "マイク (2)")


def test_a_device_is_found_again_by_name_when_its_index_changes(devices, monkeypatch):
    opened = []
    monkeypatch.setattr(
        sys.modules["sounddevice"],
        "InputStream",
        lambda **given: opened.append(given["device"]) or StereoOnlyStream(**given),
    )
    Recorder("マイク", 1)
    devices[0]["name"] = "USB"
    Recorder("マイク", 1)
    assert (opened[0], opened[-1]) == (0, 1)


def test_a_missing_device_is_never_replaced_by_another(devices):
    with pytest.raises(TussisError, match="“USB” is not connected"):
        Recorder("USB", 1)


def test_no_microphone_says_what_to_do(devices):
    devices.clear()
    with pytest.raises(TussisError, match="Plug one in"):
        find_microphones()
