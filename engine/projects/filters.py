"""Expressions that pick rows, such as `age > 60 and not sex = m`. They are parsed, and never run as code."""

import operator
import re
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from tussis.engine.base.arrays import Flags
from tussis.engine.base.errors import TussisError
from tussis.engine.tables.table import fold, key
from tussis.engine.tables.values import dates_in, plain_number
from tussis.engine.words.language import tr

type Columns = Mapping[str, Callable[[], Sequence[str]]]
"""By folded name. Only those that an expression names are asked for their cells."""

_TOKEN = re.compile(r'"(?:[^"]|"")*"|(?<!\w)\'[^\']*\'|[<>!=]=|<>|[<>=~()]|[^\s<>=~()!]+|\S')
_ORDERS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_SIGNS = (*_ORDERS, "=", "==", "!=", "<>", "~")
_LONGEST, _DEEPEST = 2000, 30


def is_expression(text: str) -> bool:
    return any(sign in text for sign in _SIGNS)


def quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def matching(expression: str, columns: Columns) -> Flags:
    parser = _Parser(_TOKEN.findall(expression), columns)
    if len(expression) > _LONGEST or parser.tokens.count("(") > _DEEPEST:
        raise TussisError(tr("The filter is too long."))
    found = parser.either()
    if parser.tokens:
        raise _not_understood()
    return found


def comparison(name: str, cells: Sequence[str], sign: str, wanted: str) -> Flags:
    """A blank fits only `= ""`, and a cell that is no number or date is neither above nor below one."""
    day, number = _day(wanted), plain_number(wanted)
    fits: Callable[[str], Any]
    if sign == "~":
        fits = lambda cell: fold(wanted) in fold(cell)  # noqa: E731
    elif sign in _ORDERS and not (day or number):
        raise TussisError(tr("“{text}” is not a number, or a date such as 2020-08-31.", text=wanted))
    else:
        read: Callable[[str], Any] = dates_in(Path(name), cells).get if day else _number if number else key
        compare, limit = _ORDERS.get(sign, operator.eq), day or read(wanted)
        if sign in ("!=", "<>"):
            fits = lambda cell: bool(key(cell)) and read(cell) != limit  # noqa: E731
        else:
            fits = lambda cell: read(cell) is not None and compare(read(cell), limit)  # noqa: E731
    return np.fromiter(map(cache(fits), cells), bool, len(cells))


class _Parser:
    def __init__(self, tokens: list[str], columns: Columns) -> None:
        self.tokens, self._columns = tokens, columns

    def either(self) -> Flags:
        found = self._both()
        while self._takes("or"):
            found = found | self._both()
        return found

    def _both(self) -> Flags:
        found = self._one()
        while self._takes("and"):
            found = found & self._one()
        return found

    def _one(self) -> Flags:
        negated = False
        while self._takes("not"):
            negated = not negated
        if not self._takes("("):
            return self._comparison() ^ negated
        found = self.either()
        if not self._takes(")"):
            raise _not_understood()
        return found ^ negated

    def _comparison(self) -> Flags:
        name = fold(self._words(until=()))
        if not self.tokens:
            raise _not_understood()
        sign, wanted = self.tokens.pop(0), self._words(until=("and", "or", ")"))
        if name not in self._columns:
            names = ", ".join(list(self._columns)[:30])
            raise TussisError(tr("There is no column “{name}”. There are: {names}.", name=name, names=names))
        return comparison(name, self._columns[name](), sign, wanted)

    def _words(self, until: tuple[str, ...]) -> str:
        words = []
        while self.tokens and self.tokens[0].lower() not in (*_SIGNS, *until):
            word = self.tokens.pop(0)
            is_quoted = len(word) > 1 and word[0] == word[-1] and word[0] in "\"'"
            words.append(word[1:-1].replace('""', '"') if is_quoted else word)
        if not words:
            raise _not_understood()
        return " ".join(words)

    def _takes(self, word: str) -> bool:
        if found := bool(self.tokens) and self.tokens[0].lower() == word:
            self.tokens.pop(0)
        return found


def _not_understood() -> TussisError:
    return TussisError(tr("The filter is not complete. An example is: {example}", example="age > 60 and sex = f"))


def _number(cell: str) -> float | None:
    return float(number) if (number := plain_number(cell)) else None


def _day(text: str) -> date | None:
    try:
        return date.fromisoformat(text) if re.fullmatch(r"\d{4}-\d\d-\d\d", text) else None
    except ValueError:
        return None
