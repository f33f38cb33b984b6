import ast
import re
import runpy
from pathlib import Path
from string import Formatter
from types import SimpleNamespace

import numpy as np
import pytest
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QLineEdit, QMenu, QTabBar, QWidget

from tests.diaries import recovery
from tests.engine.sounds.synthetic import cough, vowel
from tests.sounds import corpus, write
from tussis.engine.api.project_training import ProjectTraining
from tussis.engine.audio.clip import Clip
from tussis.engine.jobs.job import Job
from tussis.engine.projects.importing import plan_import
from tussis.engine.projects.store import PROJECT_SUFFIX, ProjectStore
from tussis.engine.screening import wording
from tussis.engine.screening.likelihood import Band, Likelihood
from tussis.engine.screening.self_report import SelfReport
from tussis.engine.screening.symptoms import symptom_model
from tussis.engine.storage.settings import load_settings
from tussis.engine.tables.table import read_table
from tussis.engine.words.language import MACHINE_MADE, tr
from tussis.engine.words.phrases import as_title, in_words, joined, phrase, term
from tussis.gui.language import preferred_language, use_language

tool = SimpleNamespace(**runpy.run_path(str(Path(__file__).parents[2] / "packaging" / "translations.py")))
each_language = pytest.mark.parametrize("code", tool.CODES)
ENGLISH = re.compile(r"\b(the|and|with|of|is|are|to|from|not|your?|for|this|recordings?)\b", re.IGNORECASE)


@pytest.fixture
def speak(qapp):
    yield use_language
    use_language("en")


@pytest.fixture
def project(labelled_table, tmp_path):
    with ProjectStore.create(tmp_path / f"study{PROJECT_SUFFIX}") as made:
        plan_import(labelled_table).run(made, Job())
        return made.path


def fields(text):
    return {part[1:] for part in Formatter().parse(text) if part[1]}


def texts(window):
    for each in filter(QWidget.isVisible, window.findChildren(QWidget)):
        yield from (each.accessibleName(), each.toolTip())
        if isinstance(each, QLabel | QAbstractButton):
            yield from re.split(r"<[^>]+>|&nbsp;", each.text())
        if isinstance(each, QLineEdit | QComboBox):
            yield each.placeholderText()
        if isinstance(each, QComboBox):
            yield from map(each.itemText, range(each.count()))
        if isinstance(each, QTabBar):
            yield from map(each.tabText, range(each.count()))
        for menu in each.findChildren(QMenu):
            yield from (action.text() for action in menu.actions())


@pytest.fixture
def tour(open_window, project, qtbot, tmp_path, try_in_rooms):
    """Opens the window, and yields it with the name of each main view in turn."""
    try_in_rooms(5)

    def views():
        window = open_window(begun=False)
        workers = (window.state.training, window.state.viewer, window.state.analysis)

        def at(name):
            qtbot.waitUntil(lambda: all(worker.idle for worker in workers), timeout=300_000)
            qtbot.wait(20)
            return name, window

        screen = window.screen_page
        yield at("start")
        screen.start_view.signs["blood"].click()
        yield at("danger")
        screen._restart()
        screen.start_view.lengths[21].click()
        screen.start_view.next_button.click()
        for clip in (cough(), vowel()):
            screen.open_file(write(tmp_path / "a.wav", clip))
            yield at("step")
            screen.step_view.next_button.click()
        screen.symptoms_view.boxes["fever"].click()
        yield at("symptoms")
        screen.symptoms_view.next_button.click()
        yield at("result")
        diary = window.go_to("Diary")
        yield at("no diary")
        diary.refresh(recovery())
        yield at("diary")
        models = window.go_to("Models")
        for position in range(models.list.count()):
            models.list.setCurrentRow(position)
            yield at(f"model {position}")
        page = window.go_to("Dataset")
        yield at("dataset")
        page.open_project(project)
        workspace = page.workspace
        yield at("annotate")
        workspace.annotate.panels.setCurrentWidget(workspace.annotate.regions)
        yield at("regions")
        workspace.tabs.setCurrentWidget(workspace.agreement)
        yield at("agreement")
        for view, button in (
            (workspace.audit, workspace.audit.run_button),
            (workspace.train, workspace.train.train_button),
        ):
            workspace.train.recipe.setCurrentText("dicova-logistic")
            workspace.tabs.setCurrentWidget(view)
            button.click()
            yield at(type(view).__name__)
        assert workspace.train.runs.shown.model.card.sound == "cough"
        workspace.tabs.setCurrentWidget(workspace.compare)
        yield at("compare")

    return views


@each_language
def test_every_text_has_a_translation_with_the_same_fields(code):
    catalogue = tool.read_catalogue(code)
    assert set(catalogue) == set(tool.source_texts()), "run packaging/translations.py"
    assert [text for text, told in catalogue.items() if not told or fields(told) != fields(text)] == []
    assert 'type="unfinished"' not in tool.catalogue_path(code).read_text(encoding="utf-8")


@each_language
def test_the_compiled_files_are_current(code, speak):
    speak(code)
    assert [text for text, told in tool.read_catalogue(code).items() if tr(text) != told] == []


