"""A station that nobody watches, while its microphone, its disk or its analysis fails."""

import shutil
import signal
import threading
import time
from types import SimpleNamespace

import pytest

from tests.gui.kiosk.site import COUGHS, change_station, stored, words
from tussis.engine.base.errors import TussisError
from tussis.engine.kiosk import folder
from tussis.engine.kiosk.visits import Visits, visits_path
from tussis.gui.kiosk import window as kiosk_window
from tussis.gui.kiosk.visitor import take
from tussis.gui.kiosk.visitor.notice_pages import OutOfService
from tussis.gui.kiosk.visitor.question_pages import Welcome
from tussis.gui.kiosk.visitor.recording_pages import Heard
from tussis.gui.start import _is_only_kiosk


@pytest.mark.parametrize("fault", ["muted", "unplugged", "frozen"])
def test_a_failing_microphone_lets_the_visitor_finish_and_then_closes_the_station(station, site, qtbot, fault):
    microphone = site.microphone
    microphone.plug_in("other")
    microphone.control("set-default-source", "vmic.monitor")
    site.fill_room("other")
    site.open()
    site.begin()
    site.start()
    if fault == "muted":
        microphone.control("set-source-mute", "vmic.monitor", "1")
    elif fault == "unplugged":
        microphone.unplug("vmic")
    else:
        microphone.server.send_signal(signal.SIGSTOP)
    assert "microphone" in words(site.shows(Heard))
    site.page.skip_button.click()
    site.page.skip_button.click()
    assert "take a COVID-19 test" in site.read_result()
    site.page.done_button.click()
    qtbot.wait(2500)
    assert isinstance(site.page, OutOfService)
    if fault == "muted":
        microphone.control("set-source-mute", "vmic.monitor", "0")
    elif fault == "unplugged":
        microphone.plug_in("vmic")
        site.fill_room()
    else:
        microphone.server.send_signal(signal.SIGCONT)
    site.visit()
    assert sorted(visit.outcome for visit in stored()) == ["assessed", "could not assess"]


def test_a_disk_that_fills_during_a_visit_loses_nothing(station, site, monkeypatch):
    change_station(keep_days=30)
    site.open()
    open_visits = Visits.open

    def with_no_room():
        visits = open_visits()
        visits._rows("PRAGMA max_page_count = 1")
        return visits

    with monkeypatch.context() as full:
        full.setattr(Visits, "open", with_no_room)
        site.visit(keep=True)
        code = site.window.flow.code
        site.read_result()
        site.page.done_button.click()
        assert "disk is full" in words(site.shows(OutOfService))
    site.shows(Welcome)
    assert [each[0] for each in stored(Visits.kept)] == [code]
    monkeypatch.setattr(
        folder, "shutil", SimpleNamespace(disk_usage=lambda path: shutil.disk_usage(path)._replace(free=9))
    )
    assert "is full" in words(site.shows(OutOfService))


def test_staff_are_warned_of_a_visit_that_waits_for_the_disk_and_closing_writes_it(station, site, monkeypatch):
    def refuse(*_):
        raise TussisError("Full.")

    site.open()
    site.begin()
    with monkeypatch.context() as full:
        full.setattr(Visits, "add", refuse)
        site.page.skip_button.click()
        site.page.skip_button.click()
        code = site.window.flow.code
        site.window.flow.reset()
        site.enter_staff().settings.saved.emit()
        assert ("could not be written yet: 1" in site.page.unwritten.text(), site.page.unwritten.isVisible()) == (
            True,
            True,
        )
    site.page.leave_button.click()
    assert [visit.code for visit in stored()] == [code]


def test_only_one_kiosk_runs_and_a_lock_that_a_power_cut_emptied_stops_none(station):
    (folder.kiosk_folder() / "lock").touch()
    held = []
    app = SimpleNamespace(aboutToQuit=SimpleNamespace(connect=held.append))
    assert [_is_only_kiosk(app), _is_only_kiosk(app)] == [True, False]


def test_with_damaged_records_the_visitor_gets_advice_but_no_code(station, site):
    site.open()
    site.begin()
    visits_path().write_text("damaged " * 999)
    site.page.skip_button.click()
    site.page.skip_button.click()
    text = site.read_result()
    assert ("take a COVID-19 test" in text, "your code" in text) == (True, False)
    site.page.done_button.click()
    assert "visits.sqlite" in words(site.shows(OutOfService))


def test_a_crash_of_the_analysis_costs_one_try_and_a_hang_asks_for_a_restart(station, site, monkeypatch, qtbot):
    site.open()
    site.begin()
    monkeypatch.setattr(take, "judge", lambda *_: 1 / 0)
    assert "could not be analysed" in words(site.make(COUGHS))
    site.window.flow.stuck.disconnect()
    monkeypatch.setattr(take, "_STUCK_MILLISECONDS", 100)
    monkeypatch.setattr(take, "judge", lambda *_: time.sleep(0.5))
    site.start()
    with qtbot.waitSignal(site.window.flow.stuck):
        site.page.done_button.click()
    assert [(visit.outcome, visit.step) for visit in stored()] == [("abandoned", "cough")]
    qtbot.waitUntil(lambda: site.window.state.analysis.idle)


def test_a_locked_sound_library_asks_for_a_restart_once_the_visitor_has_gone(station, site, monkeypatch, qtbot):
    site.open()
    site.begin()
    flow, release = site.window.flow, threading.Event()
    flow.stuck.disconnect()
    monkeypatch.setattr(kiosk_window, "SOUND_SECONDS", 0.1)
    site.window.state.audio.submit(lambda _: release.wait(20))
    with qtbot.assertNotEmitted(flow.stuck, wait=1200):
        pass
    with qtbot.waitSignal(flow.stuck):
        flow.reset()
    release.set()
