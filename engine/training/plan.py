"""Chooses the splits for a dataset: its own where it has them, or else cross-validation."""

from collections import Counter
from typing import Literal

import numpy as np
from pydantic import Field

from tussis.engine.base.errors import TussisError
from tussis.engine.base.schema import Record
from tussis.engine.datasets.dataset import Dataset
from tussis.engine.evaluation.figures import FEWEST_PEOPLE
from tussis.engine.evaluation.sample import QUARTERS, ClassSample, NumberSample, Sample
from tussis.engine.evaluation.splits import Fold, Plan, Split, cross_validation, nested_plan
from tussis.engine.words.language import tr
from tussis.engine.words.phrases import phrase


class TooFew(TussisError):
    """People, for the folds."""


class Validation(Record):
    folds: int = Field(default=5, ge=2, le=100)
    inner_folds: int = Field(default=5, ge=2, le=100)
    repeats: int = Field(default=1, ge=1, le=100)
    choose_by: Literal["auc", "uar"] = "auc"
    shuffled_labels: bool = True
    """Run once more with the labels shuffled, which shows what chance looks like."""
    tried: int | None = Field(default=None, ge=0)
    """How many recordings are tried in other conditions. By default one in 50, and from 12 to 100."""


def make_plan(dataset: Dataset, sample: Sample, validation: Validation, seed: int) -> Plan:
    check_enough(dataset, sample, tr("the data"), learnt=True)
    if given := dataset.given_folds():
        return _given_plan(dataset, sample, given, validation, seed)
    splits = dataset.splits
    if splits and set(splits) != {"train"}:
        return _fixed_plan(dataset, sample, splits, validation, seed)
    return cross_validation_plan(sample, validation, seed)


def cross_validation_plan(sample: Sample, validation: Validation, seed: int) -> Plan:
    everyone = np.arange(len(sample))
    outer = [cross_validation(sample, everyone, validation.folds, (seed, each)) for each in range(validation.repeats)]
    folds = {"outer": len(outer[0]), "inner": validation.inner_folds}
    repeats = validation.repeats
    method = phrase("nested-repeated", **folds, repeats=repeats) if repeats > 1 else phrase("nested", **folds)
    return nested_plan(sample, outer, validation.inner_folds, seed, method)


def has_enough(sample: Sample, *, learnt: bool = False) -> bool:
    """Every class that is `learnt` needs its people. A test needs only two such classes, since its intervals widen."""
    return (sample.fewest_people() if learnt else sample.unstratified().fewest_matched()) >= FEWEST_PEOPLE


def check_enough(dataset: Dataset, sample: Sample, part: str, *, learnt: bool = False) -> None:
    if not has_enough(sample, learnt=learnt):
        kinds = Counter(row.kind for row in dataset.left_out)
        usual = sorted(dataset.left_out, key=lambda row: -kinds[row.kind])
        hint = (
            " "
            + tr(
                "{count} rows were left out, most like {name}: {reason}",
                count=len(usual),
                name=usual[0].name,
                reason=usual[0].reason,
            )
            if usual
            else ""
        )
        raise TooFew(_too_few(sample, table=dataset.source.table, part=part, hint=hint))


def _too_few(sample: Sample, **place: object) -> str:
    if isinstance(sample, ClassSample):
        counts = zip(sample.classes, sample.people_by_class(), strict=True)
        return tr(
            "{table}: {part} needs two or more classes, with at least {fewest_people} people in each. It has: "
            "{counts}.{hint}",
            fewest_people=FEWEST_PEOPLE,
            counts=", ".join(f"{name} ({count})" for name, count in counts) or "0",
            **place,
        )
    if isinstance(sample, NumberSample):
        return tr(
            "{table}: {part} has {count} people. A number needs at least {needed}, and {fewest_people} of them must "
            "differ from the commonest value.{hint}",
            count=len(np.unique(sample.people)),
            needed=FEWEST_PEOPLE * QUARTERS,
            fewest_people=FEWEST_PEOPLE,
            **place,
        )
    positives, negatives = (len(np.unique(sample.people[side])) for side in (sample.labels, ~sample.labels))
    return tr(
        "{table}: {part} has {positives} positive and {negatives} negative people, but needs at least "
        "{fewest_people} of each.{hint}",
        positives=positives,
        negatives=negatives,
        fewest_people=FEWEST_PEOPLE,
        **place,
    )


def _given_plan(dataset: Dataset, sample: Sample, given: list[Split], validation: Validation, seed: int) -> Plan:
    for number, split in enumerate(given, start=1):
        for name, rows in zip(split._fields, split, strict=True):
            check_enough(
                dataset,
                sample.take(rows),
                tr("the {name} part of fold {number}", name=name, number=number),
                learnt=name == "train",
            )
        for index in split.test[np.isin(sample.people[split.test], sample.people[split.train])][:1]:
            raise dataset.table.mistake(
                index,
                tr(
                    "speaker “{speaker}” is on both sides of fold {number}.",
                    speaker=dataset.speakers[index],
                    number=number,
                ),
            )
    # Their test parts may overlap, so each fold counts as a repeat of its own.
    method = phrase(
        "given-folds",
        count=len(given),
    )
    return nested_plan(sample, [[split] for split in given], validation.inner_folds, seed, method)


def _fixed_plan(dataset: Dataset, sample: Sample, splits: list[str], validation: Validation, seed: int) -> Plan:
    first_split: dict[int, str] = {}
    for index, (person, split) in enumerate(zip(sample.people.tolist(), splits, strict=True)):
        if first_split.setdefault(person, split) != split:
            cause = tr(
                "speaker “{speaker}” is in both the {first_split} and the {split} split. That would flatter the "
                "figures, so keep each person in one.",
                speaker=dataset.speakers[index],
                first_split=first_split[person],
                split=split,
            )
            raise dataset.table.mistake(index, cause)
    rows = {name: np.flatnonzero(np.array(splits) == name) for name in ("train", "development", "test")}
    held_out = [name for name in ("development", "test") if len(rows[name])]
    for name in ["train", *held_out]:
        check_enough(dataset, sample.take(rows[name]), tr("the {name} split", name=name), learnt=name == "train")
    if isinstance(sample, ClassSample):
        for unlearnt in np.setdiff1d(sample.labels, sample.labels[rows["train"]]):
            raise TooFew(
                tr(
                    "{table}: the train split has nobody of the class “{name}”.",
                    table=dataset.source.table,
                    name=sample.classes[unlearnt],
                )
            )
    if len(held_out) == 2:
        refit = np.union1d(rows["train"], rows["development"])
        fold = Fold(Split(refit, rows["test"]), [Split(rows["train"], rows["development"])], number=0)
        method = phrase("three-splits")
        return Plan([fold], fold, method)
    method = phrase("test-split" if held_out == ["test"] else "development-split")
    plan = nested_plan(sample, [[Split(rows["train"], rows[held_out[0]])]], validation.inner_folds, seed, method)
    # A test split is never trained on. A development split is, once it has been reported.
    return Plan(plan.folds, plan.folds[0], method) if held_out == ["test"] else plan
