import shutil
import subprocess
import sys
import threading

import numpy as np
import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QLabel, QWidget

from tests.engine.sounds.synthetic import cough, vowel
from tests.needs import need
from tests.sounds import write
from tussis.engine.audio.clip import Clip
from tussis.engine.features import extraction
from tussis.engine.storage.folders import cache_folder, data_folder
from tussis.engine.storage.settings import load_settings
from tussis.engine.words.phrases import in_words
from tussis.gui.models.card_view import RocPlot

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
        assert all(f"{score:.2f}   {name}" in text for name, score in result.member_scores.items())
    assert not any(word in text.lower() for word in ("negative", "healthy", "cleared"))
    assert [*data_folder().iterdir(), *cache_folder().iterdir()] == []


def test_the_prevalence_changes_the_sentence_and_is_remembered(result_view):
    result_view.cards[0].prevalence.setValue(20)
    assert "assumed 20 in 100" in result_view.cards[0].meaning.text()
    assert load_settings().prevalences == {"covid": 0.2}


def test_the_wrong_sound_gets_no_number(give):
    view = give(vowel())
    assert "sounds like a held “aah”, not a cough" in view.notice.text()
    assert not view.next_button.isEnabled()


def test_symptoms_get_their_own_result_and_their_advice_and_change_no_other(window, result_view):
    page, before = window.screen_page, [result.score for result in result_view.results]
    page.go_to(2)
    questions = page.symptoms_view
    assert not questions.next_button.isEnabled()
    questions.boxes["breathing"].click()
    assert "Seek medical care now" in questions.notice.text()
    questions.next_button.click()
    assert [result.score for result in result_view.results[:2]] == before
    assert "with at least one symptom" in in_words(result_view.results[2].card.tested_on)
    assert "Seek medical care now" in result_view.advice.text()
    assert "You reported symptoms, so take a test" in result_view.advice.text()
    page.go_to(2)
    questions.none_box.click()
    questions.next_button.click()
    assert questions.reported == frozenset()
    assert "You reported" not in result_view.advice.text()
    assert "does not rule it out" in result_view.cards[2].band.text()


def test_the_details_hold_the_members_the_curve_and_the_card(result_view):
    result_view.cards[0].details_button.click()
    dialog = result_view.findChild(QDialog)
    assert dialog.findChild(RocPlot)
    assert "for your recording" in words(dialog)
    assert "Coswara" in words(dialog)


def test_the_pdf_says_what_the_window_says(result_view, saving_as, tmp_path):
    need(shutil.which("pdftotext"), "pdftotext")
    path = saving_as(tmp_path / "result.pdf")
    result_view.pdf_button.click()
    text = "".join(subprocess.check_output(["pdftotext", "-raw", path, "-"], text=True).split())
    for card in result_view.cards:
        assert "".join(card.meaning.text().split()) in text
    assert "notadiagnosis" in text


def test_starting_again_forgets_the_last_person(window, result_view):
    window.screen_page.symptoms_view.boxes["fever"].click()
    result_view.restart_button.click()
    assert window.screen_page.symptoms_view.reported is None
    assert (window.screen_page.takes, result_view.results) == ({}, [])
    assert window.screen_page.step_view.spectrogram.picture is None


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
    qtbot.waitUntil(lambda: "Model covid-cough-open," in words(page.result_view))


def test_closing_during_analysis_stops_the_worker(window, stuck_analysis, qtbot, tmp_path):
    window.screen_page.open_file(write(tmp_path / "a.wav", cough()))
    qtbot.waitUntil(stuck_analysis.is_set, timeout=20_000)
    window.close()
    qtbot.waitUntil(lambda: "analysis" not in [thread.name for thread in threading.enumerate()])
    assert window.screen_page.takes["cough"].screening is None


def test_every_control_has_a_name_for_screen_readers(window, result_view):
    window.go_to("Models")
    controls = [each for each in window.findChildren(QWidget) if each.focusPolicy() & Qt.TabFocus]
    nameless = [
        each
        for each in controls
        if not (each.accessibleName() or each.parent().accessibleName() or each.window() is not window)
        and not (isinstance(each, QAbstractButton) and each.text())
    ]
    assert len(controls) > 15
    assert nameless == []
