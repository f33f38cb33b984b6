import csv
import itertools
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QImage, QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication, QLineEdit

import tussis
from tests.engine.sounds.synthetic import cough, night, vowel
from tests.gui.dataset.steps import become, choose, drag, on_disk, shown
from tests.sounds import write
from tussis.engine.audio import devices
from tussis.engine.audio.clip import Clip
from tussis.engine.audio.files import read_clip
from tussis.engine.projects.schemes import Scheme
from tussis.engine.projects.store import Marked, ProjectStore, Region
from tussis.gui.dataset.annotator_dialog import AnnotatorDialog
from tussis.gui.dataset.collect_dialog import CollectDialog
from tussis.gui.dataset.events import Events
from tussis.gui.dataset.protocol_dialog import ProtocolDialog
from tussis.gui.dataset.scheme_dialog import SchemeDialog
from tussis.gui.dataset.withdraw_dialog import WithdrawDialog, WithdrawnDialog
from tussis.gui.widgets.form_dialog import FormDialog

SHEET = """Respiratory clinic
Patient ID;Age;PCR;Dr A;Dr B;Signs;Score
P1;64;Detected;wet;dry;"fever; wheeze";3
P2;15;Not detected;dry;dry;fever;n.d.
P3;70;Not detected;barking;wet;wheeze;7,5
P4;81;Detected;wet;barking;;12
"""


@pytest.fixture
def played(monkeypatch):
    clips = []
    monkeypatch.setattr(devices, "play", lambda clip, **_: clips.append(clip))
    return clips


@pytest.fixture
def clinic(open_window, import_into, played, tmp_path):
    def answer(dialog):
        for heading in ("PCR", "Dr A", "Dr B", "Signs", "Score"):
            dialog.role_boxes[heading].setCurrentText("label")
        for heading in ("Dr A", "Dr B"):
            dialog.name_fields[heading].setText("type")
        dialog.lock_boxes["PCR"].click()
        assert not dialog.import_button.isEnabled()
        dialog.meaning_boxes["Score", "n.d."].setCurrentIndex(0)

    for number in range(1, 5):
        write(tmp_path / f"clinic/P{number}_cough.wav", cough(number))
    write(tmp_path / "clinic/ward.wav", night(200, range(5, 190, 10)))
    (tmp_path / "patients.csv").write_text(SHEET)
    window = open_window()
    import_into(window, tmp_path / "clinic")
    return window, import_into(window, tmp_path / "patients.csv", answer)


def test_from_a_spreadsheet_to_an_adjudicated_export(clinic, press, rest, qtbot, saving_as, tmp_path):
    window, workspace = clinic
    view, clips = workspace.annotate, workspace.annotate.list

    def work_on(task, *keys):
        workspace.task.setCurrentText(task)
        workspace.task.activated.emit(workspace.task.currentIndex())
        clips.table.selectRow(0)
        clips.table.setFocus()
        for key in keys:
            press(window, key)

    work_on("pcr", "2", "1", "1")
    work_on("score", "4", "2", Qt.Key_Return)
    assert clips.rows.index(0, 1).data() == "42 (overrules 3)"
    work_on("signs", "1")
    work_on("type")
    workspace.tabs.setCurrentWidget(workspace.agreement)
    workspace.agreement.adjudicate_button.click()
    assert view.labels.opinions.text() == "Dr A: wet   ·   Dr B: dry"
    press(window, view.labels.choices.scheme.choices[0].key)
    clips.all_button.click()
    clips.search.setText("age >= 70")
    choose(clips, "Select all")
    view.labels.choices.buttons["barking"].click()
    assert len(clips.selection()) == 2
    clips.search.setText("age < 18")
    choose(clips, "Exclude their speakers")
    shown(FormDialog).findChild(QLineEdit).setText("a minor")
    shown(FormDialog).accept_button.click()
    clips.search.clear()
    age = clips.rows.listing.columns.index("age ")
    for text in ("46", "65"):
        clips.rows.setData(clips.rows.index(0, age), text)
    view.undo_button.click()
    workspace.edit_button.click()
    next(each for each in shown(SchemeDialog).rows if each.old == "barking").name.setText("croupy")
    shown(SchemeDialog).accept_button.click()

    saving_as(tmp_path / "out.csv")
    choose(workspace, "Export as CSV")
    rest(window)
    rows = csv.DictReader((tmp_path / "out.csv").read_text(encoding="utf-8-sig").splitlines())
    assert [[row[name] for name in ("speaker", "age", "pcr", "type", "signs", "score")] for row in rows] == [
        ["P1", "46", "positive", "croupy", "wheeze", "42"],
        ["P3", "70", "negative", "croupy", "wheeze", "7.5"],
        ["P4", "81", "positive", "croupy", "", "12"],
        [""] * 6,
    ]
    workspace.session.undo_stack.setIndex(0)
    assert on_disk(workspace, lambda project: (project.tasks(), project.details(5), project.exclusions())) == (
        {},
        {},
        {},
    )


