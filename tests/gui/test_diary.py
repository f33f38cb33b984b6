"""The Diary place, with a virtual microphone."""

import gc
import shutil
import subprocess
import time
import weakref
from datetime import date, datetime
from functools import partial

import numpy as np
import pytest
from PySide6.QtCore import QDateTime, Qt
from PySide6.QtWidgets import QDialog, QMenu

from tests.diaries import recovery
from tests.engine.sounds.synthetic import cough, night, vowel
from tests.needs import need
from tests.sounds import write
from tussis.engine.audio import devices
from tussis.engine.diary import awake
from tussis.engine.diary.shelf import read_shelf, start_diary
from tussis.engine.diary.store import DiaryStore
from tussis.engine.storage.folders import cache_folder, data_folder
from tussis.gui import open_microphone
from tussis.gui.diary import page as diary_page

RATE = 48_000


def contents(path):
    with DiaryStore(path) as store:
        return store.contents()


def dialog(widget):
    return [each for each in widget.findChildren(QDialog) if each.isVisible()][-1]


def choose(page, title):
    next(action for action in page.more_button.menu().actions() if action.text().startswith(title)).trigger()


@pytest.fixture
def rest(qtbot):
    def wait(window):
        workers = (window.listener._worker, window.state.training, window.state.viewer)
        for _ in range(2):
            qtbot.waitUntil(lambda: all(worker.idle for worker in workers), timeout=30_000)
            qtbot.wait(60)

    return wait


@pytest.fixture
def listening(microphone, open_window, qtbot, tmp_path):
    """A window that listens to a room with a fan in it."""
    fan = write(tmp_path / "fan.wav", night(100, [], RATE, -55))
    player, path, window = microphone.play(fan), start_diary("<b>A"), open_window()
    page = window.go_to("Diary")
    qtbot.waitUntil(page.listen_button.isEnabled, timeout=10_000)
    page.listen_button.click()
    qtbot.waitUntil(lambda: "Listening for coughs, for “<b>A”" in window.banner.notice.text(), timeout=10_000)
    yield window, path
    player.kill()
    player.wait()


@pytest.fixture(params=["synthetic", "real"])
def talk(request):
    real = request.param == "real"
    return request.getfixturevalue("unheard")("read speech")[0].clip.at_rate(RATE) if real else vowel(seconds=4)


def test_a_scene_leaves_the_right_coughs_at_the_right_times(talk, listening, microphone, qtbot, tmp_path):
    window, path = listening
    scene = night(13, [1, 10], RATE, -80)
    scene.samples[4 * RATE : 8 * RATE] += talk.samples[: 4 * RATE] * 0.3 / np.abs(talk.samples).max()
    file, began = write(tmp_path / "scene.wav", scene), time.time()
    player = microphone.play(file)
    window.go_to("Models")
    assert (window.banner.isVisible(), window.windowTitle()) == (True, "● Listening – Tussis")
    window.hide()
    qtbot.waitUntil(lambda: player.poll() is not None, timeout=30_000)
    window.close()
    found = contents(path)
    [period] = found.periods
    assert len(found.coughs) == 6
    assert found.coughs[0] - began == pytest.approx(1.25, abs=1)
    assert found.coughs[3:] - found.coughs[:3] == pytest.approx([9] * 3, abs=0.05)
    assert period.start < began < began + 12 < period.stop
    files = {each.name for each in data_folder().rglob("*") if each.is_file()}
    assert (files, list(cache_folder().iterdir())) == ({path.name, "settings.json"}, [])


