import threading

import openpyxl
import pytest
from PySide6.QtCore import Qt
from PySide6.QtSvgWidgets import QSvgWidget
from PySide6.QtWidgets import QInputDialog, QLineEdit

from tests.engine.sounds.synthetic import cough, vowel
from tests.gui.dataset.steps import answer_classes, choose, drag, on_disk
from tests.sounds import write
from tussis.engine.projects.store import IMPORTED, ProjectStore
from tussis.engine.words.phrases import as_title
from tussis.gui.dataset.import_dialog import ImportDialog


def journey(window, workspace, rest, press, task, first_recipe):
    """Audit, label, train twice, listen to the mistakes, compare, and use the model."""
    workspace.tabs.setCurrentWidget(workspace.audit)
    workspace.audit.run_button.click()
    rest(window)
    workspace.tabs.setCurrentWidget(annotate := workspace.annotate)
    annotate.list.table.setFocus()
    press(window, Qt.Key_3)
    assert on_disk(workspace, lambda project: project.labels(task))[window.state.settings.annotator_name] == {
        1: "unsure"
    }

    workspace.tabs.setCurrentWidget(train := workspace.train)
    rest(window)
    assert "Training takes roughly" in train.estimate.text()
    train.recipe.addItem(str(first_recipe))
    for recipe in (str(first_recipe), "compare-svm"):
        train.recipe.setCurrentText(recipe)
        train.train_button.click()
        rest(window)
        assert "Saved as" in train.notice.text()
    report, counts = train.runs.report_area.widget(), train.runs.shown.model.card.evaluation.overall.confusion
    assert [plot.renderer().isValid() for plot in report.findChildren(QSvgWidget)] == [True, True]
    report.cells[True, True].click()
    rest(window)
    listing, shown = workspace.session.listing, annotate.list.rows.shown
    assert annotate.isVisible()
    assert len(shown) == counts.true_positives
    assert {(listing.cell(index, "label"), listing.cell(index, "suggestion")[0]) for index in shown} == {
        ("positive", "+")
    }

    workspace.tabs.setCurrentWidget(workspace.compare)
    workspace.compare.compare_button.click()
    rest(window)
    found = workspace.compare.found
    assert (found.names, workspace.compare.verdict.text()) == ((f"my-{task}-2", f"my-{task}-1"), found.verdict)
    assert found.figures[0].auc == train.runs.shown.model.card.evaluation.headline.auc
    train.runs.use_button.click()
    window.go_to("Screen")


def test_from_a_table_to_a_model_in_screen(
    open_window, import_into, rest, press, labelled_table, tmp_path, try_in_rooms
):
    try_in_rooms(5)
    window = open_window()
    journey(window, import_into(window, labelled_table), rest, press, "asthma", "dicova-logistic")
    window.screen_page.open_file(write(tmp_path / "new.wav", cough()))
    rest(window)
    assert "my-asthma-2" in [result.card.name for result in window.screen_page.takes["cough"].screening.results]


def test_the_whole_journey_on_the_telephone_corpus(
    shared, open_window, import_into, rest, press, quick_recipe, try_in_rooms
):
    try_in_rooms(5)
    quick_recipe.write_text(quick_recipe.read_text().replace("egemaps", "spectrum"))
    window, data = open_window(), shared / "data/covid19-cough"
    workspace = import_into(window, data / "labels.csv")
    journey(window, workspace, rest, press, "covid", quick_recipe)
    # 786 differ bit for bit, and 23 of those are altered copies of another.
    assert workspace.audit.found.usable == 763
    assert as_title(workspace.train.runs.shown.model.card.evaluation.headline.title) == "Pairs from the same channel"
    window.screen_page.open_file(data / "audio/377ab53b-c615-4c0f-a891-b679fcf178c0.mp3")
    rest(window)
    assert [result.card.name for result in window.screen_page.takes["cough"].screening.results] == ["my-covid-2"]


def test_one_key_labels_moves_on_and_plays_and_undo_goes_back(
    microphone, open_window, import_into, press, folder, qtbot
):
    window = open_window()
    workspace = import_into(window, folder, answer_classes)
    view, me = workspace.annotate, window.state.settings.annotator_name

    def mine():
        return on_disk(workspace, lambda project: project.labels("class")).get(me)

    press(window, Qt.Key_2)
    assert (mine(), view.list.current, view.player.playing) == ({1: "negative"}, 1, True)
    with qtbot.waitSignal(view.player.moved, check_params_cb=lambda seconds: seconds > 0.1):
        pass
    press(window, Qt.Key_Z, Qt.ControlModifier)
    assert (mine(), view.list.current) == (None, 0)
    view.redo_button.click()
    assert mine() == {1: "negative"}

    view.labels.note.setFocus()
    qtbot.keyClicks(view.labels.note, "1 <b>")
    view.list.step(1)
    assert (mine(), [entry.note for entry in on_disk(workspace, ProjectStore.entries)]) == (
        {1: "negative"},
        ["1 <b>", "", ""],
    )
    assert (view.list.current, view.labels.note.text()) == (1, "")

    workspace.tabs.setCurrentWidget(workspace.agreement)
    [card] = workspace.agreement.cards
    assert {box.text() for box in card.boxes.values() if box.isChecked()} == {IMPORTED, me}
    qtbot.waitUntil(card.show_button.isEnabled)
    card.show_button.click()
    assert view.list.rows.shown == [0]


