import re
import shutil
import subprocess
import sys
import threading

import numpy as np
import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QAbstractButton, QAbstractSpinBox, QApplication, QDialog, QLabel, QTabWidget, QWidget

from tests.diaries import recovery
from tests.engine.sounds.synthetic import cough, vowel
from tests.needs import need
from tests.sounds import write
from tussis.engine.audio.clip import Clip
from tussis.engine.features import extraction
from tussis.engine.screening.self_report import DANGER_SIGNS
from tussis.engine.storage.folders import cache_folder, data_folder
from tussis.engine.storage.settings import load_settings
from tussis.gui.models.card_view import RocPlot
from tussis.gui.screen.heard_view import HeardView
from tussis.gui.settings_dialog import SettingsDialog

PLAIN_EXTRACT = extraction._one_pass


def words(widget):
    return " ".join(each.text() for each in widget.findChildren(QLabel) if each.isVisible())


@pytest.fixture
def window(open_window):
    return open_window()


@pytest.fixture
def give(window, settle, tmp_path):
    def open_clip(clip, name="take.wav"):
        window.screen_page.open_file(write(tmp_path / name, clip))
        settle(window)
        return window.screen_page.step_view

    return open_clip


@pytest.fixture
def result_view(window, give, qtbot):
    for clip in (cough(), vowel()):
        give(clip).next_button.click()
    window.screen_page.symptoms_view.skip_button.click()
    qtbot.wait(1)
    return window.screen_page.result_view


@pytest.fixture
def stuck_analysis(monkeypatch):
    """Analysis runs until it is cancelled. The event is set once it has begun."""
    begun = threading.Event()

    def extract(view, samples, rate, job):
        begun.set()
        while not threading.Event().wait(0.005):
            job.check()

    monkeypatch.setattr(extraction, "_one_pass", extract)
    return begun


def test_without_portaudio_it_says_what_to_do_and_files_work(open_window, settle, monkeypatch, tmp_path):
    (tmp_path / "sounddevice.py").write_text("raise OSError('PortAudio library not found')")
    monkeypatch.delitem(sys.modules, "sounddevice", raising=False)
    monkeypatch.syspath_prepend(tmp_path)
    window = open_window()
    page = window.screen_page
    assert "libportaudio2" in page.step_view.notice.text()
    assert not page.step_view.record_button.isEnabled()
    page.open_file(write(tmp_path / "a.wav", cough()))
    settle(window)
    assert page.step_view.next_button.isEnabled()


def test_a_dropped_file_is_opened_and_its_name_stays_text(window, settle, tmp_path):
    page, dragged = window.screen_page, QMimeData()
    dragged.setUrls([QUrl.fromLocalFile(write(tmp_path / "<b>é.wav", cough()))])
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(QPointF(9, 9), Qt.CopyAction, dragged, Qt.LeftButton, Qt.NoModifier)
        QApplication.sendEvent(page, event)
    settle(window)
    assert "“<b>é.wav”" in page.step_view.notice.text()
    assert page.step_view.notice.textFormat() == Qt.PlainText


def test_a_silent_take_gets_a_reason_and_can_be_redone(give):
    view = give(Clip(np.zeros(16000, np.float32), 16000))
    assert "silent" in view.notice.text()
    assert not view.next_button.isEnabled()
    assert give(cough()).next_button.isEnabled()


def test_an_unreadable_file_is_named_and_the_last_take_is_kept(window, give, settle, tmp_path):
    view = give(cough())
    (tmp_path / "broken.mp3").write_text("?")
    window.screen_page.open_file(tmp_path / "broken.mp3")
    settle(window)
    assert "broken.mp3: cannot be read" in view.notice.text()
    assert view.next_button.isEnabled()


def test_a_skipped_step_gives_no_number(window, give, qtbot):
    page = window.screen_page
    give(cough()).skip_button.click()
    give(vowel()).next_button.click()
    window.screen_page.symptoms_view.skip_button.click()
    qtbot.wait(1)
    assert [result.card.name for result in page.result_view.results] == ["cold-voice"]
    assert "Cough: no result" in words(page.result_view)


def test_the_result_follows_the_rules_and_leaves_nothing_on_disk(result_view):
    text = words(result_view)
    for expected in ("COVID-19", "Cold symptoms, from any cause", "not a diagnosis", "assumed 5 in 100"):
        assert expected in text
    for result in result_view.results:
        assert str(result.card.evaluation.headline.uar) in text
    assert "Seek medical care now if" in text
    assert not any(word in text.lower() for word in ("negative", "healthy", "cleared"))
    assert [*data_folder().iterdir(), *cache_folder().iterdir()] == []


