"""Scores a project with a model, and compares two models on it."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from tussis.engine.audio.excerpts import Audio, audio_of
from tussis.engine.audio.marks import sound_marks
from tussis.engine.audio.quality import quality_problem
from tussis.engine.base.arrays import Flags, Floats
from tussis.engine.base.errors import Problem, TussisError
from tussis.engine.datasets.dataset import people_of, read_dataset, speaker_column
from tussis.engine.datasets.measuring import RecordingFacts, short_fingerprint
from tussis.engine.evaluation import metrics
from tussis.engine.evaluation.figures import Bootstrap, measure
from tussis.engine.features.extraction import View, extract
from tussis.engine.jobs.job import Job
from tussis.engine.models.card import Estimate, Figures
from tussis.engine.models.joined_model import WholeModel, says_yes_or_no, yes_or_no
from tussis.engine.models.model import Model
from tussis.engine.projects.as_table import project_table
from tussis.engine.projects.sources import project_source
from tussis.engine.projects.store import ProjectStore, Score
from tussis.engine.screening.screen import screen_clip
from tussis.engine.storage.cache import digest
from tussis.engine.tables.spans import span_columns, spans
from tussis.engine.tables.table import fold, word
from tussis.engine.training.recognition import seen_recordings, seen_speakers, telling_view, with_their_people
from tussis.engine.words.conditions import sound_family
from tussis.engine.words.language import tr
from tussis.engine.words.phrases import as_title, phrase

if TYPE_CHECKING:
    from tussis.engine.training.train import Trained


class _Heard(NamedTuple):
    score: float | None
    recording: RecordingFacts
    features: Floats | None


@dataclass(frozen=True)
class ModelComparison:
    names: tuple[str, str]
    figures: tuple[Figures, Figures]
    lead: Estimate

    def __str__(self) -> str:
        first, counts = self.names[0], self.figures[0]
        better = first if self.lead.low > 0 else self.names[1] if self.lead.high < 0 else None
        verdict = tr("{better} is better.", better=better) if better else tr("Neither is shown to be better.")
        each = " ".join(f"{name}: AUC {f.auc}, UAR {f.uar}." for name, f in zip(self.names, self.figures, strict=True))
        return tr(
            "{title}: {positives} positive and {negatives} negative, none of which either model was trained "
            "on. {each} The AUC of {first} less the other's is {lead}. {verdict}",
            title=as_title(counts.title),
            positives=counts.positives,
            negatives=counts.negatives,
            each=each,
            first=first,
            lead=self.lead,
            verdict=verdict,
        )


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
        store_scores(project, model, scores)
    return tr(
        "{name} scored {count:,} of {total:,} recordings, and refused or could not read the rest. "
        "It was trained on {seen:,} of them or their speakers.",
        name=model.card.name,
        count=len(scores),
        total=len(found),
        seen=sum(each.seen for each in scores.values()),
    )


def compare_models(
    path: Path, task: str, names: tuple[str, str], strata: str | None, sound: str | None = None
) -> ModelComparison:
    """Without `sound`, the one that both models scored most."""
    with ProjectStore(path) as project:
        for name in set(names) - set(project.scored_models(task)):
            raise TussisError(
                tr(
                    "{path}: has no scores of “{name}” for {task}. Score the project with it first. Only a model of "
                    "the condition “{task}” counts.",
                    path=path,
                    name=name,
                    task=task,
                )
            )
        both = [
            {number: each.value for number, each in project.scores(name).items() if not each.seen} for name in names
        ]
        sounds = zip(entries := project.entries(), project.details(len(entries)).get("sound", []), strict=False)
    scored = Counter(
        sound_family(word(name)) for entry, name in sounds if word(name) and all(entry.id in each for each in both)
    )
    sound = sound or max(scored, key=scored.__getitem__, default=None)
    too_few = tr(
        "{path}: too few recordings of each class were scored by both models and trained on by neither.", path=path
    )
    if both[0].keys().isdisjoint(both[1]):
        raise TussisError(too_few)
    dataset = read_dataset(project_source(path, label=task, strata=strata, sound=sound))
    unshared = [index for index, row in enumerate(dataset.table.rows) if any(row.line not in each for each in both)]
    dataset = dataset.without(dict.fromkeys(unshared, Problem("not scored", "One of the models has no fair score.")))
    first, second = (np.array([[each[row.line] for row in dataset.table.rows]]) for each in both)
    title = phrase("pairs", strata=dataset.strata_title) if dataset.strata_title else tr("Recordings that both scored")
    one, other = (measure(title, dataset.sample, scores) for scores in (first, second))
    if one is None or other is None:
        raise TussisError(too_few)
    return ModelComparison(names, (one, other), Bootstrap(dataset.sample).difference(metrics.auc, first, second))


def _seen(model: Model, view: View | None, found: list[_Heard | None]) -> Flags:
    heard = {row: each for row, each in enumerate(found) if each and (view is None or each.features is not None)}
    features = {view: [each.features for each in heard.values() if each.features is not None]} if view else {}
    seen = np.zeros(len(found), bool)
    seen[list(heard)] = seen_recordings(model, [each.recording for each in heard.values()], features)
    return seen


def store_scores(project: ProjectStore, model: Model, scores: dict[int, Score], task: str = "") -> None:
    identity = digest(*model.graphs, model.manifest.fusion)
    project.set_scores(model.card.name, identity, task or model.card.condition, scores.items())


def store_held_out(trained: Trained) -> None:
    """Each recording's score from a model that had not seen it: the honest suggestion for a training recording."""
    if not says_yes_or_no(trained.model):
        return
    scores: dict[int, Score] = {}
    for repeat, index in np.argwhere(~np.isnan(trained.scores)).tolist():
        scores.setdefault(trained.dataset.table.rows[index].line, Score(float(trained.scores[repeat, index]), False))
    with ProjectStore(trained.dataset.source.table) as project:
        # The condition of a model for one class is not the label's name.
        scheme = project.tasks().get(fold(trained.dataset.source.label))
        store_scores(project, trained.model, scores, scheme.name if scheme and scheme.kind != "yes-no" else "")
