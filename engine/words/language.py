"""Translation without Qt. The window plugs Qt's translation files in here, and the command line stays English."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date
from numbers import Real
from string import Formatter

LANGUAGES = {"en": "English", "de": "Deutsch", "es": "Español"}
# A space between thousands, because "1,000" and "1.000" are each read as one somewhere.
_DECIMAL_COMMA = str.maketrans({",": "\N{NO-BREAK SPACE}", ".": ",", "%": "\N{NO-BREAK SPACE}%"})


def translatable(text: str) -> str:
    """Marks a constant for translation. It goes through `tr` when it is shown."""
    return text


MACHINE_MADE = translatable("This translation is machine-made, and may contain mistakes.")

_translate: Callable[[str], str] = translatable
_code = "en"
_english: ContextVar[bool] = ContextVar("english", default=False)


def set_translator(translate: Callable[[str], str], code: str = "en") -> None:
    global _translate, _code
    _translate, _code = translate, code


def current_language() -> str:
    return "en" if _english.get() else _code


@contextmanager
def in_english() -> Iterator[None]:
    """For making what goes into a file. It holds on this thread only."""
    token = _english.set(True)
    try:
        yield
    finally:
        _english.reset(token)


def tr(text: str, /, **values: object) -> str:
    """`text` in the current language, with its {fields} filled. The values are never translated."""
    translated = text if _english.get() else _translate(text)
    return _LocalFormatter().vformat(translated, (), values) if values else translated


def number(value: object, spec: str = "") -> str:
    """`format`, with the current language's separators."""
    text = format(value, spec)
    return text if current_language() == "en" else text.translate(_DECIMAL_COMMA)


def local_date(day: date, *, year: bool = False) -> str:
    month = tr("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()[day.month - 1]
    return tr("{day} {month}", day=day.day, month=month) + f" {day.year}" * year


def capital(text: str) -> str:
    """Unlike `str.capitalize`, it leaves German nouns alone."""
    return text[:1].upper() + text[1:]


def mid_sentence(title: str) -> str:
    """A German title may start with a noun, which keeps its capital."""
    return title if current_language() == "de" else title[:1].lower() + title[1:]


def either(choices: Sequence[str]) -> str:
    if len(choices) < 2:
        return "".join(choices)
    return tr("{one} or {other}", one=either(choices[:-1]), other=choices[-1])


class _LocalFormatter(Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        return number(value, format_spec) if isinstance(value, Real) else format(value, format_spec)
