import csv
import re
import shutil

import numpy as np
import pytest
from sklearn.metrics import roc_auc_score

from tests.sounds import corpus, cough, write
from tussis.engine.audio.clip import Clip
from tussis.engine.features import extraction
from tussis.engine.models.library import Library
from tussis.engine.models.model_file import read_model
from tussis.engine.storage.folders import cache_folder
from tussis.engine.words.phrases import as_title, in_words


def rows_of(path):
    with path.open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


@pytest.fixture
def train(cli, quick_recipe, tmp_path):
    def call(table, *more, out="m.tussis"):
        status, printed = cli(
            "train", table, "--label", "asthma", "--recipe", quick_recipe, "--out", tmp_path / out, *more
        )
        return read_model(tmp_path / out) if status == 0 else printed

    return call


def with_column(table, name, value_of_person):
    rows = rows_of(table)
    lines = [",".join([*row.values(), value_of_person(int(row["speaker"][1:]))]) for row in rows]
    table.write_text("\n".join([",".join([*rows[0], name]), *lines]))
    return table


@pytest.mark.usefixtures("smile_once")
def test_a_trained_model_screens_new_people_under_its_own_condition(train, cli, labelled_table, tmp_path):
    card = train(labelled_table, "--install").card
    assert (card.name, card.condition, card.sound, card.evaluation.overall.people) == ("m", "asthma", "cough", 24)
    assert any("leak until shown otherwise" in in_words(caveat) for caveat in card.caveats)
    paths = [write(tmp_path / f"{ill}.wav", cough(777, bright=ill, bursts=2)) for ill in (True, False)]
    cli("screen", *paths, "--sound", "cough", "--out", tmp_path / "r.csv")
    ill, well = rows_of(tmp_path / "r.csv")
    assert float(ill["asthma"]) > 0.05 > float(well["asthma"])
    assert (ill["asthma_model"], ill["covid_model"]) == ("m", "covid-cough")


@pytest.mark.usefixtures("smile_once")
def test_the_report_is_self_contained_and_its_predictions_give_the_cards_auc(train, labelled_table, tmp_path):
    card = train(labelled_table, "--name", "<script>$x$", "--strata", "date").card
    page = (tmp_path / "m-report.html").read_text(encoding="utf-8")
    for expected in ("shuffled labels", "date alone", "Calibration", "Predictive values", "UAR against C", "80% sens"):
        assert expected in page
    assert "<script>" not in page
    assert not re.search(r'(src|href)="[^#]', page)
    rows = rows_of(tmp_path / "m-report-predictions.csv")
    measured = roc_auc_score([int(row["label"]) for row in rows], [float(row["score"]) for row in rows])
    assert card.evaluation.overall.auc.value == pytest.approx(measured, abs=1e-4)
    assert as_title(card.evaluation.headline.title) == "Pairs from the same month"


def test_the_same_seed_gives_the_same_file_with_or_without_the_cache(train, labelled_table, tmp_path):
    contents = []
    for seed in (1, 1, 2):
        shutil.rmtree(cache_folder())
        train(labelled_table, "--seed", seed)
        contents.append((tmp_path / "m.tussis").read_bytes())
    train(labelled_table, "--seed", 1)
    assert contents[0] == contents[1] == (tmp_path / "m.tussis").read_bytes() != contents[2]


def test_features_are_reused_by_content_and_only_damaged_ones_redone(train, labelled_table, tmp_path, monkeypatch):
    first = train(labelled_table)
    moved = shutil.copytree(labelled_table.parent, tmp_path / "moved")
    next((cache_folder() / "features").rglob("*.npz")).write_text("damaged")
    calls, extract = [], extraction.extract
    monkeypatch.setattr(extraction, "extract", lambda *arguments: calls.append(1) or extract(*arguments))
    assert train(moved / "labels.csv").graphs == first.graphs
    assert len(calls) == 1


@pytest.mark.usefixtures("smile_once")
def test_unusable_rows_are_left_out_by_name_and_no_label_shifts(train, tmp_path):
    table = corpus(tmp_path / "data")
    audio = table.parent / "audio"
    write(audio / "silent.wav", Clip(np.zeros(16000, np.float32), 16000))
    shutil.copy(audio / "1-0.wav", audio / "twin.wav")
    shutil.copy(audio / "2-0.wav", audio / "conflict.wav")
    header, *lines = table.read_text().splitlines()
    bad = ["audio/gone.wav,x,yes", "audio/silent.wav,y,yes", "audio/conflict.wav,z,yes"]
    table.write_text("\n".join([header, *bad, *lines, "audio/twin.wav,w,no"]))
    card = train(table).card
    assert any("5 rows were left out" in in_words(caveat) for caveat in card.caveats)
    found = {row["file"]: row["label"] for row in rows_of(tmp_path / "m-report-predictions.csv")}
    assert found == {f"audio/{person}-0.wav": str(int(person % 3 == 0)) for person in range(24) if person != 2}


@pytest.mark.usefixtures("smile_once")
def test_without_speakers_the_card_says_so(train, tmp_path):
    table = corpus(tmp_path / "data")
    table.write_text(table.read_text().replace("speaker", "note"))
    assert any("both sides of a split" in in_words(caveat) for caveat in train(table).card.caveats)


