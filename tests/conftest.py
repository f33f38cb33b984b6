import importlib
import os
from pathlib import Path

import pytest
from hypothesis import settings

SHARED = Path(__file__).resolve().parents[2] / "shared"

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("quick")
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

try:
    importlib.import_module("PySide6.QtWidgets")
    pytest_plugins = ["pytestqt.plugin"]
except ImportError as error:
    if os.environ.get("CI"):
        raise
    collect_ignore = ["gui"]
    qt_problem = error

    def pytest_terminal_summary(terminalreporter):
        terminalreporter.write_line(f"The window's tests did not run, because Qt cannot load: {qt_problem}")


@pytest.fixture(autouse=True)
def private_folders(tmp_path_factory, monkeypatch):
    """No test reads or writes the real settings, models or cache."""
    monkeypatch.setenv("TUSSIS_DATA", str(tmp_path_factory.mktemp("data")))
    monkeypatch.setenv("TUSSIS_CACHE", str(tmp_path_factory.mktemp("cache")))


@pytest.fixture(scope="session")
def shared():
    if not SHARED.is_dir():
        pytest.skip("needs the real recordings in ../shared")
    return SHARED
