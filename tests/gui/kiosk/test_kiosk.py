"""Whole visits through the virtual microphone, in a room that is never quite silent."""

import gc
import shutil
import signal
import time
import weakref
from types import SimpleNamespace

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QLabel

from tests.engine.sounds.synthetic import cough, vowel
from tests.sounds import write
from tussis.engine.audio.clip import Clip
from tussis.engine.kiosk import folder
from tussis.engine.kiosk.folder import kiosk_folder
from tussis.engine.kiosk.station import checksum, load_station, save_station
from tussis.engine.kiosk.visits import ASSESSED, Visit, Visits, VisitScore
from tussis.engine.models.library import Library
from tussis.engine.storage.folders import cache_folder
from tussis.gui.kiosk import pages, visit_flow
from tussis.gui.kiosk import window as kiosk_window
from tussis.gui.kiosk.pin_pad import PinPad
from tussis.gui.kiosk.result_page import ResultPage
from tussis.gui.kiosk.window import KioskWindow, StaffArea


def words(widget):
    return " ".join(each.text() for each in widget.findChildren(QLabel))


def stored(read):
    with Visits.open() as visits:
        return read(visits)


class Station:
    def __init__(self, microphone, open_window, qtbot, folder):
        self.microphone, self._open_window, self._qtbot, self._folder = microphone, open_window, qtbot, folder
        self._noise = write(folder / "room.wav", Clip(np.random.default_rng(0).normal(0, 2e-4, 90 * 48000), 48000))
        self.players = []
        self.fill_room()

    def fill_room(self, name="vmic"):
        self.players.append(self.microphone.play(self._noise, name))

    def open(self, expected=pages.Welcome):
        self.window = self._open_window(KioskWindow)
        return self.shows(expected)

    def shows(self, kind, other_than=None):
        self._qtbot.waitUntil(
            lambda: isinstance(self.window.page, kind) and self.window.page is not other_than, timeout=30_000
        )
        return self.window.page

    def begin(self, language="en", keep=False, symptoms=None):
        self.shows(pages.Welcome).buttons[language].click()
        self.window.page.keep_box.setChecked(keep)
        self.window.page.agree_button.click()
        for name in symptoms or []:
            self.window.page.buttons[name].click()
        (self.window.page.skip_button if symptoms is None else self.window.page.next_button).click()

    def make(self, clip):
        page = self.shows(pages.RecordingPage)
        self._qtbot.wait(500)
        self.players.append(self.microphone.play(write(self._folder / "sound.wav", clip)))
        return self.shows((pages.RecordingPage, ResultPage), page)

    def visit(self, **choices):
        self.begin(**choices)
        self.make(cough(rate=48000))
        return self.make(vowel())

    def enter_staff(self):
        self.window.staff_button.click()
        self._qtbot.keyClicks(self.shows(PinPad).field, "135790\r")
        return self.shows(StaffArea)

    def rest(self):
        state = self.window.state
        self._qtbot.waitUntil(lambda: state.training.idle and state.audio.idle, timeout=30_000)


@pytest.fixture
def site(microphone, open_window, qtbot, tmp_path):
    made = Station(microphone, open_window, qtbot, tmp_path)
    yield made
    for player in made.players:
        player.kill()
        player.wait()


def test_a_visit_needs_no_touch_while_recording_and_leaves_only_scores(station, site, qtbot):
    save_station(station.model_copy(update={"advice": {"en": "<b>Room 4</b> tests today."}}))
    site.open()
    result = site.visit(symptoms=["fever"])
    text, code, visitor = words(result), result.code.text(), weakref.ref(site.window.flow.visitor)
    for expected in (
        "You reported symptoms",
        "Seek medical care now if",
        "<b>Room 4</b>",
        "Cold symptoms",
        "from your symptoms alone",
        "AUC 0.",
    ):
        assert expected in text
    scores = stored(Visits.scores)
    assert {each for each, _ in scores} == {code}
    assert {score.checksum for _, score in scores} == {*station.models, checksum(station.symptoms)}
    assert (stored(lambda visits: list(visits.recordings())), list(cache_folder().iterdir())) == ([], [])
    assert (kiosk_folder() / "visits.sqlite").stat().st_size < 40_000

    result.done_button.click()
    ring = site.window.flow.microphone._recorder._ring
    assert np.abs(ring.read(0, ring.written)).max() < 0.01
    qtbot.wait(50)
    gc.collect()
    assert (visitor(), code in words(site.window)) == (None, False)


