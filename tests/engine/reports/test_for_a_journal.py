import csv
import shutil
from xml.etree import ElementTree

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression

import tussis
from tests.sounds import corpus
from tussis.engine.evaluation.sample import Sample
from tussis.engine.evaluation.usefulness import calibration_line, decision_curve

pytestmark = pytest.mark.usefixtures("smile_once")


def people(count, seed=0):
    """With true log likelihood ratios: the classes are normal, two deviations apart."""
    random, labels = np.random.default_rng(seed), np.arange(count) % 4 == 0
    return Sample(labels, np.arange(count), np.zeros(count, int)), 2 * (
        random.normal(size=count) + np.where(labels, 1, -1)
    )


@pytest.mark.parametrize("boast", [1, 3])
def test_the_slope_is_that_of_a_logistic_regression_and_shows_a_boastful_model(boast):
    sample, ratios = people(2000)
    slope, intercept = calibration_line(sample, boast * ratios[None])
    fitted = LogisticRegression(alpha=1e-12, class_weight="balanced").fit(boast * ratios[:, None], sample.labels)
    assert (slope.value, intercept.value) == pytest.approx((fitted.coef_[0, 0], fitted.intercept_[0]), abs=0.005)
    assert slope.low < 1 / boast < slope.high


def test_ratios_that_say_nothing_have_no_slope_and_add_no_benefit():
    sample, nothing, risks = people(40)[0], np.zeros((1, 40)), np.array([0.02, 0.1])
    curve = decision_curve(sample, nothing, 0.05, risks)
    assert calibration_line(sample, nothing) is calibration_line(sample, 4.0 * sample.labels[None] - 2) is None
    assert [each.value for each in curve.model] == pytest.approx([curve.everyone[0], 0], abs=1e-4)


def test_the_net_benefit_is_that_of_counting_in_a_population_of_that_prevalence():
    sample, ratios = people(400)
    acted = 1 / (1 + 3 * np.exp(-ratios)) > 0.4
    counted = (np.sum(acted & sample.labels) - np.sum(acted & ~sample.labels) * 0.4 / 0.6) / 400
    assert decision_curve(sample, ratios[None], 0.25, np.array([0.4])).model[0].value == pytest.approx(
        counted, abs=1e-4
    )


def test_a_report_describes_its_people_and_names_none(quick_recipe, try_in_rooms, tmp_path):
    try_in_rooms(5)
    folder = corpus(tmp_path / "data", people=48).parent
    lines = ["file,speaker,asthma,date,sex,age,smoker,doctor,split"]
    for number, line in enumerate((folder / "labels.csv").read_text().splitlines()[1:]):
        file, _, rest = line.split(",", 2)
        (folder / file).rename(folder / f"secret{number}.wav")
        more = f"{number},{'yes' if number < 12 else 'no'},secret{number % 2},{'train' if number < 30 else 'test'}"
        lines.append(f"secret{number}.wav,secret{number},{rest},{more}")
    shutil.copy(folder / "secret0.wav", folder / "secret copy.wav")
    lines += ["secret copy.wav,secret0,yes,,,,,,train", "secret gone.wav,secret98,no,,,,,,test"]
    (folder / "t.csv").write_text("\n".join(lines))
    model = tussis.train(folder / "t.csv", "asthma", quick_recipe, seed=7, out=tmp_path / "m.tussis")
    tussis.evaluate(model, folder / "t.csv", "asthma", out=tmp_path / "e.html", other_people=True, include_seen=True)
    for name in ("m-report.html", "e.html"):
        page = (tmp_path / name).read_text(encoding="utf-8")
        assert ("secret" in page, str(tmp_path) in page, "from 2020-04 to 2020-05" in page) == (False, False, True)
    assert list(model.left_out["file"]) == ["secret gone.wav", "secret copy.wav"]

    model.report.save_parts(tmp_path / "parts")

    def table(name):
        [path] = (tmp_path / "parts").glob(f"*-{name}.csv")
        return {first: rest for first, *rest in csv.reader(path.read_text(encoding="utf-8").splitlines())}

    participants = table("participants")
    assert (participants[""], participants["People"]) == (
        ["All", "Positive", "Negative", "Train", "Test"],
        ["48", "16", "32", "30", "18"],
    )
    assert (participants["Age"][0], participants["Smoker: yes"][3]) == ("23.5 (11.75 to 35.25)", "12 (40%)")
    assert (table("flow-of-recordings")["duplicate"], table("seed-versions-and-recipe")["Seed"]) == (["1", "50"], ["7"])
    plots = {
        path.stem[3:]: " ".join(ElementTree.parse(path).getroot().itertext())
        for path in (tmp_path / "parts").glob("*.svg")
    }
    assert "Tested: 18 recordings of 18 people" in plots["flow-of-recordings"]
    assert "Acting on everyone" in plots["decision-curve"]


def test_names_that_look_like_dates_and_rare_answers_reach_no_report(quick_recipe, tmp_path):
    folder = corpus(tmp_path / "data").parent
    lines = ["file,speaker,asthma,original,geb,fever,hiv"]
    for number, line in enumerate((folder / "labels.csv").read_text().splitlines()[1:]):
        file, _, label, *_ = line.split(",")
        (folder / file).rename(folder / (name := f"2020-04-10_secret{number}.wav"))
        answers = f"{1940 + number}-03-15,{'+-'[number % 2]},{'no' if number else 'yes'}"
        lines.append(f"{name},101-01-{100 + number},{label},{name},{answers}")
    (folder / "t.csv").write_text("\n".join(lines))
    report = repr(tussis.train(folder / "t.csv", "asthma", quick_recipe, strata="none").report)
    assert [each for each in ("secret", "101-01", "1940", "Hiv", "Fever: missing") if each in report] == []
    assert "Fever: -  |  12 (50%)" in report
