"""Changes a plan for an import or a join as the options of a command or a call say."""

from collections.abc import Mapping, Sequence

from tussis.engine.base.errors import TussisError
from tussis.engine.projects.columns import Columns, Role
from tussis.engine.projects.schemes import kind_named
from tussis.engine.tables.labels import label_key
from tussis.engine.tables.table import fold


def apply_roles(plan: Columns, chosen: Mapping[Role, Sequence[str]], ignored: Sequence[str]) -> None:
    """`chosen` gives the columns of a role, each as COLUMN or NAME=COLUMN."""
    for role, given in ((role, given) for role, given in chosen.items() if any(given)):
        plan.roles |= dict.fromkeys(plan.columns(role), "other")
        for name, _, column in (text.rpartition("=") for text in given):
            heading = _heading(plan, column)
            plan.roles[heading], plan.names[heading] = role, name or heading
    for heading in (each for each in list(plan.roles) if fold(each) in map(fold, ignored)):
        if plan.roles[heading] in ("start", "end"):
            plan.roles |= dict.fromkeys(plan.columns("start") + plan.columns("end"), "other")
        plan.roles[heading] = "ignore"


def apply_meanings(plan: Columns, meanings: Mapping[str, Sequence[str]]) -> None:
    """With the words for positive, for negative and for no label."""
    for meaning, words in meanings.items():
        plan.meanings |= {(column, label_key(word)): meaning for column in plan.columns("label") for word in words}


def apply_kinds(plan: Columns, kinds: Sequence[str], references: Sequence[str]) -> None:
    """Each kind is KIND, for all labels, or NAME=KIND."""
    named = sorted(text.rpartition("=")[::2] for text in kinds)
    for name in [*references, *(name for name, _ in named if name)]:
        if not _labels_called(plan, name):
            plan.roles[_heading(plan, name)] = "label"
    # A bare kind is for the labels that the project lacks, if there are any.
    fresh = [each for each in plan.columns("label") if each not in plan.kinds] or plan.columns("label")
    for name, kind in named:
        plan.kinds |= dict.fromkeys(_labels_called(plan, name) if name else fresh, kind_named(kind))
    plan.references |= {heading for name in references for heading in _labels_called(plan, name)}
    if kinds and not plan.columns("label"):
        raise TussisError(f"{plan.table.path}: say with --label which column --kind is for.")


def _labels_called(plan: Columns, name: str) -> list[str]:
    return [each for each in plan.columns("label") if fold(name) in (plan.stored_name(each), fold(each))]


def _heading(plan: Columns, column: str) -> str:
    plan.table.column(column)
    return next(each for each in plan.roles if fold(each) == fold(column))