@pytest.mark.parametrize("agrees", [True, False])
def test_recordings_are_kept_only_with_consent(station, site, agrees):
    save_station(station.model_copy(update={"keep_days": 30}))
    site.open()
    assert "not a diagnosis" not in words(site.visit(language="de", keep=agrees))
    assert sorted(stored(lambda visits: [each[1] for each in visits.recordings()])) == ["cough", "vowel"] * agrees


def test_three_bad_takes_are_each_explained_and_end_in_could_not_assess(station, site):
    save_station(station.model_copy(update={"models": station.models[:1]}))
    site.open()
    site.begin()
    for number in (2, 3):
        advice = "Record again close to the microphone, in a quiet place with no talk, television or radio."
        assert f"not a cough. {advice} This is try {number}" in words(site.make(vowel(seconds=1.2)))
    assert "Cough: could not assess" in words(site.make(vowel(seconds=1.2)))
    assert (stored(Visits.days)[0][2], stored(Visits.scores)) == ("could not assess", [])


def test_walking_away_resets_the_station(station, site, monkeypatch):
    site.open()
    monkeypatch.setattr(visit_flow, "SILENT_SECONDS", 1)
    monkeypatch.setattr(kiosk_window, "VISITOR_SECONDS", 1)
    site.begin(symptoms=["breathing"])
    site.shows(pages.Welcome).buttons["es"].click()
    site.shows(pages.Welcome)
    assert (site.window.flow.visitor, stored(Visits.days), site.window.staff_button.text()) == (None, [], "Staff")


@pytest.mark.parametrize("fault", ["muted", "unplugged", "frozen"])
def test_a_failing_microphone_takes_the_station_out_of_service_until_it_is_back(station, site, qtbot, fault):
    microphone = site.microphone
    microphone.plug_in("other")
    microphone.control("set-default-source", "vmic.monitor")
    site.fill_room("other")
    site.open()
    site.begin()
    if fault == "muted":
        microphone.control("set-source-mute", "vmic.monitor", "1")
    elif fault == "unplugged":
        microphone.unplug("vmic")
    else:
        microphone.server.send_signal(signal.SIGSTOP)
    site.shows(pages.OutOfService)
    qtbot.wait(2500)
    assert isinstance(site.window.page, pages.OutOfService)
    if fault == "muted":
        microphone.control("set-source-mute", "vmic.monitor", "0")
    elif fault == "unplugged":
        microphone.plug_in("vmic")
        site.fill_room()
    else:
        microphone.server.send_signal(signal.SIGCONT)
    assert isinstance(site.visit(), ResultPage)


def test_a_disk_that_fills_during_a_visit_loses_nothing(station, site, monkeypatch):
    save_station(station.model_copy(update={"keep_days": 30}))
    site.open()
    open_visits = Visits.open

    def with_no_room():
        visits = open_visits()
        visits._rows("PRAGMA max_page_count = 1")
        return visits

    with monkeypatch.context() as full:
        full.setattr(Visits, "open", with_no_room)
        result = site.visit(keep=True)
        code = result.code.text()
        result.done_button.click()
        assert "disk is full" in words(site.shows(pages.OutOfService))
    site.shows(pages.Welcome)
    assert stored(lambda visits: [each[0] for each in visits.recordings()]) == [code, code]
    monkeypatch.setattr(
        folder, "shutil", SimpleNamespace(disk_usage=lambda path: shutil.disk_usage(path)._replace(free=9))
    )
    assert "is full" in words(site.shows(pages.OutOfService))


