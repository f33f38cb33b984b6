"""Whole visits through the virtual microphone."""

import gc
import shutil
import subprocess
import weakref

import numpy as np
import pytest
from PySide6.QtCore import QObject, Qt
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QLabel

from tests.engine.sounds.synthetic import cough
from tests.gui.kiosk.site import AAH, COUGHS, change_station, stored, words
from tests.kiosks import TEST_COUGH_DB, at_level, in_room
from tests.needs import need
from tussis.engine.audio.devices import played_within
from tussis.engine.kiosk import listener
from tussis.engine.kiosk.attempt import Attempt
from tussis.engine.kiosk.folder import kiosk_folder
from tussis.engine.kiosk.speech import can_speak, spoken
from tussis.engine.kiosk.station import checksum
from tussis.engine.kiosk.visits import Visits
from tussis.engine.storage.folders import cache_folder
from tussis.gui.kiosk import printing
from tussis.gui.kiosk import window as kiosk_window
from tussis.gui.kiosk.visitor import notice_pages
from tussis.gui.kiosk.visitor.notice_pages import Alarm, StillThere
from tussis.gui.kiosk.visitor.question_pages import CoughLength, Symptoms, Welcome
from tussis.gui.kiosk.visitor.recording_pages import Heard, Listening, Ready
from tussis.gui.kiosk.visitor.result_pages import Advice


def test_a_visit_leaves_only_what_was_told_and_shown(station, site, qtbot):
    change_station(advice={"en": "<b>Room 4</b> tests today."})
    site.open()
    site.visit(symptoms=["fever"], voice=True)
    text, code, visitor = site.read_result(), site.window.flow.code, weakref.ref(site.window.flow.visitor)
    for expected in ("You reported symptoms", "care now if", "<b>Room 4</b>", "Cold symptoms", "AUC 0.", code):
        assert expected in text
    [visit] = stored()
    assert (visit.code, visit.outcome, visit.symptoms) == (code, "assessed", ["fever"])
    assert {score.checksum for score in visit.scores} == {*station.models, checksum(station.symptoms)}
    for score in visit.scores:
        assert f"About {round(100 * score.likelihood)} in 100" in text
    assert (stored(Visits.kept), list(cache_folder().iterdir())) == ([], [])
    assert (kiosk_folder() / "visits.sqlite").stat().st_size < 50_000

    site.page.done_button.click()
    ring = site.window.flow.microphone._recorder._ring
    assert np.abs(ring.read(0, ring.written)).max() < 0.01
    qtbot.wait(50)
    gc.collect()
    assert (visitor(), code in words(site.window)) == (None, False)


def test_pages_leave_nothing_behind(station, site, qtbot):
    def alive_after_a_visit():
        site.begin()
        site.window.flow.reset()
        qtbot.wait(50)
        gc.collect()
        return sum(isinstance(each, QObject) for each in gc.get_objects())

    site.open()
    assert alive_after_a_visit() == alive_after_a_visit()


@pytest.mark.parametrize("agrees", [True, False])
def test_recordings_are_kept_only_with_consent(station, site, agrees):
    change_station(keep_days=30)
    site.open()
    assert "not a diagnosis" not in words(site.visit(language="de", keep=agrees))
    assert [sound for _, sound, _ in stored(Visits.kept)] == ["cough"] * agrees


def test_a_danger_sign_sounds_until_staff_give_the_pin_even_after_a_restart(station, site, monkeypatch):
    def sounds():
        heard = site.overheard(2)
        spectrum = abs(np.fft.rfft(heard, 16000))
        return bool(abs(heard).max() > 0.3 and min(abs(spectrum.argmax() / 2 - pitch) for pitch in (784, 988)) < 5)

    monkeypatch.setattr(kiosk_window, "PIN_SECONDS", 0.5)
    site.open().buttons["en"].click()
    site.page.choices["breathing"].click()
    assert "Tell staff now" in words(site.page)
    site.give_pin("111111")
    assert "Tell staff now" in words(site.page)
    assert (sounds(), type(site.page)) == (True, Alarm)
    site.window.leave()
    site.open(Alarm)
    assert sounds()
    site.give_pin()
    site.shows(Welcome)
    site.overheard(0.5)
    assert not sounds()
    assert [(visit.outcome, visit.symptoms) for visit in stored()] == [("danger sign", None)]


