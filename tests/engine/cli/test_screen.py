import csv
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import soxr

from bundled_models.sounds.recordings import is_kept_aside
from tests.engine.sounds.synthetic import cough, vowel
from tests.sounds import write
from tussis.engine.audio.clip import Clip
from tussis.engine.models.library import Library
from tussis.engine.screening.symptoms import SYMPTOMS, screen_symptoms

MAIN = Path(__file__).parents[3] / "main.py"


@pytest.fixture
def screen(cli, tmp_path):
    def call(*arguments):
        status, printed = cli("screen", *arguments, "--out", tmp_path / "out.csv")
        with (tmp_path / "out.csv").open(encoding="utf-8") as file:
            return status, printed, list(csv.DictReader(file))

    return call


def test_a_batch_goes_on_past_bad_files_and_exits_with_1(screen, tmp_path):
    folder = tmp_path / "audio"
    write(folder / "a/same.wav", cough())
    write(folder / "b/same.WAV", Clip(np.zeros(16000, np.float32), 16000))
    (folder / "a/broken.mp3").write_text("?")
    status, printed, (broken, good, silent) = screen(folder)
    assert status == 1
    assert "broken.mp3" in printed
    assert [row["status"] for row in (broken, good, silent)] == ["error", "ok", "rejected"]
    assert (good["sound"], good["covid_model"], good["cold"]) == ("cough", "covid-cough", "")
    assert 0 < float(good["covid"]) < 1
    assert "silent" in silent["reason"]
    assert silent["covid"] == silent["covid_score"] == ""


def test_the_prevalence_moves_the_likelihood_but_not_the_score(screen, tmp_path):
    path = write(tmp_path / "a.wav", cough())
    [usual], [rare], [named] = (
        screen(path, *more)[2] for more in ([], ["--prevalence", "1%"], ["--prevalence", "covid=0.01"])
    )
    odds = [float(row["covid"]) / (1 - float(row["covid"])) for row in (usual, rare)]
    assert odds[0] / odds[1] == pytest.approx(99 / 19)
    assert usual["covid_score"] == rare["covid_score"]
    assert rare["covid"] == named["covid"]


def test_the_vowel_model_refuses_audio_without_its_band(screen, tmp_path):
    paths = [write(tmp_path / f"{rate}.wav", vowel(rate=rate)) for rate in (48000, 16000)]
    _, _, (wide, narrow) = screen(*paths, "--model", "cold-voice")
    assert (wide["sound"], wide["cold_model"], wide["cold_prevalence"], wide["covid"]) == (
        "vowel",
        "cold-voice",
        "0.1",
        "",
    )
    assert (narrow["status"], narrow["cold"]) == ("rejected", "")
    assert "16 kHz" in narrow["reason"]


def test_clips_of_one_person_are_scored_together(screen, tmp_path):
    paths = [write(tmp_path / f"{seed}.wav", cough(seed)) for seed in range(3)]
    [pooled] = screen(*paths, "--together")[2]
    assert float(pooled["covid_score"]) == pytest.approx(
        np.mean([float(row["covid_score"]) for row in screen(*paths)[2]])
    )


