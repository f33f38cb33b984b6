"""Opens the window."""

import gc
import os
import signal
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

    from tussis.gui.kiosk.window import KioskWindow
    from tussis.gui.window import MainWindow


def open_window(*, kiosk: bool = False) -> int:
    try:
        from PySide6.QtWidgets import QWidget  # noqa: F401
    except ImportError as error:
        _explain(str(error))
        return 1
    from pyqtgraph.util.garbage_collector import GarbageCollector

    from tussis.gui.theme import follow_system_theme

    app = _start_qt()
    app.setApplicationName("Tussis")
    app.setDesktopFileName("tussis")
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    follow_system_theme(app)
    if kiosk and not _is_only_kiosk(app):
        print("tussis: the kiosk is running already.", file=sys.stderr)
        return 0
    window = _show_kiosk() if kiosk else _show_main_window()
    # Python may otherwise collect a Qt object on a worker thread, which crashes. Freezing keeps collections short.
    gc.freeze()
    _collector = GarbageCollector(interval=1.0)
    status = app.exec()
    if not window.workers_stopped:
        # A thread that is stuck in a library would hang or crash the interpreter's shutdown.
        os._exit(status)
    return status


def _start_qt() -> QApplication:
    """Qt would abort the program if it has no screen, or lacks a library for it."""
    from PySide6.QtCore import QtMsgType, qInstallMessageHandler
    from PySide6.QtWidgets import QApplication

    said: list[str] = []

    def hear(kind: QtMsgType, _: object, message: str) -> None:
        said.append(message)
        if kind == QtMsgType.QtFatalMsg:
            _explain(said[0].strip())
            os._exit(1)

    previous = qInstallMessageHandler(hear)
    app = QApplication(sys.argv[:1])
    qInstallMessageHandler(previous)
    return app


def _explain(cause: str) -> None:
    from tussis.gui.system_libraries import window_problem

    print(f"tussis: the window cannot open. {window_problem(cause)}", file=sys.stderr, flush=True)


def _show_main_window() -> MainWindow:
    from tussis.engine.base.errors import TussisError
    from tussis.engine.storage.settings import load_settings
    from tussis.gui.language import preferred_language, use_language
    from tussis.gui.window import MainWindow

    try:
        chosen = load_settings().language
    except TussisError:
        # The window reports this itself.
        chosen = None
    use_language(preferred_language(chosen))
    window = MainWindow()
    window.show()
    return window


def _is_only_kiosk(app: QApplication) -> bool:
    """A desktop may start it twice, from its saved session and from the autostart entry."""
    from PySide6.QtCore import QLockFile

    from tussis.engine.kiosk.folder import kiosk_folder

    lock = QLockFile(str(kiosk_folder() / "lock"))
    app.aboutToQuit.connect(lambda: lock.unlock())
    lock.setStaleLockTime(0)
    # A power cut can leave the file empty. One that is in use cannot be removed.
    lock.removeStaleLockFile()
    return lock.tryLock(0) or lock.error() != QLockFile.LockError.LockFailedError


def _show_kiosk() -> KioskWindow:
    from tussis.gui.kiosk.window import KioskWindow

    window = KioskWindow()
    # A bare X server has no window manager to grant the full screen.
    window.setGeometry(window.screen().geometry())
    window.showFullScreen()
    return window
