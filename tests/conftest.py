import importlib
import os
import pickle
from pathlib import Path

import pytest
from hypothesis import settings

from tests.needs import need
from tussis.__main__ import limit_library_threads

SHARED = Path(__file__).resolve().parents[2] / "shared"

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("quick")
limit_library_threads()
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
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path_factory.mktemp("config")))


@pytest.fixture
def station():
    """A kiosk that is set up, with the PIN 135790."""
    from tussis.engine.kiosk.folder import kiosk_folder
    from tussis.engine.kiosk.pin import Pin
    from tussis.engine.kiosk.station import new_station, save_station
    from tussis.engine.models.library import Library

    kiosk_folder().mkdir()
    Pin().set("135790")
    made = new_station(
        "research", "pulse", "vmic.monitor", [Library.load().find(n) for n in ("covid-cough", "cold-voice")]
    ).model_copy(update={"test_cough_db": -20, "speaks": False})
    save_station(made)
    return made


@pytest.fixture(scope="session")
def shared():
    need(SHARED.is_dir(), "the real recordings in ../shared")
    return SHARED


@pytest.fixture(scope="session")
def once(tmp_path_factory):
    """Gives `make()`, or what it gave under that name to any worker of this run.

    Runs that go side by side can name one empty folder in TUSSIS_TESTS_COMMON.
    """
    from tussis.engine.storage.files import replacing

    own = tmp_path_factory.getbasetemp()
    folder = Path(os.environ.get("TUSSIS_TESTS_COMMON") or (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own))

    def made(name, make):
        if not (path := folder / "once" / name).exists():
            content = pickle.dumps(make())
            with replacing(path, durable=False) as scratch:
                scratch.write_bytes(content)
        return pickle.loads(path.read_bytes())

    return made


@pytest.fixture
def smile_once(once, monkeypatch):
    """openSMILE measures the same samples only once. Not for tests of caching, or of getting the same bits twice."""
    from tussis.engine.features.sets import smile
    from tussis.engine.storage.cache import digest

    run = smile.run_smile
    monkeypatch.setattr(smile, "run_smile", lambda *given: once(digest(*given), lambda: run(*given)))


@pytest.fixture(scope="session")
def unheard(shared, once):
    """The real recordings of these groups that the bundled sound classifier was not trained on."""
    from bundled_models.sounds.recordings import read_recordings
    from tussis.engine.jobs.job import Job

    kept_aside = once("unheard", lambda: [each for each in read_recordings(shared / "data", Job()) if each.kept_aside])
    return lambda *groups: [each for each in kept_aside if each.group in groups]


@pytest.fixture
def cli(capsys):
    """Runs the command line, and returns its exit status with all that it printed."""
    from tussis.engine.cli.app import run
    from tussis.engine.cli.desktop import Desktop
    from tussis.gui.system_libraries import check_window

    def call(*arguments):
        with pytest.raises(SystemExit) as ended:
            run([str(argument) for argument in arguments], Desktop(None, check_window))
        printed = capsys.readouterr()
        return ended.value.code or 0, printed.out + printed.err

    return call


@pytest.fixture
def try_in_rooms(monkeypatch):
    """Sets how many recordings are played in every room by default, which takes most of an evaluation's time.

    A report needs five for its table of the rooms.
    """

    def limit(count):
        for name in ("_FEWEST_TRIED", "_MOST_TRIED"):
            monkeypatch.setattr(f"tussis.engine.training.replays.{name}", count)

    return limit


@pytest.fixture
def quick_recipe(tmp_path):
    from tests.sounds import QUICK_RECIPE

    (tmp_path / "quick.toml").write_text(QUICK_RECIPE)
    return tmp_path / "quick.toml"


@pytest.fixture(scope="session")
def labelled_table(tmp_path_factory):
    """Read only."""
    from tests.sounds import corpus

    return corpus(tmp_path_factory.mktemp("corpus"))
