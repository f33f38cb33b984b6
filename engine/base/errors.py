"""The errors that users are meant to read."""

from typing import NamedTuple


class TussisError(Exception):
    """Something the user can put right. The message names the file or setting, and the cause."""


class Problem(NamedTuple):
    """Why one recording cannot be used."""

    kind: str
    """A word or two to group by, such as "silent"."""
    reason: str
