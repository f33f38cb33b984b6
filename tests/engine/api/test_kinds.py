"""Classes, numbers and several sounds, from a table to a result."""

import json
import re
import zipfile

import numpy as np
import pandas as pd
import pytest

import tussis
from tests.sounds import cough, write
from tests.studies import CLASSES, JOINED, RECIPE, sounds_of, study
from tussis.engine.jobs.job import Job
from tussis.engine.screening.conclusions import conclude
from tussis.engine.screening.joined import with_parts_joined
from tussis.engine.screening.screen import score_clip


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("study")


@pytest.fixture(scope="module")
def table(folder):
    return study(folder)


@pytest.fixture(scope="module")
def others(folder):
    return study(folder, range(100, 124))


@pytest.fixture(autouse=True)
def one_cache(private_folders, folder, monkeypatch):
    monkeypatch.setenv("TUSSIS_CACHE", str(folder / "cache"))


def test_classes_go_from_a_table_to_screen_and_to_another_study(table, others, folder, tmp_path, cli):
    spelt = table.assign(illness=table.illness.where(table.index % 5 > 0, table.illness.str.upper() + " "))
    spelt.loc[0, "illness"] = "helthy"
    spelt.to_csv(tmp_path / "t.csv", sep=";", index=False)
    options = ["--label", "illness", "--kind", "classes", "--sound", "cough"]
    code, printed = cli("train", tmp_path / "t.csv", *options, "--recipe", folder / "one.toml", "--out", tmp_path / "m")
    assert code == 0
    assert "where guessing gets 0.33" in " ".join(printed.split())
    assert "rare class (1)" in printed
    report = (tmp_path / "m-report.html").read_text()
    assert all(title in report for title in ("Confusion matrix", "Calibration slope", "shuffled labels", "ROC curves"))
    assert not re.search(r"\bp\d+\b|\.wav", report)
    assert set(pd.read_csv(tmp_path / "m-report-predictions.csv").likeliest) == {"'=flu", "COVID-19", "Healthy"}

    coughs = others[others.sound == "cough"]
    found = tussis.screen(coughs, model=tmp_path / "m").dropna(subset="illness")
    assert len(found) > 20
    assert (found.illness == coughs.illness[found.index]).all()
    np.testing.assert_allclose(found[[f"illness_{name}" for name in CLASSES]].sum(axis=1), 1)
    two = coughs.replace({"illness": {"=flu": "asthma", "Healthy": "HEALTHY"}})
    measured = tussis.evaluate(tmp_path / "m", two, "illness")
    assert (measured.uar.value, measured.left_out.kind.tolist().count("other class")) == (1, 8)
    assert "Calibration slope" in repr(measured.report)
    few = coughs.drop(coughs.index[coughs.illness == "=flu"][1:])
    assert tussis.evaluate(tmp_path / "m", few, "illness").uar.low < 0.7
    audited = tussis.audit(spelt, "illness", kind="classes", sound="cough")
    assert audited.classes == {"=flu": 10, "Healthy": 10, "COVID-19": 9}


def test_a_number_has_an_interval_that_holds_for_other_people(table, others, folder):
    model = tussis.train(table, "severity", folder / "one.toml", kind="severity=number", sound="cough")
    coughs = others[others.sound == "cough"]
    found = tussis.screen(coughs, model=model).assign(truth=coughs.severity).dropna(subset="severity")
    assert len(found) > 20
    assert (found.severity - found.truth).abs().mean() < 4
    assert found.truth.between(found.severity_low, found.severity_high).mean() > 0.8
    assert "Estimates against the truth" in repr(model.report)
    measured = tussis.evaluate(model, pd.concat([others, table], ignore_index=True), "severity")
    assert len(measured.predictions) == 24
    np.testing.assert_allclose(measured.predictions.estimate[found.index], found.severity, atol=1e-3)
    with pytest.raises(tussis.TussisError, match="no UAR"):
        _ = model.uar


