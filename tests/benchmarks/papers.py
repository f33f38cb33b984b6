"""Every system of both papers on the Coswara coughs, as Markdown: python -m tests.benchmarks.papers DATA"""

import sys
from pathlib import Path

from tussis.engine.cli.terminal import terminal_job
from tussis.engine.datasets.dataset import Source
from tussis.engine.reports.search import member_grid
from tussis.engine.training.comparison import compare_recipes
from tussis.engine.training.recipe import read_recipe
from tussis.engine.training.recipe_files import bundled_recipes

PREFIXES = {"covid": ("dicova-", "karas-"), "cold": ("compare-", "audio-words")}


def markdown(rows):
    return "\n".join(f"| {' | '.join(row)} |" for row in [rows[0], ["---"] * len(rows[0]), *rows[1:]]) + "\n"


def main(data):
    systems = [["Recipe", "Label", "Published", "AUC", "UAR", "AUC from August", "AUC in the same month"]]
    members = {}
    for label, prefixes in PREFIXES.items():
        source = Source(table=data / "coswara/labels.csv", label=label, strata="date", subsets=["date>=2020-08-01"])
        names = [name for name in bundled_recipes() if name.startswith(prefixes)]
        recipes = {name: read_recipe(name, "small").without_missing_networks() for name in names}
        with terminal_job() as job:
            compared = compare_recipes(source, recipes, 0, job)
        for each in compared:
            found = each.evaluation
            figures = (found.overall.auc, found.overall.uar, found.subgroups[0].auc, found.controlled.auc)
            systems.append([f"`{each.name}`", label, each.recipe.published, *map(str, figures)])
            if each.name.startswith("karas-"):
                members |= {
                    m.name: (member, m.auc) for member, m in zip(each.recipe.members, found.members, strict=True)
                }
        print(f"{label}: {found.overall.positives} positive, {found.overall.negatives} negative. {found.method}")
    print(markdown(systems))
    grid = member_grid(*zip(*members.values(), strict=True))
    print(markdown([[cell.split(" (")[0] for cell in row] for row in grid]))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