def test_the_prevalence_is_a_setting_that_changes_the_sentence_once_it_is_saved(window, result_view):
    assert result_view.findChildren(QAbstractSpinBox) == []
    for saved in (False, True):
        window.settings_button.click()
        dialog = window.findChildren(SettingsDialog)[-1]
        dialog.boxes["covid"].setValue(20)
        (dialog.accept_button if saved else dialog.cancel_button).click()
        assert ("assumed 20 in 100" in result_view.cards[0].meaning.text()) == saved
        assert load_settings().prevalences == ({"covid": 0.2} if saved else {})


def test_the_wrong_sound_gets_no_number(give):
    view = give(vowel())
    assert "sounds like a held “aah”, not a cough" in view.notice.text()
    assert not view.next_button.isEnabled()


def answer(page, *symptoms):
    page.go_to(2)
    page.symptoms_view.show_reported(frozenset(symptoms))
    page.symptoms_view.next_button.click()


def test_the_answers_and_the_cough_make_one_figure_and_the_advice_to_seek_care_stays(window, result_view):
    page, before = window.screen_page, [result.score for result in result_view.results]
    answer(page, "fever", "cough")
    covid, cold = result_view.cards
    assert [result.score for result in result_view.results[1:]] == before
    assert all(stage in words(covid) for stage in ("Before this check", "After your answers", "After your cough"))
    assert str(covid.conclusion.joint.symptomatic.together.auc) in covid.figures.text()
    assert ("Raised" in covid.band.text(), "After your answers" in words(cold)) == (True, False)
    assert "You reported symptoms, so take a COVID-19 test" in result_view.advice.text()
    assert "Seek medical care now if" in words(result_view)
    answer(page)
    assert "You reported" not in result_view.advice.text()
    assert "does not rule it out" in result_view.cards[0].band.text()


def test_someone_who_has_a_cold_is_not_told_otherwise(window, result_view, qtbot):
    answer(window.screen_page, "cold")
    qtbot.wait(1)
    assert re.fullmatch(r"Cold symptoms, from any cause You said that you have a cold\D*", words(result_view.cards[1]))


def test_the_result_shows_what_was_heard(result_view):
    heard, _ = result_view.findChildren(HeardView)
    starts = [mark.getRegion()[0] for mark in heard.waveform.marks]
    assert (len(starts), starts[0]) == (3, pytest.approx(0.25, abs=0.05))
    assert ("Coughs heard: 3." in words(heard), "Quality: clear." in words(heard)) == (True, True)


def test_nothing_comes_before_the_danger_signs(open_window):
    page = open_window(begun=False).screen_page
    page.go_to(3)
    page.start_view.next_button.click()
    assert (page.start_view.isVisible(), page.room.listening) == (True, False)
    assert not any(tab.isEnabled() for tab in page.tabs.buttons)


@pytest.mark.parametrize("sign", DANGER_SIGNS)
def test_a_danger_sign_fills_the_view_and_nothing_but_a_denial_clears_it(window, qtbot, sign):
    page = window.screen_page
    page.go_to(-1)
    page.start_view.signs[sign].click()
    for key in (Qt.Key_Return, Qt.Key_Space, Qt.Key_Escape):
        qtbot.keyClick(window.focusWidget(), key)
    for leave in (page.step_view.skip_button, page.symptoms_view.skip_button, page.start_view.next_button):
        leave.click()
    page.go_to(0)
    window.go_to("Models")
    window.go_to("Screen")
    assert [each.text() for each in page.findChildren(QAbstractButton) if each.isVisible()] == [
        "I chose that by mistake…"
    ]
    assert all(text in words(page) for text in ("Get help now", f"You reported: {DANGER_SIGNS[sign]}."))
    page.danger_view.mistake_button.click()
    qtbot.keyClick(page.findChild(QDialog), Qt.Key_Return)
    assert page.danger_view.isVisible()
    page.danger_view.mistake_button.click()
    page.findChildren(QDialog)[-1].accept_button.click()
    assert page.start_view.isVisible()


def test_three_weeks_of_coughing_mean_a_doctor_whatever_is_skipped(open_window):
    page = open_window(begun=False).screen_page
    page.start_view.lengths[21].click()
    for each in (page.start_view.next_button, *[page.step_view.skip_button] * 2):
        each.click()
    page.go_to(3)
    assert ("see a doctor" in page.result_view.advice.text(), page.result_view.cards) == (True, [])
    page.go_to(2)
    page.symptoms_view.none_box.click()
    page.symptoms_view.next_button.click()
    assert [each.symptoms for each in page.result_view.conclusions] == [{"cough"}]


