"""Turns a score into a likelihood ratio."""

import math

from pydantic import Field

from engine.schema import Record

_NORMAL_95 = 1.96
_BEYOND = 0.01


class Calibration(Record):
    """ln(likelihood ratio) = slope × score + intercept, with the two numbers' bootstrap variances."""

    slope: float
    intercept: float
    slope_variance: float = Field(ge=0)
    intercept_variance: float = Field(ge=0)
    covariance: float
    lowest_score: float
    highest_score: float

    def log_ratio(self, score: float) -> tuple[float, float, float]:
        """The estimate, and the ends of its 95% interval."""
        # Too few people scored beyond the range to follow the line there. Such scores keep only their order.
        inside = min(max(score, self.lowest_score), self.highest_score)
        score = inside + _BEYOND * math.atan(score - inside)
        estimate = self.slope * score + self.intercept
        variance = self.slope_variance * score**2 + 2 * self.covariance * score + self.intercept_variance
        margin = _NORMAL_95 * math.sqrt(max(variance, 0))
        return estimate, estimate - margin, estimate + margin
