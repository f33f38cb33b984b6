"""Each model's own AUC and UAR at this site, and its recalibration."""

from functools import partial

from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from tussis.engine.base.errors import TussisError
from tussis.engine.kiosk.site import (
    FEWEST_OF_EACH,
    SiteReport,
    set_site_card,
    site_reports,
)
from tussis.engine.models.card import Card
from tussis.engine.words.language import number, tr
from tussis.gui.state import AppState
from tussis.gui.widgets.basics import STRETCH, Notice, button, column, frame, label, row, scrolled_by_touch, scrolling


class AccuracyView(QFrame):
    def __init__(self, state: AppState) -> None:
        super().__init__()
        self._state = state
        self.notice, self.area = Notice(), scrolled_by_touch(scrolling(tr("Accuracy here")))
        self.buttons: dict[str, QPushButton] = {}
        caveat = tr(
            "These figures count only visitors with a laboratory result. If one band was tested far more often than "
            "another, the UAR and the calibration are biased."
        )
        self.setLayout(column(label(caveat, "muted"), self.notice, self.area))

    def showEvent(self, _: object = None) -> None:
        self._state.viewer.submit(lambda _: site_reports(), self._show, self.notice.warn)

    def _show(self, reports: list[SiteReport]) -> None:
        self.buttons = {}
        panels = [self._panel(report) for report in reports] or [label(tr("There are no visits yet."))]
        self.area.setWidget(frame(column(*panels, STRETCH)))

    def _panel(self, report: SiteReport) -> QWidget:
        record, figures, own = report.record, report.figures, report.card.evaluation.headline
        positives, negatives = record.counts
        lines = [label(f"{record.model}   {record.checksum[:8]}", "heading")]
        if figures is None:
            needed = tr("Figures need {count} positive and {count} negative laboratory results.", count=FEWEST_OF_EACH)
            lines.append(label(needed))
        else:
            lines.append(label(tr("At this site: AUC {auc}, UAR {uar}.", auc=figures.auc, uar=figures.uar), "strong"))
            if figures.auc.low <= 0.5:
                warning = tr("At this site the model is not shown to be better than chance. Do not rely on it.")
                lines.append(label(f"⚠  {warning}", "caution"))
        shares = [
            tr(
                "{band}: {tested} of {visits} tested ({share:.0%})",
                band=tr(band),
                tested=record.tested[band],
                visits=count,
                share=record.tested[band] / count,
            )
            for band, count in record.visits.items()
            if count
        ]
        lines += [
            label(tr("Its card says AUC {auc}, UAR {uar}.", auc=own.auc, uar=own.uar)),
            label(
                tr(
                    "Laboratory results: {positives} positive, {negatives} negative.",
                    positives=positives,
                    negatives=negatives,
                )
            ),
            label("\n".join(shares)),
        ]
        layout = column(*lines, spacing=6)
        if found := report.recalibration:
            losses = {"before": number(found.before, ".2f"), "after": number(found.after, ".2f"), "gain": found.gain}
            layout.addWidget(
                label(
                    tr(
                        "Log loss, where lower is better: {before} with the model's own calibration, and {after} with "
                        "this site's, cross-validated. The gain is {gain}.",
                        **losses,
                    )
                )
            )
            adopt = button(
                tr("Use this site's calibration"), partial(self._set_card, record.checksum, found.card), "primary"
            )
            adopt.setEnabled(found.helps)
            self.buttons[record.model] = adopt
            revert = (
                [button(tr("Go back to the model's own"), partial(self._set_card, record.checksum, None))]
                if report.recalibrated
                else []
            )
            layout.addLayout(row(adopt, *revert, STRETCH))
        return frame(layout, "card", 14)

    def _set_card(self, model: str, card: Card | None) -> None:
        try:
            set_site_card(model, card)
        except TussisError as error:
            self.notice.warn(str(error))
            return
        self.notice.say(tr("Visitors now get this site's calibration and figures.") if card else tr("Saved."))
        self.showEvent()
