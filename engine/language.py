"""Translation without Qt. The window plugs Qt's translation files in here, and the command line stays English."""

from collections.abc import Callable

LANGUAGES = {"en": "English", "de": "Deutsch", "es": "Español"}


def later(text: str) -> str:
    """Marks a constant for translation. It goes through `tr` when it is shown."""
    return text


_translate: Callable[[str], str] = later


def set_translator(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate


def tr(text: str, /, **values: object) -> str:
    """`text` in the current language, with its {fields} filled. The values are never translated."""
    translated = _translate(text)
    return translated.format(**values) if values else translated
