"""Scores a project with a model."""

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from tussis.engine.audio.excerpts import Audio, audio_of
from tussis.engine.audio.marks import sound_marks
from tussis.engine.audio.quality import quality_problem
from tussis.engine.base.arrays import Flags, Floats
from tussis.engine.base.errors import TussisError
from tussis.engine.datasets.dataset import people_of, speaker_column
from tussis.engine.datasets.measuring import RecordingFacts, short_fingerprint
from tussis.engine.features.extraction import View, extract
from tussis.engine.jobs.job import Job
from tussis.engine.models.joined_model import WholeModel, says_yes_or_no, yes_or_no
from tussis.engine.models.model import Model
from tussis.engine.projects.as_table import project_table
from tussis.engine.projects.store import ProjectStore, Score
from tussis.engine.screening.screen import screen_clip
from tussis.engine.storage.cache import digest
from tussis.engine.tables.spans import span_columns, spans
from tussis.engine.tables.table import fold
from tussis.engine.training.recognition import seen_recordings, seen_speakers, telling_view, with_their_people
from tussis.engine.words.language import tr

if TYPE_CHECKING:
    from tussis.engine.training.train import Trained


class _Heard(NamedTuple):
    score: float | None
    recording: RecordingFacts
    features: Floats | None


def score_project(path: Path, any_model: WholeModel, job: Job, *, other_people: bool = False) -> str:
    """With `other_people`, a speaker id that was also in training does not mean the same person."""
    (model := yes_or_no(any_model)).load()
    with ProjectStore(path) as project:
        table = project_table(project)
    files, own_spans = list(map(Path, table.column("file"))), spans(table, span_columns(table))
    speakers = table.keys(column) if (column := speaker_column(table, "")) else [""] * len(files)
    view, preparation = telling_view(model, has_audio=True), model.manifest.preparation

    def hear(audio: Audio) -> _Heard | None:
        try:
            clip = audio.read()
        except TussisError:
            return None
        results = screen_clip(clip, [model], job.silent(), model.card.sound).results
        telling = view and not quality_problem(clip, model.card.sound)
        features = extract(view, preparation.apply(clip), preparation.rate, job.silent()) if view and telling else None
        recording = RecordingFacts(short_fingerprint(clip), clip.rate, marks=sound_marks(clip))
        return _Heard(results[0].score if results else None, recording, features)

    found = list(job.map(hear, audio_of(files, own_spans, job), tr("Scoring")))
    # Also those that the model refuses now: they still show that it has met their speaker.
    seen = with_their_people(_seen(model, view, found), people_of(speakers, files, own_spans))
    seen |= False if other_people else seen_speakers(model, speakers)
    scores = {
        row.line: Score(each.score, met)
        for row, each, met in zip(table.rows, found, seen.tolist(), strict=True)
        if each and each.score is not None
    }
    with ProjectStore(path) as project:
        project.set_scores(model.card.name, identity_of(model), model.card.condition, scores.items())
    return tr(
        "{name} scored {count:,} of {total:,} recordings, and refused or could not read the rest. "
        "It was trained on {seen:,} of them or their speakers.",
        name=model.card.name,
        count=len(scores),
        total=len(found),
        seen=sum(each.seen for each in scores.values()),
    )


def _seen(model: Model, view: View | None, found: list[_Heard | None]) -> Flags:
    heard = {row: each for row, each in enumerate(found) if each and (view is None or each.features is not None)}
    features = {view: [each.features for each in heard.values() if each.features is not None]} if view else {}
    seen = np.zeros(len(found), bool)
    seen[list(heard)] = seen_recordings(model, [each.recording for each in heard.values()], features)
    return seen


def identity_of(model: WholeModel) -> str:
    """What tells it from another model of the same name."""
    return digest(*model.graphs, model.manifest.fusion) if isinstance(model, Model) else digest(model.card)


def store_held_out(project: ProjectStore, trained: Trained, task: str) -> None:
    """Each recording's score from a model that had not seen it: the honest suggestion for a training recording.

    `task` is what its label is called now.
    """
    if not says_yes_or_no(trained.model):
        return
    scores: dict[int, Score] = {}
    for repeat, index in np.argwhere(~np.isnan(trained.scores)).tolist():
        scores.setdefault(trained.dataset.table.rows[index].line, Score(float(trained.scores[repeat, index]), False))
    # The condition of a model for one class is not the label's name.
    scheme, card = project.tasks().get(task), trained.model.card
    is_of_the_label = card.condition == fold(trained.dataset.source.label) or (scheme and scheme.kind != "yes-no")
    task = task if is_of_the_label else card.condition
    project.set_scores(card.name, identity_of(trained.model), task, scores.items())
