"""One likelihood, beside the figures of the model that gave it."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QDoubleSpinBox, QFrame

from tussis.engine.reports.result import members_sections, study_sections
from tussis.engine.screening import wording
from tussis.engine.screening.likelihood import Band
from tussis.engine.screening.screen import Result
from tussis.engine.words.language import capital, number, tr
from tussis.gui.models.card_view import CardView
from tussis.gui.state import AppState
from tussis.gui.widgets.basics import STRETCH, button, column, label, row, scrolling, set_role
from tussis.gui.widgets.hundred_people import HundredPeople

BAND_MARKS = {Band.RAISED: "▲", Band.INCONCLUSIVE: "◆", Band.NOT_RAISED: "▽"}
_MOST_MEMBERS_INLINE = 6


class ResultCard(QFrame):
    prevalence_changed = Signal()

    def __init__(self, result: Result, origin: str, state: AppState) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.result, self._state = result, state
        card, figures = result.card, result.card.evaluation.headline
        title = wording.title(card)
        self.band, self.meaning, self._people = label(), label(role="large"), HundredPeople()
        self._uncertainty = label(role="muted")
        self.prevalence = QDoubleSpinBox(suffix=" %", minimum=0.1, maximum=99, decimals=1)
        self.prevalence.setKeyboardTracking(False)
        self.prevalence.setAccessibleName(tr("Assumed prevalence of {title}", title=title))
        self.figures = label(f"AUC {figures.auc}\nUAR {figures.uar}", "strong")
        self.details_button = button(tr("Details…"), self._open_details)
        scores = "".join(f"\n{number(score, '.2f')}   {name}" for name, score in result.member_scores.items())
        members = scores if len(result.member_scores) <= _MOST_MEMBERS_INLINE else " " + tr("see the details")
        layout = column(
            label(title, "heading"),
            self.band,
            self.meaning,
            self._people,
            self._uncertainty,
            self.figures,
            row(label(tr("Prevalence"), wrap=False), self.prevalence, STRETCH, self.details_button),
            label(f"{origin} {wording.reach(card)}"),
            label(tr("Members' scores, from 0 to 1:{members}", members=members) if scores else "", "muted"),
            STRETCH,
            spacing=8,
        )
        layout.setContentsMargins(16, 12, 16, 12)
        self.setLayout(layout)
        self.show_likelihood()
        self.prevalence.valueChanged.connect(self._assume)

    def show_likelihood(self) -> None:
        card, found = self.result.card, self.result.likelihood(self._state.settings.prevalences)
        self.band.setText(f"{BAND_MARKS[found.band]}  {capital(tr(found.band))}")
        set_role(self.band, "caution" if found.band is Band.RAISED else "info")
        self.meaning.setText(wording.meaning(card, found))
        self._people.show_share(found.probability)
        self._uncertainty.setText(wording.uncertainty(found) if card.better_than_chance else "")
        self.prevalence.blockSignals(True)
        self.prevalence.setValue(found.prevalence * 100)
        self.prevalence.blockSignals(False)

    def _assume(self, percent: float) -> None:
        changed = {self.result.card.condition: round(percent / 100, 6)}
        self._state.remember(prevalences=self._state.settings.prevalences | changed)
        self.prevalence_changed.emit()

    def _open_details(self) -> None:
        dialog = QDialog(self)
        dialog.setWindowTitle(tr("Details: {name}", name=self.result.card.name))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        scroll = scrolling(tr("Details"))
        yours = [
            *study_sections(self.result, self._state.settings.prevalences, tr("In the model's own study")),
            *members_sections(self.result, tr("Members' scores for your recording")),
        ]
        scroll.setWidget(CardView(self.result.card, yours))
        layout = column(scroll, row(STRETCH, button(tr("Close"), dialog.accept)))
        layout.setContentsMargins(12, 12, 12, 12)
        dialog.setLayout(layout)
        dialog.resize(self.window().size() * 0.9)
        dialog.open()
