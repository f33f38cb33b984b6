"""Trains a model on the station's earlier recordings, and compares it with the pinned one on the latest."""

import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tussis.engine.audio.files import save_clip
from tussis.engine.base.errors import TussisError
from tussis.engine.datasets.dataset import Source
from tussis.engine.datasets.measuring import short_fingerprint
from tussis.engine.evaluation import metrics
from tussis.engine.evaluation.figures import Bootstrap
from tussis.engine.jobs.job import Job
from tussis.engine.kiosk.folder import training_folder
from tussis.engine.kiosk.site import FEWEST_OF_EACH
from tussis.engine.kiosk.station import load_pinned, running_station
from tussis.engine.kiosk.visits import Visit, Visits
from tussis.engine.models.card import Estimate
from tussis.engine.models.joined_model import yes_or_no
from tussis.engine.models.model import Model
from tussis.engine.screening.outcomes import Result
from tussis.engine.screening.screen import score_clip
from tussis.engine.storage.files import private_folder
from tussis.engine.storage.folders import caching_in
from tussis.engine.storage.spreadsheet import write_csv
from tussis.engine.words.language import tr
from tussis.engine.words.phrases import phrase

_TRAINED_SHARE = 2 / 3


class Division(NamedTuple):
    """The visits that have a kept recording and a laboratory result, cut in two by time."""

    earlier: list[Visit]
    latest: list[Visit]
    lacking: tuple[int, int]
    """How many more positive and negative ones it needs."""


@dataclass(frozen=True)
class Candidate:
    model: Model
    pinned: Model
    trained_on: int
    tested_on: int
    auc: Estimate
    pinned_auc: Estimate
    lead: Estimate
    """With a paired interval."""

    @property
    def is_better(self) -> bool:
        return self.lead.low > 0 and self.model.card.better_than_chance


def divisions() -> tuple[int, list[tuple[Model, Division]]]:
    """For how many days the station keeps recordings, and how far each pinned model is from a successor."""
    station = running_station()
    with Visits.open() as visits:
        return station.keep_days, [(model, divide(visits, model)) for model in load_pinned(station).models]


def divide(visits: Visits, pinned: Model) -> Division:
    """A pinned model that was trained here has seen some of the visits, so the latest start after those."""
    name, sound = pinned.card.condition, pinned.card.sound
    kept = {code for code, each, _ in visits.kept() if each == sound}
    usable = [visit for visit in visits.all() if visit.code in kept and name in visit.laboratory]
    seen = set(pinned.manifest.fingerprints)
    backwards = (
        index
        for index in reversed(range(len(usable)))
        if short_fingerprint(visits.recording(usable[index].code, sound)) in seen
    )
    earliest = next(backwards, -1) + 1
    labels = np.array([visit.laboratory[name] for visit in usable], bool)
    before = np.vstack([[0, 0], np.column_stack([labels, ~labels]).cumsum(axis=0)])
    after = before[-1] - before
    cuts = [cut for cut in range(earliest, len(before)) if before[cut].min() >= FEWEST_OF_EACH]
    if not cuts:
        # Until the rarer result has filled the earlier part, every further visit falls into that part too.
        positives, negatives = (FEWEST_OF_EACH - before[-1]).clip(min=0) + FEWEST_OF_EACH
        return Division(usable, [], (int(positives), int(negatives)))
    possible = [cut for cut in cuts if after[cut].min() >= FEWEST_OF_EACH] or cuts[:1]
    cut = min(possible, key=lambda each: abs(each - _TRAINED_SHARE * len(usable)))
    positives, negatives = (FEWEST_OF_EACH - after[cut]).clip(min=0)
    return Division(usable[:cut], usable[cut:], (int(positives), int(negatives)))


def train_here(pinned: Model, job: Job) -> Candidate:
    """By the pinned model's recipe. The copies and features that training makes are deleted when it ends."""
    # The training libraries are large, and most stations never need them.
    from tussis.engine.training.recipe import Recipe
    from tussis.engine.training.train import About, train_model

    card = pinned.card
    recipe = Recipe.model_validate({key: value for key, value in pinned.manifest.recipe.items() if key != "seed"})
    recipe = recipe.model_copy(update={"validation": recipe.validation.model_copy(update={"tried": 0})})
    with (
        Visits.open() as visits,
        tempfile.TemporaryDirectory(dir=private_folder(training_folder())) as scratch,
        caching_in(Path(scratch, "cache")),
    ):
        division = divide(visits, pinned)
        if any(division.lacking):
            raise TussisError(tr("There are too few kept recordings with a laboratory result."))
        table = _write_table(visits, division, pinned, Path(scratch), job)
        about = About(name=f"{card.condition}-{card.sound}-site-{division.earlier[-1].day}", condition=card.condition)
        trained = train_model(Source(table=table, label="result", sound=card.sound), recipe, about, 0, job)
        tested = np.flatnonzero(~np.isnan(trained.scores[0]))
        codes = [trained.dataset.table.column("speaker")[index] for index in tested]
        theirs = np.array([_scores(pinned, visits, codes, job)])
    bootstrap, ours = Bootstrap(trained.dataset.sample.take(tested)), trained.scores[:1, tested]
    model = yes_or_no(trained.model)
    made = model.card
    changes = {
        "tested_on": phrase("tested-at-station"),
        # The recordings hold this room already, and all were taken within the pinned model's limits.
        "evaluation": made.evaluation.model_copy(update={"ordinary": None}),
        "limits": pinned.limits,
    }
    return Candidate(
        replace(model, card=made.model_copy(update=changes)),
        pinned,
        len(trained.dataset.labels) - len(tested),
        len(tested),
        bootstrap.estimate(metrics.auc, ours),
        bootstrap.estimate(metrics.auc, theirs),
        bootstrap.difference(metrics.auc, ours, theirs),
    )


def _write_table(visits: Visits, division: Division, pinned: Model, folder: Path, job: Job) -> Path:
    rows = []
    for part, members in (("train", division.earlier), ("test", division.latest)):
        for visit in members:
            job.check()
            save_clip(visits.recording(visit.code, pinned.card.sound), folder / f"{visit.code}.wav")
            rows.append([f"{visit.code}.wav", visit.code, visit.day, part, visit.laboratory[pinned.card.condition]])
    write_csv(folder / "visits.csv", ["file", "speaker", "date", "split", "result"], rows)
    return folder / "visits.csv"


def _scores(model: Model, visits: Visits, codes: Sequence[str], job: Job) -> list[float]:
    """Afresh, because another model may have been pinned when these visitors came."""
    scores = []
    for done, code in enumerate(codes):
        job.report(tr("Comparing with the pinned model"), done, len(codes))
        clip = visits.recording(code, model.card.sound)
        result = score_clip(model, clip, job.silent())
        assert isinstance(result, Result)
        scores.append(result.score)
    return scores
