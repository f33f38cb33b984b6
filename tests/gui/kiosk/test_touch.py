"""What fingers and eyes meet at a station."""

from pathlib import Path
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QLineEdit

from tests.engine.sounds.synthetic import cough
from tests.gui.kiosk.site import change_station, stored, words
from tests.kiosks import at_level, in_room, listen
from tussis.engine.kiosk.station import load_pinned, load_station
from tussis.engine.kiosk.visit import Visitor
from tussis.engine.kiosk.visits import ASSESSED, Visit, VisitScore
from tussis.engine.screening.likelihood import Band
from tussis.engine.screening.steps import COUGH_STEP
from tussis.gui.kiosk import touches
from tussis.gui.kiosk.visitor import take
from tussis.gui.kiosk.visitor.area import VisitorArea
from tussis.gui.kiosk.visitor.question_pages import Consent, CoughLength, Help
from tussis.gui.kiosk.visitor.recording_pages import Ready
from tussis.gui.kiosk.visitor.tiles import Picture
from tussis.gui.language import use_language


@pytest.fixture
def tap(site, qtbot, monkeypatch):
    """Through the window, as a finger does, and after a pause that takes no time."""
    clock = SimpleNamespace(now=0.0, monotonic=lambda: clock.now)
    monkeypatch.setattr(touches, "time", clock)

    def after(seconds, widget, aside=0):
        clock.now += seconds
        window = widget.window()
        place = widget.mapTo(window, widget.rect().center()) + QPoint(aside, 0)
        qtbot.mouseClick(window.windowHandle(), Qt.LeftButton, pos=place)

    return after


def in_sight(widget):
    return widget.visibleRegion().boundingRect() == widget.rect()


def test_no_run_of_taps_lands_on_the_next_page_or_puts_off_help(station, site, tap):
    site.open().buttons["en"].click()
    tap(2, site.page.next_button)
    for pause, aside in [(0.4, 0)] * 4 + [(0.8, 100), (0.8, -100)] * 2:
        tap(pause, site.page.next_button, aside)
        assert isinstance(site.page, Consent)
    tap(1.1, site.page.next_button)
    assert isinstance(site.page, CoughLength)
    for _ in range(11):
        tap(0.4, site.window.area.help_button)
    assert (type(site.page), site.window.touches.idle_seconds > 3) == (Help, True)


def test_one_who_declines_or_stops_gets_advice(station, site):
    change_station(keep_days=1, advice={"en": "Tests in room 4."})
    site.open().buttons["en"].click()
    site.page.next_button.click()
    assert "kept for 1 day," in words(site.page)
    for name in ("decline", "stop"):
        (site.page.decline_button if name == "decline" else site.window.area.stop_button).click()
        for expected in ("take a COVID-19 test", "Seek medical care now", "Tests in room 4.", "\N{NO-BREAK SPACE}s."):
            assert expected in words(site.page)
        site.page.next_button.click()


def test_without_a_sound_check_a_bystander_is_refused_and_a_visitor_is_taken(station, site, monkeypatch):
    change_station(test_cough_db=None)
    used, real = [], take.Listener
    monkeypatch.setattr(take, "Listener", lambda *given: used.append(given[-1].test_cough_db) or real(*given))
    site.open()
    site.begin()
    site.page.start_button.click()
    streams = (in_room((0.5, at_level(cough(), level))) for level in (-40, -31, -26))
    assert [listen(each, test_cough_db=used[0], block=88_000).coughs for each in streams] == [0, 0, 3]


def test_large_text_keeps_the_pictures_and_every_choice_in_sight(station, themed, qtbot, request):
    request.addfinalizer(lambda: use_language("en"))
    use_language("de")
    visitor = Visitor(station.model_copy(update={"keep_days": 180}), load_pinned(station), "de")
    qtbot.addWidget(area := VisitorArea())
    area.large_button.setChecked(True)
    area.show()
    for size in ((768, 1366), (1366, 768)):
        area.resize(*size)
        for page in (Consent(visitor, print, print, print), Ready(COUGH_STEP, print, print, print)):
            area.show_page(page)
            qtbot.wait(5)
            assert all(map(in_sight, page.findChildren(Picture) + page.findChildren(QAbstractButton))), (size, page)


def test_staff_work_by_touch_alone_in_portrait(station, site, tap, qtbot, monkeypatch):
    score = VisitScore(station.models[0], "covid-cough", "covid", 0, Band.NOT_RAISED.value, 0.03, 0.1)
    symptoms = ["fever", "sore-throat", "loss-of-smell", "muscle-pain", "diarrhoea"]
    stored(lambda visits: visits.add(Visit("CDF-346", ASSESSED, [score], symptoms=symptoms, cough_days=21)))
    site.open()
    staff = site.enter_staff()
    site.window.resize(600, 1024)
    site.window.activateWindow()
    qtbot.wait(20)
    listed = staff.visits.list
    assert (listed.horizontalScrollBar().maximum(), in_sight(listed)) == (0, True)
    assert listed.rowHeight(0) >= listed.sizeHintForRow(0) > 56

    staff.visits.code.setText("CDF-346")
    tap(2, staff.visits.delete_button)
    for _ in range(4):
        tap(0.4, QApplication.activeModalWidget().accept_button)
    QApplication.activeModalWidget().reject()
    site.window.activateWindow()

    starts = []
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *given: starts.append(Path(given[2])) or ("", ""))
    staff.visits.import_button.click()
    assert starts[0].is_absolute()

    form = staff.settings
    staff.tabs.setCurrentWidget(form)
    days, share = form.keep_days, form.prevalences["covid"]
    for box, keys, value in (
        (days, "180", 180),
        (days, "0", 0),
        (share, "12", 12),
        (share, "2,5", 2.5),
        (days, "1", 1),
    ):
        qtbot.wait(60)
        form.area.ensureWidgetVisible(box)
        tap(2, box.findChild(QLineEdit))
        for key in keys:
            staff.keyboard.keys[key].click()
        assert box.value() == value
    form.save_button.click()
    assert (load_station().keep_days, load_station().prevalences["covid"]) == (1, 0.025)
    assert "day, if the visitor agrees" in words(form)
