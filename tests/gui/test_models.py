import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QLabel, QMessageBox

from tests.engine.features.weight_files import pin, seeded_weights, write_weights
from tests.sounds import cough, write
from tussis.engine.sounds import detection


def test_each_model_shows_its_own_curve_and_confusion_matrix(open_window):
    window = open_window()
    page = window.go_to("Models")
    assert page.list.count() == len(window.state.library.bundled) + 1
    for position, model in enumerate(window.state.library.models):
        page.list.setCurrentRow(position)
        view, evaluation = page.card_area.widget(), model.card.evaluation
        drawn = view.roc.listDataItems()[1]
        np.testing.assert_array_equal(np.column_stack([drawn.xData, drawn.yData]), evaluation.headline.roc)
        texts = [label.text() for label in view.findChildren(QLabel)]
        assert any(text.startswith(f"{evaluation.overall.confusion.true_positives:.0f}\n") for text in texts)
        assert any(str(evaluation.headline.auc) in text for text in texts)


def test_a_users_speech_model_adds_a_reading_step_until_it_is_removed(
    open_window, settle, qtbot, cli, quick_recipe, tmp_path, monkeypatch
):
    recipe = quick_recipe.read_text().replace("egemaps", "modulation")
    quick_recipe.write_text(recipe)
    path = tmp_path / "<i>mine.tussis"
    lines = [f"{write(tmp_path / f'{n}.wav', cough(n, bright=n % 2, bursts=5)).name},{n % 2}" for n in range(16)]
    (tmp_path / "t.csv").write_text("\n".join(["file,asthma", *lines]))
    cli("train", tmp_path / "t.csv", "--label", "asthma", "--sound", "speech", "--recipe", quick_recipe, "--out", path)
    monkeypatch.setattr(detection, "detect", lambda _: detection.Detection(("speech",), [], []))
    window = open_window()
    models, screen = window.go_to("Models"), window.screen_page
    models.add_model(path)
    qtbot.waitUntil(lambda: "<i>mine" in models.list.currentItem().text(), timeout=10_000)
    window.go_to("Screen")
    screen.go_to(2)
    assert "North Wind and the Sun" in screen.step_view.passage.text()
    screen.open_file(write(tmp_path / "a.wav", cough(999, bright=True, bursts=4)))
    settle(window)
    screen.go_to(4)
    assert "have asthma" in screen.result_view.cards[0].meaning.text()

    monkeypatch.setattr(QMessageBox, "exec", lambda _: QMessageBox.Yes)
    models.remove_button.click()
    assert [tab.text() for tab in screen.tabs.buttons if tab.text()][-1] == "5  Result"


def test_one_button_completes_the_larger_model(open_window, qtbot, monkeypatch, tmp_path):
    pin(monkeypatch, "whisper-tiny", None)
    write_weights(tmp_path / "model.safetensors", seeded_weights("whisper-tiny"))
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path))
    window = open_window()
    page = window.go_to("Models")
    page.list.setCurrentItem(*page.list.findItems("not fetched", Qt.MatchContains))
    assert page.fetch_button.isVisible()
    page.folder_button.click()
    qtbot.waitUntil(lambda: "in use" in page.list.currentItem().text(), timeout=20_000)
    assert [model.card.name for model in window.state.models_in_use][-1] == "covid-cough-phone-large"
    assert window.state.library.find("covid-cough-phone").card.name == "covid-cough-phone-large"
    assert window.state.library.find("covid-cough-phone-small").card.name == "covid-cough-phone"
