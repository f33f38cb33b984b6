"""audit, train, evaluate, compare, models and projects from Python."""

import json
from dataclasses import asdict
from pathlib import Path

import numpy as np
import pandas
import pytest
from pandas.testing import assert_frame_equal

import tussis
from tests.sounds import corpus, cough


@pytest.fixture
def frame(labelled_table, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    table = pandas.read_csv(labelled_table)
    return table.assign(file=[labelled_table.parent / name for name in table.file])


def test_training_writes_the_files_of_the_command(cli, frame, labelled_table, quick_recipe):
    cli("train", labelled_table, "--label", "asthma", "--recipe", quick_recipe, "--out", "command/a.tussis")
    model = tussis.train(labelled_table, "asthma", quick_recipe, out="call/a.tussis")
    written = [{path.name: path.read_bytes() for path in Path(name).iterdir()} for name in ("command", "call")]
    assert (written[0] == written[1], len(written[0])) == (True, 3)
    assert_frame_equal(model.predictions.reset_index(drop=True), pandas.read_csv("call/a-report-predictions.csv"))


@pytest.mark.usefixtures("smile_once")
def test_a_dataframe_as_pandas_holds_it_gives_the_model_of_its_file(frame, labelled_table, quick_recipe):
    expected = tussis.train(labelled_table, "asthma", quick_recipe)
    typed = frame.assign(
        asthma=frame.asthma == "yes", date=pandas.to_datetime(frame.date), sex=frame.sex.astype("category")
    )
    blank = pandas.DataFrame({"file": ["other.wav"], "asthma": [None]})
    with_floats = pandas.concat([frame.assign(asthma=(frame.asthma == "yes") * 1.0), blank])
    for table in (typed, typed.set_index("file"), typed.rename(columns=str.upper), with_floats):
        assert_frame_equal(tussis.train(table, "asthma", quick_recipe).figures, expected.figures)
    assert (expected.name, expected.figures.group[0]) == ("my-asthma", "Pairs from the same month")
    assert sorted(path.name for path in Path().iterdir()) == ["quick.toml"]


@pytest.mark.usefixtures("smile_once")
def test_predictions_keep_the_callers_index_when_a_row_is_left_out(frame, quick_recipe):
    table = frame.set_axis(range(100, 124)).assign(embedding=[np.ones(3)] * 24)
    table.loc[101, "file"] = "gone.wav"
    found = tussis.train(table, "asthma", quick_recipe).predictions
    assert found.file.to_dict() == table.file.drop(101).map(str).to_dict()


@pytest.mark.parametrize("as_given", [int, float, np.int64, np.float32, str, lambda value: np.array([value])])
def test_a_class_is_named_by_any_kind_of_number(frame, as_given):
    project, table = tussis.Project("a.tussis-project"), frame.assign(asthma=(frame.asthma == "yes") + 1, age=40)
    project.add(table, label="asthma", positive=as_given(2), negative=as_given(1))
    project.set_label(2, np.True_)
    assert project.recordings().query("age > 30").asthma.value_counts().to_dict() == {"negative": 15, "positive": 9}


def test_a_dataframe_of_features_is_trained_on(frame, quick_recipe):
    expected = tussis.train(frame, "asthma", quick_recipe).predictions.score
    table = frame.drop(columns="file").join(tussis.features(frame, "egemaps", resample=16000).drop(columns="file"))
    quick_recipe.write_text(f"precomputed = true\n{quick_recipe.read_text()}")
    np.testing.assert_allclose(tussis.train(table, "asthma", quick_recipe).predictions.score, expected, atol=1e-5)


def test_the_audit_is_that_of_the_command(cli, frame):
    pandas.concat([frame, frame[:1]]).to_csv("twice.csv", index=False)
    found = tussis.audit(pandas.read_csv("twice.csv"), "asthma")
    printed = json.loads(cli("audit", "twice.csv", "--label", "asthma", "--json")[1])
    assert [each["summary"] for each in printed["findings"]] == found.to_frame().summary.tolist()
    assert (asdict(found).keys(), found.usable, found.findings[0].lines) == (printed.keys(), 24, [24])


@pytest.mark.usefixtures("smile_once")
def test_reports_show_themselves_and_users_text_stays_text(frame, quick_recipe, try_in_rooms, tmp_path):
    try_in_rooms(5)
    frame.loc[0, "file"] = "<b>.wav"
    model = tussis.train(frame, "asthma", quick_recipe, name="<b>")
    other = tussis.evaluate(model, corpus(tmp_path / "other", first_seed=100), "asthma")
    for shown, plots in ((model, 5), (other, 4), (tussis.audit(frame, "asthma"), 0)):
        page = shown._repr_html_()
        assert ("&lt;b&gt;" in page, "<b>" in page, "body {" in page, page.count("<svg")) == (True, False, False, plots)
    assert f"AUC {model.auc}" in repr(model)
    assert f"AUC {other.auc}" in str(other.report)


@pytest.mark.usefixtures("smile_once")
def test_a_model_is_saved_loaded_and_installed(frame, quick_recipe):
    model, file = tussis.train(frame, "asthma", quick_recipe), frame.file[0]
    model.save("a.tussis")
    forms = (model, "a.tussis", Path("a.tussis"), [tussis.load_model("a.tussis")])
    assert len({tussis.screen(file, model=each, sound="cough").asthma_score[0] for each in forms}) == 1
    tussis.train(frame, "asthma", quick_recipe, name="newer", out="a.tussis")
    assert tussis.load_model("a.tussis").name == "newer"
    model.install()
    assert tussis.models().set_index("name").in_use["my-asthma"]
    assert tussis.screen(file, sound="cough").asthma_model[0] == "my-asthma"


@pytest.mark.usefixtures("smile_once")
def test_a_project_is_filled_labelled_trained_on_and_read(frame, quick_recipe):
    project = tussis.Project("a.tussis-project")
    assert "Added 24 recordings" in project.add(frame, label="asthma")
    for annotator, value in (("first", "positive"), ("second", "negative")):
        project.set_label(2, value, annotator=annotator)
    assert (project.recordings().asthma[2], len(project.labels())) == ("disputed", 26)
    assert project.agreement("first", "second").disagreements == [2]
    models = [tussis.train(project, "asthma", quick_recipe, name=name) for name in "ab"]
    assert project.scores("a").score.tolist() == models[0].predictions.score.tolist()
    assert tussis.count(project).index.tolist() == project.recordings().index.tolist()
    assert project.compare(*models).lead.value == 0
    assert project.add_samples(cough().samples, 16000, speaker="new") == 25
    with pytest.raises(tussis.TussisError, match=r"Not saved.*silent"):
        project.add_samples(np.zeros(32000), 16000)
    assert project.recordings().speaker.tolist()[24:] == ["new"]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda frame: tussis.train(frame, "flu"), "DataFrame: has no column “flu”"),
        (lambda frame: tussis.train(frame[:0], "asthma"), "has no rows"),
        (lambda frame: tussis.train(frame.file, "asthma"), "not a path, a DataFrame or a project"),
        (lambda frame: tussis.train(frame.assign(file=[np.ones(9)] * 24), "asthma"), "holds arrays"),
        (lambda frame: tussis.train(frame, frame.asthma), "label="),
        (lambda frame: tussis.train(frame, "asthma", "best"), "neither a recipe file"),
        (lambda frame: tussis.train(frame, "asthma", seed=-1), "seed=-1"),
        (lambda frame: tussis.train(frame, "asthma", speakers="id"), "no option “speakers”"),
        (lambda frame: tussis.audit(frame, "asthma", positive=1), "no row has “1”"),
        (lambda frame: tussis.compare(frame, "asthma", []), "at least one recipe"),
        (lambda frame: tussis.compare(frame, "asthma", "compare-svm"), "recipes="),
        (lambda frame: tussis.evaluate("covid-cough", frame, "asthma", out="a.csv"), "must end in .html"),
        (lambda frame: tussis.load_model("covid-cough").save("a.wav"), "must end in .tussis"),
        (lambda frame: tussis.Project("gone.tussis-project").recordings(), "no such file"),
        (lambda frame: tussis.Project("a.db").add(frame), "must end in .tussis-project"),
        (lambda frame: tussis.fetch("best"), "not a model, a recipe or"),
    ],
)
def test_a_mistake_is_a_tussis_error_that_names_it(frame, call, message):
    with pytest.raises(tussis.TussisError, match=message):
        call(frame)
    assert list(Path().iterdir()) == []


def test_a_message_that_names_an_option_says_its_keyword(frame):
    with pytest.raises(tussis.TussisError) as raised:
        tussis.train(frame.assign(asthma=frame.asthma.map({"yes": "mild", "no": "well"})), "asthma")
    assert raised.value.__notes__ == [
        "In Python, --positive is positive=, and --negative is negative=, and --kind is kind="
    ]