def test_each_proposed_cough_takes_one_key_and_blind_hides_other_peoples(clinic, press, rest, played, qtbot):
    window, workspace = clinic
    view, editor, plot = workspace.annotate, workspace.annotate.regions, workspace.annotate.track_view.waveform

    def stored():
        return [(each.region.label, each.annotator) for each in on_disk(workspace, ProjectStore.regions).values()]

    become(workspace, "anna")
    choose(workspace, "Find coughs in all")
    rest(window)
    view.list.table.horizontalHeader().sectionClicked.emit(view.list.rows.listing.columns.index("duration"))
    view.list.table.selectRow(4)
    rest(window)
    assert (len(editor.regions), view.track_view.length) == (57, 200)
    choose(view, "Edit this tier")
    shown(SchemeDialog).rows[1].name.setText("sneeze")
    shown(SchemeDialog).accept_button.click()
    view.list.table.setFocus()
    view.speed.setCurrentText("0.5×")
    for key in "NAXWA":
        press(window, key)
    assert stored() == [("cough", "anna"), ("sneeze", "anna"), ("cough", "anna")]
    qtbot.waitUntil(lambda: window.state.audio.idle)
    start, stop = editor.chosen.region[:2]
    assert (view.track_view.length, played[-1].seconds) == pytest.approx((10, 2 * (stop - start)), abs=0.01)
    place = plot.mapFromScene(plot.getViewBox().mapViewToScene(QPointF((start + stop) / 2, -0.5)))
    qtbot.mouseClick(plot.viewport(), Qt.LeftButton, pos=place)
    press(window, "S")
    assert (len(stored()), editor.chosen.region[:2]) == (5, pytest.approx(((start + stop) / 2, stop), abs=0.03))
    press(window, "B")
    press(window, "M")
    assert (len(stored()), editor.chosen.region[:2]) == (4, (start, stop))

    become(workspace, "ben")
    editor.reach(1)
    press(window, "X")
    press(window, "A")
    assert sorted(by for _, by in stored()) == ["anna"] * 4 + ["ben"]
    workspace.blind.click()
    assert ([each.annotator for each in editor.regions.values()], editor.rows.rowCount()) == (["ben"], 1)
    assert view.track_view.overview.events.titles == ["ben"]

    workspace.adjudicating.click()
    editor.select(None)
    view.track_view.set_cursor(0)
    view.list.table.setFocus()
    for key in "NQXAA":
        press(window, key)
    assert [label for label, by in stored() if by == "ben (adjudicated)"] == ["cough"] * 3
    assert view.list.rows.listing.cell(4, "coughs marked") == "3"


