"""Each learner on classes and numbers."""

from dataclasses import replace

import numpy as np
import pytest
from sklearn.svm import SVR

from tussis.engine.base.inference import open_session
from tussis.engine.evaluation import metrics
from tussis.engine.evaluation.sample import ClassSample, NumberSample
from tussis.engine.jobs.job import Job
from tussis.engine.learning.large_svm import fit_large_svms
from tussis.engine.learning.learners import svm
from tussis.engine.learning.member import Member

SVM = {"kind": "svm", "c": 0.1}
FOR_BOTH = [
    {"learner": SVM},
    {"learner": SVM, "reduction": {"kind": "pca", "variance": 0.95}},
    {"learner": {"kind": "ridge", "penalty": 0.01, "kernel": "gaussian"}},
    {"learner": {"kind": "mlp", "epochs": 150}},
    {"learner": {"kind": "forest", "trees": 9}},
]
FOR_CLASSES = [{"learner": {"kind": "logistic", "c": 1}}, {"learner": SVM, "reduction": {"kind": "gain-ratio"}}]


def examples(kind, seed):
    random, labels, nobody = np.random.default_rng(seed), np.arange(60) % 3, np.zeros(60, int)
    rows = random.normal(size=(60, 1, 234)) + 3 * (np.arange(234) % 3 == labels[:, None, None])
    people = np.arange(60)
    sample = ClassSample(labels, people, nobody, tuple("abc"))
    return list(rows.astype(np.float32)), sample if kind == "classes" else NumberSample(labels * 1e4, people, nobody)


def check(kind, keys):
    member = Member.model_validate({"features": "mfcc", "columns": "^mfcc[0-9]_mean"} | keys)
    test, sample = examples(kind, 1)
    found, margins = next(member.fit(*examples(kind, 0), test, member.settings(0), 0, Job()))
    session = open_session(found.export(234))
    exported = [session.run(None, {"rows": clip})[0] for clip in test]
    np.testing.assert_allclose(exported, found.standardise(margins), atol=1e-4)
    assert metrics.auc(sample, margins, np.ones((1, 60))) > 0.9


@pytest.mark.parametrize(
    ("kind", "keys"), [*(("classes", each) for each in FOR_BOTH + FOR_CLASSES), *(("number", e) for e in FOR_BOTH)]
)
def test_it_learns_and_its_graph_equals_the_original(kind, keys):
    check(kind, keys)


@pytest.mark.parametrize("kind", ["classes", "number"])
def test_so_does_the_svm_for_many_rows(kind, monkeypatch):
    monkeypatch.setattr(svm, "_MOST_GRAM_ROWS", 10)
    check(kind, {"learner": SVM})


def test_the_lean_solver_fits_a_number_as_libsvm_does():
    random = np.random.default_rng(0)
    rows = random.normal(size=(400, 30)).astype(np.float32)
    values = rows[:, 0] + random.normal(size=400)
    [found] = fit_large_svms(rows, values, np.full((400, 1), 0.01), 0, Job())
    np.testing.assert_allclose(
        found.weights, SVR(kernel="linear", C=0.01, epsilon=0).fit(rows, values).coef_[0], atol=0.02
    )


def test_a_class_that_a_fold_lacks_still_gives_a_graph():
    member = Member.model_validate({"features": "mfcc", "learner": SVM})
    clips, sample = examples("classes", 0)
    found, _ = next(member.fit(clips, replace(sample, classes=tuple("abcd")), clips, member.settings(0), 0, Job()))
    assert open_session(found.export(234)).run(None, {"rows": clips[0]})[0][3] == 0
