"""Scores a project with a model, and compares two models on it."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from engine.audio.files import read_clip
from engine.cache import digest
from engine.datasets.dataset import Source, read_dataset
from engine.datasets.features import short_fingerprint
from engine.datasets.project import Project, Score
from engine.datasets.project_table import project_table
from engine.errors import Problem, TussisError
from engine.evaluation import metrics
from engine.evaluation.figures import Bootstrap, measure
from engine.jobs import Job
from engine.language import capital, tr
from engine.models.card import Estimate, Figures
from engine.models.model import Model
from engine.retelling import retell_phrase
from engine.screening.screen import screen_clip


@dataclass(frozen=True)
class Duel:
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
            title=counts.title,
            positives=counts.positives,
            negatives=counts.negatives,
            each=each,
            first=first,
            lead=self.lead,
            verdict=verdict,
        )


def score_project(path: Path, model: Model, job: Job) -> str:
    model.load()
    with Project(path) as project:
        table, known = project_table(project), set(model.manifest.fingerprints)
    speakers = table.words("speaker") if table.has("speaker") else [""] * len(table.rows)

    def score(file: str) -> Score | None:
        try:
            clip = read_clip(Path(file))
        except TussisError:
            return None
        results = screen_clip(clip, [model], job.silent(), model.card.sound).results
        return Score(results[0].score, short_fingerprint(clip) in known) if results else None

    found = list(job.map(score, table.column("file"), tr("Scoring")))
    met = {speaker for speaker, each in zip(speakers, found, strict=True) if speaker and each and each.seen}
    rows = zip(table.rows, speakers, found, strict=True)
    scores = {row.line: Score(each.value, each.seen or speaker in met) for row, speaker, each in rows if each}
    with Project(path) as project:
        store_scores(project, model, scores)
    return tr(
        "{name} scored {count:,} of {total:,} recordings, and refused or could not read the rest. "
        "It was trained on {seen:,} of them or their speakers.",
        name=model.card.name,
        count=len(scores),
        total=len(found),
        seen=sum(each.seen for each in scores.values()),
    )


def compare_models(path: Path, task: str, names: tuple[str, str], strata: str | None) -> Duel:
    with Project(path) as project:
        for name in set(names) - set(project.scored_models(task)):
            raise TussisError(
                tr(
                    "{path}: has no scores of “{name}” for {task}. Score the project with it first.",
                    path=path,
                    name=name,
                    task=task,
                )
            )
        both = [
            {number: each.value for number, each in project.scores(name).items() if not each.seen} for name in names
        ]
    dataset = read_dataset(Source(table=path, label=task, strata=strata))
    unshared = [index for index, row in enumerate(dataset.table.rows) if any(row.line not in each for each in both)]
    dataset = dataset.without(dict.fromkeys(unshared, Problem("not scored", "One of the models has no fair score.")))
    first, second = (np.array([[each[row.line] for row in dataset.table.rows]]) for each in both)
    title = (
        capital(tr("pairs from the same {strata}", strata=retell_phrase(dataset.strata_title)))
        if dataset.strata_title
        else tr("Recordings that both scored")
    )
    one, other = (measure(title, dataset.sample(), scores) for scores in (first, second))
    if one is None or other is None:
        raise TussisError(
            tr(
                "{path}: too few recordings of each class were scored by both models and trained on by neither.",
                path=path,
            )
        )
    return Duel(names, (one, other), Bootstrap(dataset.sample()).difference(metrics.auc, first, second))


def store_scores(project: Project, model: Model, scores: dict[int, Score]) -> None:
    identity = digest(*model.graphs, model.manifest.fusion)
    project.set_scores(model.card.name, identity, model.card.condition, scores.items())
