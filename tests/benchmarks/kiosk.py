"""A soak of the kiosk's real window, faster than real time: python -m tests.benchmarks.kiosk [VISITS]

Linux only. Sound is handed to the station where the microphone's would arrive, in blocks of a quarter of a second.
The prompts are made, but not played.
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
from tests.kiosks import TEST_COUGH_DB, at_level, in_room
from tussis.engine.kiosk.folder import make_private
from tussis.engine.kiosk.pin import Pin
from tussis.engine.kiosk.station import new_station, save_station
from tussis.engine.kiosk.visits import Visits
from tussis.engine.models.library import Library
from tussis.engine.words.language import LANGUAGES
from tussis.gui.kiosk import speaker
from tussis.gui.kiosk.visitor.question_pages import Welcome
from tussis.gui.kiosk.visitor.recording_pages import Heard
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
    choices = {"keep_days": 1, "test_cough_db": TEST_COUGH_DB}
    save_station(new_station("research", "", "", models).model_copy(update=choices))
    OpenMicrophone.start = lambda microphone, *_: microphone._report(None)
    speaker.play = speaker.stop_playing = lambda *_: None
    window = KioskWindow()
    window.resize(1366, 768)
    window.show()
    heard = failures = 0

    def turn():
        app.processEvents()
        app.sendPostedEvents(None, QEvent.DeferredDelete)

    def tap(*names):
        for name in names:
            getattr(window.page, f"{name}_button").click()
            turn()

    def make(clip):
        nonlocal heard
        tap("redo" if isinstance(window.page, Heard) else "start")
        for block in np.split(in_room((1, clip), seconds=12).samples, 48):
            if window.state.analysis.idle:
                window.flow.microphone.hear(block)
                heard += len(block) / RATE
        while not window.state.analysis.idle:
            turn()
            time.sleep(0.002)

    window.flow.microphone.hear(in_room(seconds=30).samples)
    sounds = [(at_level(cough(seed, RATE), TEST_COUGH_DB), vowel(seed)) for seed in range(10)]
    started = time.perf_counter()
    for number in range(count):
        if number % 7 == 0:
            window.area.large_button.click()
        window.page.buttons[list(LANGUAGES)[number % 3]].click()
        tap("next", *["keep"] * (number % 10 == 0), "next", "skip")
        window.page.choices["fever"].click()
        tap("next")
        if number % 25 == 1:
            window.flow.notice_absence()
            tap("end")
        elif number % 100 == 2:
            window.area.help_button.click()
            window.page.call_button.click()
            window.flow.end_alarm()
            window.serve()
        else:
            # Every twentieth visitor needs a second try.
            if number % 20 == 0:
                make(sounds[0][1])
            for clip in sounds[number % 10]:
                make(clip)
                tap("next")
            failures += sum(len(each.results) for each in window.flow.visitor.conclusions) != 3
            tap("next", "next", "next", "done")
        turn()
        gc.collect(1)
        assert isinstance(window.page, Welcome)
        if number + 1 == WARM_UP:
            settled = usage()
    growth, seconds = usage() - settled, time.perf_counter() - started
    with Visits.open() as visits:
        print(f"{count} visits, {len(visits.all())} stored, {failures} failed, {heard / seconds:.0f} times real time")
    print(f"After the first {WARM_UP}, at {settled[0]:.0f} MB:")
    print("{:+.1f} MB, {:+.0f} threads, {:+.0f} open files".format(*growth))
    window.leave()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["TUSSIS_DATA"] = scratch
        main(int(sys.argv[1]) if sys.argv[1:] else 1000)
