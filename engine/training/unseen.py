"""The recordings of a table on which a finished model may fairly be measured."""

from itertools import compress
from typing import NamedTuple

import numpy as np

from tussis.engine.base.errors import Problem, TussisError
from tussis.engine.datasets.dataset import Dataset, Source, read_dataset
from tussis.engine.datasets.measuring import Measured, measure_dataset
from tussis.engine.jobs.job import Job
from tussis.engine.models.joined_model import JoinedModel, WholeModel, listeners
from tussis.engine.models.kinds import AnyCard, ClassCard
from tussis.engine.models.limits import Limits
from tussis.engine.models.model import AnyModel
from tussis.engine.training.appraisal import check_measurable
from tussis.engine.training.plan import check_enough, has_enough
from tussis.engine.training.recognition import seen_recordings, seen_speakers, with_their_people
from tussis.engine.words.conditions import ANY_SOUND, is_sound
from tussis.engine.words.language import in_english

_SEEN = Problem("trained on", "The model was trained on this recording or this person.")
_OTHER_PEOPLE = "If the ids only happen to be the same as in training, add --other-people."
_SAME_ID = Problem("same speaker id as in training", f"The model was trained on this speaker id. {_OTHER_PEOPLE}")


class Unseen(NamedTuple):
    sounds: list[tuple[AnyModel, Measured]]
    seen: int
    """How many recordings were of people whom it was trained on."""


def unseen_recordings(model: WholeModel, source: Source, job: Job, *, include_seen: bool, other_people: bool) -> Unseen:
    """Someone whom one part was trained on is left out for all."""
    datasets = _datasets(model, source_for(model.card, source))
    everything = [
        (part, measure_dataset(dataset, part.manifest.preparation, part.views, job, part.manifest.lowest_rate))
        for part, dataset in datasets
    ]
    heard = [
        with_their_people(seen_recordings(part, each.recordings, each.features), each.dataset.people)
        for part, each in everything
    ]
    known = {
        name
        for (_, each), rows in zip(everything, heard, strict=True)
        for name in compress(each.dataset.speakers, rows)
    }
    sounds, seen = [], 0
    for (part, measured), rows in zip(everything, heard, strict=True):
        speakers = measured.dataset.speakers
        by_id = np.any([seen_speakers(each, speakers) for each in listeners([model])], axis=0) & (not other_people)
        met = dict.fromkeys(np.flatnonzero(by_id).tolist(), _SAME_ID)
        met |= dict.fromkeys(np.flatnonzero(rows | np.isin(speakers, list(known - {""}))).tolist(), _SEEN)
        unseen, seen = measured.without(met), seen + len(met)
        if met and not include_seen and not has_enough(unseen.dataset.sample):
            share = "too many" if len(met) < len(measured.recordings) else "all"
            raise TussisError(
                f"{source.table}: the model was trained on {share} of these people, so its figures here would flatter "
                "it. Its card has the held-out ones. To score them all the same, add --include-seen."
                + f" {_OTHER_PEOPLE}"
                * (_SAME_ID in met.values())
            )
        measured = _within_limits(measured if include_seen else unseen, part.limits)
        check_enough(measured.dataset, measured.dataset.sample, "the data")
        sounds.append((part, measured))
    return Unseen(sounds, seen)


def _datasets(model: WholeModel, source: Source) -> list[tuple[AnyModel, Dataset]]:
    """The table may lack some of the sounds of a model of several."""
    parts = listeners([model])
    if isinstance(model, JoinedModel):
        rows = read_dataset(source.model_copy(update={"sound": source.sound or ANY_SOUND})).table
        given = set(rows.words("sound")) if rows.has("sound") else {source.sound or ""}
        if len(parts) > 1 and (
            "" in given or not (parts := [e for e in parts if any(is_sound(n, e.card.sound) for n in given)])
        ):
            raise TussisError(f"{source.table}: needs a column “sound” that names the model's: {model.card.sound}.")
        source = source.model_copy(update={"sound": None})
    datasets = [read_dataset(source.model_copy(update={"sound": source.sound or part.card.sound})) for part in parts]
    for part, dataset in zip(parts, datasets, strict=True):
        if part.card.sound not in (dataset.sound, ANY_SOUND):
            raise TussisError(
                f"{source.table}: holds the sound “{dataset.sound}”, but the model needs “{part.card.sound}”."
            )
        check_enough(dataset, dataset.sample, "the data")
        check_measurable(dataset)
    return list(zip(parts, datasets, strict=True))


def source_for(card: AnyCard, source: Source) -> Source:
    """The labels are read as the model's own were."""
    if card.kind != "yes-no" and (source.positive or source.negative):
        raise TussisError(f"--positive and --negative are for yes or no, but {card.name} is of the kind “{card.kind}”.")
    classes = {"classes": card.classes, "shares": card.shares} if isinstance(card, ClassCard) else {}
    return source.model_copy(update={"kind": card.kind, **classes})


@in_english()
def _within_limits(measured: Measured, limits: Limits) -> Measured:
    """Less the recordings that screening would refuse."""
    problems = (each.acoustics and limits.problem(each.acoustics) for each in measured.recordings)
    return measured.without({index: problem for index, problem in enumerate(problems) if problem})