def test_the_audit_puts_the_weightiest_first_and_its_buttons_mend(
    open_window, import_into, rest, labelled_table, tmp_path
):
    lines = labelled_table.read_text().replace("audio/", f"{labelled_table.parent}/audio/").splitlines()
    rows = [f"{line},{'north' if ',yes,' in line else 'south'}" for line in lines[1:]]
    (tmp_path / "t.csv").write_text("\n".join([f"{lines[0]},site", *rows, "gone.wav,p99,no,,,"]))
    window = open_window()
    workspace = import_into(window, tmp_path / "t.csv")
    workspace.annotate.labels.give("negative")
    workspace.tabs.setCurrentWidget(view := workspace.audit)
    view.run_button.click()
    rest(window)
    weights = {each.column or each.kind: each.weight for each in view.found.findings}
    assert [each for each in weights.items() if each[0] in view.remedies] == [
        ("site", "serious"),
        ("overruled", "serious"),
        ("missing", "to check"),
    ]
    view.remedies["overruled"].click()
    view.remedies["site"].click()
    assert (workspace.session.listing.cell(0, "label"), workspace.train.strata.currentText()) == ("positive", "site")


def test_a_participant_consents_retakes_and_withdraws(microphone, open_window, rest, qtbot, tmp_path):
    def record(clip):
        qtbot.waitUntil(prompts.record_button.isEnabled, timeout=10_000)
        with qtbot.waitSignal(prompts.microphone.heard, check_params_cb=len, timeout=10_000):
            prompts.record_button.click()
        player = microphone.play(write(tmp_path / "a.wav", clip))
        qtbot.waitUntil(lambda: player.poll() is not None, timeout=10_000)

    window, project = open_window(), tussis.Project(tmp_path / "p.tussis-project")
    project.define("covid", "yes-no")
    (page := window.go_to("Dataset")).open_project(project.path)
    choose(page, "Edit the protocol")
    shown(ProtocolDialog).consent.setPlainText("<b>I agree</b>")
    shown(ProtocolDialog).questions[0].text.setText("Age")
    shown(ProtocolDialog).accept_button.click()
    choose(page, "Record participants")
    prompts = (dialog := shown(CollectDialog)).prompts
    dialog.speaker.setText("p1")
    dialog.answers["Age"].setText("54")
    assert not dialog.start_button.isEnabled()
    dialog.agrees.click()
    dialog.start_button.click()
    record(vowel())
    prompts.record_button.click()
    rest(window)
    assert ("not a cough" in prompts.notice.text(), prompts.keep_button.text()) == (True, "Keep it anyway")
    record(cough(rate=48000))
    dialog.close()
    [(file, *rest_of_row)] = project.recordings()[["file", "speaker", "sound", "age", "note"]].to_numpy().tolist()
    assert (rest_of_row, project.consents()["text"].tolist()) == (["p1", "cough", 54, ""], ["<b>I agree</b>"])
    assert read_clip(Path(file)).samples.max() > 0.3

    choose(page, "Withdraw a participant")
    for code in ("p2", "P1"):
        shown(WithdrawDialog).speaker.setText(code)
        shown(WithdrawDialog).accept_button.click()
    rest(window)
    assert "Audio files deleted: 1." in shown(WithdrawnDialog).text.toPlainText()
    assert (list(Path(file).parent.iterdir()), page.workspace.annotate.list.rows.shown) == ([], [])


def test_every_region_is_drawn_at_any_zoom_and_no_text_covers_another(qapp):
    class Watched(QPainter):
        def drawText(self, box, *_):
            texts.append(box)

    starts = np.random.default_rng(0).uniform(0, 780, 202).tolist()
    regions = {
        n: Marked(1, Region(start, start + 0.4, "a rather long label"), "anna")
        for n, start in enumerate(sorted(starts), 1)
    }
    events = Events(regions, {"": Scheme("", "classes")})
    for length in (780, 60, 10):
        texts, image = [], QImage(900, 100, QImage.Format_RGB32)
        image.fill(0)
        with Watched(image) as painter:
            events.paint(painter, image.rect(), 0, length, "lanes")
        assert all(image.pixelColor(int(start / length * 900), 0).value() for start in starts if start < length)
        assert not any(one.intersects(other) for one, other in itertools.combinations(texts, 2))
    assert texts


