import stat
import subprocess
import sys
import time

import pytest

from tussis.engine.base.errors import TussisError
from tussis.engine.kiosk.folder import kiosk_folder
from tussis.engine.kiosk.pin import Pin
from tussis.engine.kiosk.station import checksum, load_pinned, load_station, pin_models, save_station
from tussis.engine.models import library
from tussis.engine.storage.folders import RESOURCES


def kiosk(*arguments, typed=""):
    command = [sys.executable, RESOURCES.parent / "main.py", "kiosk", *arguments]
    # With no terminal of its own, the PIN is read from standard input.
    return subprocess.run(command, input=typed, capture_output=True, text=True, start_new_session=True)


def test_wrong_tries_bring_a_growing_delay_that_survives_a_restart(station, monkeypatch):
    assert b"135790" not in (kiosk_folder() / "pin.json").read_bytes()
    for pin in ("", "12", "000000") * 3:
        with pytest.raises(TussisError, match="not the PIN"):
            Pin().unlock(pin)
    now = time.time()
    for later, pin, message in ((0, "135790", "in 30 s"), (31, "111111", "not the PIN"), (32, "135790", "in 59 s")):
        monkeypatch.setattr(time, "time", lambda later=later: now + later)
        with pytest.raises(TussisError, match=message):
            Pin().unlock(pin)
    monkeypatch.setattr(time, "time", lambda: now + 100)
    Pin().unlock("135790")
    Pin().unlock("135790")


def test_the_pin_can_be_reset_from_a_terminal_and_the_files_are_private(station):
    assert "at least 6 digits" in kiosk("--reset-pin", typed="12\n12\n").stderr
    assert kiosk("--reset-pin", typed="246801\n246801\n").returncode == 0
    assert [stat.S_IMODE(path.stat().st_mode) for path in (kiosk_folder(), kiosk_folder() / "pin.json")] == [
        0o700,
        0o600,
    ]
    Pin().unlock("246801")
    assert load_station() == station


def test_check_names_what_is_not_ready(station):
    next((kiosk_folder() / "models").iterdir()).write_text("?")
    save = (kiosk_folder() / "station.json").read_text()
    (kiosk_folder() / "station.json").write_text(save.replace('"pulse"', '"gone"').replace("vmic.monitor", ""))
    done = kiosk("--check")
    assert done.returncode == 1
    assert [line.split(":")[0] for line in done.stdout.splitlines()[:6] if "NOT READY" in line] == [
        "Models",
        "Microphone",
    ]
    (kiosk_folder() / "station.json").unlink()
    assert "Set-up: NOT READY" in kiosk("--check").stdout


def test_without_a_licence_only_models_without_opensmile_run(station):
    with pytest.raises(TussisError, match="“cold-voice” uses openSMILE"):
        save_station(station.model_copy(update={"licence": "neither"}))
    models = pin_models([library.Library.load().find("covid-cough-open")])
    save_station(station.model_copy(update={"licence": "neither", "models": models}))
    assert [model.card.name for model in load_pinned(load_station()).models] == ["covid-cough-open"]


def test_pinned_models_outlive_the_bundled_ones(station, monkeypatch, tmp_path):
    monkeypatch.setattr(library, "BUNDLED_FOLDER", tmp_path)
    assert list(map(checksum, load_pinned(load_station()).models)) == station.models
