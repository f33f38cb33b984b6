"""How good each model is at this site, from laboratory results, and a calibration that fits the site."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tussis.engine.base.arrays import Floats
from tussis.engine.evaluation.calibrate import fit_calibration
from tussis.engine.evaluation.figures import Bootstrap, measure
from tussis.engine.evaluation.sample import Sample
from tussis.engine.evaluation.splits import cross_validation
from tussis.engine.kiosk.station import checksum, pinned_model, running_station, save_station
from tussis.engine.kiosk.visits import Visit, Visits, VisitScore
from tussis.engine.models.card import Card, Estimate, Evaluation, Figures
from tussis.engine.screening.likelihood import Band
from tussis.engine.words.phrases import phrase

FEWEST_OF_EACH = 20
_FOLDS = 5


@dataclass(frozen=True, eq=False)
class SiteRecord:
    """One model's visits. Models are told apart by checksum, and never pooled."""

    checksum: str
    model: str
    visits: Counter[str]
    tested: Counter[str]
    """Both by band."""
    sample: Sample
    scores: Floats

    @property
    def counts(self) -> tuple[int, int]:
        return int(self.sample.labels.sum()), int((~self.sample.labels).sum())

    def figures(self) -> Figures | None:
        return (
            measure(phrase("all-recordings"), self.sample, self.scores[None])
            if min(self.counts) >= FEWEST_OF_EACH
            else None
        )


@dataclass(frozen=True)
class Recalibration:
    card: Card
    """With the site's calibration and the site's figures."""
    before: float
    after: float
    """Log loss, with the classes weighted evenly. Saying nothing scores 0.69. `after` is cross-validated."""
    gain: Estimate

    @property
    def helps(self) -> bool:
        return self.after < self.before


@dataclass(frozen=True)
class SiteReport:
    record: SiteRecord
    card: Card
    """The model's own."""
    figures: Figures | None
    recalibration: Recalibration | None
    recalibrated: bool


def site_reports() -> list[SiteReport]:
    station, reports = running_station(), []
    with Visits.open() as visits:
        records = site_records(visits.all())
    for record in records:
        model = station.symptoms if record.checksum == checksum(station.symptoms) else pinned_model(record.checksum)
        figures = record.figures()
        recalibration = recalibrate(record, model.card) if figures else None
        reports.append(SiteReport(record, model.card, figures, recalibration, record.checksum in station.recalibrated))
    return reports


def set_site_card(model_checksum: str, card: Card | None) -> None:
    """Without a card, the model goes back to its own."""
    station = running_station()
    others = {key: each for key, each in station.recalibrated.items() if key != model_checksum}
    save_station(station.model_copy(update={"recalibrated": others | ({model_checksum: card} if card else {})}))


def site_records(visits: Sequence[Visit]) -> list[SiteRecord]:
    """Stations are strata, because one that sees more illness may also have another microphone."""
    by_model: dict[str, list[tuple[Visit, VisitScore]]] = {}
    for visit in visits:
        for score in visit.scores:
            by_model.setdefault(score.checksum, []).append((visit, score))
    records = []
    for key, rows in by_model.items():
        tested = [(visit, score) for visit, score in rows if score.condition in visit.laboratory]
        labels = np.array([visit.laboratory[score.condition] for visit, score in tested], bool)
        bands = [
            Counter({band.value: sum(score.band == band for _, score in group) for band in Band})
            for group in (rows, tested)
        ]
        stations = np.unique([visit.station_id for visit, _ in tested], return_inverse=True)[1]
        sample, scores = Sample(labels, np.arange(len(labels)), stations), np.array([each.score for _, each in tested])
        records.append(SiteRecord(key, rows[0][1].model, bands[0], bands[1], sample, scores))
    return sorted(records, key=lambda record: record.model)


def recalibrate(record: SiteRecord, card: Card) -> Recalibration:
    """`card` is the model's own. The record must have its figures."""
    sample, scores = record.sample, record.scores

    def site_card(rows: np.ndarray) -> Card:
        figures = measure(phrase("all-recordings"), sample.take(rows), scores[None, rows])
        assert figures is not None
        calibration = fit_calibration(sample.take(rows), scores[None, rows])
        changes = {
            "evaluation": Evaluation(method=phrase("stored-scores"), overall=figures),
            "calibration": calibration,
        }
        return card.model_copy(
            update=changes | {"tested_on": phrase("tested-at-station"), "elsewhere": [], "transfer": None}
        )

    everyone, held_out = np.arange(len(sample)), np.zeros(len(sample))
    for train, test in cross_validation(sample, everyone, _FOLDS, (0,)):
        held_out[test] = site_card(train).log_ratios(scores[test])
    weights, signs = sample.matched_weights(), np.where(sample.labels, -1, 1)
    before, after = (np.logaddexp(0, signs * each) for each in (np.array(card.log_ratios(scores)), held_out))
    gain = Bootstrap(sample).weighted_mean(before - after, weights)
    return Recalibration(site_card(everyone), float(weights @ before), float(weights @ after), gain)
