"""Screen with models of classes, numbers and several sounds."""

import shutil

import pytest
from PySide6.QtWidgets import QDialog, QLabel

from tests.sounds import write
from tests.studies import sounds_of
from tussis.engine.storage.folders import data_folder
from tussis.engine.storage.settings import change_settings
from tussis.gui.settings_dialog import SettingsDialog


def words(widget):
    return " ".join(each.text() for each in widget.findChildren(QLabel))


@pytest.fixture
def using(request, open_window, settle, tmp_path):
    def visit(names, sounds):
        shutil.copytree(request.config.rootpath / "tests/stored/model-5/models", data_folder() / "models")
        change_settings(preferred_models=names)
        page = (window := open_window()).screen_page
        for sound, clip in sounds_of(300)[1].items():
            if sound in sounds:
                page.open_file(write(tmp_path / f"{sound}.wav", clip))
                settle(window)
            (page.step_view.next_button if sound in sounds else page.step_view.skip_button).click()
        return window, page

    return visit


def test_a_class_and_a_number_each_get_a_card_with_their_figures(using, saving_as, tmp_path):
    window, page = using(["classes", "number"], ["cough"])
    page.symptoms_view.skip_button.click()
    classes, number = page.result_view.readings
    assert all(text in words(classes) for text in ("labelled “COVID-19”", "rules none of them out", "UAR", "=flu"))
    assert all(text in words(number) for text in ("The estimate is 3", "It is off by"))
    classes.heading.button.click()
    assert "Confusion matrix" in words(classes.findChild(QDialog))
    pdf = saving_as(tmp_path / "result.pdf")
    page.result_view.pdf_button.click()
    assert pdf.stat().st_size
    assert set(SettingsDialog(window.state, window).boxes) == {"covid", "cold", "ill"}


@pytest.mark.parametrize("sounds", [["cough", "vowel"], ["vowel"]])
def test_a_model_of_several_parts_asks_for_them_and_gives_one_card(using, sounds):
    _, page = using(["joined"], sounds)
    view = page.symptoms_view
    assert list(view.questions.fields) == ["age", "ward"]
    view.questions.fields["age"].setText("41,5")
    view.boxes["fever"].click()
    view.next_button.click()
    [card] = [each for each in page.result_view.readings if each.reading.card.condition == "illness"]
    assert f"rest on: {', '.join(sounds)}, symptom answers." in words(card)
    assert view.questions.answers({"fever"}) == {"age": "41.5", "ward": "", "fever": "yes"}
    page.result_view.restart_button.click()
    assert not any(view.questions.answers().values())
