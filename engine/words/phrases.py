"""Texts that are stored as a key with values, and become words only when they are shown."""

from collections.abc import Sequence
from typing import Annotated, Self

from pydantic import Discriminator, Tag, model_validator

from tussis.engine.base.schema import Record
from tussis.engine.words.card_texts import TERMS, WORDING
from tussis.engine.words.language import capital, tr


class Phrase(Record):
    """A value that is a plain string is the user's own, and is never translated."""

    key: str
    values: dict[str, int | float | str | Phrase | Joined] = {}

    @model_validator(mode="after")
    def _can_be_worded(self) -> Self:
        try:
            WORDING[self.key].format(**self.values)
        except (KeyError, TypeError, ValueError, OverflowError) as error:
            raise ValueError(f"“{self.key}” is no known text, or its values do not fit it") from error
        return self

    def __str__(self) -> str:
        return tr(WORDING[self.key], **self.values)

    def __hash__(self) -> int:
        return hash(self.key)


class Joined(Record):
    parts: list[Text]
    between: str = " "

    def __str__(self) -> str:
        return self.between.join(map(in_words, self.parts))


def _kind(text: object) -> str:
    if isinstance(text, dict):
        return "joined" if "parts" in text else "phrase"
    return "joined" if isinstance(text, Joined) else "phrase" if isinstance(text, Phrase) else "text"


type Text = Annotated[
    Annotated[str, Tag("text")] | Annotated[Phrase, Tag("phrase")] | Annotated[Joined, Tag("joined")],
    Discriminator(_kind),
]
"""A plain string is as a model's maker wrote it."""


def phrase(key: str, /, **values: float | Text) -> Phrase:
    return Phrase(key=key, values=values)


def joined(parts: Sequence[Text], between: str = " ") -> Text:
    return parts[0] if len(parts) == 1 else Joined(parts=list(parts), between=between)


def term(name: str) -> Phrase | str:
    """A column's name or a reason, which is translated only if it is one that Tussis knows."""
    return phrase(name.lower()) if name.lower() in TERMS else name


def in_words(text: Text) -> str:
    """In the current language. Of the makers' texts, only those of the bundled models and recipes have translations."""
    return tr(text) if isinstance(text, str) else str(text)


def as_title(text: Text) -> str:
    return capital(in_words(text))
