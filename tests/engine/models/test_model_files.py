import json
import zipfile

import pytest

from bundled_models.bundle import bundled_models
from tussis.engine.base.errors import TussisError
from tussis.engine.models.library import Library
from tussis.engine.models.model_file import BUNDLED_FOLDER, read_model, save_model
from tussis.engine.storage.files import replacing
from tussis.engine.storage.folders import RESOURCES, data_folder
from tussis.engine.storage.settings import change_settings, load_settings, settings_path
from tussis.engine.training.recipe import read_recipe


def altered(tmp_path, entry, content):
    with (
        zipfile.ZipFile(BUNDLED_FOLDER / "cold-voice.tussis") as source,
        zipfile.ZipFile(tmp_path / "m.tussis", "w") as copy,
    ):
        for name in source.namelist():
            copy.writestr(name, content if name == entry else source.read(name))
    return tmp_path / "m.tussis"


def test_a_model_survives_saving(tmp_path):
    model = Library.load().find("covid-cough")
    save_model(model, tmp_path / "m")
    again = read_model(tmp_path / "m")
    assert (again.card, again.manifest, again.graphs) == (model.card, model.manifest, model.graphs)


@pytest.mark.parametrize(
    ("entry", "content", "message"),
    [
        ("format.json", json.dumps({"version": 99}), "newer version of Tussis"),
        ("format.json", "[", "not a Tussis model"),
        ("card.json", "{}", "damaged model: name"),
        ("members/0.onnx", "junk", "damaged"),
    ],
)
def test_a_damaged_or_newer_model_gets_a_clear_message(tmp_path, entry, content, message):
    with pytest.raises(TussisError, match=message):
        read_model(altered(tmp_path, entry, content)).load()


def test_a_damaged_installed_model_is_reported_and_the_rest_still_load():
    (data_folder() / "models").mkdir()
    (data_folder() / "models/broken.tussis").write_text("?")
    library = Library.load()
    assert "broken.tussis" in library.problems[0]
    assert library.find("covid-cough").card.condition == "covid"


def test_the_bundled_models_were_built_from_todays_recipes_and_texts():
    library, bundle = Library.load(), bundled_models()
    assert {each.about.name for each in bundle} == {model.card.name for model in library.bundled}
    for each in bundle:
        model = library.find(each.about.name)
        assert model.missing_networks == (["whisper-tiny"] if model.card.name.endswith("-large") else [])
        if not model.missing_networks:
            model.load()
        assert model.manifest.recipe == read_recipe(each.recipe).model_dump(mode="json") | {"seed": 0}
        assert (model.card.tested_on, model.card.credits) == (each.about.tested_on, each.about.credits)


def test_one_cough_model_needs_no_opensmile_and_the_resources_stay_small():
    assert Library.load().find("covid-cough-open").card.licences == []
    assert sum(path.stat().st_size for path in RESOURCES.rglob("*")) < 40e6


def test_settings_are_remembered_and_unreadable_ones_are_not_overwritten():
    change_settings(microphone="マイク")
    change_settings(prevalences={"covid": 0.02})
    assert (load_settings().microphone, load_settings().prevalences) == ("マイク", {"covid": 0.02})
    settings_path().write_text('{"version": 2}')
    with pytest.raises(TussisError, match=r"settings\.json.*version"):
        change_settings(microphone="other")
    assert settings_path().read_text() == '{"version": 2}'


def test_a_failed_write_leaves_the_old_file_whole_and_no_other(tmp_path):
    def fill_the_disk():
        with replacing(tmp_path / "a.csv") as scratch:
            scratch.write_text("half")
            raise OSError(28, "No space left on device")

    (tmp_path / "a.csv").write_text("old")
    with pytest.raises(TussisError, match=r"a\.csv.*No space left"):
        fill_the_disk()
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]