def test_regions_are_drawn_moved_labelled_proposed_and_exported(
    open_window, import_into, rest, folder, qtbot, saving_as, tmp_path
):
    window = open_window()
    workspace = import_into(window, folder, answer_classes)
    editor, plot = workspace.annotate.regions, workspace.annotate.track_view.waveform

    def stored():
        return [each.region for each in on_disk(workspace, ProjectStore.regions).values()]

    drag(qtbot, plot, 0.2, 0.6)
    assert stored()[0][:2] == pytest.approx((0.2, 0.6), abs=0.01)
    drag(qtbot, plot, 0.4, 0.7)
    assert stored()[0][:2] == pytest.approx((0.5, 0.9), abs=0.02)
    editor.table.edit(editor.rows.index(0, 2))
    qtbot.keyClicks(field := editor.table.findChild(QLineEdit), "=1+1 {x}")
    qtbot.keyClick(field, Qt.Key_Return)
    qtbot.wait(20)
    assert [region.label for region in stored()] == ["=1+1 {x}"]

    menu = workspace.annotate.region_menu
    menu.propose_button.click()
    rest(window)
    proposed = len(editor.regions) - 1
    assert (proposed >= 2, len(stored())) == (True, 1)
    editor.buttons["X"].click()
    menu.accept_button.click()
    assert len(stored()) == proposed
    workspace.annotate.undo_button.click()
    saving_as(tmp_path / "r.txt")
    choose(menu, "Audacity")
    assert (tmp_path / "r.txt").read_text().endswith("\t=1+1 {x}\n")


def test_a_second_window_sees_the_firsts_edits_and_blind_hides_them(open_window, import_into, folder, qtbot):
    first = import_into(open_window(), folder, answer_classes)
    second = open_window().go_to("Dataset").workspace
    second.annotator.setText("second")
    second.annotator.editingFinished.emit()
    first.annotate.labels.give("negative")
    second.annotate.labels.give("positive")
    qtbot.waitUntil(lambda: first.session.listing.cell(0, "label") == "disputed")
    second.blind.click()
    rows = second.annotate.list.rows
    cells = [[rows.index(rows.shown.index(n), column).data() for column in range(rows.columnCount())] for n in (0, 1)]
    assert [(name.split()[0], *others) for name, *others in cells] == [
        ("Recording", "positive", ""),
        ("Recording", "", ""),
    ]
    assert not second.annotate.region_menu.propose_button.isVisible()


def test_closing_a_project_or_saving_a_model_leaves_a_download_running(open_window, import_into, folder, rest):
    window, release, ended = open_window(), threading.Event(), []
    import_into(window, folder, answer_classes)
    bar = window.go_to("Models").job_bar
    bar.run("Fetching", lambda job: (release.wait(20), job.check()), ended.append, ended.append)
    bar.run("Saving", lambda _: "saved", ended.append, ended.append)
    window.go_to("Dataset").close_project()
    release.set()
    rest(window)
    assert (ended, bar.busy) == ([(True, None), "saved"], False)


def test_a_workbook_of_two_sheets_and_two_sounds_is_imported_and_audited(open_window, rest, folder, qtbot):
    write(folder / "ill/b.wav", vowel())
    book = openpyxl.Workbook()
    for sheet in (book.active, book.create_sheet("second")):
        for row in ("file covid sound", "ill/a.wav + cough", "ill/b.wav + vowel", "well/c.wav - cough"):
            sheet.append(row.split())
    book.save(folder / "t.xlsx")
    window = open_window()
    page = window.go_to("Dataset")
    page.import_from(folder / "t.xlsx")
    rest(window)
    page.findChild(QInputDialog).accept()
    rest(window)
    page.findChild(ImportDialog).import_button.click()
    rest(window)
    page.workspace.tabs.setCurrentWidget(view := page.workspace.audit)
    for position, usable in enumerate((2, 1)):
        view.sound.setCurrentIndex(position)
        view.run_button.click()
        rest(window)
        assert view.found.usable == usable
