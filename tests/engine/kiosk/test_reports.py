"""Exports, and the weekly report that several of them merge into."""

import csv
import re
from dataclasses import replace
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.kiosks import some_visits, store
from tussis.engine.kiosk import report
from tussis.engine.kiosk.records import read_exports, station_visits
from tussis.engine.kiosk.report import blurred, weekly_report
from tussis.engine.kiosk.station import save_station
from tussis.engine.kiosk.visits import ASSESSED, Visit, Visits, visits_path


def export(cli, station, path, name, visits):
    """From a station of its own."""
    visits_path().unlink(missing_ok=True)
    save_station(station.model_copy(update={"name": name}))
    with Visits.open() as opened, opened.transaction():
        for visit in visits:
            store(opened, visit)
    assert cli("kiosk", "export", path)[0] == 0
    return path


def rows_of(path):
    with path.open(encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def test_an_export_holds_the_likelihood_and_the_station_and_reads_back_whole(cli, station, tmp_path):
    path = export(cli, station, tmp_path / "a.csv", "Ward, 4", some_visits(station, 60))
    assessed = next(row for row in rows_of(path) if row["outcome"] == ASSESSED)
    assert (assessed["likelihood"], assessed["prevalence"], assessed["station"]) == ("0.25", "0.1", "Ward, 4")
    with Visits.open() as visits:
        assert read_exports([path]) == station_visits(visits)


def test_exports_merge_with_each_visit_once_even_where_stations_share_codes(cli, station, tmp_path):
    first, second = list(some_visits(station, 90)), list(some_visits(station, 70, seed=1))
    north = export(cli, station, tmp_path / "north.csv", "North", first)
    south = export(cli, station, tmp_path / "south.csv", "=South", second)
    older = tmp_path / "older.csv"
    older.write_bytes(b"".join(north.read_bytes().splitlines(keepends=True)[:30]))
    assert cli("kiosk", "report", north, older, south, "--out", tmp_path / "weeks.csv")[0] == 0
    rows = rows_of(tmp_path / "weeks.csv")
    assert {row["station"] for row in rows} == {"North", "'=South"}
    for column, counted in {
        "visits": lambda visit: True,
        "abandoned_at_cough": lambda visit: visit.outcome == "abandoned",
        "could_not_assess": lambda visit: visit.outcome == "could not assess",
        "symptom_fever": lambda visit: visit.symptoms == ["fever"],
        "covid_positive": lambda visit: visit.laboratory.get("covid") is True,
    }.items():
        assert sum(int(row[column]) for row in rows) == sum(map(counted, first + second)) > 0


def test_the_web_page_has_plots_and_accuracy_but_no_code_and_no_small_count(cli, station, tmp_path):
    visits = list(some_visits(station, 400))
    export(cli, station, tmp_path / "a.csv", "<b>North</b>", visits)
    assert cli("kiosk", "report", "--out", tmp_path / "report.html")[0] == 0
    page = (tmp_path / "report.html").read_text()
    assert (page.count("<svg"), "<b>North" in page, any(visit.code in page for visit in visits)) == (5, False, False)
    numbers = [int(each) for each in re.findall(r"<td[^>]*>(\d+)&nbsp;", page)]
    assert len(numbers) > 50
    assert all(each >= 5 and each % 5 == 0 for each in numbers)


@given(st.integers(0, 10**6))
def test_a_shown_count_is_near_the_true_one_and_fits_several(exact):
    shown = blurred(exact)
    assert shown is None if exact < 5 else abs(shown - exact) <= 2
    assert sum(blurred(other) == shown for other in range(max(exact - 4, 0), exact + 5)) >= 3


def test_one_visitors_result_cannot_be_read_from_the_report():
    def tables(ill):
        visits = [Visit(str(n), ASSESSED, [], date(2027, 1, 4), symptoms=[], station="A") for n in range(20)]
        visits[0] = replace(visits[0], symptoms=["fever"] * ill, laboratory={"covid": ill})
        return weekly_report(visits).sections

    assert tables(True) == tables(False)


@pytest.mark.parametrize(
    ("old", "new", "message"), [("outcome", "result", "has no column “outcome”"), (",assessed,", ",fine,", "“fine”")]
)
def test_a_spoilt_export_is_named_with_its_cause(cli, station, tmp_path, old, new, message):
    path = export(cli, station, tmp_path / "a.csv", "A", some_visits(station, 9))
    path.write_text(path.read_text().replace(old, new, 1))
    status, said = cli("kiosk", "report", path, "--out", tmp_path / "r.html")
    assert (status, "a.csv" in said, message in said, (tmp_path / "r.html").exists()) == (1, True, True, False)


def test_the_accuracy_curve_does_not_show_how_many_were_positive(station, monkeypatch):
    drawn = []
    monkeypatch.setattr(report, "roc_plot", lambda curves: drawn.extend(curves[0].roc) or "")
    weekly_report(list(some_visits(station, 150)))
    assert len(drawn) == 12
    assert all(round(20 * value, 6) % 1 == 0 for point in drawn for value in point)
