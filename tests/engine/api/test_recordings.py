"""screen, count and features: the forms that they take, and the commands' numbers."""

from pathlib import Path

import numpy as np
import pandas
import pytest
import soundfile
from hypothesis import given
from hypothesis import strategies as st
from pandas.testing import assert_frame_equal
from sklearn.base import clone
from sklearn.compose import make_column_transformer

import tussis
from tests.engine.sounds.synthetic import cough, vowel
from tests.sounds import write
from tussis.engine.api.recordings import samples_of
from tussis.engine.audio.clip import Clip
from tussis.engine.storage.folders import cache_folder


@pytest.fixture(autouse=True)
def recordings(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(Path("in/cough.wav"), cough())
    write(Path("in/silent.wav"), Clip(np.zeros(32000, np.float32), 16000))
    write(Path("in/vowel.flac"), vowel())
    Path("in/broken.wav").write_text("no audio")


def as_saved(frame):
    frame.to_csv("own.csv", index=False)
    return pandas.read_csv("own.csv")


@pytest.mark.parametrize(
    ("call", "options"),
    [
        (lambda: tussis.screen("in"), ["screen"]),
        (lambda: tussis.screen("in", together=True, prevalence=0.2), ["screen", "--together", "--prevalence", "20%"]),
        (lambda: tussis.screen("in", model="covid-cough-phone"), ["screen", "--model", "covid-cough-phone"]),
        (lambda: tussis.count("in"), ["count"]),
    ],
)
def test_a_call_gives_the_table_of_its_command(cli, call, options):
    cli(*options, "in", "--out", "out.csv")
    assert_frame_equal(as_saved(call()), pandas.read_csv("out.csv"), check_exact=True)
    assert list(cache_folder().iterdir()) == []


def test_coughs_and_features_are_those_of_the_commands(cli):
    cli("count", "in/cough.wav", "--events", "events.csv")
    assert_frame_equal(tussis.coughs("in/cough.wav"), pandas.read_csv("events.csv"))
    cli("features", "in/vowel.flac", "--set", "mfcc", "--rate", 8000, "--windows", "--out", "out.parquet")
    own = tussis.features(Path("in/vowel.flac"), "MFCC", resample=8000, windows=True)
    assert_frame_equal(own, pandas.read_parquet("out.parquet"), check_exact=True, check_dtype=False)
    assert own.start.tolist() == [0, 0.5, 1]


@pytest.mark.parametrize("dtype", ["float32", "float64", "int16", "int32"])
def test_an_array_gives_the_numbers_of_its_file(dtype):
    samples, rate = soundfile.read("in/cough.wav", dtype=dtype)
    stereo, before = np.stack([np.zeros_like(samples), samples]), samples.copy()
    for call in (tussis.screen, tussis.count, lambda given, **rate: tussis.features(given, "spectrum", **rate)):
        found = call([samples, stereo, stereo.T, "in/cough.wav"], rate=rate)
        assert len(found.drop(columns="file").drop_duplicates()) == 1
    assert (found.file[1], (samples == before).all()) == ("array 1", True)


@given(st.integers(0, 2**32), st.integers(17, 70_000), st.integers(1, 2), st.integers(1000, 384_000))
def test_any_array_comes_through_bit_for_bit(seed, length, channels, rate):
    values = np.random.default_rng(seed).uniform(-0.01, 0.01, (length, channels)).astype(np.float32)
    values[:, seed % channels] *= 99
    clip = samples_of(values, rate).read()
    assert (clip.rate, clip.samples.tolist()) == (rate, values[:, seed % channels].tolist())


def test_rows_stay_with_the_callers_rows():
    table = pandas.DataFrame({"File": ["in/vowel.flac", "gone.wav", *["in/cough.wav"] * 2]}, index=[*"wxyz"])
    for each in (table, table.File):
        assert tussis.screen(each).status.to_dict() == {"w": "ok", "x": "error", "y": "ok", "z": "ok"}
        assert tussis.count(each).coughs.fillna(-1).to_dict() == {"w": 0, "x": -1, "y": 3, "z": 3}
        with pytest.warns(UserWarning, match="gone.wav: cannot be read"):
            found = tussis.features(each, "mfcc")
        assert found.mfcc0_mean.isna().to_dict() == {"w": False, "x": True, "y": False, "z": False}


def test_one_odd_item_gets_a_row_like_any_unreadable_file():
    samples = cough().samples
    found = tussis.screen([None, samples, samples[:0], np.r_[samples, np.nan], "", np.nan], 16000)
    assert found.status.tolist() == ["error", "ok", *["error"] * 4]
    assert tussis.count(pandas.DataFrame({"file": [None]})).reason[0] == "row 0: names no recording."


def test_a_tables_spans_are_its_recordings():
    clip = cough()
    write(Path("long.wav"), Clip(np.pad(clip.samples, (5 * clip.rate, 0)), clip.rate))
    spans = pandas.DataFrame({"file": "long.wav", "start": [0, 5], "end": [4, None]})
    assert tussis.count(spans).coughs.tolist() == [0, 3]
    assert tussis.screen(spans).covid[1] == tussis.screen("in/cough.wav").covid[0]
    in_file = tussis.coughs("in/cough.wav").start + 5
    assert tussis.coughs(spans).start.to_numpy() == pytest.approx(in_file)
    assert tussis.coughs(spans).index.tolist() == [1, 1, 1]
    assert tussis.features(spans[1:], "mfcc", windows=True).start.tolist()[:2] == [5, 5.5]
    indexed = spans.assign(**{name: pandas.to_timedelta(spans[name], "s") for name in ("start", "end")})
    assert tussis.count(indexed.set_index(["file", "start", "end"])).coughs.tolist() == [0, 3]


def test_a_tilde_is_the_home_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path / "in"))
    assert tussis.count("~").equals(tussis.count([Path("~")]))
    assert tussis.Project("~/a.tussis-project").path == tmp_path / "in/a.tussis-project"


