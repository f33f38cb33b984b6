"""What a label can say: its kind, and its classes or tags with their keys and colours."""

import itertools
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

from tussis.engine.base.errors import TussisError
from tussis.engine.tables.headings import SPAN_END, SPAN_START
from tussis.engine.tables.labels import NEGATIVE, POSITIVE, UNSURE
from tussis.engine.tables.table import key
from tussis.engine.tables.values import plain_number
from tussis.engine.words.language import tr, translatable

Kind = Literal["yes-no", "classes", "tags", "number"]
KINDS: tuple[Kind, ...] = ("yes-no", "classes", "tags", "number")
DISPUTED, NO_TAGS = translatable("disputed"), translatable("no tags")
FIXED_COLUMNS = ("file", SPAN_START, SPAN_END)
RESERVED_NAMES = ("", "note", "speaker", "split", "sound", "region", *FIXED_COLUMNS)
MOST_CHOICES = 200
TAKEN_KEYS = "0?.+- ABLMNSX"
"""They do something else in Annotate."""

_RECORDING_KEYS, _REGION_KEYS = "123456789", "QWERTYUIOP"
# Okabe and Ito's colours, which people with a colour blindness can tell apart, and three more.
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#8e6bbf", "#8c6d31", "#b8b000")
_GREY = "#8a8f98"
_BETWEEN_TAGS = re.compile(r"[;,|]")


class Choice(NamedTuple):
    name: str
    key: str
    colour: str
    earlier: tuple[str, ...] = ()
    """What it was called before a renaming or a merge, and may still be called in a table."""


_YES_NO = (Choice(POSITIVE, "1", _COLOURS[1]), Choice(NEGATIVE, "2", _COLOURS[0]), Choice(UNSURE, "3", _GREY))