@pytest.mark.usefixtures("smile_once")
def test_fixed_splits_test_only_the_test_split_and_never_train_on_it(train, tmp_path):
    table = corpus(tmp_path / "data", people=48, clips_each=2)
    model = train(with_column(table, "Split", lambda person: ("Train", "devel", "test")[person // 16]))
    assert {row["speaker"] for row in rows_of(tmp_path / "m-report-predictions.csv")} == {
        f"p{n}" for n in range(32, 48)
    }
    assert len(model.manifest.fingerprints) == 64
    together = model.card.evaluation.subgroups[0]
    assert (as_title(together.title), together.positives + together.negatives) == ("Each speaker's clips together", 16)


def test_a_speaker_in_two_splits_is_refused_before_any_work(train, tmp_path):
    table = with_column(corpus(tmp_path / "data", people=36), "split", lambda person: ("train", "test")[person // 18])
    table.write_text(table.read_text().replace(",p20,", ",p1,"))
    assert "line 22: speaker “p1” is in both the train and the test split" in train(table)
    assert list(cache_folder().iterdir()) == []


def test_too_few_people_is_an_error_with_the_counts(train, tmp_path):
    assert "has 3 positive and 6 negative people" in train(corpus(tmp_path / "data", people=9))


def test_a_table_of_features_gives_the_model_of_its_audio(train, cli, quick_recipe, labelled_table, tmp_path):
    rows = rows_of(labelled_table)
    files = [labelled_table.parent / row["file"] for row in rows]
    cli("features", *files, "--set", "egemaps", "--rate", 16000, "--out", tmp_path / "features.csv")
    labels = ["speaker,asthma,date", *(f"{row['speaker']},{row['asthma']},{row['date']}" for row in rows)]
    values = [line.partition(",")[2] for line in (tmp_path / "features.csv").read_text().splitlines()]
    (tmp_path / "features.csv").write_text("\n".join(map(",".join, zip(labels, values, strict=True))))
    assert "precomputed = true" in train(tmp_path / "features.csv")
    quick_recipe.write_text("precomputed = true" + quick_recipe.read_text())
    assert train(tmp_path / "features.csv").graphs == train(labelled_table).graphs


@pytest.mark.usefixtures("smile_once")
def test_evaluate_leaves_out_the_people_it_was_trained_on(train, cli, labelled_table, try_in_rooms, tmp_path):
    try_in_rooms(1)
    train(labelled_table)
    arguments = ("--label", "asthma", "--out", tmp_path / "e.html")
    status, printed = cli("evaluate", tmp_path / "m.tussis", labelled_table, *arguments)
    assert status == 1
    assert "trained on all of these people" in printed
    overlapping = corpus(tmp_path / "other", first_seed=18, clips_each=2)
    assert cli("evaluate", tmp_path / "m.tussis", overlapping, *arguments)[0] == 0
    rows = rows_of(tmp_path / "e-predictions.csv")
    assert {row["speaker"] for row in rows} == {f"p{person}" for person in range(24, 42)}
    cli(
        "screen",
        overlapping.parent / rows[0]["file"],
        "--model",
        tmp_path / "m.tussis",
        "--sound",
        "cough",
        "--out",
        tmp_path / "r.csv",
    )
    assert float(rows_of(tmp_path / "r.csv")[0]["asthma_score"]) == pytest.approx(float(rows[0]["score"]))


def test_the_bundled_cold_model_learnt_just_the_real_tables_rows(shared, cli, tmp_path):
    options = ("--label", "cold", "--sound", "vowel", "--strata", "date", "--recipe", "cold-voice")
    cli("train", shared / "data/coswara/vowel-egemaps.csv", *options, "--out", tmp_path / "m.tussis")
    models = (read_model(tmp_path / "m.tussis"), Library.load().find("cold-voice"))
    assert models[0].manifest.fingerprints == models[1].manifest.fingerprints
    again, bundled = (model.card.evaluation.headline for model in models)
    assert again.auc.low > 0.5
    assert again.people == bundled.people


@pytest.mark.usefixtures("smile_once")
def test_compare_gives_the_figures_of_train_and_a_paired_difference(train, cli, quick_recipe, labelled_table, tmp_path):
    weak = tmp_path / "weak.toml"
    weak.write_text(quick_recipe.read_text().replace("learner", 'columns = "PeaksPerSec"\nlearner'))
    command = ("compare", labelled_table, "--label", "asthma", "--recipe", quick_recipe, "--recipe", weak)
    assert "Pairs from the same month" in cli(*command)[1]
    _, printed = cli(*command, "--strata", "none")
    first, second = (
        [float(n) for n in re.findall(r"-?\d\.\d\d", line)]
        for line in printed.splitlines()
        if " to " in line and line.count("(") == 3
    )
    assert first[0] == round(train(labelled_table, "--strata", "none").card.evaluation.overall.auc.value, 2)
    assert first[6:] == [0, 0, 0]
    assert second[6] == pytest.approx(second[0] - first[0], abs=0.011)
    assert second[8] < 0