def test_columns_keep_their_types_when_nothing_is_scored():
    assert tussis.screen("in/silent.wav").cold.dtype == float
    assert tussis.coughs("in/silent.wav").start.dtype == float


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: tussis.screen("gone.wav"), "gone.wav: cannot be read"),
        (lambda: tussis.count("in/broken.wav"), "broken.wav: cannot be read"),
        (lambda: tussis.coughs("in"), "broken.wav: cannot be read"),
        (lambda: tussis.features("in/broken.wav", "mfcc"), "broken.wav: cannot be read"),
        (lambda: tussis.features("in", "mfc"), "no feature set “mfc”"),
        (lambda: tussis.features("in", "mfcc", rate=16000), "A file knows its own"),
        (lambda: tussis.screen(np.ones(9)), "give its sample rate"),
        (lambda: tussis.screen(np.ones(9), rate=48), "rate=48: .* 1000"),
        (lambda: tussis.screen(np.ones(9, int), rate=8000), "holds int64"),
        (lambda: tussis.screen(np.ones((3, 8000)), rate=8000), "as a list"),
        (lambda: tussis.screen(np.ones(0), rate=8000), "array: cannot be read"),
        (lambda: tussis.count(np.full(9, np.nan), 8000), "NaN"),
        (lambda: tussis.screen("in", modle="a"), "screen.*model=None.*modle"),
        (lambda: tussis.screen(np.ones(601_000), rate=1000), "longer than the limit"),
        (lambda: tussis.screen([0.1, 0.2], rate=8000), "neither a path nor"),
        (lambda: tussis.screen(None), "neither a path nor"),
        (lambda: tussis.screen(""), "neither a path nor"),
        (lambda: tussis.screen([]), "No recordings"),
        (lambda: tussis.screen(pandas.DataFrame({"age": [1]})), "no column “file”"),
        (lambda: tussis.screen("in", prevalence=5), "between 0 and 1"),
        (lambda: tussis.screen("in", prevalence={"flu": 0.1}), "one of covid, cold"),
        (lambda: tussis.screen("in", model="best"), "neither a model file"),
        (lambda: tussis.screen("in", sound=3), "sound=3"),
        (lambda: tussis.FeatureTransformer("mfc").fit([]), "no feature set"),
        (lambda: tussis.FeatureTransformer().transform(["in/broken.wav"]), "broken.wav"),
        (lambda: tussis.FeatureTransformer().transform(["in"]), "one row"),
    ],
)
def test_a_mistake_is_a_tussis_error_that_names_it(call, message):
    with pytest.raises(tussis.TussisError, match=message):
        call()


def test_a_job_reports_and_can_be_cancelled():
    job = tussis.Job(lambda progress: job.cancel() if progress.done == 1 else None)
    with pytest.raises(tussis.Cancelled):
        tussis.screen("in", job=job)


def test_the_transformer_gives_the_features_from_any_form():
    files, (samples, rate) = ["in/cough.wav"] * 2, soundfile.read("in/cough.wav")
    expected = tussis.features(files, "spectrum", resample=8000).drop(columns="file")
    step = clone(tussis.FeatureTransformer("mfcc", resample=8000)).set_params(feature_set="spectrum")
    for given_as in (files, np.array(files), np.array(files)[:, None], pandas.Series(files)):
        np.testing.assert_array_equal(step.transform(given_as), expected)
    np.testing.assert_array_equal(clone(step).set_params(rate=rate).transform(np.stack([samples] * 2)), expected)
    mixed = make_column_transformer((step, ["file"]), remainder="passthrough", verbose_feature_names_out=False)
    found = mixed.set_output(transform="pandas").fit_transform(pandas.DataFrame({"file": files, "age": 40}))
    assert_frame_equal(found, expected.assign(age=40))
