"""Opens the window."""

import gc
import os
import signal
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gui.kiosk.window import KioskWindow
    from gui.window import MainWindow


def open_window(*, kiosk: bool = False) -> int:
    try:
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        print(f"tussis: the window cannot open ({error}). The README lists the system packages.", file=sys.stderr)
        return 1
    from pyqtgraph.util.garbage_collector import GarbageCollector

    from gui.theme import follow_system_theme

    app = QApplication(sys.argv[:1])
    app.setApplicationName("Tussis")
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    follow_system_theme(app)
    window = _show_kiosk() if kiosk else _show_main_window()
    # Python may otherwise collect a Qt object on a worker thread, which crashes. Freezing keeps collections short.
    gc.freeze()
    _collector = GarbageCollector(interval=1.0)
    status = app.exec()
    if not window.workers_stopped:
        # A thread that is stuck in a library would hang or crash the interpreter's shutdown.
        os._exit(status)
    return status


def _show_main_window() -> "MainWindow":
    from engine.errors import TussisError
    from engine.settings import load_settings
    from gui.language import preferred_language, use_language
    from gui.window import MainWindow

    try:
        chosen = load_settings().language
    except TussisError:
        # The window reports this itself.
        chosen = None
    use_language(preferred_language(chosen))
    window = MainWindow()
    window.show()
    return window


def _show_kiosk() -> "KioskWindow":
    from gui.kiosk.window import KioskWindow

    window = KioskWindow()
    # A bare X server has no window manager to grant the full screen.
    window.setGeometry(window.screen().geometry())
    window.showFullScreen()
    return window
