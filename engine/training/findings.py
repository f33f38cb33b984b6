"""How much each of an audit's findings matters, and what to do about it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from tussis.engine.words.language import tr, translatable

SERIOUS, TO_CHECK, HANDLED = translatable("serious"), translatable("to check"), translatable("handled")

_LISTEN = translatable("Listen to them, and exclude those that are wrong.")
_CORRECT = translatable("Correct the labels, or exclude the recordings.")
_RECORD_AGAIN = translatable("Record them again, if you can.")
_KEEP_ONE = translatable("Check that the copies are not listed under different people.")
_OTHER_DATA = translatable("To measure that model, use other people.")
_TRIM = translatable("Record, cut and save both classes in the same way.")
_KINDS = {
    "predictor": (
        SERIOUS,
        translatable("Unless it only restates the label, control for it or collect both classes alike."),
    ),
    "speaker in two splits": (SERIOUS, translatable("Put all of a person's recordings in one split.")),
    "overruled": (SERIOUS, translatable("If the imported labels are test results, lock them as the reference.")),
    "conflict": (SERIOUS, _CORRECT),
    "both labels": (SERIOUS, _CORRECT),
    "overlapping spans": (SERIOUS, _CORRECT),
    "copy in two splits": (TO_CHECK, _KEEP_ONE),
    "missing": (TO_CHECK, translatable("Find where they were moved to.")),
    "changed": (TO_CHECK, translatable("Find where they were moved to, or import them again.")),
    "unreadable": (TO_CHECK, translatable("Restore them from a backup, or save them in another format.")),
    "another sound": (TO_CHECK, _LISTEN),
    "clipped": (TO_CHECK, _LISTEN),
    "unread": (TO_CHECK, translatable("Correct the cells.")),
    "unlabelled": (TO_CHECK, translatable("Import their labels or, unless the label is locked, give or settle them.")),
    "rare class": (TO_CHECK, translatable("Correct their spelling, merge the class with another, or collect more.")),
    "silent": (HANDLED, _RECORD_AGAIN),
    "too short": (HANDLED, _RECORD_AGAIN),
    "not measurable": (HANDLED, _RECORD_AGAIN),
    "duplicate": (HANDLED, _KEEP_ONE),
    "near duplicate": (HANDLED, _KEEP_ONE),
    "overlap": (HANDLED, _OTHER_DATA),
    "known speaker": (HANDLED, _OTHER_DATA),
    "excluded": (HANDLED, ""),
    "spans": (HANDLED, ""),
}
"""The weightiest first."""


@dataclass(frozen=True)
class Finding:
    kind: str
    summary: str
    count: int
    files: list[str]
    lines: list[int]
    """In a project, the recordings' numbers."""
    column: str = ""
    """One that predicts the label, and can be controlled for."""
    weight: str = ""
    remedy: str = ""


def by_weight(findings: Iterable[Finding]) -> list[Finding]:
    """Each with its weight and its remedy."""
    weighed = []
    for each in sorted(findings, key=lambda each: list(_KINDS).index(each.kind)):
        weight, remedy = _KINDS[each.kind]
        remedy = _TRIM if each.kind == "predictor" and not each.column else remedy
        weighed.append(replace(each, weight=weight, remedy=remedy and tr(remedy)))
    return weighed
