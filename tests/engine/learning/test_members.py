import importlib.util

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.cluster.vq import vq
from sklearn.decomposition import PCA
from sklearn.preprocessing import MinMaxScaler, StandardScaler
from sklearn.svm import SVC

from tests.needs import need
from tussis.engine.base.inference import open_session
from tussis.engine.evaluation.sample import Sample
from tussis.engine.features.feature_set import feature_set
from tussis.engine.jobs.job import Job
from tussis.engine.learning.bags import Bags, Examples
from tussis.engine.learning.learners import svm
from tussis.engine.learning.member import Member
from tussis.engine.learning.reductions.audio_words import AudioWords
from tussis.engine.learning.reductions.pca import Pca
from tussis.engine.training.recipe import read_recipe

SVM = {"kind": "svm", "c": 0.1}
LSTM = {"kind": "lstm", "trials": 1, "first_layer": 12, "second_layer": 8, "epochs": 12, "learning_rate": 0.01}
WORDS = {
    "kind": "audio-words",
    "words": 12,
    "codebooks": [{"columns": "^mfcc[0-3]$"}, {"columns": "delta2", "words": 5}],
}


def clips_for(member, seed=0, count=60, uneven=False):
    """Features on very different scales, of which the first four tell the classes apart."""
    random, width = np.random.default_rng(seed), len(member.view.columns())
    labels = np.arange(count) % 4 == 0
    sizes = (
        np.full(count, 1) if member.level == "clip" else random.integers(3, 12, count) if uneven else np.full(count, 9)
    )
    shift, scales = 2.5 * (np.arange(width) < 4), 10.0 ** (np.arange(width) % 5 - 2)
    clips = [
        ((random.normal(size=(n, width)) + shift * ill) * scales).astype(np.float32)
        for n, ill in zip(sizes, labels, strict=True)
    ]
    return clips, Sample(labels, np.arange(count), np.zeros(count, int))


def fitted(member, uneven=False):
    test, sample = clips_for(member, 1, uneven=uneven)
    found, margins = next(member.fit(*clips_for(member, uneven=uneven), test, member.settings(0), 0, Job()))
    return found, margins, test, sample


@pytest.mark.parametrize(
    ("keys", "uneven"),
    [
        ({"learner": SVM}, False),
        ({"learner": SVM | {"scaling": "range", "limit": 1}, "columns": "^mfcc[0-9]_mean"}, False),
        ({"learner": SVM, "reduction": {"kind": "pca", "variance": 0.95}}, False),
        ({"learner": SVM, "reduction": {"kind": "gain-ratio", "best": 3}}, False),
        ({"learner": SVM, "level": "frames", "reduction": WORDS}, True),
        (
            {
                "learner": SVM,
                "level": "frames",
                "reduction": WORDS | {"seeding": "k-means++", "assignments": 3, "log": True},
            },
            True,
        ),
        ({"learner": {"kind": "ridge", "penalty": 0.01}, "level": "windows"}, True),
        ({"learner": {"kind": "ridge", "penalty": 0.01, "kernel": "gaussian"}, "columns": "^mfcc[0-9]_mean"}, False),
        ({"learner": {"kind": "logistic", "c": 1}, "level": "frames"}, True),
        ({"learner": {"kind": "mlp", "epochs": 60}, "level": "frames"}, True),
        ({"learner": {"kind": "forest", "trees": 9}, "level": "frames"}, True),
        ({"learner": LSTM | {"bidirectional": False}, "level": "windows"}, False),
        ({"learner": LSTM | {"bidirectional": True}, "level": "windows"}, True),
        ({"learner": LSTM, "level": "windows", "reduction": {"kind": "pca", "variance": 0.9}}, False),
    ],
)
def test_each_kind_of_member_learns_and_its_graph_equals_the_original(keys, uneven):
    if keys["learner"]["kind"] == "lstm":
        need(importlib.util.find_spec("torch"), "PyTorch, from the train extra")
    member = Member.model_validate({"features": "mfcc"} | keys)
    found, margins, test, sample = fitted(member, uneven)
    session = open_session(found.export(test[0].shape[1]))
    exported = [session.run(None, {"rows": clip})[0].item() for clip in test]
    np.testing.assert_allclose(exported, found.standardise(margins), atol=1e-4)
    assert (margins[sample.labels, None] > margins[~sample.labels]).mean() > 0.8
    np.testing.assert_array_equal(fitted(member, uneven)[1], margins)


