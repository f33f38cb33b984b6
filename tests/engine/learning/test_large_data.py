import pickle
import tracemalloc

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.svm import SVC

from tussis.engine.evaluation.sample import Sample
from tussis.engine.jobs.job import Job
from tussis.engine.learning import member as member_module
from tussis.engine.learning.large_svm import fit_large_svms
from tussis.engine.learning.learners import svm
from tussis.engine.learning.member import Member
from tussis.engine.learning.reductions.audio_words import AudioWords
from tussis.engine.learning.steps import Scale
from tussis.engine.storage.row_store import StoredClips, put_rows
from tussis.engine.storage.scratch import Scratch

WORDS = {"kind": "audio-words", "words": 20, "codebooks": [{"columns": "."}]}
MEMBER = {"features": "mfcc", "level": "frames", "reduction": WORDS, "learner": {"kind": "svm", "c": 0.01}}


def stored(count, frames):
    scratch, random = Scratch(), np.random.default_rng(0)
    return StoredClips(scratch, [put_rows(scratch, random.normal(n % 2, 1, (frames, 117))) for n in range(count)])


def margins(clips):
    everyone, member = np.arange(len(clips)), Member.model_validate(MEMBER)
    sample = Sample(everyone % 2 == 1, everyone, everyone * 0)
    return next(member.fit(clips, sample, clips, member.settings(0), 0, Job(workers=2)))[1]


@pytest.mark.parametrize("seed", range(3))
def test_the_large_solver_reaches_libsvms_optimum_for_each_c(seed):
    random, costs = np.random.default_rng(seed), [1e-4, 1e-3, 1e-2]
    labels = random.random(600) < 0.2
    rows = (random.normal(size=(600, 150)) + 0.15 * labels[:, None]).astype(np.float32)
    weights = np.where(labels, 4.0, 1.0)

    def objective(c, slope, intercept):
        return slope @ slope / 2 + c * weights @ (1 - (2 * labels - 1) * (rows @ slope + intercept)).clip(min=0)

    for c, found in zip(costs, fit_large_svms(rows, labels, np.outer(weights, costs), 0, Job()), strict=True):
        exact = SVC(C=c, kernel="linear").fit(rows, labels, weights)
        best = objective(c, exact.coef_[0], exact.intercept_[0])
        assert objective(c, found.weights, found.bias) == pytest.approx(best, rel=0.02)


@pytest.mark.parametrize(("few_bytes", "share", "converged"), [(10**9, 1, True), (0, 1, True), (0, 0, False)])
def test_many_rows_at_a_large_c_converge_or_say_that_they_did_not(monkeypatch, few_bytes, share, converged):
    for name, value in {"_MOST_GRAM_ROWS": 100, "_FEW_BYTES": few_bytes, "_SHARE_OF_MEMORY": share}.items():
        monkeypatch.setattr(svm, name, value)
    random, member = np.random.default_rng(0), Member(features="egemaps", learner={"kind": "svm", "c": 1})
    labels = random.random(800) < 0.5
    mixed = (random.normal(size=(800, 88)) + 0.1 * labels[:, None]) @ random.normal(size=(88, 88))
    rows = ((mixed - mixed.mean(axis=0)) / mixed.std(axis=0)).astype(np.float32)
    sample = Sample(labels, np.arange(800), np.zeros(800, int))
    [(fitted, found)] = member.fit(list(rows[:, None]), sample, list(rows[:, None]), member.settings(0), 0, Job())
    exact = SVC(kernel="linear", class_weight="balanced").fit(rows, labels).decision_function(rows)
    assert (fitted.converged, np.corrcoef(found, exact)[0, 1] > 0.995) == (converged, converged)


def test_the_card_says_that_a_fit_did_not_converge(monkeypatch, cli, labelled_table, quick_recipe, tmp_path):
    monkeypatch.setattr(svm, "_MOST_GRAM_ROWS", 1)
    monkeypatch.setattr(svm, "_MOST_ITERATIONS", 1)
    printed = cli("train", labelled_table, "--label", "asthma", "--recipe", quick_recipe, "--out", tmp_path / "m")[1]
    assert "stopped before they had converged" in printed


def test_reading_in_batches_changes_no_margin(monkeypatch):
    clips = stored(30, 50)
    whole = margins(clips)
    monkeypatch.setattr(member_module, "_VALUES_IN_A_BATCH", 20_000)
    np.testing.assert_array_equal(margins(clips), whole)


def test_a_codebook_never_holds_all_the_frames(monkeypatch):
    monkeypatch.setattr(member_module, "_VALUES_IN_A_BATCH", 100_000)
    monkeypatch.setattr(AudioWords, "enough_rows", 4000)
    clips = stored(200, 500)
    tracemalloc.start()
    found = margins(clips)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < clips.size() / 4
    assert found[1::2].min() > found[::2].max()


@given(st.lists(st.integers(1, 9), min_size=1, max_size=8))
def test_stored_rows_read_back_here_and_after_pickling(sizes):
    scratch, clips = Scratch(), [np.random.default_rng(size).random((size, 3), np.float32) for size in sizes]
    kept = StoredClips(scratch, [put_rows(scratch, rows) for rows in clips])
    for found in (kept, pickle.loads(pickle.dumps(kept))):
        np.testing.assert_equal(list(found.take(range(len(sizes))[::-1])), clips[::-1])


def test_scaling_in_blocks_equals_numpys():
    rows = np.random.default_rng(0).normal(1000, 3, (5000, 70)).astype(np.float32)
    np.testing.assert_allclose(1 / Scale.fit(rows, "standard").factor, rows.std(axis=0, dtype=np.float64), rtol=1e-6)
