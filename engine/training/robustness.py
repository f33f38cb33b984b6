"""How far each trial moves a model's held-out scores, and the limits that follow from that."""

from itertools import takewhile
from typing import NamedTuple

import numpy as np
from scipy.stats import rankdata

from tussis.engine.base.arrays import Floats, Integers
from tussis.engine.models.card import TrialFigures
from tussis.engine.models.limits import Limits
from tussis.engine.rooms.trials import ORDINARY, TRIALS
from tussis.engine.training.replays import AS_RECORDED, Replays
from tussis.engine.words.phrases import Text, phrase

_LARGEST_SHIFT, _LEAST_RANK = 0.3, 0.8
_FEWEST_PAIRS = 5
_FEW_SCORED = 0.25


class _Axis(NamedTuple):
    worse: int
    """The direction in which the measure gets worse."""
    leeway: float
    digits: int

    def covering(self, badness: Floats, share: float) -> float:
        """A limit that takes this share of the recordings, and those a little worse."""
        return float(np.nanquantile(badness, share)) * self.leeway if np.isfinite(badness).any() else -np.inf


_AXES = {
    "noise_db": _Axis(-1, 0.9, 0),
    "talk_db": _Axis(-1, 0.9, 0),
    "echo_seconds": _Axis(1, 1.15, 2),
    "bandwidth_hz": _Axis(-1, 0.92, -2),
}


class _Move(NamedTuple):
    rows: Integers
    rank: float
    shift: float
    error: float
    """The shift's standard error."""

    @property
    def holds(self) -> bool:
        return abs(self.shift) + self.error < _LARGEST_SHIFT and self.rank >= _LEAST_RANK


def shown_limits(replays: Replays, scores: Floats, safe: Limits) -> Limits:
    """As wide as `safe`, the model's own recordings, and each trial that held up to the first that did not.

    `scores` has one row a repeat and one column a replay.
    """
    moves, limits = _moves(replays, scores), safe.model_dump()
    for name, axis in _AXES.items():
        badness = np.array([axis.worse * (getattr(each.acoustics, name, None) or np.nan) for each in replays.items])
        ladder = [moves[each.key] for each in TRIALS if each.strains == name and each.key in moves]
        # A recording that was this bad already shows nothing about a trial.
        strained = np.where(badness > badness[replays.originals] * axis.leeway, badness, np.nan)
        reached = [axis.covering(strained[move.rows], 0.95) for move in takewhile(lambda move: move.holds, ladder)]
        nearly_all, most = (axis.covering(badness[replays.of_kind(AS_RECORDED)], share) for share in (0.97, 0.9))
        # Neither the safe limit nor a few such recordings in the study excuse a trial that is seen to move the scores.
        harmful = [strained[move.rows] for move in ladder if abs(move.shift) >= _LARGEST_SHIFT]
        offers = (axis.worse * limits[name], nearly_all)
        harmless = [limit for limit in offers if all((each <= limit).mean() <= 0.5 for each in harmful)]
        worst = max(most, *harmless, *reached, -np.inf)
        worst = worst if np.isfinite(worst) else offers[0]
        limits[name] = axis.worse * round(worst, axis.digits)
    return Limits(**limits)


def trial_figures(replays: Replays, scores: Floats, limits: Limits) -> list[TrialFigures]:
    def scored(row: int) -> bool:
        replay = replays.items[row]
        return replay.passes and not (replay.acoustics and limits.problem(replay.acoustics))

    return [
        TrialFigures(
            title=phrase(key),
            recordings=len(move.rows),
            scored=round(float(np.mean([scored(row) for row in move.rows])), 3),
            rank=round(move.rank, 3),
            shift=round(move.shift, 3),
        )
        for key, move in _moves(replays, scores).items()
    ]


def trial_caveats(trials: list[TrialFigures]) -> list[Text]:
    if not trials:
        return [phrase("rooms-untried")]
    if any(each.scored > _FEW_SCORED and abs(each.shift) >= _LARGEST_SHIFT for each in trials):
        return [phrase("rooms-move-it")]
    return []


def ordinary_scores(replays: Replays, scores: Floats) -> Floats | None:
    """One column a labelled recording, if there are such trials."""
    rows = replays.of_kind(ORDINARY.key)
    rows = rows[replays.originals[rows] < replays.labelled]
    found = np.full((len(scores), replays.labelled, *scores.shape[2:]), np.nan)
    found[:, replays.originals[rows]] = scores[:, rows]
    return found if len(rows) else None


def _moves(replays: Replays, scores: Floats) -> dict[str, _Move]:
    if scores.ndim == 3:
        return _worst_moves([_moves(replays, column) for column in np.moveaxis(scores, 2, 0)])
    moves = {}
    for trial in TRIALS:
        rows = replays.of_kind(trial.key)
        rows = rows[~np.isnan(scores[:, rows]).all(axis=0)]
        pairs = np.array([scores[:, replays.originals[rows]], scores[:, rows]]).swapaxes(0, 1)
        tested = [each[:, ~np.isnan(each[1])] for each in pairs]
        if found := [_compared(*each) for each in tested if each.shape[1] >= _FEWEST_PAIRS and np.ptp(each[0])]:
            moves[trial.key] = _Move(rows, *np.mean(found, axis=0).tolist())
    return moves


def _worst_moves(columns: list[dict[str, _Move]]) -> dict[str, _Move]:
    """Where a score is several numbers, the one that each trial shifts most speaks for them."""
    moves: dict[str, _Move] = {}
    for key, move in (each for column in columns for each in column.items()):
        moves[key] = max(moves.get(key, move), move, key=lambda each: abs(each.shift))
    return moves


def _compared(before: Floats, after: Floats) -> tuple[float, float, float]:
    changes = (after - before) / before.std()
    rank = np.corrcoef(rankdata(before), rankdata(after))[0, 1] if np.ptp(after) else 0
    return rank, changes.mean(), changes.std(ddof=1) / np.sqrt(len(changes))