def test_the_first_papers_svm_equals_scikit_learns():
    member = Member.model_validate({"features": "egemaps", "learner": SVM | {"scaling": "range"}})
    (train, sample), (_, margins, test, _) = clips_for(member), fitted(member)
    scaler = MinMaxScaler((-1, 1)).fit(np.vstack(train))
    reference = SVC(C=0.1, kernel="linear", class_weight={True: 3}).fit(
        scaler.transform(np.vstack(train)), sample.labels
    )
    np.testing.assert_allclose(margins, reference.decision_function(scaler.transform(np.vstack(test))), atol=5e-3)


def test_upsampling_equals_repeating_the_rare_class():
    member = Member.model_validate({"features": "egemaps", "balance": "repeat", "learner": SVM | {"c": 0.002}})
    (train, sample), (_, margins, test, _) = clips_for(member), fitted(member)
    scaler, copies = StandardScaler().fit(np.vstack(train)), np.where(sample.labels, 3, 1)
    rows, labels = scaler.transform(np.vstack(train)).repeat(copies, axis=0), sample.labels.repeat(copies)
    reference = SVC(C=0.002, kernel="linear").fit(rows, labels)
    np.testing.assert_allclose(margins, reference.decision_function(scaler.transform(np.vstack(test))), atol=5e-3)


def test_the_solver_for_large_data_agrees_with_the_one_for_small(monkeypatch):
    member = Member.model_validate({"features": "egemaps", "learner": SVM})
    small = fitted(member)[1]
    monkeypatch.setattr(svm, "_MOST_GRAM_ROWS", 10)
    assert np.corrcoef(small, fitted(member)[1])[0, 1] > 0.98


def examples_of(clips):
    count = len(clips)
    return Examples(
        Bags.of(clips), Sample(np.arange(count) % 2 == 0, np.arange(count), np.zeros(count, int)), np.ones(count)
    )


@given(st.integers(0, 999), st.sampled_from([(20, 50), (50, 20)]), st.sampled_from([0.9, 0.95]))
def test_pca_equals_scikit_learns(seed, shape, variance):
    rows = np.random.default_rng(seed).normal(size=shape).astype(np.float32)
    examples = examples_of(np.split(rows, len(rows)))
    scale, project = Pca(kind="pca", variance=variance).fit(examples, [], {}, 0)
    found, expected = (
        project(scale(examples.bags)).rows,
        PCA(variance).fit_transform(StandardScaler().fit_transform(rows)),
    )
    assert found.shape == expected.shape
    np.testing.assert_allclose(found @ found.T, expected @ expected.T, atol=1e-2)


@given(st.integers(0, 999))
def test_audio_words_are_distinct_training_frames_counted_by_distance(seed):
    random = np.random.default_rng(seed)
    clips = [np.pad(random.normal(size=(size, 3)), ((0, 20), (0, 0))).astype(np.float32) for size in (5, 9, 30)]
    clips[2][-20:] += random.normal(0, 1e-7, (20, 3))
    examples = examples_of(clips)
    reduction = AudioWords.model_validate({"kind": "audio-words", "codebooks": [{"columns": "."}]})
    scale, count = reduction.fit(examples, "abc", {"words": 8}, seed)
    frames, words = scale(examples.bags), count.codebooks[0].words
    assert len(np.unique(words.round(3), axis=0)) == 8
    assert vq(words, frames.rows)[1].max() < 1e-3
    expected = [np.bincount(vq(clip, words)[0], minlength=8) for clip in frames.clips()]
    np.testing.assert_array_equal(count(frames).rows, expected)


@pytest.mark.parametrize(("recipe", "widths"), [("audio-words", [65, 65]), ("audio-words-reduced", [8, 52, 28, 30])])
def test_the_codebooks_hold_the_second_papers_groups(recipe, widths):
    groups = read_recipe(recipe).members[0].reduction.codebooks
    indices = [group.indices(feature_set("compare").frame_columns()) for group in groups]
    assert [len(each) for each in indices] == widths
    assert len(np.unique(np.concatenate(indices))) == sum(widths)
