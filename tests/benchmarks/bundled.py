"""The bundled models beside the papers' recipes, and their stability: python -m tests.benchmarks.bundled DATA"""

import sys
from pathlib import Path

from bundled_models.bundle import bundled_models, under
from tests.benchmarks.papers import markdown
from tests.changes import CHANGES, stability
from tests.rooms import HARDER, ORDINARY, movement, results_in
from tussis.engine.audio.files import read_clip
from tussis.engine.cli.terminal import terminal_job
from tussis.engine.models.library import Library
from tussis.engine.training.comparison import compare_recipes
from tussis.engine.training.recipe import read_recipe

PAPER_FOR = {"covid": "karas-svm", "cold": "egemaps-svm"}


def beside_the_papers(data):
    rows = [["Model", "AUC", "Paper's recipe", "Its AUC", "Paired difference"]]
    for each in bundled_models():
        paper, own = PAPER_FOR[each.source.label], read_recipe(each.recipe)
        theirs = read_recipe(paper).without_missing_networks().model_copy(update={"validation": own.validation})
        with terminal_job() as job:
            first, second = compare_recipes(under(data, each.source), {paper: theirs, each.recipe: own}, 0, job)
        aucs = [str(compared.evaluation.headline.auc) for compared in (second, first)]
        rows.append([f"`{each.about.name}`", aucs[0], f"`{paper}`", aucs[1], str(second.lead)])
    return rows


def stabilities(data):
    rows = [["Model", *CHANGES]]
    telephone = sorted((data / "covid19-cough/audio").iterdir())[5::10]
    for model in Library.load().bundled:
        folder = data / "coswara" / ("vowel-a" if model.card.sound == "vowel" else "cough-shallow")
        paths = telephone if "phone" in model.card.name else sorted(folder.iterdir())
        rows.append(
            [
                f"`{model.card.name}`",
                *(f"{rank:.2f} / {shift:+.2f}" for rank, shift in stability(model, paths).values()),
            ]
        )
    return rows


def in_other_rooms(data):
    """The share that is scored, the rank correlation and the shift, on recordings that are scored as recorded."""
    conditions = ORDINARY | HARDER
    rows = [["Model", *conditions]]
    for model in Library.load().bundled:
        folder = data / "coswara/vowel-a" if model.card.sound == "vowel" else data / "coughvid/audio"
        found = results_in(conditions, model, [read_clip(path) for path in sorted(folder.iterdir())])
        moves = (movement(found["as recorded"], found[name]) for name in conditions)
        rows.append([f"`{model.card.name}`", *("{:.0%} / {:.2f} / {:+.2f}".format(*move) for move in moves)])
    return rows


if __name__ == "__main__":
    print(markdown(in_other_rooms(Path(sys.argv[1]))), flush=True)
    print(markdown(stabilities(Path(sys.argv[1]))), flush=True)
    print(markdown(beside_the_papers(Path(sys.argv[1]))))
