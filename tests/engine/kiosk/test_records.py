import csv
import sqlite3
import subprocess
import sys
import time
from datetime import date, timedelta

import numpy as np
import pytest
from sklearn.metrics import roc_auc_score

from tests.sounds import cough
from tussis.engine.audio.files import read_clip
from tussis.engine.base.errors import TussisError
from tussis.engine.datasets.dataset import Source, read_dataset
from tussis.engine.kiosk.folder import kiosk_folder
from tussis.engine.kiosk.laboratory import read_laboratory_table
from tussis.engine.kiosk.records import export_recordings, export_visits
from tussis.engine.kiosk.site import recalibrate, site_records
from tussis.engine.kiosk.visits import ASSESSED, NOT_ASSESSED, Visit, Visits, VisitScore
from tussis.engine.models.library import Library
from tussis.engine.screening.likelihood import Band, likelihood
from tussis.engine.storage.folders import RESOURCES

TODAY = date.today()
CLIP = cough(bursts=1)


@pytest.fixture
def visits():
    with Visits.open() as opened:
        yield opened


def add(visits, score=0.0, checksum="a", **more):
    code, band = visits.new_code(), Band.RAISED if score > 0 else Band.NOT_RAISED
    visits.add(Visit(code, ASSESSED, [VisitScore(checksum, "m", "covid", score, band.value)], **more))
    return code


def import_results(visits, path):
    return read_laboratory_table(visits, path).store(visits)


def on_disk():
    return b"".join(path.read_bytes() for path in kiosk_folder().rglob("*") if path.is_file())


def fill(visits, scores_of, count=120, checksum="a"):
    labels = np.arange(count) % 2 == 0
    scores = scores_of(labels, np.random.default_rng(0).normal(size=count))
    with visits.transaction():
        for label, score in zip(labels.tolist(), scores.tolist(), strict=True):
            visits.set_result(add(visits, score, checksum), "covid", label)
    return labels, scores


def test_a_deleted_visit_is_gone_from_the_files(visits):
    code = add(visits, recordings={"cough": CLIP}, keep_days=9)
    visits.set_result(code, "covid", True)
    fill(visits, lambda _, noise: noise, 300)
    sound = CLIP.samples[4000:4016].tobytes()
    assert (code.encode() in on_disk(), sound in on_disk()) == (True, True)
    visits.delete(code.lower().replace("-", " "))
    assert (code.encode() in on_disk(), sound in on_disk(), len(visits.all())) == (False, False, 300)
    with pytest.raises(TussisError, match="no visit"):
        visits.delete(code)


@pytest.mark.parametrize(
    ("age", "agreed", "now", "kept"), [(6, 7, 7, 1), (7, 7, 7, 0), (7, 7, 99, 0), (3, 7, 2, 0), (0, 7, 0, 0)]
)
def test_a_recording_goes_after_the_shorter_of_the_agreed_and_the_current_period(visits, age, agreed, now, kept):
    add(visits, day=TODAY - timedelta(age), recordings={"cough": CLIP}, keep_days=agreed)
    visits.enforce_retention(now, TODAY)
    assert (len(visits.kept()), CLIP.samples[4000:4016].tobytes() in on_disk(), len(visits.all())) == (
        kept,
        kept,
        1,
    )


def test_a_kill_at_any_moment_loses_no_finished_visit(visits):
    script = (
        "from tussis.engine.kiosk.visits import *\nfrom tests.sounds import cough\n"
        "visits, clip = Visits.open(), cough()\n"
        "while code := visits.new_code():\n"
        " visits.add(Visit(code, ASSESSED, [], recordings={'cough': clip}, keep_days=1)); print(code, flush=True)"
    )
    for wait in (0.003, 0.02, 0.05):
        station = subprocess.Popen(
            [sys.executable, "-c", script], stdout=subprocess.PIPE, text=True, cwd=RESOURCES.parent
        )
        first = station.stdout.readline()
        time.sleep(wait)
        station.kill()
        assert all(map(visits.has, [first, *station.communicate()[0].split()]))
    assert len(visits.kept()) == len(visits.all())
    assert sqlite3.connect(visits.path).execute("PRAGMA integrity_check").fetchone() == ("ok",)