def test_a_file_name_stays_text(screen, cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "=1+1[red].wav", cough())
    assert screen("=1+1[red].wav")[2][0]["file"] == "'=1+1[red].wav"
    assert "=1+1[red].wav" in cli("screen", "=1+1[red].wav")[1]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--model", "nothing"], "neither a model file nor one of"),
        (["--prevalence", "5"], "as 0.05 or 5%"),
        (["--out", "a.wav"], "is one of the inputs"),
        (["--out", "a.xlsx"], "must end in .csv"),
    ],
)
def test_a_mistake_stops_before_any_work(cli, tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    before = write(tmp_path / "a.wav", cough()).read_bytes()
    status, printed = cli("screen", "a.wav", *arguments)
    assert status == 1
    assert message in printed
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [before]


def test_the_table_gives_the_figures_and_advice_and_screening_writes_nothing(tmp_path):
    path, home = write(tmp_path / "a.wav", cough()), tmp_path / "home"
    home.mkdir()
    environment = {key: value for key, value in os.environ.items() if not key.startswith(("TUSSIS", "XDG", "ORT"))}
    environment |= {"HOME": str(home), "TMPDIR": str(home), "PYTHONIOENCODING": "utf-8"}
    done = subprocess.run(
        [sys.executable, MAIN, "screen", path], cwd=home, env=environment, capture_output=True, check=True
    )
    printed = " ".join(done.stdout.decode().split())
    assert f"AUC {Library.load().find('covid-cough').card.evaluation.headline.auc}" in printed
    assert "not a diagnosis" in printed
    assert list(home.rglob("*")) == []


def test_models_lists_each_cards_figures(cli):
    status, printed = cli("models")
    assert status == 0
    for model in Library.load().bundled:
        line = next(line for line in printed.splitlines() if line.startswith(f"{model.card.name} "))
        assert str(model.card.evaluation.headline.auc) in line
        assert str(model.card.evaluation.headline.uar) in line


def test_all_real_coughs_are_handled(screen, shared):
    status, _, rows = screen(shared / "data/coswara/cough-heavy")
    assert (status, len(rows)) == (0, 902)
    assert sum("silent" in row["reason"] for row in rows) == 10
    unheard = [row for row in rows if is_kept_aside(f"Coswara {Path(row['file']).stem}")]
    assert sum(row["covid"] != "" for row in unheard) >= 0.9 * len(unheard) > 60


def test_each_recording_goes_to_the_models_for_its_sound_and_band(screen, tmp_path):
    telephone = cough(rate=8000)
    clips = {
        "a": cough(),
        "b": vowel(),
        "c": telephone,
        "d": Clip(soxr.resample(telephone.samples, 8000, 48000), 48000),
        "e": Clip(np.random.default_rng(0).normal(0, 0.1, 32000).astype(np.float32), 16000),
    }
    paths = [write(tmp_path / f"{name}.wav", clip) for name, clip in clips.items()]
    assert [(row["sound"], row["covid_model"], row["cold_model"]) for row in screen(*paths)[2]] == [
        ("cough", "covid-cough", ""),
        ("vowel", "", "cold-voice"),
        ("cough", "covid-cough-phone", ""),
        ("cough", "covid-cough-phone", ""),
        ("other", "", ""),
    ]
    wideband = screen(*paths, "--model", "covid-cough")[2]
    assert [row["status"] for row in wideband] == ["ok", *["rejected"] * 4]
    assert "telephone quality" in wideband[3]["reason"]
    assert [bool(row["covid"]) for row in screen(*paths, "--model", "covid-cough-phone")[2]] == [1, 0, 1, 1, 0]
    trusted, noise = screen(paths[1], paths[-1], "--sound", "cough")[2]
    assert (trusted["status"], noise["status"], "too much noise" in noise["reason"]) == ("ok", "rejected", True)
    assert float(noise["noise_db"]) < 5 < float(trusted["noise_db"])
    assert float(wideband[0]["covid_study"]) != float(wideband[0]["covid"])


def test_a_model_for_a_sound_that_the_classifier_does_not_know_is_applied_unchecked(
    screen, cli, labelled_table, quick_recipe, tmp_path
):
    options = ("--label", "asthma", "--sound", "breathing", "--recipe", quick_recipe, "--out", tmp_path / "m")
    cli("train", labelled_table, *options)
    [row] = screen(labelled_table.parent / "audio/0-0.wav", "--model", tmp_path / "m")[2]
    assert (row["status"], row["sound"], row["asthma_model"]) == ("ok", "breathing", "m")


def test_coughs_late_in_a_long_recording_count(screen, tmp_path):
    late = Clip(np.r_[np.random.default_rng(0).normal(0, 1e-4, 40 * 16000).astype(np.float32), cough().samples], 16000)
    alone, after_a_wait = screen(write(tmp_path / "a.wav", cough()), write(tmp_path / "b.wav", late))[2]
    assert float(after_a_wait["covid_score"]) == pytest.approx(float(alone["covid_score"]), abs=0.01)


def test_symptoms_on_the_command_line(cli):
    _, printed = cli("symptoms", "Fever", "loss-of-smell")
    assert printed.index("take a COVID-19 test") < printed.index("COVID-19: raised")
    assert "not raised" in cli("symptoms", "none")[1]
    assert all(screen_symptoms([name]).score > screen_symptoms([]).score + 0.3 for name in SYMPTOMS)
    assert cli("symptoms", "none", "fever")[0] == 1


def test_together_keeps_the_wideband_cough_over_a_telephone_one(screen, tmp_path):
    paths = [write(tmp_path / f"{rate}.wav", cough(rate=rate)) for rate in (16000, 8000)]
    for order in (paths, paths[::-1]):
        assert [row["covid_model"] for row in screen(*order, "--together")[2]] == ["covid-cough"]
