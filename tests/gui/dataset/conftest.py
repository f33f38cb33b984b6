import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFileDialog

from tests.engine.sounds.synthetic import cough
from tests.gui.dataset.steps import shown
from tests.sounds import write
from tussis.gui.dataset.import_dialog import ImportDialog


@pytest.fixture
def rest(qtbot):
    def wait(window):
        workers = (window.state.training, window.state.viewer, window.state.analysis)
        qtbot.waitUntil(lambda: all(worker.idle for worker in workers), timeout=300_000)

    return wait


@pytest.fixture
def import_into(rest, monkeypatch):
    def run(window, source, answer=lambda dialog: None):
        page = window.go_to("Dataset")
        monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(source), ""))
        monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(source))
        (page.folder_button if source.is_dir() else page.table_button).click()
        rest(window)
        answer(dialog := shown(ImportDialog))
        dialog.import_button.click()
        rest(window)
        return page.workspace

    return run


@pytest.fixture
def press(qtbot, rest):
    def keys(window, key, modifier=Qt.NoModifier):
        window.activateWindow()
        qtbot.waitUntil(window.isActiveWindow)
        qtbot.keyClick(QApplication.focusWidget(), key, modifier)
        rest(window)

    return keys


@pytest.fixture
def folder(tmp_path):
    for seed, name in enumerate(("ill/a", "ill/b", "well/c")):
        write(tmp_path / f"study/{name}.wav", cough(seed))
    return tmp_path / "study"
