import json
import shutil

import numpy as np
import pytest

from tests.engine.sounds import synthetic
from tests.sounds import corpus, cough, write
from tussis.engine.audio.clip import Clip
from tussis.engine.audio.files import read_clip

pytestmark = pytest.mark.usefixtures("smile_once")


@pytest.fixture
def audit(cli):
    def call(table, label, *more):
        found = json.loads(cli("audit", table, "--label", label, "--json", *more)[1])
        counts = {each["kind"]: each["count"] for each in found["findings"]}
        return found, counts, " ".join(each["summary"] for each in found["findings"])

    return call


def test_the_audit_finds_each_kind_of_fault(audit, cli, quick_recipe, labelled_table, tmp_path):
    cli("train", labelled_table, "--label", "asthma", "--recipe", quick_recipe, "--out", tmp_path / "m", "--install")
    audio = corpus(tmp_path / "data", first_seed=20).parent / "audio"
    write(audio / "silent.wav", Clip(np.zeros(16000, np.float32), 16000))
    write(audio / "loud.wav", Clip((cough().samples * 12).clip(-1, 1), 16000))
    write(audio / "twin.flac", read_clip(audio / "22-0.wav"))
    shutil.copy(audio / "25-0.wav", audio / "conflict.wav")
    (audio / "broken.wav").write_text("?")
    rows = [
        f"{n}-0.wav,p{n},{'sick' if n % 3 == 0 else 'fine'},train,{'ward' if n % 3 == 0 else 'home'}"
        for n in range(20, 44)
    ]
    rows += [f"{name},x,fine,train,home" for name in ("silent.wav", "twin.flac", "broken.wav", "gone.wav")]
    rows += ["conflict.wav,y,sick,train,ward", "loud.wav,p30,fine,test,home", "20-0.wav,z,,train,home"]
    (audio / "t.csv").write_text("\n".join(["file,speaker,state,split,place", *rows]))
    found, counts, summaries = audit(audio / "t.csv", "state")
    assert (found["rows"], found["usable"], found["classes"]) == (31, 24, {"sick": 8, "fine": 16})
    one_each = (
        "missing",
        "unreadable",
        "silent",
        "conflict",
        "duplicate",
        "unlabelled",
        "clipped",
        "speaker in two splits",
        "both labels",
    )
    # loud.wav is a clipped copy of a training recording.
    assert counts == dict.fromkeys([*one_each, "predictor"], 1) | {"overlap": 5}
    assert "“place” alone predicts the label" in summaries


def test_the_telephone_corpus_has_its_published_flaws(audit, shared):
    found, counts, summaries = audit(shared / "data/covid19-cough/labels.csv", "covid")
    assert (found["rows"], found["usable"], found["classes"]) == (1021, 763, {"positive": 413, "negative": 350})
    assert [counts[kind] for kind in ("conflict", "duplicate", "near duplicate", "unreadable")] == [111, 3, 19, 2]
    assert "“channel” alone" in summaries
    assert "“silence after the sound” alone predicts the label within one channel" in summaries


def test_coswaras_date_gives_the_label_away(audit, shared):
    _, counts, summaries = audit(shared / "data/coswara/labels.csv", "covid")
    assert (counts["silent"], "“date” alone predicts the label, with AUC 0.9" in summaries) == (10, True)
    assert audit(shared / "data/coswara/vowel-egemaps.csv", "cold", "--sound", "vowel")[0]["usable"] == 289


def test_the_whole_journey_works_from_the_command_line(cli, labelled_table, quick_recipe, tmp_path):
    project = tmp_path / "p.tussis-project"

    def dataset(command, *arguments):
        status, printed = cli("dataset", command, project, *arguments)
        assert status == 0, printed
        return printed

    assert "Added 24 recordings" in dataset("import", labelled_table)
    for annotator, value in (("a", "positive"), ("b", "negative")):
        dataset("label", "audio/1-0.wav", value, "--annotator", annotator)
        dataset("label", "3", "negative", "--annotator", annotator)
    dataset("note", "2", "[b]odd")
    assert "They disagree on 1" in dataset("agreement", "a", "b")
    assert "[b]odd" in dataset("list", "--state", "disputed")

    weak = tmp_path / "weak.toml"
    weak.write_text(quick_recipe.read_text().replace("learner", 'columns = "PeaksPerSec"\nlearner'))
    for recipe in (weak, quick_recipe):
        assert (
            "unlabelled (1)"
            in cli("train", project, "--label", "asthma", "--recipe", recipe, "--out", tmp_path / recipe.stem)[1]
        )
    assert "quick is better" in dataset("compare", "quick", "weak")
    assert "suggestion" in dataset("list", "--order", "uncertainty")
    assert "Wrote" in dataset("export", tmp_path / "out.xlsx")

    write(tmp_path / "new/a.wav", synthetic.cough())
    dataset("import", tmp_path / "new")
    assert "covid-cough scored" in dataset("score", "covid-cough")
    assert dataset("regions", "a.wav", "--propose").count("proposed") >= 2
    dataset("regions", "a.wav", "--accept", "--add", 0, 0.1, "=1+1", "--export", tmp_path / "a.eaf")
    copied = dataset("regions", "1", "--import", tmp_path / "a.eaf")
    assert "=1+1" in copied
    assert dataset("regions", "1", "--import", tmp_path / "a.eaf") == copied
