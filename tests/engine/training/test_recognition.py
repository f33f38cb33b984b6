"""A model is never measured on what it was trained on, in whatever shape that comes back."""

import csv
import itertools
import shutil
import zipfile

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.engine.sounds import synthetic
from tests.sounds import QUICK_RECIPE, corpus, cough, vowel, write
from tussis.engine.audio.clip import Clip
from tussis.engine.audio.files import find_recordings, read_clip
from tussis.engine.audio.marks import alike, own_marks, sound_marks
from tussis.engine.base.errors import TussisError
from tussis.engine.datasets.dataset import Source, read_dataset
from tussis.engine.datasets.measuring import measure_dataset
from tussis.engine.jobs.job import Job
from tussis.engine.models.model_file import save_model
from tussis.engine.projects.importing import plan_import
from tussis.engine.projects.scoring import score_project
from tussis.engine.projects.store import ProjectStore
from tussis.engine.rooms.effects import coded
from tussis.engine.storage.spreadsheet import write_csv
from tussis.engine.training.audit import audit_dataset
from tussis.engine.training.evaluate import evaluate_model
from tussis.engine.training.recipe import read_recipe
from tussis.engine.training.train import About, train_model
from tussis.engine.words.phrases import in_words

pytestmark = pytest.mark.usefixtures("smile_once")