@pytest.mark.parametrize(
    ("kind", "values"), [("classes", list("aabbc" * 2)), ("number", [3, 9, 4, 7, 1, 8, 2, 6, 5, 0])]
)
def test_a_model_at_chance_says_so_and_gives_everyone_the_same(table, others, folder, kind, values):
    coughs = table[table.sound == "cough"].assign(luck=np.repeat(values, 3))
    model = tussis.train(coughs, "luck", folder / "one.toml", kind=kind)
    assert "not shown to be better than chance" in repr(model.report)
    assert ("error is not shown to be smaller" in repr(model.report)) == (kind == "number")
    found = tussis.screen(others.file[others.sound == "cough"].tolist()[:6], model=model).dropna(subset="luck")
    assert set(found.luck_note) == {"not shown to be better than chance"}
    assert len(found.filter(like="luck").drop_duplicates()) == 1


@pytest.mark.parametrize(
    ("change", "options", "message"),
    [
        ({}, {"kind": "number", "recipe": "dicova-logistic"}, "“logistic” is for classes"),
        ({}, {"kind": "number", "recipe": "compare-gain-ratio"}, "“gain-ratio” is for classes"),
        ({}, {"kind": "ordinal"}, "no kind of label"),
        ({}, {"kind": "classes", "positive": "x"}, "are for yes or no"),
        ({}, {"kind": "classes"}, "two or more classes"),
        ({"severity": ["90+", *[1] * 29]}, {"kind": "number"}, "“90\\+” under “severity” is not a plain number"),
        ({"severity": [2, *[1] * 29]}, {"kind": "number"}, "differ from the commonest"),
        ({"severity": ["model", "b"] * 15}, {"kind": "classes"}, "“severity_model” is already a column"),
    ],
)
def test_what_cannot_be_trained_is_said_before_any_work(table, change, options, message):
    missing = table[table.sound == "cough"].assign(file=[f"{n}.wav" for n in range(30)], **change)
    with pytest.raises(tussis.TussisError, match=message):
        tussis.train(missing, "severity", **options)


@pytest.mark.parametrize(("label", "kind"), [("covid", "yes-no"), ("illness", "classes"), ("severity", "number")])
def test_several_sounds_and_answers_give_one_result_as_they_were_measured(table, others, folder, tmp_path, label, kind):
    trained = tussis.train(table, label, folder / "joined.toml", kind=kind, condition="it", out=tmp_path / "m.tussis")
    assert len(trained.predictions) == 30
    counts = trained.figures.set_index("group")
    counts = counts.recordings if "recordings" in counts else counts.positives + counts.negatives
    assert (counts["The result from cough"], counts["The result from cough, vowel, symptom answers"]) == (30, 25)
    assert trained.auc.value > 0.8

    model = tussis.load_model(tmp_path / "m.tussis")
    # The first 30 were trained on, and one of them comes back with only a vowel, under another id.
    again = pd.concat([others, table[1:3].assign(speaker="new")], ignore_index=True)
    measured = tussis.evaluate(model, again, label).predictions.set_index("speaker")
    assert "new" not in measured.index
    own, theirs = {"yes-no": ("it_score", "score"), "classes": ("it_Healthy", "probability_Healthy")}.get(
        kind, ("it", "estimate")
    )
    for person, parts in (("p101", "cough, vowel, symptom answers"), ("p105", "cough, symptom answers")):
        rows = others[others.speaker == person]
        answers = rows.iloc[0][["fever", "age", "ward"]].to_dict()
        [found] = tussis.screen(rows.file.tolist(), model=model, together=True, answers=answers).to_dict("records")
        assert (found["sound"], found[own]) == (parts, pytest.approx(measured[theirs][person], abs=1e-3))
    with pytest.raises(tussis.TussisError, match=r"“C” is no answer to “Ward”\. Give a or b"):
        tussis.screen(rows.file.tolist(), model=model, answers={"Ward": "C"})


def test_a_sound_that_the_classifier_does_not_know_is_told_by_its_name(table, tmp_path, cli):
    (tmp_path / "r.toml").write_text(f'{RECIPE}sound = ["cough", "breathing"]')
    renamed = table.replace({"sound": {"vowel": "breathing-deep"}})
    tussis.train(renamed, "covid", tmp_path / "r.toml", condition="it", name="both", install=True)
    files = [
        write(tmp_path / f"breathing study/{name}.wav", clip)
        for name, clip in zip(("a", "Breathing_deep"), sounds_of(200)[1].values(), strict=True)
    ]
    code, printed = cli("screen", *files, "--together")
    assert code == 0
    assert "both (from cough, breathing) has AUC" in " ".join(printed.split())
    assert cli("screen", files[0], "--answer", "fever=yes") == (
        1,
        "tussis: No model asks for “fever”. They ask for: nothing.\n",
    )


