"""Translates the English sentences of a model's card, by finding the `stored` templates that made them."""

import json
import re
from collections.abc import Iterable
from functools import cache
from string import Formatter

from engine.language import capital, current_language, tr
from engine.storage import RESOURCES

TEMPLATES_PATH = RESOURCES / "translations" / "stored.json"
# Of the fields, only these and `group` and `phrases` hold Tussis's own words. The user's names are left alone.
_PHRASE_FIELDS = ("phrase", "strata")


def retell(text: str) -> str:
    """A sentence that is neither in the catalogue nor from a template stays as it is."""
    return " ".join(_retold(each, sentence=True) for each in sentences(text))


def retell_title(title: str) -> str:
    """For the title of a group or a baseline. Their templates are short, and would fit many a user's sentence."""
    return _retold(title, sentence=False)


def retell_phrase(phrase: str) -> str:
    """A column's name, if it is one of those that Tussis knows."""
    known = (each for each in _templates() if each.lower() == phrase.lower())
    return phrase if current_language() == "en" else next(map(tr, known), phrase)


def sentences(text: str) -> list[str]:
    return re.split(r"(?<=\.) (?=[A-Z])", text)


def match_template(text: str, templates: Iterable[str]) -> tuple[str, dict[str, str]] | None:
    """The longest template that fits, with what stands in its fields."""
    for template in sorted(templates, key=len, reverse=True):
        if match := _pattern(template).fullmatch(text):
            return template, match.groupdict()
    return None


def _retold(text: str, *, sentence: bool) -> str:
    if current_language() == "en":
        return text
    if (whole := tr(text)) != text:
        return whole
    if not (found := match_template(text, (each for each in _templates() if each.endswith(".") == sentence))):
        return text
    template, fields = found
    specs = {name: spec for _, name, spec, _ in Formatter().parse(template)}
    told = tr(template, **{name: _value(name, specs[name] or "", held) for name, held in fields.items()})
    return capital(told) if text[0].isupper() else told


def _value(name: str, spec: str, held: str) -> object:
    if spec:
        return float(held) if "." in held else int(held.replace(",", ""))
    if name == "phrases":
        return "".join(map(retell_title, re.split(r"(?<=\))([,;] )", held)))
    if name == "group":
        return retell_title(held)
    return retell_phrase(held) if name in _PHRASE_FIELDS else held


@cache
def _pattern(template: str) -> re.Pattern[str]:
    parts = []
    for literal, name, spec, _ in Formatter().parse(template):
        held = ".+" if not spec else r"\d+\.\d+" if spec.endswith("f") else r"\d[\d,]*"
        parts += [re.escape(literal), f"(?P<{name}>{held})" if name else ""]
    return re.compile("".join(parts), re.IGNORECASE)


@cache
def _templates() -> list[str]:
    return json.loads(TEMPLATES_PATH.read_text(encoding="utf-8"))
