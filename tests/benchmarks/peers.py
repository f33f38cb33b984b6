"""Tussis beside other tools, on the same real recordings: python -m tests.benchmarks.peers DATA

Each job runs once to warm up and then three times. The quickest run counts, and the outputs must agree.
"""

import sys
import tempfile
import time
import warnings
from pathlib import Path

import numpy as np
import opensmile
from scipy.cluster.vq import vq
from sklearn.model_selection import GridSearchCV, PredefinedSplit
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from engine.audio.files import read_clip
from engine.evaluation.sample import Sample
from engine.features.feature_set import feature_set
from engine.features.networks.spectrogram_image import spectrogram_image
from engine.jobs import Job, usable_cores
from engine.learning.bags import Bags
from engine.learning.information import merits
from engine.learning.reductions.audio_words import Codebook, distinct_frames
from engine.training.recipe import read_recipe
from tests.benchmarks.papers import markdown
from tests.engine.features.test_spectrogram_image import drawn_by_matplotlib
from tests.engine.learning.test_information import run_weka, write_for_weka

COMPARE = feature_set("compare")


def timed(work, runs=3):
    outcome, seconds = work(), []
    for _ in range(runs):
        started = time.perf_counter()
        work()
        seconds.append(time.perf_counter() - started)
    return outcome, min(seconds)


def functionals(paths):
    clips = map(read_clip, paths)
    return np.array(list(Job().map(lambda clip: COMPARE.describe(clip.samples, clip.rate), list(clips), "")))


def folder_job(paths):
    peer = opensmile.Smile(opensmile.FeatureSet.ComParE_2016, num_workers=usable_cores())
    return lambda: functionals(paths), lambda: peer.process_files(list(map(str, paths))).to_numpy()


def search_job(rows, labels):
    member, folds = read_recipe("compare-svm").members[0], np.arange(len(labels)) % 5
    sample = Sample(labels, np.arange(len(labels)), folds * 0)

    def ours(fold):
        train, test = folds != fold, folds == fold
        fits = member.fit(
            list(rows[train, None]), sample.take(train), list(rows[test, None]), member.settings(0), 0, Job()
        )
        return [np.mean((margins > 0) == labels[test]) for _, margins in fits]

    pipeline = make_pipeline(StandardScaler(), SVC(kernel="linear"))
    peer = GridSearchCV(pipeline, {"svc__C": member.learner.c}, cv=PredefinedSplit(folds), n_jobs=-1, refit=False)
    return (
        lambda: np.mean(list(Job().map(ours, range(5), "")), axis=0),
        lambda: peer.fit(rows, labels).cv_results_["mean_test_score"],
    )


def jobs(data, scratch):
    """Each is a title, the peer's name, Tussis's work, the peer's work, and how far they may differ."""
    # The package wraps a full-scale sample around, so such clips cannot agree.
    paths = [p for p in sorted((data / "coswara/cough-heavy").iterdir()) if 0.01 < read_clip(p).samples.max() < 0.99][
        :400
    ]
    pieces = [read_clip(path).samples[:80000] for path in paths[:40]]
    yield "ComParE functionals for 100 files", "`opensmile.process_files`", *folder_job(paths[:100]), 0
    # The middle column can lie exactly between two frames.
    columns = np.arange(227) != 113
    yield (
        "40 spectrogram images",
        "matplotlib and librosa",
        lambda: np.array([spectrogram_image(each, 16000) for each in pieces], np.int16)[:, :, columns],
        lambda: np.array([drawn_by_matplotlib(each, 16000, 512) for each in pieces], np.int16)[:, :, columns],
        1,
    )
    rows = functionals(paths)
    # Long against short clips: even classes, with something to learn.
    lengths = np.array([read_clip(path).seconds for path in paths]) + np.arange(len(paths)) * 1e-9
    labels = lengths > np.median(lengths)
    yield "Search of 12 values of C, 400 clips", "`GridSearchCV(SVC)`", *search_job(rows, labels), 0.02
    write_for_weka(rows, labels, scratch)
    yield (
        "Information gain and gain ratio",
        "WEKA, with Java's start",
        lambda: merits(rows, labels),
        lambda: run_weka(scratch),
        1e-6,
    )
    frames = np.vstack([COMPARE.frames(read_clip(path).samples, 16000)[:, :65] for path in paths[:130]])[:75000]
    frames = StandardScaler().fit_transform(frames).astype(np.float32)
    words = distinct_frames(frames, 1000, np.random.default_rng(0))
    yield (
        f"Audio words, {len(frames):,} frames",
        "`scipy.cluster.vq.vq`",
        lambda: Codebook(np.arange(65), words, 1).counts(Bags.of([frames]))[0] / len(frames),
        lambda: np.bincount(vq(frames, words, check_finite=False)[0], minlength=len(words)) / len(frames),
        1e-3,
    )


def main(data):
    warnings.simplefilter("ignore")
    table = [["Job", "Peer", "Peer, s", "Tussis, s", "Ratio"]]
    with tempfile.TemporaryDirectory() as scratch:
        for title, peer, ours, theirs, tolerance in jobs(data, Path(scratch)):
            (found, own_seconds), (expected, peer_seconds) = timed(ours), timed(theirs)
            np.testing.assert_allclose(found, expected, rtol=0, atol=tolerance, err_msg=title)
            table.append(
                [title, peer, f"{peer_seconds:.2f}", f"{own_seconds:.2f}", f"{peer_seconds / own_seconds:.1f}"]
            )
    print(markdown(table))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
