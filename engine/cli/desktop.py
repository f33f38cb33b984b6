"""What the commands need from the window's side, which the engine may not import."""

from collections.abc import Callable
from typing import NamedTuple


class Desktop(NamedTuple):
    open_kiosk: Callable[[], int]
    check_window: Callable[[], str]
    """Raises a TussisError that says what to do if no window can open."""