@pytest.mark.parametrize(
    ("change", "recipe", "message"),
    [
        (lambda table: table.drop(columns="speaker"), JOINED, "names no speaker"),
        (lambda table: table.drop(columns="sound"), JOINED, "needs a column “sound”"),
        (lambda table: table.drop(columns="ward"), JOINED, "ward"),
        (lambda table: table[table.sound == "cough"], JOINED, "has no “vowel”"),
        (lambda table: table, JOINED.replace('"ward"', '"Covid"'), "give the label away"),
    ],
)
def test_a_table_that_cannot_be_joined_is_refused(table, tmp_path, change, recipe, message):
    (tmp_path / "r.toml").write_text(recipe)
    with pytest.raises(tussis.TussisError, match=message):
        tussis.train(change(table), "covid", tmp_path / "r.toml")


@pytest.mark.parametrize(
    ("entry", "damage"),
    [
        ("format.json", lambda form: form | {"parts": 3}),
        ("format.json", lambda form: form | {"kind": "number"}),
        ("card.json", lambda card: card | {"classes": [*CLASSES, "x"]}),
        ("joining.json", lambda joining: joining | {"answers": joining["answers"] | {"means": []}}),
        ("parts/1/manifest.json", lambda manifest: manifest | {"fusion": manifest["fusion"] | {"offsets": [0, 0]}}),
    ],
)
def test_a_model_whose_parts_do_not_fit_is_refused(request, tmp_path, entry, damage):
    with (
        zipfile.ZipFile(request.config.rootpath / "tests/stored/model-5/models/joined.tussis") as whole,
        zipfile.ZipFile(tmp_path / "m.tussis", "w") as damaged,
    ):
        for name in whole.namelist():
            content = whole.read(name)
            damaged.writestr(name, json.dumps(damage(json.loads(content))) if name == entry else content)
    with pytest.raises(tussis.TussisError, match=r"m\.tussis: .*damaged"):
        tussis.load_model(tmp_path / "m.tussis")


@pytest.fixture
def plain(tmp_path):
    (tmp_path / "plain.toml").write_text(
        'description = ""\npreparation = { rate = 16000 }\nvalidation = { tried = 0, shuffled_labels = false }\n'
        'members = [{ features = "compare", learner = { kind = "svm", c = 0.001 } }]'
    )
    return tmp_path / "plain.toml"


def test_real_kinds_of_sound_are_told_apart_and_screen_takes_them(shared, plain):
    sounds = pd.read_csv(shared / "data/office/labels.csv")
    sounds["file"] = [str(shared / "data/office" / name) for name in sounds.file]
    kept = sounds.index % 4 == 0
    model = tussis.train(sounds[~kept], "kind", plain, kind="classes")
    found = tussis.screen(sounds[kept], model=model)
    assert model.sound == "any"
    assert found.status.eq("ok").mean() > 0.8
    assert (found.kind == sounds.kind[kept])[found.status == "ok"].mean() >= 0.93


def test_real_diagnoses_are_said_to_be_near_chance(shared, plain):
    model = tussis.train(shared / "data/voiced/labels.csv", "diagnosis", plain, kind="classes")
    assert model.uar.value < 0.4
    assert "not shown to be much better than chance" in repr(model.report)


def test_one_command_trains_coswaras_four_sounds_and_symptoms(cli, tmp_path):
    lines = ["id,a,covid_status,record_date,g,cold,fever,cough,st,loss_of_smell,ftg,mp,diarrhoea"]
    for person in range(16):
        ill = person % 2
        lines.append(f"Id{person},30,{('healthy', 'positive_mild')[ill]},2020-04-13,male,,{'True' * ill},,,,,,")
        names = ["cough-heavy", "cough-shallow", "vowel-a", "counting-fast", *["breathing-deep"] * (person > 1)]
        for take, name in enumerate(names):
            file = tmp_path / f"Extracted_data/20200413/Id{person}/{name}.wav"
            write(file, cough(person * 9 + take, bright=ill, bursts=4))
    (tmp_path / "combined_data.csv").write_text("\n".join(lines))
    quick = cli("recipes", "four-sounds-symptoms")[1].replace('"compare"', '"mfcc"')
    (tmp_path / "r.toml").write_text(f"{quick}[validation]\nfolds = 2\ninner_folds = 2\ntried = 0")
    assert cli("train", tmp_path, "--label", "covid", "--recipe", tmp_path / "r.toml", "--out", tmp_path / "m")[0] == 0
    model = tussis.load_model(tmp_path / "m")
    figures = model.figures.set_index("group")
    assert model.sound == "cough, breathing, vowel, speech, symptom answers"
    assert (figures.positives["All recordings"], figures.positives["The result from breathing"]) == (8, 7)
    assert figures.auc["The result from symptom answers"] == 1


