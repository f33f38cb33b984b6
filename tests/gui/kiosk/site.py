"""A station's window and its virtual microphone, in a room that is never quite silent.

The microphone hears the station's speaker at full level.
"""

import subprocess

import numpy as np
from PySide6.QtWidgets import QLabel

from tests.engine.sounds.synthetic import cough, vowel
from tests.kiosks import TEST_COUGH_DB, at_level
from tests.sounds import write
from tussis.engine.audio.clip import Clip
from tussis.engine.kiosk.station import load_station, save_station
from tussis.engine.kiosk.visits import Visits
from tussis.gui.kiosk.pin_pad import PinPad
from tussis.gui.kiosk.staff.area import StaffArea
from tussis.gui.kiosk.visitor.question_pages import Welcome
from tussis.gui.kiosk.visitor.recording_pages import Heard, Listening
from tussis.gui.kiosk.visitor.result_pages import Advice, TakeHome
from tussis.gui.kiosk.window import KioskWindow

COUGHS, AAH = at_level(cough(rate=48000), TEST_COUGH_DB), vowel()


def words(widget):
    return " ".join(each.text() for each in widget.findChildren(QLabel))


def stored(read=Visits.all):
    with Visits.open() as visits:
        return read(visits)


def change_station(**changes):
    save_station(load_station().model_copy(update=changes))


class Site:
    def __init__(self, microphone, open_window, qtbot, folder):
        self.microphone, self._open_window, self._qtbot, self._folder = microphone, open_window, qtbot, folder
        self._noise = write(folder / "room.wav", Clip(np.random.default_rng(0).normal(0, 2e-4, 90 * 48000), 48000))
        self.players = []
        self.fill_room()

    @property
    def page(self):
        return self.window.page

    def fill_room(self, name="vmic"):
        self.players.append(self.microphone.play(self._noise, name))

    def open(self, expected=Welcome):
        self.window = self._open_window(KioskWindow)
        self.window.resize(1366, 768)
        return self.shows(expected)

    def shows(self, kind):
        self._qtbot.waitUntil(lambda: isinstance(self.page, kind), timeout=30_000)
        return self.page

    def begin(self, language="en", keep=False, symptoms=None):
        """Up to the first recording."""
        self.shows(Welcome).buttons[language].click()
        self.page.next_button.click()
        if keep:
            self.page.keep_button.click()
        self.page.next_button.click()
        self.page.skip_button.click()
        for name in symptoms or []:
            self.page.choices[name].click()
        (self.page.skip_button if symptoms is None else self.page.next_button).click()

    def play(self, clip):
        self.players.append(self.microphone.play(write(self._folder / f"sound{len(self.players)}.wav", clip)))
        return self.players[-1]

    def start(self):
        (self.page.redo_button if isinstance(self.page, Heard) else self.page.start_button).click()
        self._qtbot.wait(900)

    def make(self, clip):
        """The visitor taps Done, which is quicker than waiting for the station."""
        self.start()
        player = self.play(clip)
        self._qtbot.waitUntil(lambda: player.poll() is not None, timeout=30_000)
        self._qtbot.wait(900)
        if isinstance(self.page, Listening):
            self.page.done_button.click()
        return self.shows(Heard)

    def visit(self, *, voice=False, **choices):
        self.begin(**choices)
        self.make(COUGHS).next_button.click()
        (self.make(AAH).next_button if voice else self.page.skip_button).click()
        return self.shows(Advice)

    def read_result(self):
        texts = [words(self.page)]
        while not isinstance(self.page, TakeHome):
            self.page.next_button.click()
            texts.append(words(self.page))
        return " ".join(texts)

    def overheard(self, seconds):
        command = ["parec", "-d", "vmic.monitor", "--format=float32le", "--rate=8000", "--channels=1", "--latency=800"]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as recorder:
            self._qtbot.wait(round(seconds * 1000))
            recorder.terminate()
            heard = recorder.stdout.read()
        return np.frombuffer(heard[: len(heard) // 4 * 4], np.float32)

    def give_pin(self, pin="135790"):
        self.window.area.staff_button.click()
        self._qtbot.keyClicks(self.shows(PinPad).field, f"{pin}\r")

    def enter_staff(self):
        self.give_pin()
        staff = self.shows(StaffArea)
        self.rest()
        return staff

    def rest(self):
        state = self.window.state
        self._qtbot.waitUntil(lambda: state.training.idle and state.audio.idle and state.viewer.idle, timeout=120_000)