@pytest.mark.parametrize("fault", ["muted", "killed"])
def test_a_lost_microphone_is_a_gap(listening, microphone, qtbot, rest, monkeypatch, fault):
    window, path = listening
    monkeypatch.setattr(open_microphone, "_MUTED_SECONDS", 1)
    qtbot.wait(1000)
    lost = time.time()
    microphone.control("set-source-mute", "vmic.monitor", "1") if fault == "muted" else microphone.server.kill()
    qtbot.waitUntil(lambda: "Not counting just now" in window.banner.notice.text(), timeout=10_000)
    rest(window)
    assert [period.stop - lost for period in contents(path).periods] == [pytest.approx(0, abs=2.5)]
    if fault == "muted":
        qtbot.wait(1500)
        back = time.time()
        microphone.control("set-source-mute", "vmic.monitor", "0")
        qtbot.waitUntil(lambda: "Listening for coughs" in window.banner.notice.text(), timeout=10_000)
        window.banner.stop_button.click()
        rest(window)
        assert contents(path).periods[1].start == pytest.approx(back, abs=1)
        assert (window.banner.isVisible(), window.windowTitle()) == (False, "Tussis")
        qtbot.waitUntil(lambda: not microphone.control("list", "short", "source-outputs"), timeout=10_000)


def test_a_screening_neither_ends_the_listening_nor_counts_in_it(listening, microphone, qtbot, settle, rest, tmp_path):
    window, path = listening
    screen = window.go_to("Screen")
    with qtbot.waitSignal(screen.microphone.started, timeout=10_000):
        screen.step_view.record_button.click()
    assert not window.language.isEnabled()
    microphone.play(write(tmp_path / "a.wav", cough(rate=RATE))).poll()
    qtbot.waitUntil(lambda: "cough" in screen.takes, timeout=15_000)
    settle(window)
    player = microphone.play(write(tmp_path / "b.wav", night(3, [1], RATE)))
    qtbot.waitUntil(lambda: player.poll() is not None, timeout=10_000)
    qtbot.wait(600)
    window.listener.stop()
    rest(window)
    assert [period.coughs for period in contents(path).periods][-1:] == [len(contents(path).coughs)] == [3]


def test_a_cough_that_tussis_plays_is_not_counted(listening, microphone, qtbot, rest, monkeypatch, tmp_path):
    window, path = listening
    monkeypatch.setattr(devices.portaudio(), "play", lambda *_, **__: None)
    devices.play(scene := night(3, [1], RATE))
    microphone.play(write(tmp_path / "a.wav", scene)).poll()
    qtbot.waitUntil(lambda: "playing a sound" in window.banner.notice.text())
    qtbot.waitUntil(lambda: not window.listener.problem, timeout=10_000)
    window.listener.stop()
    rest(window)
    assert len(contents(path).coughs) == 0


def test_a_diary_that_is_erased_elsewhere_ends_the_listening(listening, qtbot):
    window, path = listening
    path.unlink()
    qtbot.waitUntil(lambda: not window.listener.on, timeout=30_000)
    qtbot.waitUntil(lambda: window.listener._worker.idle)
    assert path.name in window.banner.notice.text()
    window.banner.close_button.click()
    assert not window.banner.isVisible()


def test_heard_audio_is_freed_without_the_collector(open_window, rest):
    window, samples = open_window(), np.zeros(9)
    kept = weakref.ref(samples)
    gc.disable()
    try:
        window.listener._worker.submit(partial(lambda *_: None, samples))
        del samples
        rest(window)
        assert kept() is None
    finally:
        gc.enable()


def test_the_language_can_change_while_the_charts_are_drawn(open_window, qtbot, rest):
    recovery()
    window = open_window()
    page = window.go_to("Diary")
    qtbot.waitUntil(lambda: page.view.days._request is not None, timeout=10_000)
    for code in ("de", "en"):
        window.language.setCurrentIndex(window.language.findData(code))
        window._choose_language()
    rest(window)
    assert not window.go_to("Diary").view.days.image.isNull()


def test_a_second_window_cannot_count_twice_and_erasing_ends_the_listening(listening, open_window, qtbot, rest):
    window, _ = listening
    other = open_window().go_to("Diary")
    qtbot.waitUntil(other.listen_button.isEnabled, timeout=10_000)
    other.listen_button.click()
    assert "Another window" in other.notice.text()
    page = window.go_to("Diary")
    choose(page, "Erase")
    qtbot.keyClick(dialog(page), Qt.Key_Return)
    assert window.listener.on
    choose(page, "Erase")
    dialog(page).accept_button.click()
    rest(window)
    assert (window.listener.on, list((data_folder() / "diaries").iterdir())) == (False, [])
    assert page.start_button.isVisible()


