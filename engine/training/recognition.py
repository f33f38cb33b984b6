"""Which recordings and people a model was trained on."""

from collections.abc import Mapping, Sequence

import numpy as np

from tussis.engine.audio.marks import own_marks
from tussis.engine.base.arrays import Flags, Floats, Integers
from tussis.engine.datasets.measuring import Measured, RecordingFacts
from tussis.engine.features.extraction import View
from tussis.engine.models.model import AnyModel
from tussis.engine.models.training_set import FeatureMarks, TrainingSet


def training_set(measured: Measured, rows: Integers) -> TrainingSet:
    views, speakers = list(measured.features), measured.dataset.speakers
    # A table has one row a recording, so only a model of such features can meet one.
    tabular = all(view.level == "clip" for view in views)
    features = FeatureMarks.of(views[0], measured.features[views[0]].take(rows.tolist())) if tabular else None
    marks = own_marks([measured.recordings[row].marks for row in rows])
    return TrainingSet.of(marks, (speakers[row] for row in rows), features)


def telling_view(model: AnyModel, *, has_audio: bool) -> View | None:
    """The features by which the model knows its recordings, where it or the data has no audio to compare."""
    known = model.manifest.training_set
    return known.features.view if known and known.features and not (has_audio and known.sounds) else None


def seen_recordings(
    model: AnyModel, recordings: Sequence[RecordingFacts], features: Mapping[View, Sequence[Floats]]
) -> Flags:
    known, exact = model.manifest.training_set, set(model.manifest.fingerprints)
    seen = np.array([each.fingerprint in exact for each in recordings], bool)
    if known:
        seen |= known.holds_sounds([each.marks for each in recordings])
        view = telling_view(model, has_audio=any(each.rate for each in recordings))
        if known.features and view is not None and view in features:
            seen |= known.features.holds(features[view])
    return seen


def seen_speakers(model: AnyModel, speakers: Sequence[str]) -> Flags:
    known = model.manifest.training_set
    return known.holds_speakers(speakers) if known else np.zeros(len(speakers), bool)


def with_their_people(rows: Flags, people: Integers) -> Flags:
    return np.isin(people, people[rows])