def test_no_text_is_put_together_before_it_is_translated():
    glued = (ast.JoinedStr, ast.BinOp)
    assert [
        f"{path}:{text.lineno}" for path, text in tool.marked("tr", "translatable") if isinstance(text, glued)
    ] == []


@each_language
def test_a_result_reads_right_and_clears_nobody(code, speak):
    speak(code)
    card, found = symptom_model().card, Likelihood(0.002, 0.001, 0.004, 0.05, Band.NOT_RAISED)
    said = [wording.meaning(card, found), wording.uncertainty(found), wording.reach(card), *map(tr, Band)]
    said = " ".join(
        [*said, SelfReport().advice, SelfReport(frozenset({"breathing"})).advice, str(card.evaluation.headline.auc)]
    )
    assert "1\N{NO-BREAK SPACE}000" in said
    assert not re.search(r"\d\.\d|\d,\d{3}", said)
    assert not re.search(r"negativ|gesund|entwarn|\bsan[oa]s?\b|descartad", said, re.IGNORECASE)
    assert not ENGLISH.search(said)


def test_a_card_is_translated_but_the_users_words_are_not(speak):
    speak("de")
    tested = phrase("tested-on-people", count=12, table="Fever v1.2", positives=5)
    assert in_words(joined([tested, "My room is quiet."])) == (
        "Geprüft an 12 Personen aus „Fever v1.2“, mit 5 positiven Aufnahmen. My room is quiet."
    )
    kinds = [phrase("with-count", name=term(kind), count=count) for kind, count in (("silent", 2), ("too short", 1))]
    assert in_words(phrase("left-out", count=3, items=joined(kinds, "; "))).endswith("still (2); zu kurz (1).")
    assert as_title(phrase("below", name=term("Age"), value="40")) == "Alter unter 40"
    assert as_title(phrase("is", name=term("Fever"), value="cough")) == "Fever ist cough"


@pytest.mark.parametrize("code", ["en", *tool.CODES])
def test_the_views_fit_and_show_one_language_with_no_mnemonic_twice(code, speak, tour, labelled_table):
    speak(code)
    english = set() if code == "en" else {text for text, told in tool.read_catalogue(code).items() if told != text}
    # The names of the table's columns are the user's own words.
    english -= set(read_table(labelled_table).header)
    for name, window in tour():
        shown = [re.sub(r"/\S+", "", text).strip() for text in texts(window)]
        # A class of regions is shown as it is stored and exported.
        shown = [text for text in shown if (name, text) != ("regions", "cough")]
        if english:
            assert [text for text in shown if text in english or ENGLISH.search(text)] == [], name
            assert any(tr(MACHINE_MADE) in text for text in shown), name
        buttons = filter(QWidget.isVisible, window.findChildren(QAbstractButton))
        keys = [key for each in buttons if (key := each.shortcut().toString())]
        assert len(keys) == len(set(keys)), name
        assert max(window.width(), window.minimumSizeHint().width()) <= 1120, name


def test_training_in_german_writes_the_same_files(speak, tmp_path):
    table, project = corpus(tmp_path / "data"), tmp_path / "silent.tussis-project"
    write(table.parent / "audio/1-0.wav", Clip(np.zeros(16000, np.float32), 16000))
    with ProjectStore.create(project) as made:
        plan_import(table).run(made, Job())
    written = []
    for code in ("en", "de"):
        speak(code)
        folder = ProjectTraining(project, "asthma", "dicova-logistic", "cough", None, "mine").run(Job()).path.parent
        written.append({path.name: path.read_bytes() for path in folder.iterdir()})
        folder.rename(folder.with_name(code))
    assert b"<td>silent" in written[0]["mine-report.html"]
    assert [name for name in written[0] if written[0][name] != written[1][name]] == []


def test_the_language_changes_at_once_and_nothing_of_the_visit_is_lost(
    speak, open_window, settle, project, qtbot, tmp_path
):
    window = open_window()
    window.go_to("Dataset").open_project(project)
    page = window.go_to("Screen")
    for position in (0, 1):
        page.go_to(position)
        page.open_file(write(tmp_path / "a.wav", cough()))
        settle(window)
    page.symptoms_view.boxes["fever"].click()
    page.go_to(3)
    before = page.result_view.conclusions
    choose(window, "Español", qtbot)
    settle(window)
    qtbot.wait(20)
    assert window.screen_page.result_view.conclusions == before
    for place in ("Dataset", "Models", "Screen"):
        window.go_to(place)
        qtbot.wait(20)
        assert [text for text in texts(window) if ENGLISH.search(re.sub(r"/\S+", "", text))] == []
    assert window.go_to("Dataset").workspace.session.project.path == project
    assert preferred_language(load_settings().language) == "es"
    window.go_to("Screen").start_view.signs["blood"].click()
    choose(window, "Deutsch", qtbot)
    assert "Holen Sie sofort Hilfe" in texts(window)


def choose(window, language, qtbot):
    window.language.setCurrentText(language)
    window.language.activated.emit(window.language.currentIndex())
    qtbot.wait(20)


@pytest.mark.parametrize(("system", "code"), [("de_AT", "de"), ("es_MX", "es"), ("fr_FR", "en")])
def test_without_a_choice_the_systems_language_counts(system, code, monkeypatch):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    assert preferred_language(None) == code
