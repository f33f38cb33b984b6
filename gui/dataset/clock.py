"""Times as a clock shows them."""

import math
import re
from collections.abc import Sequence

import pyqtgraph

_STEPS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 10800, 21600)
_PIXELS_A_TICK, _DAY = 85, 86400


def clock(seconds: float, decimals: int = 0, *, hours: bool = False, began: int | None = None) -> str:
    """With `began`, the time of day."""
    if began is not None:
        seconds, hours = (seconds + began) % _DAY, True
    minutes, rest = divmod(round(seconds, decimals), 60)
    end = f"{rest:0{2 + decimals + bool(decimals)}.{decimals}f}"
    return f"{minutes // 60:.0f}:{minutes % 60:02.0f}:{end}" if hours or minutes >= 60 else f"{minutes:.0f}:{end}"


def time_of_day(cell: str) -> int | None:
    """In seconds after midnight."""
    found = re.search(r"(?<![\d:])(\d\d?):(\d\d)(?::(\d\d))?( ?[ap]m)?", cell.lower())
    if not found:
        return None
    hour = int(found[1]) % 12 + 12 * ("p" in found[4]) if found[4] else int(found[1])
    return 3600 * hour + 60 * int(found[2]) + int(found[3] or 0)


class ClockAxis(pyqtgraph.AxisItem):  # type: ignore[misc]
    """The time of day, if it is known when the recording began, and else the time since then."""

    began: int | None = None

    def tickValues(self, first: float, last: float, pixels: float) -> list[tuple[float, list[float]]]:
        step = next((each for each in _STEPS if each * pixels >= (last - first) * _PIXELS_A_TICK), _STEPS[-1])
        shift = self.began or 0
        counts = range(math.ceil((first + shift) / step), math.floor((last + shift) / step) + 1)
        return [(step, [count * step - shift for count in counts])]

    def tickStrings(self, values: Sequence[float], _scale: float, step: float) -> list[str]:
        decimals = 2 if step < 0.1 else int(step < 1)
        return [clock(value, decimals, hours=self.range[1] >= 3600, began=self.began) for value in values]
