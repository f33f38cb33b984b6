"""One condition's figure, how it came about, and how good the check behind it is."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtWidgets import QFrame, QGridLayout

from tussis.engine.reports.result import detail_sections
from tussis.engine.screening import explaining
from tussis.engine.screening.conclusions import Conclusion
from tussis.engine.screening.likelihood import Band
from tussis.engine.screening.wording import frequency, scale_for
from tussis.engine.words.language import capital, tr
from tussis.gui.screen.card_parts import Heading, bars
from tussis.gui.widgets.basics import STRETCH, column, label

BAND_MARKS = {Band.RAISED: "▲", Band.INCONCLUSIVE: "◆", Band.NOT_RAISED: "▽"}


class ResultFigure(QFrame):
    def __init__(self, conclusion: Conclusion, prevalences: Mapping[str, float]) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.conclusion, self._prevalences = conclusion, prevalences
        found = conclusion.likelihood(prevalences)
        raised = found.band is Band.RAISED
        self.band = label(f"{BAND_MARKS[found.band]}  {capital(tr(found.band))}", "caution" if raised else "info")
        self.meaning = label(explaining.meaning(conclusion, prevalences), "large")
        self.figures = label(explaining.accuracy(conclusion), "muted")
        body = [self.meaning] if conclusion.self_reported else [self.band, self.meaning, self._picture(), self.figures]
        self._layout = column(*body, STRETCH, spacing=8)
        self._layout.setContentsMargins(16, 10, 16, 10)
        self.setLayout(self._layout)

    def _picture(self) -> QGridLayout:
        scale = scale_for(self.conclusion.likelihood(self._prevalences))
        stages = explaining.stages(self.conclusion, self._prevalences)
        return bars((stage, share, frequency(share, scale, about=False)) for stage, share in stages)


class ResultCard(ResultFigure):
    """With its title and the way to its details."""

    def __init__(self, conclusion: Conclusion, prevalences: Mapping[str, float]) -> None:
        super().__init__(conclusion, prevalences)
        cards = [each.card for each in conclusion.results]
        heading = Heading(self, cards, partial(detail_sections, conclusion, prevalences))
        self.details_button = heading.button
        self._layout.insertLayout(0, heading)
        # Screen readers go by this order.
        heading.name.lower()
