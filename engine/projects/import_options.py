"""Changes a plan for an import as the options of a command or a call say."""

from collections.abc import Mapping, Sequence

from tussis.engine.projects.importing import ImportPlan, Role
from tussis.engine.tables.labels import label_key
from tussis.engine.tables.table import fold


def apply_options(
    plan: ImportPlan,
    chosen: Mapping[Role, Sequence[str]],
    ignored: Sequence[str],
    meanings: Mapping[str, Sequence[str]],
) -> None:
    """`chosen` gives the columns of a role, each as COLUMN or NAME=COLUMN. `meanings` has the words for each label."""
    for role, given in ((role, given) for role, given in chosen.items() if any(given)):
        plan.roles |= dict.fromkeys(plan.columns(role), "other")
        for name, _, column in (text.rpartition("=") for text in given):
            plan.table.column(column)
            heading = next(each for each in plan.roles if fold(each) == fold(column))
            plan.roles[heading], plan.names[heading] = role, name or heading
    for heading in (each for each in list(plan.roles) if fold(each) in map(fold, ignored)):
        if plan.roles[heading] in ("start", "end"):
            plan.roles |= dict.fromkeys(plan.columns("start") + plan.columns("end"), "other")
        plan.roles[heading] = "ignore"
    for meaning, words in meanings.items():
        plan.meanings |= {(column, label_key(word)): meaning for column in plan.columns("label") for word in words}
