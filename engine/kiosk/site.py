"""How good each model is at this site, from laboratory results, and a calibration that fits the site."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats
from engine.evaluation.calibrate import fit_calibration
from engine.evaluation.figures import Bootstrap, measure
from engine.evaluation.sample import Sample
from engine.evaluation.splits import cross_validation
from engine.kiosk.visits import Visits, VisitScore
from engine.language import later
from engine.models.card import Card, Estimate, Evaluation, Figures
from engine.screening.likelihood import Band

FEWEST_OF_EACH = 20
_FOLDS = 5
_TESTED_HERE = later("Tested at this station, against visitors' later laboratory results.")
_METHOD = later("Scores that were stored before the laboratory results were known.")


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
            measure(later("All recordings"), self.sample, self.scores[None])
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


def site_records(visits: Visits) -> list[SiteRecord]:
    results, by_model = visits.results(), dict[str, list[tuple[VisitScore, bool | None]]]()
    for code, score in visits.scores():
        by_model.setdefault(score.checksum, []).append((score, results.get((code, score.condition))))
    records = []
    for checksum, rows in by_model.items():
        tested = [(score, result) for score, result in rows if result is not None]
        labels = np.array([result for _, result in tested], bool)
        bands = [
            Counter({band.value: sum(score.band == band for score, _ in group) for band in Band})
            for group in (rows, tested)
        ]
        sample = Sample(labels, np.arange(len(labels)), np.zeros(len(labels), int))
        records.append(
            SiteRecord(checksum, rows[0][0].model, bands[0], bands[1], sample, np.array([s.score for s, _ in tested]))
        )
    return sorted(records, key=lambda record: record.model)


def recalibrate(record: SiteRecord, card: Card) -> Recalibration:
    """`card` is the model's own. The record must have its figures."""
    sample, scores = record.sample, record.scores

    def site_card(rows: np.ndarray) -> Card:
        figures = measure(later("All recordings"), sample.take(rows), scores[None, rows])
        assert figures is not None
        calibration = fit_calibration(sample.take(rows), scores[None, rows])
        changes = {"evaluation": Evaluation(method=_METHOD, overall=figures), "calibration": calibration}
        return card.model_copy(update=changes | {"tested_on": _TESTED_HERE, "elsewhere": [], "transfer": None})

    everyone, held_out = np.arange(len(sample)), np.zeros(len(sample))
    for train, test in cross_validation(sample, everyone, _FOLDS, (0,)):
        held_out[test] = site_card(train).log_ratios(scores[test])
    weights, signs = sample.matched_weights(), np.where(sample.labels, -1, 1)
    before, after = (np.logaddexp(0, signs * each) for each in (np.array(card.log_ratios(scores)), held_out))
    gain = Bootstrap(sample).weighted_mean(before - after, weights)
    return Recalibration(site_card(everyone), float(weights @ before), float(weights @ after), gain)
