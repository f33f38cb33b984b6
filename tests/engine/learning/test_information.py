import re
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.needs import need
from tussis.engine.audio.files import read_clip
from tussis.engine.evaluation.sample import Sample
from tussis.engine.features.feature_set import feature_set
from tussis.engine.learning.bags import Bags, Examples
from tussis.engine.learning.information import merits
from tussis.engine.learning.reductions.selection import Selection

WEKA = Path("/usr/share/java/weka.jar")
# WEKA's own command line rounds the scores, so a small program prints them in full.
PRINTER = """
import weka.attributeSelection.*;
public class Merits {
    public static void main(String[] arguments) throws Exception {
        weka.core.Instances data = new weka.core.Instances(new java.io.FileReader(arguments[0]));
        data.setClassIndex(data.numAttributes() - 1);
        InfoGainAttributeEval gain = new InfoGainAttributeEval();
        GainRatioAttributeEval ratio = new GainRatioAttributeEval();
        gain.buildEvaluator(data);
        ratio.buildEvaluator(data);
        for (int index = 0; index < data.classIndex(); index++)
            System.out.println(gain.evaluateAttribute(index) + " " + ratio.evaluateAttribute(index));
    }
}
"""


def by_weka(rows, labels, folder):
    need(WEKA.exists() and shutil.which("javac"), "WEKA and a JDK")
    write_for_weka(rows, labels, folder)
    return run_weka(folder)


def write_for_weka(rows, labels, folder):
    header = [f"@attribute a{index} numeric" for index in range(rows.shape[1])]
    data = [",".join([*map(repr, row), "ab"[label]]) for row, label in zip(rows.tolist(), labels.tolist(), strict=True)]
    (folder / "data.arff").write_text("\n".join(["@relation r", *header, "@attribute label {a,b}", "@data", *data]))
    (folder / "Merits.java").write_text(PRINTER)
    subprocess.run(["javac", "-cp", WEKA, "Merits.java"], cwd=folder, check=True)


def run_weka(folder):
    printed = subprocess.check_output(["java", "-cp", f"{WEKA}:.", "Merits", "data.arff"], cwd=folder, text=True)
    return np.array(re.findall(r"\S+", printed), float).reshape(-1, 2).T


def test_both_scores_equal_wekas(tmp_path):
    random = np.random.default_rng(0)
    labels = random.random(300) < 0.3
    shifted = random.normal(size=(300, 150)) + labels[:, None] * np.linspace(0, 3, 150)
    spread = random.normal(size=(300, 50)) * (1 + labels[:, None] * np.linspace(0, 9, 50))
    rows = np.hstack([shifted, spread, shifted.round(), np.ones((300, 1)), labels[:, None]]).astype(np.float32)
    found = merits(rows, labels)
    np.testing.assert_allclose(found, by_weka(rows, labels, tmp_path), rtol=0, atol=1e-6)
    assert 0.3 < np.mean(found.gain > 0) < 0.95


def test_both_scores_equal_wekas_on_real_compare_features(shared, tmp_path):
    folder = shared / "data/coswara"
    clips = [
        read_clip(path) for sound in ("cough-shallow", "counting-normal") for path in sorted((folder / sound).iterdir())
    ]
    rows = np.stack([feature_set("compare").describe(clip.samples[:48000], clip.rate) for clip in clips])
    labels = np.arange(len(rows)) < len(rows) // 2
    found = merits(rows, labels)
    np.testing.assert_allclose(found, by_weka(rows, labels, tmp_path), rtol=0, atol=1e-6)
    assert np.count_nonzero(found.gain) > 500


@given(st.integers(0, 9999))
def test_scores_depend_only_on_the_order_of_the_values(seed):
    random = np.random.default_rng(seed)
    labels = np.arange(80) < 30
    rows, order = (random.normal(size=(80, 6)) + 1.5 * labels[:, None]).round(1), random.permutation(80)
    np.testing.assert_allclose(merits(np.exp(rows)[order], labels[order]), merits(rows, labels), atol=1e-12)


@pytest.mark.parametrize(
    ("strengths", "best", "kept"), [([0, 9, 3, 0], {}, [[1, 2]]), ([0, 9, 3], {"best": 1}, [[1]]), ([0, 0], {}, [])]
)
def test_selection_keeps_what_scores_or_else_everything(strengths, best, kept):
    labels = np.arange(100) < 50
    rows = np.random.default_rng(0).normal(size=(100, len(strengths))) + np.outer(labels, strengths)
    examples = Examples(Bags(rows, np.ones(100, int)), Sample(labels, np.arange(100), np.zeros(100, int)), np.ones(100))
    assert [step.columns.tolist() for step in Selection(kind="information-gain").fit(examples, [], best, 0)] == kept