@dataclass(frozen=True)
class Scheme:
    """A label of recordings, or a tier of regions. Values are text: a class, tags joined by "; ", or a number."""

    name: str
    kind: Kind = "yes-no"
    choices: tuple[Choice, ...] = ()
    locked: bool = False
    """Only the imported values count."""
    of_regions: bool = False
    earlier: tuple[str, ...] = ()
    """What it was called before, and may still be called in a table."""
    headings: tuple[str, ...] = ()
    """Those of the columns that it was imported from, where they differ from its name."""

    @property
    def offered(self) -> tuple[Choice, ...]:
        """All that an annotator can pick."""
        if self.kind == "yes-no":
            return _YES_NO
        return (*self.classes, *[Choice(UNSURE, "?", _GREY)] * (not self.of_regions))

    @property
    def classes(self) -> tuple[Choice, ...]:
        """Without those that were merged into "unsure" or "no tags"."""
        return tuple(each for each in self.choices if each.name not in (UNSURE, NO_TAGS))

    @property
    def nothing(self) -> str | None:
        """What a class such as "unknown", or a tag such as "none", can be merged into."""
        return None if self.of_regions else NO_TAGS if self.kind == "tags" else UNSURE

    def parts(self, value: str) -> list[str]:
        if self.kind == "tags":
            return [part for each in _BETWEEN_TAGS.split(value) if (part := each.strip()) not in ("", NO_TAGS)]
        return [value] if value else []

    def colour(self, value: str) -> str:
        if self.kind == "number" and self.is_sure(value):
            return _COLOURS[0]
        return next(
            (self._known[part].colour for part in map(_spelling, self.parts(value)) if part in self._known), _GREY
        )

    def shown(self, value: str) -> str:
        """Tussis's own words are translated, and the user's never."""
        own = value in (UNSURE, DISPUTED, NO_TAGS) or self.kind == "yes-no"
        return tr(value) if value and own else value

    def same(self, one: str, other: str) -> bool:
        numbers = self.kind == "number" and self.can_hold(one) and self.can_hold(other)
        return float(one) == float(other) if numbers else one == other

    def read(self, text: str) -> str:
        """The value as it is stored. An empty one is no label."""
        if not text.strip() or key(text) == UNSURE:
            return text.strip() and UNSURE
        if self.kind == "number":
            if number := plain_number(text):
                return number
            raise TussisError(tr("“{text}” is not a plain number such as 1234.5.", text=text))
        for part in (part for part in self.parts(text) if _spelling(part) not in self._known):
            names = ", ".join(each.name for each in self.offered)
            raise TussisError(tr("“{text}” is not one of: {names}.", text=part, names=names))
        return self.joined(map(self.spelt, self.parts(text)))

    def spelt(self, name: str) -> str:
        """As the label spells this class or tag, if it has it."""
        return known.name if (known := self._known.get(_spelling(name))) else name

    def renamed(self, value: str) -> str:
        """Only for a class's earlier name. A region's text is otherwise kept letter for letter."""
        return next((each.name for each in self.choices if value in each.earlier), value)

    def is_sure(self, value: str) -> bool:
        return value not in ("", UNSURE, DISPUTED) and self.can_hold(value)

    def can_hold(self, value: str) -> bool:
        """A region from a file may say anything, even in a tier of numbers."""
        return self.kind != "number" or value == plain_number(value) != ""

    def joined(self, parts: Iterable[str]) -> str:
        return "; ".join(sorted(set(parts) - {NO_TAGS})) or NO_TAGS

    def tagged(self, value: str, tag: str, *, on: bool) -> str:
        return self.joined([*(part for part in self.parts(value) if part not in (tag, UNSURE)), *[tag] * on])

    def extended(self, names: Iterable[str]) -> Scheme:
        """With those that it lacks, each with the next free key and colour."""
        fresh: dict[str, str] = {}
        for name in names:
            if _spelling(name) not in (*self._known, "", DISPUTED, UNSURE, NO_TAGS):
                fresh.setdefault(_spelling(name), name)
        used = {each.key for each in self.choices}
        keys = [each for each in (_REGION_KEYS if self.of_regions else _RECORDING_KEYS) if each not in used]
        colours = itertools.cycle(sorted(_COLOURS, key=[each.colour for each in self.choices].count))
        added = map(Choice, fresh.values(), itertools.chain(keys, itertools.repeat("")), colours, strict=False)
        return replace(self, choices=(*self.choices, *added))

    def check(self) -> None:
        if len(self.choices) > MOST_CHOICES:
            raise TussisError(
                tr("“{name}” would have more than {count} classes or tags.", name=self.name, count=MOST_CHOICES)
            )
        keys = [each.key for each in self.choices if each.key]
        for name, own_key, colour, _ in self.choices:
            is_own_word = _spelling(name) in ("", UNSURE, DISPUTED, NO_TAGS) or self.parts(name) != [name]
            if is_own_word and name != self.nothing:
                raise TussisError(tr("A class or a tag cannot be called “{name}”.", name=name))
            if own_key and (len(own_key) > 1 or own_key in TAKEN_KEYS or keys.count(own_key) > 1):
                raise TussisError(tr("The key {key} is taken. Choose another for “{name}”.", key=own_key, name=name))
            if not re.fullmatch(r"#[0-9a-fA-F]{6}", colour):
                raise TussisError(f"“{colour}” is not a colour such as #0072b2.")

    @cached_property
    def _known(self) -> dict[str, Choice]:
        earlier = {_spelling(name): each for each in self.choices for name in each.earlier}
        return earlier | {_spelling(each.name): each for each in self.offered}


def kind_named(text: str) -> Kind:
    if found := next((kind for kind in KINDS if kind == text.strip().lower()), None):
        return found
    raise TussisError(f"“{text}” is no kind of label. The kinds are: {', '.join(KINDS)}.")


def _spelling(name: str) -> str:
    """A region may well be labelled “?”, which in a table is a blank."""
    return key(name) or name.strip()
