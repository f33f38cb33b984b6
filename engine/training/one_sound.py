"""From the recordings of one sound to a model with its card."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from tussis.engine.audio.files import find_recordings
from tussis.engine.base.arrays import Floats
from tussis.engine.base.errors import TussisError
from tussis.engine.base.schema import Record
from tussis.engine.datasets.dataset import Dataset, Source, read_dataset
from tussis.engine.datasets.measuring import Measured, RecordingFacts
from tussis.engine.evaluation.splits import Plan
from tussis.engine.features.feature_set import feature_set
from tussis.engine.jobs.job import Job
from tussis.engine.learning.member import Member
from tussis.engine.models.card import Baseline
from tussis.engine.models.joined_model import WholeModel
from tussis.engine.models.limits import safe_limits
from tussis.engine.models.model import Manifest, MemberInput, Model
from tussis.engine.screening.results_table import check_columns, usual_condition
from tussis.engine.tables.table import fold
from tussis.engine.training.appraisal import appraise, caveats, check_measurable, convergence_caveats, tested_on
from tussis.engine.training.cards import make_card
from tussis.engine.training.nested import Experiment, HeldOut
from tussis.engine.training.plan import check_enough, make_plan
from tussis.engine.training.recipe import Recipe
from tussis.engine.training.recognition import training_set
from tussis.engine.training.replays import Replayer
from tussis.engine.training.robustness import ordinary_scores, shown_limits, trial_caveats, trial_figures
from tussis.engine.training.search import Search
from tussis.engine.words.conditions import ANY_SOUND, SOUNDS, sound_name
from tussis.engine.words.language import tr

_MOSTLY = 0.7


class About(Record):
    """The parts of a card that only its maker knows."""

    name: str
    condition: str | None = None
    """By default, the label column's name."""
    tested_on: str | None = None
    caveats: list[str] = []
    credits: list[str] = []
    settings_tried: int = 0
    """Settings compared on this data before the recipe was fixed."""

    def naming(self, dataset: Dataset) -> About:
        """With the condition as its column is called in the results."""
        condition = fold(self.condition or usual_condition(fold(dataset.source.label)))
        check_columns(condition, dataset.classes if dataset.source.kind == "classes" else [])
        return self.model_copy(update={"condition": condition})


@dataclass(frozen=True, eq=False)
class Trained:
    model: WholeModel
    recipe: Recipe
    dataset: Dataset
    scores: Floats
    """As in `HeldOut`."""
    ordinary_scores: Floats | None
    log_ratios: Floats
    searches: list[Search]
    seed: int


