"""One condition's figure, how it came about, and how good the check behind it is."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFrame, QGridLayout, QProgressBar, QTabWidget

from tussis.engine.reports.result import detail_sections
from tussis.engine.screening import explaining
from tussis.engine.screening.conclusions import Conclusion
from tussis.engine.screening.likelihood import Band
from tussis.engine.screening.wording import frequency, scale_for
from tussis.engine.words.conditions import condition
from tussis.engine.words.language import capital, tr
from tussis.gui.models.card_view import CardView, sections_label
from tussis.gui.widgets.basics import STRETCH, button, column, frame, label, named, row, scrolling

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
        grid, scale = QGridLayout(), scale_for(self.conclusion.likelihood(self._prevalences))
        grid.setVerticalSpacing(3)
        for line, (stage, share) in enumerate(explaining.stages(self.conclusion, self._prevalences)):
            bar = named(stage, QProgressBar(maximum=1000, textVisible=False))
            # An empty bar would read as "nobody".
            bar.setValue(max(round(share * 1000), 10))
            grid.addWidget(label(stage, wrap=False), line, 0)
            grid.addWidget(bar, line, 1)
            grid.addWidget(
                label(frequency(share, scale, about=False), wrap=False), line, 2, Qt.AlignmentFlag.AlignRight
            )
        return grid


class ResultCard(ResultFigure):
    """With its title and the way to its details."""

    def __init__(self, conclusion: Conclusion, prevalences: Mapping[str, float]) -> None:
        super().__init__(conclusion, prevalences)
        title = condition(conclusion.condition).title
        self.details_button = button(tr("Details…"), self._open_details)
        self.details_button.setAccessibleName(tr("Details: {name}", name=title))
        name = label(title, "heading")
        heading = row(name, self.details_button)
        heading.setStretch(0, 1)
        self._layout.insertLayout(0, heading)
        # Screen readers go by this order.
        name.lower()

    def _open_details(self) -> None:
        dialog, tabs = QDialog(self), named(tr("Details"), QTabWidget(documentMode=True))
        dialog.setWindowTitle(self.details_button.accessibleName())
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        yours = frame(column(sections_label(detail_sections(self.conclusion, self._prevalences)), STRETCH), "card", 20)
        views = {tr("Your result"): yours, **{each.card.name: CardView(each.card) for each in self.conclusion.results}}
        for title, view in views.items():
            scroll = scrolling(title)
            scroll.setWidget(view)
            tabs.addTab(scroll, title.replace("&", "&&"))
        layout = column(tabs, row(STRETCH, button(tr("Close"), dialog.accept)))
        layout.setContentsMargins(12, 12, 12, 12)
        dialog.setLayout(layout)
        dialog.resize(self.window().size() * 0.9)
        dialog.open()
