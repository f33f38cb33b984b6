"""The set-up, and what staff do behind the PIN."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog

from tests.gui.kiosk.site import COUGHS, change_station, stored, words
from tests.kiosks import TEST_COUGH_DB, keep_recordings, model_at_chance, some_visits, store
from tussis.engine.kiosk import folder
from tussis.engine.kiosk.autostart import starts_at_log_in
from tussis.engine.kiosk.station import checksum, load_pinned, load_station
from tussis.engine.kiosk.visits import ASSESSED, Visit, Visits, VisitScore, visits_path
from tussis.engine.models.library import Library, install_model
from tussis.gui.kiosk import window as kiosk_window
from tussis.gui.kiosk.staff.area import StaffArea
from tussis.gui.kiosk.visitor.question_pages import Welcome


def test_set_up_needs_a_sound_check_and_the_pin_guards_the_way_out(site, qtbot, monkeypatch, cli):
    staff = site.open(StaffArea)
    form, window = staff.settings, site.window
    site.rest()
    form.sound.microphone.setCurrentText("pulse")
    form.save_button.click()
    assert "licence" in form.notice.text()
    form.licences["neither"].click()
    form.starts.click()
    window.activateWindow()
    qtbot.wait(600)
    for field, text in ((form.name, "ward 4"), *((each, "135790") for each in form.pins)):
        qtbot.mouseClick(field, Qt.LeftButton)
        staff.keyboard.shift_key.click()
        for key in text:
            qtbot.mouseClick(staff.keyboard.keys[key], Qt.LeftButton)

    def save():
        form.save_button.click()
        if dialog := QApplication.activeModalWidget():
            dialog.accept_button.click()

    save()
    assert "Do the sound check" in form.notice.text()
    form.sound.check_button.click()
    qtbot.waitUntil(lambda: "cough three times" in form.sound.notice.text(), timeout=10_000)
    qtbot.wait(500)
    site.play(COUGHS)
    site.rest()
    assert "well placed" in form.notice.text()
    save()
    assert form.notice.text() == "Saved."
    site.shows(Welcome)
    station = load_station()
    assert station.models == [checksum(Library.load().find("covid-cough-open"))]
    assert (station.name, station.source, starts_at_log_in()) == ("Ward 4", "vmic.monitor", True)
    assert station.test_cough_db == pytest.approx(TEST_COUGH_DB, abs=2)

    for key, modifier in ((Qt.Key_Escape, Qt.NoModifier), (Qt.Key_Q, Qt.ControlModifier), (Qt.Key_F4, Qt.AltModifier)):
        qtbot.keyClick(window, key, modifier)
    assert (window.close(), window.isVisible()) == (False, True)
    shown = {each.accessibleName() for each in window.findChildren(QAbstractButton) if each.isVisible()}
    assert shown == {"English", "Deutsch", "Español", "Large text", "Contrast", "Staff"}
    site.give_pin("111111")
    assert "not the PIN" in window.page.notice.text()
    window.page.cancel_button.click()
    site.enter_staff()
    with monkeypatch.context() as impatient:
        impatient.setattr(kiosk_window, "STAFF_SECONDS", 0.5)
        site.shows(Welcome)
    site.enter_staff().leave_button.click()
    assert not window.isVisible()
    monkeypatch.setattr(folder.os, "umask", lambda _: 0)
    change_station(speaks=False)
    assert cli("kiosk", "--check")[0] == 0


def test_staff_enter_results_see_the_sites_own_figures_and_recalibrate(station, site, qtbot):
    with Visits.open() as visits, visits.transaction():
        for number in range(40):
            score = VisitScore(station.models[0], "covid-cough", "covid", float(number // 2 % 5 - 2), "inconclusive")
            results = {"covid": number % 2 == 0} if number else {}
            store(visits, Visit(f"333-{number:03}", ASSESSED, [score], laboratory=results))
    site.open()
    staff = site.enter_staff()

    def accuracy():
        staff.tabs.setCurrentWidget(staff.accuracy)
        site.rest()
        text = words(staff.accuracy.area.widget())
        staff.tabs.setCurrentWidget(staff.visits)
        return text

    assert "Figures need 20" in accuracy()
    qtbot.keyClicks(staff.visits.code, "333 00")
    assert len(staff.visits.table.visits) == 10
    staff.visits.list.clicked.emit(staff.visits.table.index(9, 0))
    staff.visits.result_buttons[True].click()
    text = accuracy()
    for expected in ("At this site: AUC 0.50", "not shown to be better than chance", "40 of 40 tested (100%)"):
        assert expected in text
    staff.accuracy.buttons["covid-cough"].click()
    staff.visits.delete_button.click()
    QApplication.activeModalWidget().accept_button.click()
    site.rest()
    assert [visit.code for visit in stored()] == [f"333-{number:03}" for number in range(1, 40)]
    staff.back_button.click()
    site.visit()
    assert "your recording changes nothing" in site.read_result()


def test_unclear_laboratory_values_are_asked_about_and_every_outcome_is_counted(
    station, site, tmp_path, monkeypatch, saving_as
):
    made = list(some_visits(station, 100))
    with Visits.open() as visits, visits.transaction():
        for visit in made:
            visits.add(visit)
    values = ["Detected", "Not detected", "+", "-", "Equivocal", "weak"]
    rows = [f"{visit.code},{value}" for visit, value in zip(made, values, strict=False)]
    (tmp_path / "lab.csv").write_text("\n".join(["Sample,SARS-CoV-2 PCR", *rows]))
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(tmp_path / "lab.csv"), ""))
    site.open()
    staff = site.enter_staff()
    staff.visits.import_button.click()
    site.rest()
    dialog = QApplication.activeModalWidget()
    dialog.columns["covid"].setCurrentText("SARS-CoV-2 PCR")
    assert list(dialog.meanings) == ["equivocal", "weak"]
    dialog.meanings["weak"].setCurrentText("Tested positive")
    dialog.accept_button.click()
    assert "Say what “equivocal” means" in dialog.notice.text()
    dialog.meanings["equivocal"].setCurrentText("No result")
    dialog.accept_button.click()
    site.rest()
    assert [visit.laboratory.get("covid") for visit in stored()[:7]] == [True, False, True, False, None, True, None]

    staff.tabs.setCurrentWidget(staff.counts)
    saving_as(tmp_path / "report.html")
    staff.counts.report_button.click()
    site.rest()
    left = sum(visit.outcome == "abandoned" for visit in made)
    assert f"Abandoned:\xa0{left} " in staff.counts.totals.text()
    assert f"Left here: cough {left}" in staff.counts.totals.text()
    assert "Drop-outs" in (tmp_path / "report.html").read_text()


@pytest.mark.usefixtures("smile_once")
def test_a_model_at_chance_is_pinned_only_after_a_warning_and_a_better_one_replaces_it(station, site, quick_recipe):
    weak = model_at_chance(quick_recipe)
    install_model(weak)
    change_station(keep_days=99, models=station.models[1:])
    site.open()
    staff = site.enter_staff()
    staff.settings.model_boxes[checksum(weak)].click()
    staff.settings.save_button.click()
    dialog = QApplication.activeModalWidget()
    assert ("not shown to be better than chance" in words(dialog), load_station().models) == (True, station.models[1:])
    dialog.accept_button.click()
    staff.tabs.setCurrentWidget(staff.training)
    site.rest()
    assert "40 more positive and 40 more negative" in words(staff.training.panels)

    keep_recordings(90)
    staff.training.showEvent()
    site.rest()
    staff.training.buttons[weak.card.name].click()
    staff.back_button.click()
    site.shows(Welcome)
    site.rest()
    staff = site.enter_staff()
    assert "The new model is better." in staff.training.notice.text()
    staff.training.adopt_button.click()
    staff.settings.save_button.click()
    assert sorted(model.card.name[:16] for model in load_pinned(load_station()).models) == [
        "cold-voice",
        "covid-cough-site",
    ]


def test_a_panel_gives_only_the_chosen_tests_results_and_replaces_none_unasked(station, site, tmp_path, monkeypatch):
    with Visits.open() as visits:
        for code in ("CDF-346", "GHJ-679"):
            store(visits, Visit(code, ASSESSED, [], laboratory={"covid": False}))
    rows = ["CDF-346,Influenza A,Detected", "CDF-346,SARS-CoV-2,Not detected", "GHJ-679,SARS-CoV-2,positiv"]
    (tmp_path / "lab.csv").write_text("\n".join(["Sample,What,Result", *rows]))
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(tmp_path / "lab.csv"), ""))
    site.open()
    site.enter_staff().visits.import_button.click()
    site.rest()
    dialog = QApplication.activeModalWidget()
    dialog.columns["covid"].setCurrentText("Result")
    dialog.accept_button.click()
    assert "Choose the test" in dialog.notice.text()
    dialog.test.setCurrentText("What: sars-cov-2")
    dialog.accept_button.click()
    assert ("opposite result now (1): GHJ-679" in dialog.notice.text(), dialog.replace_box.isVisible()) == (True, True)
    dialog.replace_box.click()
    dialog.accept_button.click()
    site.rest()
    assert [visit.laboratory["covid"] for visit in stored()] == [False, True]


def test_a_report_on_several_stations_includes_this_one(station, site, tmp_path, monkeypatch, saving_as, cli):
    (exports := tmp_path / "exports").mkdir()
    for name in ("South", "North"):
        visits_path().unlink(missing_ok=True)
        change_station(name=name)
        stored(lambda visits: visits.add(Visit("CDF-346", ASSESSED, [])))
        if name == "South":
            cli("kiosk", "export", exports / "south.csv")
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(exports))
    saving_as(tmp_path / "all.html")
    site.open()
    counts = site.enter_staff().counts
    counts.merge_button.click()
    site.rest()
    assert "It covers: North, South." in counts.notice.text()
