"""Turns a score into a likelihood ratio."""

import math

from pydantic import Field

from tussis.engine.base.schema import Record

_NORMAL_95 = 1.96
_BEYOND = 0.01


class Transfer(Record):
    """What becomes of a study's calibration at a new site, with how much sites differ."""

    collections: int = Field(ge=0)
    """How many others it was fitted on. With none, it was borrowed from the bundled cough model."""
    share: float = Field(ge=0, le=1)
    """Of the study's slope."""
    slope_variance: float = Field(ge=0)
    midpoint: float
    """The score that leans neither way."""
    midpoint_variance: float = Field(ge=0)

    def borrowed(self) -> Transfer:
        """For another model. All scores have unit spread, so only the midpoint does not carry over."""
        return self.model_copy(update={"collections": 0, "midpoint": 0.0})


class Calibration(Record):
    """ln(likelihood ratio) = slope × score + intercept, with the two numbers' bootstrap variances."""

    slope: float
    intercept: float
    slope_variance: float = Field(ge=0)
    intercept_variance: float = Field(ge=0)
    covariance: float
    lowest_score: float
    highest_score: float

    def at_new_site(self, transfer: Transfer) -> Calibration:
        """The line turns about the midpoint, which is itself uncertain."""
        slope, midpoint, variance = self.slope * transfer.share, transfer.midpoint, transfer.slope_variance
        shifting = (slope**2 + variance) * transfer.midpoint_variance
        return Calibration(
            slope=slope,
            intercept=-slope * midpoint,
            slope_variance=variance,
            intercept_variance=self.intercept_variance + variance * midpoint**2 + shifting,
            covariance=-variance * midpoint,
            lowest_score=self.lowest_score + min(midpoint, 0),
            highest_score=self.highest_score + max(midpoint, 0),
        )

    def log_ratio(self, score: float) -> tuple[float, float, float]:
        """The estimate, and the ends of its 95% interval."""
        # Too few people scored beyond the range to follow the line there. Such scores keep only their order.
        inside = min(max(score, self.lowest_score), self.highest_score)
        score = inside + _BEYOND * math.atan(score - inside)
        estimate = self.slope * score + self.intercept
        variance = self.slope_variance * score**2 + 2 * self.covariance * score + self.intercept_variance
        margin = _NORMAL_95 * math.sqrt(max(variance, 0))
        return estimate, estimate - margin, estimate + margin
