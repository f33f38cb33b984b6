import csv
from xml.etree import ElementTree

import numpy as np
import pytest
from scipy.spatial.distance import cdist
from sklearn.manifold import trustworthiness

import tussis
from tests.engine.exploring.tables import features
from tests.sounds import cough, write
from tussis.engine.audio.clip import Clip
from tussis.engine.exploring import survey
from tussis.engine.exploring.layout import lay_out
from tussis.engine.exploring.legend import legend_of
from tussis.engine.exploring.neighbours import nearest


def agreeing(frame, column):
    """The share of points whose nearest one on the map has their value."""
    far = cdist(*[frame[["x", "y"]]] * 2) + np.diag(np.full(len(frame), np.inf))
    return (frame[column].to_numpy()[far.argmin(axis=1)] == frame[column]).mean()


@pytest.mark.parametrize(("size", "count"), [(700, 7), (9, 8)])
def test_the_neighbours_are_exactly_those_outside_the_group(size, count):
    random = np.random.default_rng(0)
    points, groups = random.normal(size=(size, 6)), random.integers(0, 4, size)
    expected = np.where(groups[:, None] == groups, np.inf, cdist(points, points))
    indices, distances = nearest(points, groups, count, tussis.Job())
    assert distances == pytest.approx(np.sort(expected)[:, :count], abs=1e-4)
    assert (indices == expected.argsort()[:, :count])[np.isfinite(distances)].all()


def test_the_layout_keeps_neighbourhoods_that_its_start_loses():
    random = np.random.default_rng(0)
    points = 3 * np.eye(12)[np.arange(240) % 12] + random.normal(0, 0.3, (240, 12))
    assert trustworthiness(points, points[:, :2]) < 0.8 < 0.97 < trustworthiness(points, lay_out(points, tussis.Job()))


def test_the_layout_stops_when_it_is_cancelled():
    seen = []
    job = tussis.Job(lambda progress: seen.append(progress.done) or ("map" in progress.stage and job.cancel()))
    with pytest.raises(tussis.Cancelled):
        lay_out(np.random.default_rng(0).normal(size=(50, 5)), job)
    assert seen[-1] == 0


@pytest.mark.parametrize("points", [np.zeros((3, 1)), np.zeros((40, 3)), np.eye(3), np.eye(2).repeat(20, axis=0)])
def test_few_or_equal_points_get_a_place(points):
    assert np.abs(lay_out(points, tussis.Job())).max() <= 1


def test_the_real_channels_lie_apart(shared):
    from pandas import read_csv

    table = read_csv(shared / "data/covid19-cough/labels.csv")[::25]
    table["file"] = [str(shared / "data/covid19-cough" / name) for name in table.file]
    assert agreeing(tussis.explore(table).map("channel"), "channel") > 0.9


def titles(cells):
    legend = legend_of("column", cells)
    assert len({entry.shape for entry in legend.entries}) == len(legend.entries)
    return dict(zip((entry.title for entry in legend.entries), legend.counts, strict=True))


def test_any_column_gives_a_short_legend_with_a_shape_for_each_group():
    assert titles(["a"] * 3) == {"a": 3}
    assert titles(["", "NA"]) == {"no value": 2}
    assert titles(["Yes", "yes ", "no", ""]) == {"no": 1, "Yes": 2, "no value": 1}
    assert titles([f"p{each}" for each in range(5000)])["4,992 other values"] == 4992
    assert titles(["10", "9", "9.0", "odd", "2", ""]) == {"2": 1, "9": 2, "10": 1, "other": 1, "no value": 1}
    assert list(titles(list(map(str, range(600)))).items())[::5] == [("0 – 99", 100), ("500 – 599", 100)]
    assert titles(["0"] * 95 + list(map(str, range(1, 11)))) == {"0": 95, "1 – 10": 10}
    assert list(titles([f"{day}.8.2020" for day in range(1, 31)]))[1] == "2020-08-06 – 2020-08-10"
    assert titles(["01/02/2020", "03/04/2020"]) == {"01/02/2020": 1, "03/04/2020": 1}


def test_one_persons_odd_recordings_do_not_make_each_other_usual():
    odd = np.arange(60) < 8
    table = features(odd[:, None] * np.full(8, 6)).assign(speaker=np.where(odd, 0, np.arange(60)))
    found = tussis.explore(table).outliers()
    assert set(found.number[found.outlier]) == set(found.number[:8]) == set(found.number.nsmallest(8))
    assert not tussis.explore(table.drop(columns="speaker")).outliers().outlier.any()


def test_the_commands_keep_copies_skip_bad_files_and_leave_text_as_text(cli, tmp_path):
    for name, clip in {"a": cough(1), "b": cough(2), "c": cough(3, bright=True)}.items():
        write(tmp_path / f"{name}.wav", clip)
    write(tmp_path / "quiet.wav", Clip(cough(1).samples / 2, 16000))
    rows = ["a.wav,1,=1+1", "b.wav,1,_$x$ <b>", "c.wav,2,", "quiet.wav,3,=1+1", "gone.wav,4,"]
    (table := tmp_path / "t.csv").write_text("\n".join(["file,speaker,site", *rows]))
    out, svg = tmp_path / "map.csv", tmp_path / "map.svg"
    status, printed = cli("explore", "map", table, "--colour", "site", "--out", out, "--svg", svg)
    assert (status, "map: 4. Left out: missing (1)." in printed) == (0, True)
    assert [row["site"] for row in csv.DictReader(out.read_text().splitlines())] == ["'=1+1", "_$x$ <b>", "", "'=1+1"]
    assert {"_$x$ <b> (1)", "=1+1 (2)"} <= set(ElementTree.parse(svg).getroot().itertext())
    found = tussis.explore(table)
    assert found.similar("a.wav")[["file", "relation"]].to_numpy().tolist() == [
        ["quiet.wav", "copy"],
        ["b.wav", "same person"],
        ["c.wav", ""],
    ]
    assert list(found.similar("quiet.wav", other_people=True).file) == ["c.wav"]
    for arguments, cause in {
        ("similar", table, "gone.wav"): "“gone.wav” is not on the map",
        ("outliers", table): "at least 10 people, and this has 2",
        ("map", table, "--out", table): "is one of the inputs",
        ("map", table, "--svg", svg, "--colour", "age"): "has no column “age”",
        ("map", table, "--svg", svg, "--features", "x"): "no feature set “x”",
    }.items():
        status, printed = cli("explore", *arguments)
        assert (status, cause in printed) == (1, True), printed


def test_too_many_or_too_few_recordings_are_refused(tmp_path, monkeypatch):
    (table := tmp_path / "t.csv").write_text("\n".join(["file,site", *(f"{each}.wav,a" for each in range(9))]))
    with pytest.raises(tussis.TussisError, match=r"t.csv: .* this has 0. Left out: missing \(9\)"):
        tussis.explore(table)
    monkeypatch.setattr(survey, "MOST_RECORDINGS", 8)
    with pytest.raises(tussis.TussisError, match=r"to 8 usable recordings, and this has 9\.$"):
        tussis.explore(table)
