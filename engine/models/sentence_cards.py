"""Migrates the cards of versions 1 to 3, which held English sentences in place of keys and values."""

import re
from collections.abc import Mapping
from functools import cache
from itertools import groupby
from string import Formatter

from tussis.engine.models.card import Baseline, Card, Figures, TrialFigures
from tussis.engine.words.card_texts import SENTENCES, TITLES
from tussis.engine.words.phrases import Phrase, Text, joined, phrase, term

# Tussis wrote none so long, and a stranger's could keep the patterns busy.
_LONGEST_MATCHED = 2000


def with_phrases(card: Card) -> Card:
    """What fits no wording stays as it is."""
    old = card.evaluation
    main = {name: _titled(each) for name in ("overall", "controlled", "ordinary") if (each := getattr(old, name))}
    listed = {name: list(map(_titled, getattr(old, name))) for name in ("trials", "subgroups", "baselines")}
    return card.model_copy(
        update={
            "description": _paragraph(card.description),
            "tested_on": _paragraph(card.tested_on),
            "evaluation": old.model_copy(update={"method": _paragraph(old.method), **main, **listed}),
            "caveats": list(map(_paragraph, card.caveats)),
            "licences": list(map(_paragraph, card.licences)),
        }
    )


def _titled[Titled: (Figures, Baseline, TrialFigures)](figures: Titled) -> Titled:
    return figures.model_copy(update={"title": _title(figures.title)})


def _title(text: Text) -> Text:
    return _matched(text, TITLES) if isinstance(text, str) else text


def _paragraph(text: Text) -> Text:
    if not isinstance(text, str):
        return text
    sentences = (_matched(each, SENTENCES) for each in re.split(r"(?<=\.) (?=[A-Z])", text))
    parts: list[Text] = []
    for own, run in groupby(sentences, lambda each: isinstance(each, str)):
        found = list(run)
        parts += [" ".join(map(str, found))] if own else found
    return joined(parts)


def _matched(text: str, wording: Mapping[str, str]) -> Phrase | str:
    """Of the wordings that fit, the one with the most fixed words wins."""
    keys = sorted(wording, key=lambda key: -len(re.sub(r"{.*?}", "", wording[key])))
    for key in keys if len(text) <= _LONGEST_MATCHED else ():
        if match := _pattern(wording[key]).fullmatch(text):
            specs = {name: spec for _, name, spec, _ in Formatter().parse(wording[key])}
            return phrase(key, **{name: _value(name, specs[name], held) for name, held in match.groupdict().items()})
    return text


def _value(name: str, spec: str | None, held: str) -> float | Text:
    if spec:
        return float(held) if "." in held else int(held.replace(",", ""))
    if name == "items":
        between = "; " if "); " in held else ", "
        return joined([_title(each) for each in re.split(rf"(?<=\)){between}", held)], between)
    if name in ("group", "data"):
        return _title(held)
    return term(held) if name in ("name", "strata") else held


@cache
def _pattern(wording: str) -> re.Pattern[str]:
    parts = []
    for literal, name, spec, _ in Formatter().parse(wording):
        held = ".+" if not spec else r"\d\.\d\d" if spec.endswith("f") else r"\d[\d,]{0,12}"
        parts += [re.escape(literal), f"(?P<{name}>{held})" if name else ""]
    return re.compile("".join(parts), re.IGNORECASE)