def test_a_call_for_help_and_then_silence_raises_the_alarm_and_a_dead_speaker_is_named(
    station, site, qtbot, monkeypatch
):
    site.open()
    site.begin()
    site.start()
    site.window.area.help_button.click()
    site.microphone.server.kill()
    monkeypatch.setattr(kiosk_window, "HELP_SECONDS", 0.5)
    qtbot.waitUntil(lambda: "Call out for help" in words(site.page), timeout=20_000)
    assert [(visit.outcome, visit.step) for visit in stored()] == [("danger sign", "cough")]


def test_a_bystander_is_neither_scored_nor_kept(station, site, qtbot):
    need(can_speak(), "espeak-ng")
    change_station(keep_days=30)
    bystander = at_level(cough(1, 48000), TEST_COUGH_DB - 11)
    talk = at_level(spoken("My name is on the list", "en"), TEST_COUGH_DB - 15)
    site.open()
    site.begin(keep=True)
    site.play(COUGHS)
    qtbot.wait(2000)
    assert isinstance(site.page, Ready)
    assert "may have been someone else" in words(site.make(bystander))
    both = in_room((0, bystander), (1.7, talk), (4.4, COUGHS), seconds=6.5, room_db=-100)
    assert "Coughs heard: 3." in words(site.make(both))
    site.page.next_button.click()
    site.page.skip_button.click()
    kept = stored(lambda visits: visits.recording(site.window.flow.code, "cough"))
    assert kept.seconds < COUGHS.seconds
    assert np.square(kept.samples).sum() == pytest.approx(np.square(COUGHS.samples).sum(), rel=0.02)


def test_three_coughs_two_seconds_apart_are_counted_on_screen_as_one_take(station, site, qtbot):
    singles = [(2.3 * number, at_level(cough(number, 48000, 1), TEST_COUGH_DB)) for number in range(3)]
    site.open()
    site.begin()
    site.start()
    page = site.page
    site.play(in_room(*singles, seconds=6, room_db=-100))
    for count in (1, 2, 3):
        qtbot.waitUntil(lambda count=count: f"Coughs: {count}" in page.count.text(), timeout=10_000)
    assert "Coughs heard: 3." in words(site.shows(Heard))


@pytest.mark.parametrize("pause", [0, 300, 700])
def test_the_second_half_of_a_double_tap_does_not_land_on_the_next_page(station, site, qtbot, pause):
    site.open().buttons["en"].click()
    site.page.next_button.click()
    qtbot.wait(1100)
    place = site.page.next_button.mapTo(site.window, site.page.next_button.rect().center())
    for wait, expected in ((pause, CoughLength), (1100, CoughLength), (0, Symptoms)):
        qtbot.mouseClick(site.window.windowHandle(), Qt.LeftButton, pos=place)
        assert isinstance(site.page, expected)
        qtbot.wait(wait)


def test_a_visitor_who_gives_no_aah_can_go_back_redo_or_skip_and_gets_advice(station, site, monkeypatch):
    site.open()
    site.begin(symptoms=["fever"])
    site.make(COUGHS).next_button.click()
    monkeypatch.setattr(listener, "PATIENCE_SECONDS", 1)
    for _ in range(2):
        site.start()
        assert "No steady “aah” was heard." in words(site.shows(Heard))
    site.page.back_button.click()
    site.page.redo_button.click()
    site.page.back_button.click()
    assert "Coughs heard: 3." in words(site.page)
    site.page.back_button.click()
    assert site.page.choices["fever"].isChecked()
    for name in ("next_button", "next_button", "skip_button"):
        getattr(site.page, name).click()
    text = site.read_result()
    assert all(part in text for part in ("You reported symptoms", "Voice: no result", "After your cough"))
    assert [(visit.outcome, visit.unusable) for visit in stored()] == [("assessed", ["vowel"])]


def test_the_wrong_sound_is_explained_and_ends_in_could_not_assess(station, site):
    site.open()
    site.begin()
    assert "No cough was heard." in words(site.make(AAH))
    site.page.skip_button.click()
    site.page.skip_button.click()
    assert "take a COVID-19 test" in words(site.shows(Advice))
    [visit] = stored()
    assert (visit.outcome, visit.step, visit.skipped, visit.scores) == ("could not assess", "cough", ["vowel"], [])


