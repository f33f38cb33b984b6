"""How soon the window paints, and whether it stalls: python -m tests.benchmarks.window [COUGH VOWEL]

Each run is a new process that starts the app as main.py does. Files are opened as soon as the window is ready.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tussis.__main__ import limit_library_threads

RUNS = 5


def measure(launched, paths):
    limit_library_threads()
    from PySide6.QtCore import QEvent, QObject, Qt, QTimer
    from PySide6.QtWidgets import QApplication

    from tussis.gui.start import open_window
    from tussis.gui.window import MainWindow

    found = {"longest gap while starting, ms": 0, "longest gap during analysis, ms": 0, "slowest result, s": 0}

    class Watcher(QObject):
        def __init__(self, window):
            super().__init__(window)
            self.window, self.opened, self.last = window, None, None
            self.timer = QTimer(self, interval=1, timerType=Qt.PreciseTimer, timeout=self.tick)

        def eventFilter(self, _, event):
            if event.type() == QEvent.Paint and self.last is None:
                self.last = time.perf_counter()
                QTimer.singleShot(0, self.painted)
            return False

        def painted(self):
            found["first paint, s"], self.last = time.time() - launched, time.perf_counter()
            self.timer.start()

        def tick(self):
            now, page = time.perf_counter(), self.window.screen_page
            key = "longest gap during analysis, ms" if self.opened else "longest gap while starting, ms"
            found[key], self.last = max(found[key], (now - self.last) * 1000), now
            if not self.window.state.analysis.idle or not (page.microphone.available or page.microphone.problem):
                return
            if self.opened:
                assert page.step_view.next_button.isEnabled(), page.step_view.notice.text()
                found["slowest result, s"] = max(found["slowest result, s"], now - self.opened)
                page.step_view.next_button.click()
            else:
                page.start_view.lengths[None].click()
                page.start_view.next_button.click()
            if paths:
                self.opened = time.perf_counter()
                page.open_file(Path(paths.pop(0)))
            else:
                page.symptoms_view.skip_button.click()
                self.timer.stop()
                QTimer.singleShot(0, self.finish)

        def finish(self):
            gap = (time.perf_counter() - self.last) * 1000
            found["longest gap during analysis, ms"] = max(found["longest gap during analysis, ms"], gap)
            self.window.close()
            QApplication.quit()

    # Qt would print an error in a slot and carry on for ever.
    sys.excepthook = lambda *error: (sys.__excepthook__(*error), os._exit(1))
    show = MainWindow.show
    MainWindow.show = lambda window: (window.installEventFilter(Watcher(window)), show(window))
    open_window()
    print(json.dumps(found))


def main():
    from tests.engine.sounds.synthetic import cough, vowel
    from tests.sounds import write

    with tempfile.TemporaryDirectory() as folder:
        made = [write(Path(folder, "cough.wav"), cough(bursts=9)), write(Path(folder, "vowel.wav"), vowel(seconds=8))]
        command = [sys.executable, "-m", __spec__.name, "--child"]
        environment = os.environ | {"TUSSIS_DATA": folder}
        runs = [
            json.loads(subprocess.check_output([*command, str(time.time()), *(sys.argv[1:] or made)], env=environment))
            for _ in range(RUNS)
        ]
    for key in sorted(runs[0]):
        values = [run[key] for run in runs]
        print(f"{key:34} median {statistics.median(values):7.2f}   worst {max(values):7.2f}")


if __name__ == "__main__":
    measure(float(sys.argv[2]), sys.argv[3:]) if sys.argv[1:2] == ["--child"] else main()
