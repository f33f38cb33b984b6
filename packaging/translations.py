"""Brings resources/translations up to date with the source: `uv run packaging/translations.py`."""

import ast
import subprocess
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from xml.etree import ElementTree

from tussis.engine.models.card import Card
from tussis.engine.models.model_file import BUNDLED_FOLDER, MODEL_SUFFIX, read_model
from tussis.engine.screening.symptoms import symptom_model
from tussis.engine.training.recipe_files import bundled_recipes
from tussis.engine.words.language import LANGUAGES
from tussis.engine.words.phrases import Joined, Text

ROOT = Path(__file__).resolve().parents[1]
CODES = [code for code in LANGUAGES if code != "en"]
_MACHINE_MADE = " Machine-made: a language model wrote these translations, and no native speaker has checked them. "


def marked(*markers: str) -> Iterator[tuple[Path, ast.expr]]:
    """The first argument of each call of these functions."""
    for path in sorted(path for package in ("engine", "gui") for path in (ROOT / package).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in markers:
                yield path, node.args[0]


def source_texts() -> list[str]:
    makers = {each for each in _bundled_texts() if isinstance(each, str)}
    return sorted({*_literals("tr", "translatable"), *makers} - {""})


def catalogue_path(code: str) -> Path:
    return ROOT / "resources/translations" / f"tussis_{code}.ts"


def read_catalogue(code: str) -> dict[str, str]:
    """A text without a translation has an empty one."""
    path = catalogue_path(code)
    messages = ElementTree.parse(path).iter("message") if path.exists() else ()
    return {message.findtext("source", ""): message.findtext("translation", "") for message in messages}


def write_catalogue(code: str, translations: Mapping[str, str]) -> None:
    root = ElementTree.Element("TS", version="2.1", language=code, sourcelanguage="en")
    root.append(ElementTree.Comment(_MACHINE_MADE))
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = "tussis"
    for source, translation in translations.items():
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = source
        ElementTree.SubElement(message, "translation", {} if translation else {"type": "unfinished"}).text = translation
    ElementTree.indent(root)
    body = ElementTree.tostring(root, "unicode", short_empty_elements=False)
    catalogue_path(code).write_text(f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{body}\n', "utf-8")


def main() -> int:
    texts, missing = source_texts(), 0
    for code in CODES:
        known = read_catalogue(code)
        write_catalogue(code, {text: known.get(text, "") for text in texts})
        lrelease = Path(sys.executable).with_name("pyside6-lrelease")
        subprocess.run([lrelease, "-silent", catalogue_path(code)], check=True)
        for text in (text for text in texts if not known.get(text)):
            missing += 1
            print(f"{code}: {text}")
    print(f"{len(texts)} texts, {missing} translations missing.")
    return int(missing > 0)


def _literals(*markers: str) -> Iterator[str]:
    for _, argument in marked(*markers):
        choices = [argument.body, argument.orelse] if isinstance(argument, ast.IfExp) else [argument]
        yield from (each.value for each in choices if isinstance(each, ast.Constant) and isinstance(each.value, str))


def _bundled_texts() -> Iterator[Text]:
    for text in _card_texts():
        yield from text.parts if isinstance(text, Joined) else [text]


def _card_texts() -> Iterator[Text]:
    yield from bundled_recipes().values()
    cards: list[Card] = [read_model(path).card for path in BUNDLED_FOLDER.glob(f"[!.]*{MODEL_SUFFIX}")]
    for card in (*cards, symptom_model().card, symptom_model().symptomatic_card):
        evaluation = card.evaluation
        yield from (card.description, card.tested_on, evaluation.method, *card.caveats, *card.credits, *card.licences)
        yield from (each.title for each in (*evaluation.subgroups, *card.elsewhere, evaluation.headline))


if __name__ == "__main__":
    sys.exit(main())
