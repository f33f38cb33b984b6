"""The figures of classes and numbers, in words and tables."""

import math
from collections.abc import Sequence

from tussis.engine.models.card import Estimate
from tussis.engine.models.kinds import AnyFigures, ClassCard, ClassFigures, NumberCard, NumberFigures
from tussis.engine.words.language import mid_sentence, number, tr
from tussis.engine.words.phrases import as_title, in_words

_MOST_DECIMALS, _NEAR_CHANCE = 12, 0.05


def amount(value: float, beside: float) -> str:
    """With as many decimals as show three digits of `beside`."""
    decimals = 2 - math.floor(math.log10(beside)) if beside > 0 else 2
    return number(value, f"z.{min(max(decimals, 0), _MOST_DECIMALS)}f")


def amounts(estimate: Estimate, beside: float) -> str:
    value, low, high = (amount(each, beside) for each in (estimate.value, estimate.low, estimate.high))
    return tr("{value} ({low} to {high})", value=value, low=low, high=high)


def accuracy(figures: ClassFigures | NumberFigures) -> str:
    if isinstance(figures, ClassFigures):
        weak = tr("The class that it names is not shown to be much better than chance.")
        told = tr(
            "UAR {uar}, where guessing gets {chance:.2f}. The classes' mean AUC is {auc}, where guessing gets 0.50, "
            "counting {group}.",
            uar=figures.uar,
            chance=1 / len(figures.classes),
            auc=figures.auc,
            group=mid_sentence(in_words(figures.title)),
        )
        return f"{told} {weak}" if figures.uar.low < 1 / len(figures.classes) + _NEAR_CHANCE else told
    weak = tr("Its error is not shown to be smaller than that of guessing.")
    told = tr(
        "It is off by {error} on average, where giving everyone the median is off by {guessing}. The concordance is "
        "{concordance}, where guessing gets 0. Its AUC, the share of pairs that it puts in the right order, is {auc}, "
        "counting {group}.",
        error=amounts(figures.error, figures.guessing_error),
        guessing=amount(figures.guessing_error, figures.guessing_error),
        concordance=figures.concordance,
        auc=figures.auc,
        group=mid_sentence(in_words(figures.title)),
    )
    return f"{told} {weak}" if figures.error.high >= figures.guessing_error else told


def brief_figures(figures: AnyFigures) -> dict[str, Estimate]:
    """The two that stand wherever a model is listed."""
    return {"AUC": figures.auc} | (
        {tr("concordance"): figures.concordance} if isinstance(figures, NumberFigures) else {"UAR": figures.uar}
    )


def at_chance(card: ClassCard | NumberCard) -> str:
    if isinstance(card, ClassCard):
        return tr("This model is not shown to be better than chance, so it gives everyone the classes' usual shares.")
    return tr("This model is not shown to be better than chance, so it gives everyone its study's mean.")


def figure_rows(figures: ClassFigures | NumberFigures) -> dict[str, str]:
    """The first four are those that a table of subgroups has room for."""
    rows = {tr("Recordings"): str(figures.recordings), "AUC": str(figures.auc)}
    if isinstance(figures, ClassFigures):
        return rows | {
            "UAR": str(figures.uar),
            tr("Classes"): str(len(figures.classes)),
            tr("UAR if the classes are taken to be equally common"): str(figures.even_uar),
            tr("Share that is right"): str(figures.accuracy),
            tr("Brier score"): str(figures.brier),
            tr("People"): str(figures.people),
        }
    scale = figures.guessing_error
    return rows | {
        tr("Mean absolute error"): amounts(figures.error, scale),
        tr("Share that the 95% prediction interval holds"): str(figures.coverage),
        tr("Mean width of that interval"): amount(figures.width, scale),
        tr("Root mean square error"): amounts(figures.root_mean_square, scale),
        tr("Concordance (Lin's)"): str(figures.concordance),
        tr("Correlation (Pearson's)"): str(figures.correlation),
        tr("People"): str(figures.people),
    }


def class_table(groups: Sequence[ClassFigures]) -> list[list[str]]:
    """The last group is that of all recordings."""
    aucs = [{each.name: str(each.auc or "") for each in group.classes} for group in groups]
    return [
        [
            tr("Class"),
            tr("Recordings"),
            tr("Recall"),
            *(f"AUC: {mid_sentence(as_title(each.title))}" for each in groups),
        ],
        *(
            [each.name, str(each.recordings), str(each.recall), *(own.get(each.name, "") for own in aucs)]
            for each in groups[-1].classes
        ),
    ]


def confusion_table(figures: ClassFigures, classes: Sequence[str]) -> list[list[str]]:
    """The columns are numbered, since many names would not fit across a page."""
    return [
        [tr("Labelled as"), *(str(position) for position in range(1, len(classes) + 1))],
        *(
            [f"{classes.index(each.name) + 1}. {each.name}", *(f"{count:.0f}" for count in each.taken_for)]
            for each in figures.classes
        ),
    ]