def test_a_picked_stretch_is_played_and_measured_and_stores_nothing(open_window, import_into, played, qtbot, tmp_path):
    times = np.arange(32000) / 16000
    write(
        tmp_path / "audio/a.wav",
        Clip(np.sin(2 * np.pi * np.where(times < 1, 150, 250) * times).astype(np.float32) / 2, 16000),
    )
    window = open_window()
    workspace = import_into(window, tmp_path / "audio")
    view, plot = workspace.annotate, workspace.annotate.track_view.spectrogram
    choose(view, "Pitch")
    qtbot.wait(30)
    drag(qtbot, plot, 1.2, 1.8, Qt.ShiftModifier)
    view.play_button.click()
    qtbot.waitUntil(lambda: bool(played))
    assert view.track_view.readout.text().endswith(" s)   Pitch: median 250 Hz, mostly from 250 to 250 Hz")
    assert (played[0].seconds, on_disk(workspace, ProjectStore.regions)) == (pytest.approx(0.6, abs=0.02), {})


def test_a_drag_takes_the_keys_and_the_name_and_a_key_classes_a_proposal_in_another_tier(clinic, press, rest, qtbot):
    window, workspace = clinic
    view = workspace.annotate
    view.region_menu.propose_button.click()
    rest(window)
    choose(view, "New tier")
    dialog = shown(SchemeDialog)
    for field, text in ((dialog.name, "type"), (dialog.rows[0].name, "wet"), (dialog.rows[1].name, "dry")):
        field.setText(text)
    dialog.accept_button.click()
    workspace.annotator.setFocus()
    workspace.annotator.selectAll()
    press(window, "z")
    drag(qtbot, view.track_view.waveform, 0.01, 0.1)
    for key in "NWQ":
        press(window, key)
    stored = [(region.tier, region.label, by) for _, region, by in on_disk(workspace, ProjectStore.regions).values()]
    assert stored == [
        ("type", "", "z"),
        ("", "cough", "z"),
        ("type", "dry", "z"),
        ("", "cough", "z"),
        ("type", "wet", "z"),
    ]
    choose(workspace, "Rename an annotator")
    shown(AnnotatorDialog).old.setCurrentText("z")
    shown(AnnotatorDialog).new.setText("Dr A")
    shown(AnnotatorDialog).accept_button.click()
    assert {each.annotator for each in view.regions.regions.values()} == {"Dr A", ""}


def test_another_windows_edit_moves_no_key_to_another_recording_or_label(clinic, press, qtbot):
    window, workspace = clinic
    other, clips = tussis.Project(workspace.session.project.path), workspace.annotate.list
    workspace.session.change(task="signs")
    clips.state.setCurrentText("Not labelled by me")
    clips.table.selectRow(2)
    clips.table.setFocus()
    press(window, "1")
    with qtbot.waitSignal(workspace.session.reloaded):
        other.rename("signs", "symptoms")
    press(window, "2")
    assert other.recordings()["symptoms"].tolist() == ["fever; wheeze", "fever", "fever", "", ""]


def test_a_double_tap_labels_one_recording(clinic):
    _, workspace = clinic
    positive = workspace.annotate.labels.choices.buttons["positive"]
    middle = QPointF(positive.rect().center())
    for kind in ("Press", "Release", "DblClick", "Release"):
        event = QMouseEvent(
            getattr(QEvent, f"MouseButton{kind}"), middle, middle, Qt.LeftButton, Qt.LeftButton, Qt.NoModifier
        )
        QApplication.sendEvent(positive, event)
    assert workspace.session.listing.mine == {1: "positive"}
