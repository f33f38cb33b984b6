"""Numbers with their units, as they are read."""

import re

from tussis.engine.words.language import tr


def period(days: int) -> str:
    return tr("1 day") if days == 1 else tr("{count} days", count=days)


def unbroken(text: str) -> str:
    """No line of it can end between a number and its unit."""
    return re.sub(r"(?<=\d) (?=(s|dB)\b)", "\N{NO-BREAK SPACE}", text)