def test_the_request_to_stay_awake_lasts_until_it_is_released(monkeypatch):
    monkeypatch.setitem(awake._COMMANDS, "linux", ["cat"])
    request = awake.Awake()
    process = request._process
    assert request.held
    request.release()
    assert (request.held, process.poll() is None) == (False, False)
    monkeypatch.setitem(awake._COMMANDS, "linux", ["no-such-program"])
    assert not awake.Awake().held


def test_from_no_diary_to_the_doctors_page(open_window, rest, saving_as, monkeypatch, tmp_path):
    need(shutil.which("pdftotext"), "pdftotext")
    window = open_window()
    page = window.go_to("Diary")
    page.start_button.click()
    assert list(data_folder().iterdir()) == []
    form = dialog(page)
    form.known.click()
    form.began.setDate(form.began.date().addDays(-30))
    for _ in range(2):
        form.accept_button.click()
    rest(window)
    assert (list(read_shelf().diaries), "three weeks or more" in page.view.care.text()) == (["My diary"], True)

    monkeypatch.setattr(diary_page, "ask_recording", lambda *_: write(tmp_path / "a.wav", night(30, [5, 20])))
    choose(page, "Add a recording")
    dialog(page).started.setDateTime(QDateTime(2026, 3, 1, 23, 40, 0))
    dialog(page).accept_button.click()
    rest(window)
    rest(window)
    assert (page.view.day, page.view.day_summary.text()) == (date(2026, 3, 2), "Coughs: 6. Listened: 30 s.")
    assert contents(page.path).periods[0].start == datetime(2026, 3, 1, 23, 40).timestamp()
    assert not page.view.hours.image.isNull()

    page.view.note_button.click()
    form = dialog(page)
    form.boxes["breathing"].click()
    assert "Seek medical care now" in form.notice.text()
    form.day.setDate(form.day.maximumDate())
    form.outcome.setCurrentText("Tested negative")
    form.accept_button.click()
    rest(window)
    assert window.screen_page.danger_view.isVisible()
    window.go_to("Diary")
    rest(window)
    assert "You noted a danger sign. Get help now" in page.view.care.text()
    page.view.entries.setCurrentRow(page.view.entries.count() - 2)
    page.view.remove_button.click()
    dialog(page).accept_button.click()
    pdf = saving_as(tmp_path / "page.pdf")
    page.doctor_button.click()
    rest(window)
    text = subprocess.check_output(["pdftotext", pdf, "-"], text=True)
    assert ("COVID-19: negative" in text, "trouble breathing" in text, "Days since then: 30" in text) == (
        True,
        False,
        True,
    )


def test_a_result_is_kept_only_in_the_diary_that_is_chosen(open_window, settle, rest, tmp_path):
    first, second, window = recovery("First"), start_diary("Second"), open_window()
    screen, before = window.screen_page, contents(first).notes
    screen.open_file(write(tmp_path / "a.wav", cough()))
    settle(window)
    screen.symptoms_view.boxes["fever"].click()
    screen.go_to(3)
    assert contents(second).notes == {}
    for _ in range(2):
        screen.result_view.keep_button.click()
        menu = screen.result_view.findChildren(QMenu)[-1]
        next(action for action in menu.actions() if action.text() == "Second").trigger()
        menu.close()
    symptoms, figure = contents(second).notes.values()
    assert (symptoms.symptoms, contents(first).notes) == (["fever"], before)
    assert figure.probability == screen.result_view.conclusions[0].likelihood({}).probability
    page = window.go_to("Diary")
    rest(window)
    assert (page.people.currentText(), page.view.entries.count()) == ("Second", 2)
    page.refresh(first)
    assert page.view.entries.count() == 0
    rest(window)
    assert page.view.trend.text().startswith("Fewer coughs")
