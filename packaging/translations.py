"""Brings resources/translations up to date with the source: `uv run packaging/translations.py`."""

import ast
import json
import subprocess
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from xml.etree import ElementTree

from engine.language import LANGUAGES
from engine.models.card import Card
from engine.models.model_file import BUNDLED_FOLDER, MODEL_SUFFIX, read_model
from engine.retelling import TEMPLATES_PATH, match_template, sentences
from engine.screening.symptoms import symptom_model
from engine.training.recipe_files import recipe_descriptions

ROOT = Path(__file__).resolve().parents[1]
CODES = [code for code in LANGUAGES if code != "en"]
_MACHINE_MADE = " Machine-made: a language model wrote these translations, and no native speaker has checked them. "


def marked(*markers: str) -> Iterator[tuple[Path, ast.expr]]:
    """The first argument of each call of these functions."""
    for path in sorted(path for package in ("engine", "gui") for path in (ROOT / package).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in markers:
                yield path, node.args[0]


def stored_templates() -> list[str]:
    return sorted({sentence for text in _literals("stored") for sentence in sentences(text)})


def source_texts() -> list[str]:
    templates = stored_templates()
    # Figures change with each training, so a sentence that holds some is left to its template.
    bundled = (
        sentence
        for text in _bundled_texts()
        for sentence in sentences(text)
        if not (any(map(str.isdigit, sentence)) and _fitting(sentence, templates))
    )
    return sorted({*_literals("tr", "later"), *templates, *bundled} - {""})


def catalogue_path(code: str) -> Path:
    return TEMPLATES_PATH.with_name(f"tussis_{code}.ts")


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
    TEMPLATES_PATH.write_text(json.dumps(stored_templates(), indent=1, ensure_ascii=False) + "\n", encoding="utf-8")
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


def _fitting(text: str, templates: list[str]) -> bool:
    return bool(match_template(text, (each for each in templates if each.endswith(".") == text.endswith("."))))


def _bundled_texts() -> Iterator[str]:
    yield from recipe_descriptions().values()
    cards: list[Card] = [read_model(path).card for path in BUNDLED_FOLDER.glob(f"[!.]*{MODEL_SUFFIX}")]
    for card in (*cards, symptom_model().card, symptom_model().symptomatic_card):
        evaluation = card.evaluation
        yield from (card.description, card.tested_on, evaluation.method, *card.caveats, *card.credits, *card.licences)
        yield from (each.title for each in (*evaluation.subgroups, *card.elsewhere, evaluation.headline))


if __name__ == "__main__":
    sys.exit(main())
