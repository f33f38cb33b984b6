"""The diary's cost while it listens, and over a whole day: python -m tests.benchmarks.diary

First the real window listens to the virtual microphone while it is hidden. Then a day of sound is handed to the same
listener as fast as it takes it, with a clock to match. Last, the test for a change is run on simulated nights.
"""

import os
import resource
import tempfile
import time
from pathlib import Path

from tussis.__main__ import limit_library_threads

RATE, LISTENED_SECONDS, RUNS = 48_000, 60, 1000


def processor_seconds():
    return sum(sum(resource.getrusage(who)[:2]) for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))


def in_real_time(window, microphone, folder, wait):
    from tests.engine.sounds.synthetic import night
    from tests.sounds import write
    from tussis.engine.diary.shelf import start_diary

    player = microphone.play(write(Path(folder, "a.wav"), night(LISTENED_SECONDS + 20, [20, 50], RATE, -55)))
    start_diary("Real time")
    page = window.go_to("Diary")
    wait(3)
    page.listen_button.click()
    window.hide()
    wait(15)
    assert not window.listener.problem
    used = processor_seconds()
    wait(LISTENED_SECONDS)
    print(f"Hidden, it takes {(processor_seconds() - used) / LISTENED_SECONDS:.1%} of a core.")
    window.listener.stop()
    player.kill()


def for_a_day(window, wait):
    import psutil

    from tests.engine.sounds.synthetic import night
    from tussis.engine.diary.shelf import start_diary
    from tussis.engine.diary.store import DiaryStore
    from tussis.gui.diary import listener as module

    listener, path, clock = window.listener, start_diary("A day"), [time.time()]
    minute, sizes = night(60, [25], RATE, -55).samples.reshape(120, -1), []
    module.time = type("Clock", (), {"time": staticmethod(lambda: clock[0])})
    listener.microphone.start = lambda *_: listener.microphone._report(None)
    listener.start(path, "A day", "pulse")
    for number in range(24 * 60):
        for block in minute:
            clock[0] += 0.5
            listener.microphone.hear(block.copy())
        while not listener._worker.idle:
            wait(0.005)
        sizes += [psutil.Process().memory_info().rss / 1e6] * (number % 60 == 59)
    listener.stop()
    wait(1)
    with DiaryStore(path) as store:
        periods = store.periods()
    hours, coughs = sum(each.stop - each.start for each in periods) / 3600, sum(each.coughs for each in periods)
    print(f"{hours:.2f} hours in {len(periods)} period, with {coughs} of 4320 coughs, in {path.stat().st_size} bytes.")
    print(f"Memory: {sizes[0]:.0f} MB after an hour, {sizes[-1]:.0f} MB after a day, and at most {max(sizes):.0f} MB.")


def changes_found():
    from tests.diaries import nights
    from tussis.engine.diary.hours import listened_days
    from tussis.engine.diary.trend import find_trend

    for count in (1, 3):
        for later, spread in ((40, 0.35), (40, 0.6), (20, 0.35), (10, 0.35), (5, 0.35)):
            diaries = (nights([40] * count + [later] * count, seed, spread=spread) for seed in range(RUNS))
            share = sum(find_trend(listened_days(each)).verdict != "unclear" for each in diaries) / RUNS
            print(
                f"{count} nights at 40 an hour, then {count} at {later}, straying by {spread}: a change in {share:.0%}."
            )


def main():
    limit_library_threads()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from PySide6.QtCore import QEventLoop, QTimer
    from PySide6.QtWidgets import QApplication

    from tests.gui.virtual_microphone import VirtualMicrophone
    from tussis.engine.storage.settings import change_settings
    from tussis.gui.window import MainWindow

    def wait(seconds):
        loop = QEventLoop()
        QTimer.singleShot(round(seconds * 1000), loop.quit)
        loop.exec()

    _app, microphone = QApplication([]), VirtualMicrophone()
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= microphone.environment | {"TUSSIS_DATA": folder}
        change_settings(microphone="pulse")
        (window := MainWindow()).show()
        in_real_time(window, microphone, folder, wait)
        for_a_day(window, wait)
        window.close()
    microphone.close()
    changes_found()


if __name__ == "__main__":
    main()
