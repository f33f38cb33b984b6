"""The tables and recordings in ../shared/inputs, each of which stands for a kind of fault."""

import json

import pytest

from tussis.engine.audio.files import read_clip
from tussis.engine.datasets.dataset import Source, read_dataset
from tussis.engine.jobs.job import Job
from tussis.engine.models.library import Library
from tussis.engine.screening.screen import screen_clip


@pytest.mark.parametrize(
    ("name", "found"),
    [
        ("spans.csv", ["is the span of its file"]),
        ("plus-minus.csv", []),
        ("hidden-sheet.xlsx", []),
        ("second-sheet.xlsx", []),
        ("speaker-numbers.csv", ["Speakers in more than one split: 12"]),
        ("one-unknown-date.csv", ["“date” alone predicts the label, with AUC 1.00", "“unknown” (#6)"]),
    ],
)
def test_every_row_is_usable(shared, cli, name, found):
    audit = json.loads(cli("audit", shared / "inputs" / name, "--label", "ill", "--json")[1])
    assert (audit["usable"], list(audit["classes"].values())) == (24, [12, 12])
    assert all(each in " ".join(finding["summary"] for finding in audit["findings"]) for each in found)
    table = read_dataset(Source(table=shared / "inputs" / name, label="ill"))
    assert table.labels.tolist() == [cell in ("yes", "+") for cell in table.table.column("ill")]


def test_the_folds_are_used_and_the_letter_is_asked_about(shared, cli):
    assert len(read_dataset(Source(table=shared / "inputs/fold-heading.csv", label="ill")).given_folds()) == 2
    assert "“C” under “covid” is not clearly" in cli("audit", shared / "inputs/letter-c.csv", "--label", "covid")[1]


@pytest.mark.parametrize(
    ("name", "within"), [("float-peak-2.wav", 0.01), ("stray-bytes.mp3", 0.3), ("padded.mp3", 0.3)]
)
def test_a_recording_scores_like_the_clean_one(shared, name, within):
    clean, found = (
        screen_clip(read_clip(shared / "inputs" / each), [Library.load().find("covid-cough")], Job()).results[0].score
        for each in ("clean.flac", name)
    )
    assert found == pytest.approx(clean, abs=within)
