import sys

import pytest

from tests import program
from tests.gui.virtual_microphone import VirtualMicrophone, installed
from tests.needs import need
from tussis.engine.storage.folders import data_folder
from tussis.gui import system_libraries


def line(printed, part):
    return next(each for each in printed.splitlines() if f"  {part}: " in each)


def test_each_fault_is_named_with_its_remedy(cli, tmp_path, monkeypatch):
    for name, content in (
        ("settings.json", "{"),
        ("models/bad.tussis", "?"),
        ("networks/resnet50/model.safetensors", "?"),
    ):
        (data_folder() / name).parent.mkdir(parents=True, exist_ok=True)
        (data_folder() / name).write_text(content)
    (tmp_path / "file").touch()
    monkeypatch.setenv("TUSSIS_CACHE", str(tmp_path / "file/cache"))
    monkeypatch.delitem(sys.modules, "sounddevice", raising=False)
    monkeypatch.setattr("ctypes.util.find_library", lambda _: None)
    status, printed = cli("doctor")
    assert status == 1
    for part, remedy in {
        "Microphone": "apt install libportaudio2",
        "Models": "Delete such a file",
        "Networks": "tussis models fetch resnet50",
        "Settings": "Correct it, or delete it",
        "Cache folder": "set TUSSIS_CACHE",
    }.items():
        assert line(printed, part).startswith("PROBLEM")
        assert remedy in line(printed, part)
    assert line(printed, "Data folder").startswith("ok")


def test_a_sound_installation_passes_and_a_silent_microphone_does_not(tmp_path):
    need(installed(), "PulseAudio and its ALSA plugin")
    from tests.sounds import vowel, write
    from tussis.engine.storage.settings import change_settings

    change_settings(microphone="pulse")
    microphone = VirtualMicrophone()
    try:
        silent = program.run("doctor", **microphone.environment)
        player = microphone.play(write(tmp_path / "a.wav", vowel(rate=16000, seconds=30)))
        sound = program.run("doctor", **microphone.environment)
        player.kill()
        player.wait()
    finally:
        microphone.close()
    assert (silent[0], sound[0]) == (1, 0), sound[1]
    assert "privacy settings" in line(silent[1], "Microphone")


@pytest.mark.parametrize(("library", "package"), [("libEGL.so.1", "libegl1"), ("libxcb-icccm.so.4", "libxcb-icccm4")])
def test_the_window_names_the_package_of_the_library_that_is_really_missing(tmp_path, library, package):
    # The loader stops at an empty file of that name, as it would if there were none.
    (tmp_path / library).touch()
    status, printed = program.run(LD_LIBRARY_PATH=str(tmp_path), QT_QPA_PLATFORM="xcb", DISPLAY=None)
    assert status == 1
    assert package in printed.partition("sudo apt install")[2].split()
    assert len(printed.splitlines()) == 1


def test_without_a_screen_the_window_says_so(monkeypatch):
    monkeypatch.setattr(system_libraries, "_loads", lambda _: True)
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    assert "no screen" in system_libraries.window_problem("could not connect")
