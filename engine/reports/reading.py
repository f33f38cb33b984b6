"""A class or a number for one person in words, the same in the window, its PDF and the terminal."""

from tussis.engine.reports import kinds
from tussis.engine.reports.sections import Section
from tussis.engine.screening import wording
from tussis.engine.screening.explaining import rests_on
from tussis.engine.screening.outcomes import ClassReading, Reading
from tussis.engine.words.conditions import condition
from tussis.engine.words.language import tr

MOST_CLASSES_SHOWN = 6


def brief(reading: Reading) -> str:
    if isinstance(reading, ClassReading):
        return f"{reading.likeliest}: {wording.frequency(reading.probabilities[reading.likeliest], 100)}"
    return kinds.amounts(reading.estimate, reading.card.usual.high - reading.card.usual.low)


def meaning(reading: Reading) -> str:
    if not reading.card.better_than_chance:
        return tr("This model is not shown to be better than chance, so your recording tells it nothing.")
    if isinstance(reading, ClassReading):
        return tr(
            "Going by its study, {share} recordings with this result would be labelled “{name}”. It can choose only "
            "among its own classes, and rules none of them out.",
            share=wording.frequency(reading.probabilities[reading.likeliest], 100),
            name=reading.likeliest,
        )
    found, span = reading.estimate, reading.card.usual.high - reading.card.usual.low
    value, low, high = (kinds.amount(each, span) for each in (found.value, found.low, found.high))
    return tr(
        "The estimate is {value}, but it may well be anything from {low} to {high}. Such a range is right for about 95 "
        "people in 100.",
        value=value,
        low=low,
        high=high,
    )


def accuracy(reading: Reading) -> str:
    return " ".join([kinds.accuracy(reading.card.evaluation.headline), *[rests_on(reading.card)] * bool(reading.given)])


def class_rows(reading: ClassReading) -> list[tuple[str, float, str]]:
    """The likeliest first, each with its probability, and with that in words beside its usual share."""
    usual = dict(zip(reading.card.classes, reading.card.shares, strict=True))
    return [
        (
            name,
            share,
            tr(
                "{after}, usually {before}",
                after=wording.frequency(share, 100, about=False),
                before=wording.frequency(usual[name], 100, about=False),
            ),
        )
        for name, share in sorted(reading.probabilities.items(), key=lambda each: -each[1])
    ]


def reading_section(reading: Reading) -> Section:
    card = reading.card
    paragraphs = [meaning(reading), accuracy(reading)]
    paragraphs.append(f"{tr('Model: {name}.', name=card.name)} {wording.reach(card)}")
    rows = [[name, told] for name, _, told in class_rows(reading)] if isinstance(reading, ClassReading) else []
    return Section(condition(card.condition).title, paragraphs, [[tr("Class"), tr("Likelihood")], *rows] * bool(rows))