def test_laboratory_results_are_imported_as_people_save_them(visits, tmp_path):
    first, second = add(visits), add(visits)
    text = f"Lab results\n\nCode ; COVID\n{first.lower()};Positive\n{second.replace('-', '')}; neg\nXXX-XXX;no\n"
    (tmp_path / "lab.csv").write_text(text)
    assert import_results(visits, tmp_path / "lab.csv") == "Results imported: 2. No visit has these codes (1): XXX-XXX"
    assert visits.results() == {(first, "covid"): True, (second, "covid"): False}
    (tmp_path / "lab.csv").write_text(f"code,covid\n{second},yes\n{first},no\n{first},yes\n")
    with pytest.raises(TussisError, match=f"line 4: the code {first} has both"):
        import_results(visits, tmp_path / "lab.csv")
    assert visits.results()[second, "covid"] is False


def test_a_laboratory_table_without_headings_is_refused_and_a_heading_never_turns_a_negative(visits, tmp_path):
    first, second = add(visits), add(visits)
    (tmp_path / "lab.csv").write_text(rows := f"{first},Negative\n{second},Negative\n")
    with pytest.raises(TussisError, match="has no headings"):
        import_results(visits, tmp_path / "lab.csv")
    (tmp_path / "lab.csv").write_text(f"code,Negative\n{rows}")
    table = read_laboratory_table(visits, tmp_path / "lab.csv")
    table.columns = {"covid": "Negative"}
    assert set(table.results().values()) == {False}


def test_the_exports_hold_every_visit_and_make_a_dataset(visits, tmp_path):
    code = add(visits, 1.25, recordings={"cough": CLIP}, keep_days=5)
    visits.add(Visit("333-333", NOT_ASSESSED, []))
    visits.set_result(code, "covid", True)
    export_visits(visits, tmp_path / "v.csv")
    with (tmp_path / "v.csv").open() as file:
        rows = {row["code"]: (row["outcome"], row["score"], row["laboratory"]) for row in csv.DictReader(file)}
    assert rows == {code: ("assessed", "1.25", "positive"), "333-333": ("could not assess", "", "")}
    export_recordings(visits, tmp_path / "out")
    dataset = read_dataset(Source(table=tmp_path / "out/labels.csv", label="covid"))
    assert (dataset.labels.tolist(), read_clip(dataset.files[0]).fingerprint()) == ([True], CLIP.fingerprint())


def test_site_figures_are_per_model_need_twenty_of_each_and_show_who_was_tested(visits):
    labels, scores = fill(visits, lambda labels, noise: noise + labels - 0.5, 40)
    fill(visits, lambda _, noise: noise, 39, checksum="b")
    add(visits, 5)
    enough, too_few = sorted(site_records(visits.all()), key=lambda record: record.checksum)
    assert enough.figures().auc.value == pytest.approx(roc_auc_score(labels, scores), abs=1e-4)
    assert (too_few.counts, too_few.figures()) == ((20, 19), None)
    assert (enough.tested["raised"], enough.visits["raised"]) == ((scores > 0).sum(), (scores > 0).sum() + 1)


def test_recalibration_mends_a_shift_and_silences_a_model_that_fails_here(visits):
    card = Library.load().find("covid-cough").card
    fill(visits, lambda labels, noise: noise + 1.5 * labels + 3)
    fill(visits, lambda _, noise: 2 * noise, checksum="b")
    shifted, useless = (
        recalibrate(r, card) for r in sorted(site_records(visits.all()), key=lambda record: record.checksum)
    )
    assert (shifted.helps, shifted.gain.low > 0) == (True, True)
    assert likelihood(card, 3, 0.05).probability > 0.05
    assert likelihood(shifted.card, 3, 0.05).band is Band.NOT_RAISED
    assert likelihood(useless.card, 3, 0.05).probability == 0.05