def test_a_crash_of_the_analysis_costs_one_try_and_a_hang_asks_for_a_restart(station, site, monkeypatch, qtbot):
    site.open()
    site.begin()
    with monkeypatch.context() as broken:
        broken.setattr(visit_flow, "screen_clip", lambda *_, **__: 1 / 0)
        assert "could not be analysed" in words(site.make(cough(rate=48000)))
    site.make(cough(rate=48000))
    site.make(vowel()).done_button.click()
    assert stored(Visits.days)[0][2] == "assessed"
    site.window.flow.stuck.disconnect()
    monkeypatch.setattr(visit_flow, "_STUCK_MILLISECONDS", 100)
    monkeypatch.setattr(visit_flow, "screen_clip", lambda *_, **__: time.sleep(0.5) or 1 / 0)
    site.begin()
    with qtbot.waitSignal(site.window.flow.stuck):
        site.make(cough(rate=48000))


def test_set_up_comes_first_and_the_pin_guards_the_way_out(site, qtbot, monkeypatch, cli):
    form = site.open(StaffArea).settings
    site.rest()
    form.microphone.setCurrentText("pulse")
    form.check_button.click()
    site.rest()
    assert "quiet enough" in form.room.text()
    form.save_button.click()
    assert "licence" in form.notice.text()
    form.licences["neither"].click()
    for field in form.pins:
        field.setText("135790")
    form.save_button.click()
    site.shows(pages.Welcome)
    assert load_station().models == [checksum(Library.load().find("covid-cough-open"))]
    assert load_station().source == "vmic.monitor"

    window = site.window
    for key, modifier in ((Qt.Key_Escape, Qt.NoModifier), (Qt.Key_Q, Qt.ControlModifier), (Qt.Key_F4, Qt.AltModifier)):
        qtbot.keyClick(window, key, modifier)
    assert (window.close(), window.isVisible()) == (False, True)
    qtbot.wait(20)
    assert {each.text() for each in window.findChildren(QAbstractButton)} == {"English", "Deutsch", "Español", "Staff"}
    window.staff_button.click()
    qtbot.keyClicks(window.page.field, "111111\r")
    assert "not the PIN" in window.page.notice.text()
    window.page.cancel_button.click()
    site.enter_staff()
    monkeypatch.setattr(kiosk_window, "STAFF_SECONDS", 0.5)
    site.shows(pages.Welcome)
    site.enter_staff().leave_button.click()
    assert not window.isVisible()
    monkeypatch.setattr(folder.os, "umask", lambda _: 0)
    assert cli("kiosk", "--check")[0] == 0


def test_staff_enter_results_see_the_sites_own_figures_and_recalibrate(station, site):
    with Visits.open() as visits, visits.transaction():
        codes = [f"333-{number:03}" for number in range(40)]
        for number, code in enumerate(codes):
            score = VisitScore(station.models[0], "covid-cough", "covid", float(number // 2 % 5 - 2), "inconclusive")
            visits.add(Visit(code, ASSESSED, [score]))
            visits.set_result(code, "covid", None if number == 0 else number % 2 == 0)
    site.open()
    staff = site.enter_staff()
    site.rest()
    assert staff.visits.chart.assessed[-1] == 40

    def accuracy():
        staff.tabs.setCurrentWidget(staff.accuracy)
        site.rest()
        text = words(staff.accuracy.area.widget())
        staff.tabs.setCurrentWidget(staff.visits)
        return text

    assert "Figures need 20" in accuracy()
    staff.visits.code.setText("333 000")
    staff.visits.result_buttons[True].click()
    text = accuracy()
    for expected in ("At this site: AUC 0.50", "not shown to be better than chance", "40 of 40 tested (100%)"):
        assert expected in text
    staff.accuracy.buttons["covid-cough"].click()
    for _ in range(2):
        staff.visits.delete_button.click()
        site.rest()
    assert len(stored(Visits.days)) == 39
    staff.back_button.click()
    assert "your recording changes nothing" in words(site.visit())