def test_an_answer_is_still_controlled_for_and_takes_nothing_from_the_test_split(table, tmp_path):
    (tmp_path / "r.toml").write_text(f'answers = ["channel", "age", "fever"]{RECIPE}')
    coughs = table[table.sound == "cough"].reset_index(drop=True)
    coughs = coughs.assign(channel=coughs.ward, split=np.where(coughs.index < 15, "train", "test"))
    coughs.loc[29, "age"] = 103
    trained = tussis.train(coughs, "covid", tmp_path / "r.toml")
    assert trained.figures.group[0] == "Pairs from the same channel"
    assert trained._model.joining.answers.questions[1].bounds[1] < 70
    with pytest.raises(tussis.TussisError, match="the train split has nobody of the class “new”"):
        tussis.train(coughs.assign(covid=[*"ab" * 7, *"aab", *"ab" * 4, *["new"] * 5]), "covid", kind="classes")


@pytest.mark.parametrize(("reported", "figures"), [({"fever"}, 1), ({"fever", "loss-of-smell"}, 2)])
def test_no_reported_symptom_goes_unused(table, tmp_path, reported, figures):
    (tmp_path / "r.toml").write_text(f'answers = ["fever"]{RECIPE}')
    [part] = tussis.train(table, "covid", tmp_path / "r.toml", sound="cough")._model.parts
    heard = with_parts_joined([score_clip(part, sounds_of(1)[1]["cough"], Job())], {"fever": "yes"})
    assert len(conclude(heard, reported)) == figures


def test_one_wild_label_is_named_and_spoils_no_estimate(table, others, folder):
    coughs = table[table.sound == "cough"].reset_index(drop=True)
    coughs.loc[4, "severity"] = 9999
    model = tussis.train(coughs, "severity", folder / "one.toml", kind="number")
    assert any("far from all others" in each and "#4" in each for each in model.caveats)
    assert [
        each.lines for each in tussis.audit(coughs, "severity", kind="number").findings if each.kind == "unread"
    ] == [[4]]
    assert tussis.evaluate(model, others, "severity").figures.error[0] < 5


def test_a_slip_or_a_gap_among_the_answers_is_counted_and_spoils_nothing(table, others, tmp_path):
    def with_temperature(rows):
        return rows.assign(
            temperature=36.5 + 2 * rows.covid + rows.age / 100, date=np.where(rows.sound == "cough", "2020-04-13", "")
        )

    (tmp_path / "r.toml").write_text(JOINED.replace('"fever", "age", "ward"', '"temperature"'))
    slipped = with_temperature(table)
    slipped.loc[slipped.speaker == "p1", "temperature"] = 385
    model = tussis.train(slipped, "covid", tmp_path / "r.toml")
    assert model.figures.set_index("group").auc["The result from symptom answers"] == 1
    assert model.caveats[-1].endswith("counts as the average: 1.")
    assert "55 rows. Used: 55 recordings in 30 visits of 30 people" in repr(model.report)
    assert tussis.evaluate(model, others, "covid").caveats[-1].endswith("counts as the average: 24.")
    with pytest.raises(tussis.TussisError, match="Give a number near 36"):
        tussis.screen(others.file[0], model=model, answers={"temperature": 101})


def test_a_run_of_several_sounds_repeats_and_compares_with_one_of_any_of_them(table, folder, tmp_path):
    project = tussis.Project(tmp_path / "study.tussis-project")
    project.add(table.drop(columns=["covid", "severity"]), label="illness", kind="classes")
    both = tussis.train(project, "illness", folder / "joined.toml", name="both")
    vowel = tussis.train(project, "illness", folder / "one.toml", name="vowel", sound="vowel")
    assert [each.recordings for each in project.compare(both, vowel).figures] == [25, 25]
    assert project.repeat(both.run)