class OneSound:
    """Its recordings, played in other rooms too, and ready to be learnt."""

    def __init__(self, measured: Measured, plan: Plan, recipe: Recipe, seed: int, job: Job) -> None:
        self.measured, self.plan = measured, plan
        self._trained_on = [measured.recordings[index] for index in plan.final.outer.train]
        self._lowest_rate = recipe.lowest_rate or _usual_lowest_rate(self._trained_on, recipe.preparation.rate)
        replayer = Replayer(recipe.preparation, recipe.views, self._lowest_rate, recipe.augmentation, seed)
        self.experiment = Experiment(recipe, replayer.replay(measured, plan.tested, recipe.validation.tried, job), seed)

    def finish(self, about: About, held_out: HeldOut, baselines: list[Baseline], job: Job) -> tuple[Trained, Floats]:
        """The model that is saved, and each recording's score from its inner validation."""
        recipe, replays, seed = self.experiment.recipe, self.experiment.replays, self.experiment.seed
        measured, plan, dataset, sample = self.measured, self.plan, self.measured.dataset, self.measured.dataset.sample
        searches, fusion = self.experiment.final(sample, plan, job)
        job.report(tr("Intervals"), 0, 1)
        names = recipe.member_names()
        chosen = [
            describe_setting(each, found.chosen, seed) for each, found in zip(recipe.members, searches, strict=True)
        ]
        members = list(zip(names, chosen, held_out.member_scores, strict=True))
        leanings = sample.leanings(held_out.replayed)
        limits = shown_limits(replays, leanings, safe_limits(dataset.sound, self._lowest_rate))
        ordinary = ordinary_scores(replays, held_out.replayed) if recipe.augmentation else None
        trials = trial_figures(replays, leanings, limits)
        evaluation = appraise(dataset, held_out.scores, members, baselines, plan.method, trials, ordinary)
        converged = held_out.converged and all(search.converged for search in searches)
        card = make_card(
            sample,
            plan.final.outer.train,
            held_out.scores,
            name=about.name,
            condition=about.condition,
            sound=dataset.sound,
            description=recipe.description,
            tested_on=about.tested_on or tested_on(evaluation.overall, dataset),
            evaluation=evaluation,
            limits=limits,
            settings_searched=sum(len(member.settings(seed)) for member in recipe.members),
            settings_tried=about.settings_tried,
            caveats=[
                *about.caveats,
                *caveats(dataset, evaluation),
                *trial_caveats(trials),
                *convergence_caveats(converged),
            ],
            credits=about.credits,
            licences=list(dict.fromkeys(filter(None, (feature_set(view.features).licence for view in recipe.views)))),
        )
        manifest = Manifest(
            preparation=recipe.preparation,
            lowest_rate=self._lowest_rate,
            members=[
                MemberInput(
                    name=name, features=each.features, level=each.level, revision=feature_set(each.features).revision
                )
                for name, each in zip(names, recipe.members, strict=True)
            ],
            fusion=fusion,
            recipe=recipe.model_dump(mode="json") | {"seed": seed},
            fingerprints=sorted(recording.fingerprint for recording in self._trained_on),
            training_set=training_set(measured, plan.final.outer.train),
        )
        model = Model(card, manifest, [search.graph for search in searches].copy)
        trained = Trained(model, recipe, dataset, held_out.scores, ordinary, held_out.log_ratios, searches, seed)
        return trained, self.experiment.inner_scores(searches, fusion)


def checked_dataset(source: Source, recipe: Recipe) -> Dataset:
    """Check whatever can be checked before the slow part."""
    recipe.check_serves(source.kind)
    recipe.require()
    for folder in filter(None, (source.noises, source.unlabelled)):
        if not folder.exists():
            raise TussisError(f"{folder}: there is no such folder.")
        find_recordings([folder])
    dataset = read_dataset(source.model_copy(update={"sound": recipe.members[0].sound or source.sound}))
    dataset = replace(dataset, sound=dataset.sound or recipe.sound)
    if not dataset.has_files and not recipe.precomputed:
        raise TussisError(
            f"{source.table}: has no “file” column. To train on its feature columns, use a recipe that says how "
            "they were computed, with precomputed = true."
        )
    if recipe.members[0].sound:
        check_enough(dataset, dataset.sample, tr("the sound “{sound}”", sound=sound_name(dataset.sound)))
    make_plan(dataset, dataset.sample, recipe.validation, 0)
    check_measurable(dataset)
    return dataset


def with_heard_sound(measured: Measured) -> Measured:
    """Classes may well be kinds of sound, which Screen would refuse if the model asked for the recipe's."""
    dataset = measured.dataset
    if dataset.source.kind == "yes-no" or dataset.source.sound or dataset.table.has("sound") or not dataset.has_files:
        return measured
    heard = Counter(sound for each in measured.recordings for sound in each.sounds)
    usual = (each for each in (dataset.sound, *SOUNDS) if heard[each] >= _MOSTLY * len(measured.recordings))
    sound = next(usual, ANY_SOUND) if dataset.sound in SOUNDS else dataset.sound
    return replace(measured, dataset=replace(dataset, sound=sound))


def _usual_lowest_rate(recordings: Sequence[RecordingFacts], rate: int) -> int:
    """A few narrow recordings among many do not teach a model that band."""
    return min(rate, sorted(recording.rate or rate for recording in recordings)[len(recordings) // 20])


def describe_setting(member: Member, index: int, seed: int) -> str:
    reduction, learner = member.settings(seed)[index]
    return ", ".join(f"{key} {value:g}" for key, value in (reduction | learner).items())
