"""Translates the English sentences of a model's card, by finding the `stored` templates that made them."""

import json
import re
from collections.abc import Iterable
from functools import cache
from string import Formatter

from engine.language import capital, current_language, tr
from engine.storage import RESOURCES

TEMPLATES_PATH = RESOURCES / "translations" / "stored.json"
# These fields may hold Tussis's own words. All others hold numbers or the user's names, and are left alone.
_PHRASE_FIELDS, _LIST_FIELD = ("phrase", "strata"), "phrases"


def retell(text: str) -> str:
    """A sentence that is neither in the catalogue nor from a template stays as it is."""
    if current_language() == "en":
        return text
    return " ".join(found if (found := tr(each)) != each else _from_template(each) for each in sentences(text))


def sentences(text: str) -> list[str]:
    return re.split(r"(?<=\.) (?=[A-Z])", text)


def match_template(text: str, templates: Iterable[str]) -> tuple[str, dict[str, str]] | None:
    """The longest template that fits, with what stands in its fields."""
    for template in sorted(templates, key=len, reverse=True):
        if match := _pattern(template).fullmatch(text):
            return template, match.groupdict()
    return None


def _from_template(text: str) -> str:
    if not (found := match_template(text, _templates())):
        return text
    template, fields = found
    specs = {name: spec for _, name, spec, _ in Formatter().parse(template)}
    told = tr(template, **{name: _value(name, specs[name] or "", held) for name, held in fields.items()})
    return capital(told) if text[0].isupper() else told


def _value(name: str, spec: str, held: str) -> object:
    if spec:
        return float(held) if "." in held else int(held.replace(",", ""))
    if name == _LIST_FIELD:
        return "".join(map(_from_template, re.split(r"(?<=\))([,;] )", held)))
    return _from_template(held) if name in _PHRASE_FIELDS else held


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
