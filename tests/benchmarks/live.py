"""The live view on the virtual microphone: python -m tests.benchmarks.live COUGH VOWEL

It counts the waveform's repaints and the whole program's processor time, with the analysis that runs meanwhile.
"""

import os
import resource
import sys
import tempfile
import time

from tests.gui.virtual_microphone import VirtualMicrophone
from tussis import __main__ as program

SECONDS = 6


def visit(window, microphone, paths):
    """Yields what it waits for."""
    from PySide6.QtCore import QEvent, QObject

    class Paints(QObject):
        count = 0

        def eventFilter(self, _, event):
            self.count += event.type() == QEvent.Paint
            return False

    page, paints = window.screen_page, Paints()
    view = page.step_view
    view.waveform.viewport().installEventFilter(paints)
    yield lambda: page.microphone.available and window.state.analysis.idle
    page.start_view.lengths[None].click()
    page.start_view.next_button.click()
    for path in paths:
        view.record_button.click()
        yield lambda: view.live and view.live.picture.stop > 0.2
        microphone.play(path)
        began, used, paints.count = time.perf_counter(), time.process_time(), 0
        yield lambda: time.perf_counter() > began + SECONDS or not page.microphone.recording  # noqa: B023
        stopped = time.perf_counter()
        rate, load = paints.count / (stopped - began), (time.process_time() - used) / (stopped - began)
        view.record_button.click()
        yield view.next_button.isEnabled
        waited = time.perf_counter() - stopped
        print(f"{view.title.text()}: {rate:.0f} frames a second, {load:.0%} of a core, result after {waited:.3f} s")
        view.next_button.click()
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


def main():
    program.limit_library_threads()
    from PySide6.QtCore import QTimer

    from tussis.engine.storage.settings import change_settings
    from tussis.gui.window import MainWindow

    def show(window, plain=MainWindow.show):
        def go_on():
            if not waiting[0]():
                QTimer.singleShot(2 if window.screen_page.job_bar.busy else 5, go_on)
            elif condition := next(steps, None):
                waiting[0] = condition
                go_on()
            else:
                window.close()

        steps, waiting = visit(window, microphone, sys.argv[1:]), [lambda: True]
        plain(window)
        go_on()

    microphone = VirtualMicrophone()
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= microphone.environment | {"TUSSIS_DATA": folder}
        change_settings(microphone="pulse")
        # Qt would print an error in a slot and carry on for ever.
        sys.excepthook = lambda *error: (sys.__excepthook__(*error), microphone.close(), os._exit(1))
        MainWindow.show = show
        program.open_window()
        microphone.close()


if __name__ == "__main__":
    main()