def test_a_time_out_asks_first_and_then_counts_the_step(station, site, monkeypatch):
    monkeypatch.setattr(kiosk_window, "VISITOR_SECONDS", 0.5)
    monkeypatch.setattr(notice_pages, "ANSWER_SECONDS", 1)
    site.open()
    site.window.area.contrast_button.click()
    site.begin("es", symptoms=["fever"])
    assert "¿Necesita más tiempo?" in words(site.shows(StillThere))
    site.page.next_button.click()
    assert isinstance(site.page, Ready)
    site.shows(Welcome).buttons["en"].click()
    assert not site.window.area.contrast_button.isChecked()
    site.page.next_button.click()
    site.page.decline_button.click()
    site.page.end_button.click()
    assert {(visit.outcome, visit.step, visit.symptoms) for visit in stored()} == {
        ("abandoned", "cough", None),
        ("declined", "consent", None),
    }


def test_prompts_are_spoken_but_never_recorded_and_the_result_is_not_spoken(station, site, qtbot):
    need(can_speak(), "espeak-ng")
    change_station(speaks=True)
    site.open()
    site.begin()
    assert abs(site.overheard(1.5)).max() > 0.1
    site.start()
    qtbot.wait(1000)
    assert abs(site.window.flow._take._listener.so_far().take.samples).max() < 0.01
    site.page.back_button.click()
    site.page.skip_button.click()
    site.page.skip_button.click()
    site.rest()
    assert not played_within(0)
    site.window.area.speech_button.click()
    qtbot.waitUntil(lambda: played_within(0))


def test_the_advice_and_the_code_go_home_as_a_qr_code_and_on_one_slip(station, site, tmp_path, monkeypatch):
    need(shutil.which("zbarimg") and shutil.which("pdftotext"), "zbar and poppler")
    change_station(printer="Slips", advice={"de": "Tests in Zimmer 4. <b>Grüße</b> " * 12})
    site.open()
    site.begin("de")
    site.page.skip_button.click()
    site.page.skip_button.click()
    site.read_result()
    site.page.print_button.click()
    site.rest()
    assert "Drucker antwortet nicht" in site.page.notice.text()
    opened = []

    def to_file(_):
        opened.append(QPrinter())
        opened[-1].setOutputFileName(str(tmp_path / "slip.pdf"))
        return opened[-1]

    monkeypatch.setattr(printing, "_open_printer", to_file)
    for _ in range(2):
        site.page.print_button.click()
        site.rest()
    site.window.grab().save(str(tmp_path / "page.png"))
    for command in (["zbarimg", "--raw", tmp_path / "page.png"], ["pdftotext", tmp_path / "slip.pdf", "-"]):
        text = " ".join(subprocess.run(command, capture_output=True, text=True).stdout.split())
        assert all(part in text for part in (site.window.flow.code, "<b>Grüße</b>", "keine Diagnose"))
    assert len(opened) == 1


@pytest.mark.parametrize(("language", "large"), [("de", False), ("es", True)])
def test_every_page_fits_in_portrait_and_landscape(station, site, qtbot, language, large):
    def check():
        for size in ((1024, 600), (600, 1024), (1080, 1920)):
            site.window.resize(*size)
            qtbot.wait(5)
            assert site.window.size().toTuple() == size
            for each in (each for each in site.window.area.findChildren(QLabel) if each.isVisible() and each.text()):
                shown = each.visibleRegion().boundingRect()
                assert shown == each.rect() or (large and site.page.may_scroll), (size, each.text())
                assert shown.width() in (0, each.width()), (size, each.text())
                assert each.height() >= each.heightForWidth(each.width()), (size, each.text())
                assert each.width() >= each.minimumSizeHint().width(), (size, each.text())

    change_station(keep_days=30, printer="Slips", advice={language: "Zimmer vier. " * 30})
    site.open()
    if large:
        site.window.area.large_button.click()
    check()
    site.page.buttons[language].click()
    for name in ("next", "next", "skip", "next"):
        check()
        getattr(site.page, f"{name}_button").click()
    check()
    site.make(COUGHS)
    for name in ("next", "start"):
        check()
        getattr(site.page, f"{name}_button").click()
    assert isinstance(site.page, Listening)
    check()
    site.window.flow._attempted(Attempt("Nichts. " * 10))
    for name in ("skip", "next", "next"):
        check()
        getattr(site.page, f"{name}_button").click()
    check()
    site.window.area.help_button.click()
    check()
    site.page.call_button.click()
    site.page.tell("Rufen Sie laut um Hilfe. " * 4)
    check()
