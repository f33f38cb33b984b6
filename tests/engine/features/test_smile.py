import shutil

import numpy as np
import opensmile
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.sounds import cough, vowel
from tussis.engine.features import smile_library
from tussis.engine.features.extraction import View, extract, extract_all, extract_cached, feature_problem
from tussis.engine.features.feature_set import feature_set
from tussis.engine.features.sets import smile
from tussis.engine.jobs.job import Job

SETS = {"compare": opensmile.FeatureSet.ComParE_2016, "egemaps": opensmile.FeatureSet.eGeMAPSv02}


@pytest.mark.parametrize(("name", "size"), [("compare", 6373), ("egemaps", 88)])
@pytest.mark.parametrize("clip", [cough(), vowel(seconds=1)], ids=["cough", "vowel"])
def test_functionals_equal_the_opensmile_package(name, size, clip):
    reference = opensmile.Smile(SETS[name])
    np.testing.assert_array_equal(
        feature_set(name).describe(clip.samples, clip.rate), reference(clip.samples, clip.rate)[0, :, 0]
    )
    assert feature_set(name).columns() == reference.feature_names
    assert len(reference.feature_names) == size


def test_frames_equal_the_packages_descriptors_and_deltas():
    clip = cough()
    descriptors, deltas = (
        opensmile.Smile(SETS["compare"], level).process_signal(clip.samples, clip.rate).to_numpy()
        for level in (opensmile.FeatureLevel.LowLevelDescriptors, opensmile.FeatureLevel.LowLevelDescriptors_Deltas)
    )
    frames = feature_set("compare").frames(clip.samples, clip.rate)
    np.testing.assert_array_equal(frames, np.hstack([descriptors, deltas[: len(descriptors)]]))


def test_five_seconds_give_nine_windows_each_measured_on_its_own():
    samples = np.pad(cough().samples, (0, 80000))[:80000]
    rows = extract(View("egemaps", "windows"), samples, 16000, Job())
    expected = [
        feature_set("egemaps").describe(samples[start : start + 16000], 16000) for start in range(0, 64001, 8000)
    ]
    np.testing.assert_array_equal(rows, expected)


def test_full_scale_does_not_wrap_around():
    loud = (cough().samples * 3).clip(-1, 1)
    describe = feature_set("egemaps").describe
    np.testing.assert_array_equal(describe(loud, 16000), describe(loud.clip(max=32767 / 32768), 16000))


def test_a_clip_too_short_to_measure_is_a_problem_not_a_number():
    view = View("egemaps", "clip")
    assert "too little sound" in feature_problem(view, extract(view, vowel().samples[9000:9500], 48000, Job()), "cough")


def test_it_runs_from_a_path_with_accents_and_spaces(tmp_path, monkeypatch):
    expected = feature_set("egemaps").describe(cough().samples, 16000)
    folder = tmp_path / "Zoë's Programme 音"
    shutil.copytree(smile_library.package_folder() / "config", folder / "config")
    shutil.copytree(smile_library.RESOURCES / "opensmile", folder / "opensmile")
    monkeypatch.setattr(smile_library, "package_folder", lambda: folder)
    monkeypatch.setattr(smile_library, "RESOURCES", folder)
    np.testing.assert_array_equal(feature_set("egemaps").describe(cough().samples, 16000), expected)


@pytest.mark.parametrize("name", SETS)
@settings(max_examples=6)
@given(cuts=st.lists(st.integers(0, 16000), max_size=60), length=st.integers(0, 16000))
def test_blocks_cut_anywhere_give_the_numbers_of_the_whole(name, cuts, length):
    samples, features = vowel(rate=16000).samples[:length], feature_set(name)
    blocks = iter(np.split(samples, sorted(cuts)))
    np.testing.assert_array_equal(features.describe_growing(blocks, 16000), features.describe(samples, 16000))


def test_functionals_and_frames_share_one_pass(monkeypatch):
    views, samples = [View("compare", "frames"), View("compare", "clip")], cough().samples
    apart = {view: extract(view, samples, 16000, Job()) for view in views}
    passes, run = [], smile.run_smile
    monkeypatch.setattr(smile, "run_smile", lambda *arguments: passes.append(1) or run(*arguments))
    for extractor in (extract_all, extract_cached):
        np.testing.assert_equal(extractor(views, samples, 16000, Job()), apart)
    assert len(passes) == 2
