"""A soak of the kiosk's real window, faster than real time: python -m tests.benchmarks.kiosk [VISITS]

Linux only. Sound is handed to the station where the microphone's would arrive, in blocks of a quarter of a second.
"""

import gc
import os
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from tests.engine.sounds.synthetic import cough, vowel
from tussis.engine.kiosk.folder import make_private
from tussis.engine.kiosk.pin import Pin
from tussis.engine.kiosk.station import new_station, save_station
from tussis.engine.kiosk.visits import Visits
from tussis.engine.models.library import Library
from tussis.engine.words.language import LANGUAGES
from tussis.gui.kiosk import pages
from tussis.gui.kiosk.result_page import ResultPage
from tussis.gui.kiosk.window import KioskWindow
from tussis.gui.open_microphone import OpenMicrophone
from tussis.gui.theme import follow_system_theme

RATE, WARM_UP = 48000, 50


def usage():
    gc.collect()
    megabytes = int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6
    return np.array([megabytes, *(len(list(Path("/proc/self", name).iterdir())) for name in ("task", "fd"))])


def main(count):
    app = QApplication([])
    follow_system_theme(app)
    gc.disable()
    make_private()
    Pin().set("135790")
    models = [Library.load().find(name) for name in ("covid-cough", "cold-voice")]
    save_station(new_station("research", "", "", models).model_copy(update={"keep_days": 1}))
    OpenMicrophone.start = lambda microphone, *_: microphone._report(None)
    window = KioskWindow()
    window.resize(1366, 768)
    window.show()
    room, heard, failures = np.random.default_rng(0).normal(0, 2e-4, RATE * 9).astype(np.float32), 0, 0

    def turn():
        app.processEvents()
        app.sendPostedEvents(None, QEvent.DeferredDelete)

    def make(clip):
        nonlocal heard
        page, stream = window.page, room.copy()
        stream[RATE : RATE + len(clip.samples)] += clip.samples
        for block in np.split(stream, 36):
            if window.state.analysis.idle:
                window.flow.microphone.hear(block)
                heard += len(block) / RATE
        while not window.state.analysis.idle:
            turn()
            time.sleep(0.002)
        assert window.page is not page, "the station did not hear the sound"

    window.flow.microphone.hear(room)
    sounds = [(cough(seed, RATE), vowel(seed)) for seed in range(10)]
    started = time.perf_counter()
    for number in range(count):
        window.page.buttons[list(LANGUAGES)[number % 3]].click()
        window.page.keep_box.setChecked(number % 10 == 0)
        window.page.agree_button.click()
        window.page.buttons["fever"].click()
        window.page.next_button.click()
        # Every twentieth visitor needs a second try.
        for clip in sounds[number % 10][1:] * (number % 20 == 0) + sounds[number % 10]:
            make(clip)
        turn()
        failures += not isinstance(window.page, ResultPage) or len(window.flow.visitor.results) != 3
        window.flow.reset()
        turn()
        gc.collect(1)
        assert isinstance(window.page, pages.Welcome)
        if number + 1 == WARM_UP:
            settled = usage()
    growth, seconds = usage() - settled, time.perf_counter() - started
    with Visits.open() as visits:
        print(f"{count} visits, {len(visits.days())} stored, {failures} failed, {heard / seconds:.0f} times real time")
    print(f"After the first {WARM_UP}, at {settled[0]:.0f} MB:")
    print("{:+.1f} MB, {:+.0f} threads, {:+.0f} open files".format(*growth))
    window.leave()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["TUSSIS_DATA"] = scratch
        main(int(sys.argv[1]) if sys.argv[1:] else 1000)