CHANGES = [
    lambda clip: coded(clip, "libmp3lame", 48_000),
    lambda clip: Clip(np.round(clip.samples * 3000) / np.float32(32768), clip.rate),
    lambda clip: Clip(clip.samples[round(0.1313 * clip.rate) : -clip.rate // 10], clip.rate),
]


@pytest.fixture(scope="module")
def model(labelled_table, tmp_path_factory):
    folder = tmp_path_factory.mktemp("model")
    (folder / "recipe.toml").write_text(QUICK_RECIPE)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TUSSIS_CACHE", str(folder))
        recipe = read_recipe(str(folder / "recipe.toml"))
        return train_model(Source(table=labelled_table, label="asthma"), recipe, About(name="mine"), 0, Job()).model


def rows_of(table):
    with table.open() as file:
        return list(csv.DictReader(file))


def rewritten(table, rows):
    write_csv(table, list(rows[0]), (row.values() for row in rows))
    return Source(table=table, label="asthma")


def findings(source, models=()):
    return {each.kind: each for each in audit_dataset(source, models, Job()).findings}


def test_altered_copies_and_their_speakers_are_left_out(model, labelled_table, try_in_rooms, tmp_path):
    try_in_rooms(1)
    rows = rows_of(table := corpus(tmp_path, 27, first_seed=100))
    for number, (row, trained_on) in enumerate(zip(rows[:6], rows_of(labelled_table), strict=False)):
        write(tmp_path / row["file"], CHANGES[number % 3](read_clip(labelled_table.parent / trained_on["file"])))
    rows[6]["speaker"], rows[7]["speaker"] = rows[0]["speaker"], "P5"
    left_out = evaluate_model(model, rewritten(table, rows), Job()).dataset.left_out
    assert [(row.line - 2, row.kind) for row in left_out] == [
        *((row, "trained on") for row in range(7)),
        (7, "same speaker id as in training"),
    ]


def test_the_same_ids_can_be_declared_other_people(model, try_in_rooms, tmp_path):
    try_in_rooms(1)
    rows = rows_of(table := corpus(tmp_path, first_seed=100))
    source = rewritten(table, [row | {"speaker": f"p{number}"} for number, row in enumerate(rows)])
    with pytest.raises(TussisError, match="--other-people"):
        evaluate_model(model, source, Job())
    assert not evaluate_model(model, source, Job(), other_people=True).dataset.left_out


def test_a_rounded_feature_table_of_the_training_clips_is_left_out(model, labelled_table, tmp_path):
    [view], rows = model.views, []
    for table in (labelled_table, corpus(tmp_path, first_seed=100)):
        dataset = read_dataset(Source(table=table, label="asthma"))
        features = measure_dataset(dataset, model.manifest.preparation, [view], Job(), None).features[view]
        rows += [[int(ill), *(f"{x:.4g}" for x in each[0])] for ill, each in zip(dataset.labels, features, strict=True)]
    write_csv(tmp_path / "features.csv", ["asthma", *view.columns()], rows)
    left_out = evaluate_model(model, Source(table=tmp_path / "features.csv", label="asthma"), Job()).dataset.left_out
    assert [row.line - 2 for row in left_out] == list(range(24))


def test_a_model_file_holds_no_speaker_id(model, tmp_path):
    save_model(model, tmp_path / "m.tussis")
    with zipfile.ZipFile(tmp_path / "m.tussis") as archive:
        assert b'"p11"' not in archive.read("manifest.json") + archive.read("card.json")
    assert model.manifest.training_set.holds_speakers(["p11", "p99", ""]).tolist() == [True, False, False]


def test_a_training_clip_that_is_refused_still_marks_its_speaker(model, labelled_table, tmp_path):
    refused = Clip(read_clip(labelled_table.parent / "audio/0-0.wav").samples * 1e-3, 16_000)
    for name, clip in {"old": refused, "new": synthetic.cough(1), "other": synthetic.cough(2)}.items():
        write(tmp_path / f"{name}.wav", clip, subtype="FLOAT")
    (tmp_path / "t.csv").write_text("file,speaker\nold.wav,x\nnew.wav,x\nother.wav,y\n")
    with ProjectStore.create(tmp_path / "p.tussis-project") as project:
        plan_import(tmp_path / "t.csv").run(project, Job())
        score_project(project.path, model, Job())
        assert {number: each.seen for number, each in project.scores("mine").items()} == {2: True, 3: False}


def test_the_audit_finds_altered_copies_across_splits_and_labels(tmp_path):
    table = corpus(tmp_path)
    rows = [row | {"split": "test" if n > 15 else "train"} for n, row in enumerate(rows_of(table))]
    for copy, original in ((18, 0), (4, 3)):
        write(tmp_path / rows[copy]["file"], CHANGES[0](read_clip(tmp_path / rows[original]["file"])))
    found = findings(rewritten(table, rows))
    assert [found[kind].lines for kind in ("near duplicate", "copy in two splits", "conflict")] == [
        [20],
        [2, 20],
        [5, 6],
    ]


def test_a_prompt_before_everybodys_sound_makes_no_copies_but_many_copies_are_found():
    prompt = cough(999, bursts=2).samples
    people = [Clip(np.r_[prompt, cough(seed).samples], 16_000) for seed in range(8)]
    copies = [Clip(cough(50).samples * gain, 16_000) for gain in (1, 0.8, 0.6, 0.4, 0.2)]
    marks = own_marks(list(map(sound_marks, [*people, CHANGES[1](people[0]), *copies])))
    pairs = {(first, second) for first, second in alike(marks, marks).tolist() if first < second}
    assert pairs == {(0, 8), *itertools.combinations(range(9, 14), 2)}


def test_the_audit_finds_another_sound_and_a_person_with_both_labels_on_one_day(tmp_path):
    for number in range(5):
        write(tmp_path / f"{number}.wav", synthetic.cough(number) if number else vowel())
    people = ["a,yes,2020-08-01", "b,yes,2020-08-01", "b,no,1 Aug 2020", "c,yes,2020-08-01", "c,no,2020-08-20"]
    (tmp_path / "t.csv").write_text("file,speaker,ill,date\n" + "".join(f"{n}.wav,{p}\n" for n, p in enumerate(people)))
    found = findings(Source(table=tmp_path / "t.csv", label="ill"))
    assert (found["another sound"].files, found["both labels"].files) == (["0.wav"], ["1.wav", "2.wav"])


def test_the_report_has_every_confounder_and_odd_cell_that_the_audit_finds(labelled_table, tmp_path, quick_recipe):
    table, rows = shutil.copytree(labelled_table.parent, tmp_path / "data") / "labels.csv", []
    for number, row in enumerate(rows_of(table)):
        ill = row["asthma"] == "yes"
        rows.append({name: row[name] for name in ("file", "speaker", "asthma")})
        rows[-1] |= {"Visit date": f"2021-0{3 + ill}-13" if number != 4 else "unknown", "ward": "AB"[ill], "copy": ill}
    source = rewritten(table, rows).model_copy(update={"ignored": ["copy"]})
    summaries = " ".join(each.summary for each in audit_dataset(source, [], Job()).findings)
    card = train_model(source, read_recipe(str(quick_recipe)), About(name="m"), 0, Job()).model.card
    for text in (summaries, " ".join(map(in_words, card.caveats))):
        assert [word in text for word in ("visit date", "ward", "“unknown” (#6)", "copy")] == [True, True, True, False]
    assert "are not controlled for it" in " ".join(map(in_words, card.caveats))


@given(st.integers(0, 1000), st.integers(0, 9000), st.sampled_from([8000, 44_100]), st.floats(0, 1))
def test_any_clip_has_marks_or_none_and_silence_matches_nothing(seed, length, rate, silent_share):
    clips = [np.random.default_rng((seed, each)).normal(0, 0.1, length).astype(np.float32) for each in range(2)]
    for samples in clips:
        samples[: round(silent_share * length)] = 0
    marks = [sound_marks(Clip(samples, rate)) for samples in clips]
    assert alike(marks, marks).tolist() == [[each, each] for each in range(2) if len(marks[each])]


def test_real_copies_are_found_and_strangers_are_not(shared):
    clips = [read_clip(path) for path in find_recordings([shared / "data/coughvid"])[:200]]
    known = list(map(sound_marks, clips))
    chosen = [number for number, clip in enumerate(clips) if clip.samples.std() > 0.01][:30]
    for change in (*CHANGES, lambda clip: CHANGES[0](CHANGES[1](CHANGES[2](clip)))):
        pairs = alike([sound_marks(change(clips[number])) for number in chosen], known).tolist()
        assert sum(chosen[copy] == original for copy, original in pairs) == len(pairs) >= 29
