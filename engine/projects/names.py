"""Finds people's ids in the names of files, as P07 stands in P07_cough.wav."""

import re
from collections.abc import Container

from tussis.engine.tables.table import key

_MOST_WORDS = 5
_DATE = re.compile(r"(?<!\d)(\d{4}[-_.]\d\d?[-_.]\d\d?|\d\d?[-_.]\d\d?[-_.]\d{4})(?!\d)")
_PERSON = re.compile(r"patient|participant|subject|speaker|person|id", re.IGNORECASE)


def loose_id(text: str) -> str:
    """P12 and p012 are the same."""
    return re.sub(r"(?<!\d)0+(?=\d)", "", key(text))


def ids_in(path: str) -> dict[tuple[int, int], str]:
    """Each run of whole words that could be an id, by its place."""
    parts = re.split(r"([\W_]+)", _DATE.sub("date", path.rpartition(".")[0] or path))
    found = {}
    for first in range(0, len(parts), 2):
        # A bare number elsewhere, as in take_2.wav or in P9/2.wav, counts something else.
        leads = not first or ("/" in parts[first - 1] and not re.search(r"\d", "".join(parts[:first])))
        may_be_a_number = leads or _PERSON.fullmatch(parts[first - 2])
        for last in range(first + 1, min(first + 2 * _MOST_WORDS, len(parts) + 1), 2):
            if (name := loose_id("".join(parts[first:last]))) and (may_be_a_number or not name.isdecimal()):
                found[first, last] = name
    return found


def id_in(path: str, known: Container[str]) -> str:
    """The known one, if there is exactly one."""
    places = {place: name for place, name in ids_in(path).items() if name in known}
    # P-7 is no id of its own in P-7-b.
    whole = {name for (a, b), name in places.items() if not any(c <= a and b <= d and d - c > b - a for c, d in places)}
    return whole.pop() if len(whole) == 1 else ""
