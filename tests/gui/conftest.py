import gc
import threading

import pytest
from PySide6.QtWidgets import QFileDialog

from tests.gui import virtual_microphone
from tests.needs import need
from tussis.engine.storage.settings import change_settings
from tussis.gui.theme import follow_system_theme
from tussis.gui.window import MainWindow


@pytest.fixture(scope="session")
def themed(qapp):
    follow_system_theme(qapp)
    # Or the collection after each window would walk through all the libraries again.
    gc.collect()
    gc.freeze()


@pytest.fixture
def open_window(themed, qtbot):
    """Fails the test if a closed window leaves a thread behind."""
    threads, windows = set(threading.enumerate()), []
    # As in the app: Qt objects are collected on the window's thread only.
    gc.disable()

    def make(kind=MainWindow, *, begun=True):
        """`begun` answers the first questions: no danger sign, and no cough."""
        window = kind()
        windows.append(window)
        window.show()
        if kind is MainWindow:
            microphone = window.screen_page.microphone
            qtbot.waitUntil(lambda: bool(microphone.available or microphone.problem), timeout=20_000)
            if begun:
                window.screen_page.start_view.lengths[None].click()
                window.screen_page.start_view.next_button.click()
        return window

    yield make
    for window in windows:
        getattr(window, "leave", window.close)()
        window.deleteLater()
    qtbot.waitUntil(lambda: set(threading.enumerate()) <= threads, timeout=10_000)
    qtbot.wait(1)
    gc.collect()
    gc.enable()


@pytest.fixture
def settle(qtbot):
    return lambda window: qtbot.waitUntil(lambda: window.state.analysis.idle, timeout=30_000)


@pytest.fixture
def saving_as(monkeypatch):
    """Answers the next save dialog."""

    def answer(path):
        monkeypatch.setattr(QFileDialog, "exec", lambda _: True)
        monkeypatch.setattr(QFileDialog, "selectedFiles", lambda _: [str(path)])
        return path

    return answer


@pytest.fixture
def microphone(monkeypatch):
    need(virtual_microphone.installed(), "PulseAudio and its ALSA plugin")
    virtual = virtual_microphone.VirtualMicrophone()
    for key, value in virtual.environment.items():
        monkeypatch.setenv(key, value)
    change_settings(microphone="pulse")
    yield virtual
    virtual.close()
