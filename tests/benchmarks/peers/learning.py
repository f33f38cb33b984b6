"""The search for C, feature selection and audio words."""

import numpy as np
from scipy.cluster.vq import vq
from sklearn.model_selection import GridSearchCV, PredefinedSplit
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from tests.benchmarks.peers.race import race, unclipped
from tests.benchmarks.peers.smile import functionals
from tests.engine.learning.test_information import run_weka, write_for_weka
from tussis.engine.audio.files import read_clip
from tussis.engine.evaluation.sample import Sample
from tussis.engine.features.feature_set import feature_set
from tussis.engine.jobs.job import Job, usable_cores
from tussis.engine.learning.bags import Bags
from tussis.engine.learning.information import merits
from tussis.engine.learning.reductions.audio_words import Codebook, distinct_frames
from tussis.engine.training.recipe import read_recipe


def search_race(rows, labels):
    member, folds = read_recipe("compare-svm").members[0], np.arange(len(labels)) % 5
    sample = Sample(labels, np.arange(len(labels)), folds * 0)

    def ours(fold):
        train, test = folds != fold, folds == fold
        fits = member.fit(
            rows[train, None], sample.take(train), rows[test, None], member.settings(0), 0, Job(workers=0)
        )
        return [np.mean((margins > 0) == labels[test]) for _, margins in fits]

    pipeline = make_pipeline(StandardScaler(), SVC(kernel="linear"))
    peer = GridSearchCV(pipeline, {"svc__C": member.learner.c}, cv=PredefinedSplit(folds), n_jobs=-1, refit=False)
    return race(
        f"Search of 12 values of C, {len(rows)} clips",
        "`GridSearchCV(SVC)`",
        30,
        lambda: np.mean(list(Job().map(ours, range(5), "")), axis=0),
        lambda: peer.fit(rows, labels).cv_results_["mean_test_score"],
        tolerance=0.02,
        runs=2,
    )


def words_race(paths):
    frames = np.vstack([feature_set("compare").frames(read_clip(path).samples, 16000)[:, :65] for path in paths])
    frames = StandardScaler().fit_transform(frames[:75000]).astype(np.float32)
    codebook = Codebook(np.arange(65), distinct_frames(frames, 1000, np.random.default_rng(0)), 1)
    parts = [Bags.of([each]) for each in np.array_split(frames, usable_cores())]
    return race(
        f"Audio words, {len(frames):,} frames and 1,000 words",
        "`scipy.cluster.vq.vq`",
        2,
        lambda: sum(Job().map(codebook.counts, parts, ""))[0],
        lambda: np.bincount(vq(frames, codebook.words, check_finite=False)[0], minlength=1000),
        # A frame that lies midway between two words goes to either.
        tolerance=len(frames) / 1000,
        runs=9,
    )


def races(data, scratch, _):
    paths = unclipped(data / "coswara/cough-heavy", 600)
    rows = functionals(paths)
    # Long against short clips: even classes, with something to learn.
    lengths = np.array([read_clip(path).seconds for path in paths]) + np.arange(len(paths)) * 1e-9
    labels = lengths > np.median(lengths)
    yield search_race(rows, labels)
    write_for_weka(rows, labels, scratch)
    yield race(
        "Information gain and gain ratio, 6,373 features",
        "WEKA, with Java's start and its reading of the file",
        3,
        lambda: merits(rows, labels),
        lambda: run_weka(scratch),
        tolerance=1e-6,
        runs=2,
    )
    yield words_race(paths[:140])