def test_a_double_tap_on_see_the_result_does_not_start_again(window, result_view, qtbot):
    page = window.screen_page
    page.go_to(2)
    page.symptoms_view.none_box.click()
    under = page.symptoms_view.next_button
    place = under.mapTo(window, under.rect().center())
    assert result_view.restart_button.rect().contains(result_view.restart_button.mapFrom(window, place))
    qtbot.mouseDClick(window.windowHandle(), Qt.LeftButton, Qt.NoModifier, place)
    assert (result_view.isVisible(), len(page.takes)) == (True, 2)


def test_the_details_hold_the_members_the_curve_and_the_card(result_view):
    result_view.cards[0].details_button.click()
    dialog = result_view.findChild(QDialog)
    assert dialog.findChild(RocPlot)
    members = result_view.results[0].member_scores
    assert all(f"{name}&nbsp;&nbsp;</td><td>{score:.2f}" in words(dialog) for name, score in members.items())
    dialog.findChild(QTabWidget).setCurrentIndex(1)
    assert "Coswara" in words(dialog)


def test_the_pdf_says_what_the_window_says(result_view, saving_as, tmp_path):
    need(shutil.which("pdftotext"), "pdftotext")
    path = saving_as(tmp_path / "result.pdf")
    result_view.pdf_button.click()
    text = "".join(subprocess.check_output(["pdftotext", "-raw", path, "-"], text=True).split())
    for card in result_view.cards:
        assert "".join(card.meaning.text().split()) in text
    assert ("notadiagnosis" in text, "Seekmedicalcarenowif" in text) == (True, True)


def test_starting_again_forgets_the_last_person(window, result_view):
    window.screen_page.symptoms_view.boxes["fever"].click()
    result_view.restart_button.click()
    assert window.screen_page.symptoms_view.reported is None
    assert (window.screen_page.takes, result_view.results) == ({}, [])
    assert window.screen_page.step_view.spectrogram.picture is None
    assert (window.screen_page.start_view.isVisible(), window.screen_page.start_view.answered) == (True, False)


def test_analysis_can_be_cancelled_and_run_again(window, stuck_analysis, monkeypatch, qtbot, settle, tmp_path):
    page = window.screen_page
    page.open_file(write(tmp_path / "a.wav", cough()))
    qtbot.waitUntil(stuck_analysis.is_set, timeout=20_000)
    assert page.job_bar.isVisible()
    page.job_bar.cancel_button.click()
    settle(window)
    assert "cancelled" in page.step_view.notice.text()
    monkeypatch.undo()
    page.step_view.analyse_button.click()
    settle(window)
    assert page.takes["cough"].usable


def test_a_model_chosen_during_analysis_is_the_one_that_answers(
    window, stuck_analysis, monkeypatch, qtbot, settle, tmp_path
):
    page = window.screen_page
    page.open_file(write(tmp_path / "a.wav", cough()))
    qtbot.waitUntil(stuck_analysis.is_set, timeout=20_000)
    monkeypatch.setattr(extraction, "_one_pass", PLAIN_EXTRACT)
    window.state.prefer("covid-cough-open")
    settle(window)
    page.go_to(3)
    qtbot.waitUntil(lambda: [each.card.name for each in page.result_view.results] == ["covid-cough-open"])


def test_closing_during_analysis_stops_the_worker(window, stuck_analysis, qtbot, tmp_path):
    window.screen_page.open_file(write(tmp_path / "a.wav", cough()))
    qtbot.waitUntil(stuck_analysis.is_set, timeout=20_000)
    window.close()
    qtbot.waitUntil(lambda: "analysis" not in [thread.name for thread in threading.enumerate()])
    assert window.screen_page.takes["cough"].screening is None


def test_every_control_has_a_name_for_screen_readers(window, result_view):
    recovery()
    for place in ("Models", "Diary"):
        window.go_to(place)
    controls = [each for each in window.findChildren(QWidget) if each.focusPolicy() & Qt.TabFocus]
    nameless = [
        each
        for each in controls
        if not (each.accessibleName() or each.parent().accessibleName() or each.window() is not window)
        and not (isinstance(each, QAbstractButton) and each.text())
    ]
    assert len(controls) > 15
    assert nameless == []
