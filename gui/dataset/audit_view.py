"""The audit's findings, and how far two annotators agree."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QWidget

from tussis.engine.api.auditing import audit
from tussis.engine.projects.agreement import agreement
from tussis.engine.projects.store import IMPORTED
from tussis.engine.training.audit import Audit, Finding
from tussis.engine.words.conditions import SOUNDS
from tussis.engine.words.language import capital, tr
from tussis.gui.dataset.session import Session
from tussis.gui.state import AppState
from tussis.gui.widgets.basics import (
    STRETCH,
    Notice,
    button,
    column,
    fill,
    frame,
    label,
    named,
    row,
    scrolling,
    value_of,
)
from tussis.gui.widgets.progress import JobBar


class AuditView(QWidget):
    listen_asked = Signal(object, str)
    """With the recordings' numbers, and what they have in common."""

    def __init__(self, session: Session, state: AppState) -> None:
        super().__init__()
        self._session, self._state = session, state
        self.found: Audit | None = None
        self.notice, self.job_bar, self._findings = Notice(), JobBar(state.training), scrolling(tr("Findings"))
        self.run_button = button(tr("Run the audit"), self._run, "primary")
        self.annotators = [
            named(name, QComboBox(placeholderText=name)) for name in (tr("First annotator"), tr("Second annotator"))
        ]
        self.kappa, self.disagreements_button = label(), button(tr("Show them"), self._show_disagreements)
        agreeing = row(*self.annotators, self.kappa, self.disagreements_button)
        agreeing.setStretch(2, 1)
        self.sound = named(tr("Sound"), QComboBox())
        top = row(self.sound, self.run_button, self.notice)
        top.setStretch(2, 1)
        self.setLayout(
            column(
                top, self.job_bar, self._findings, frame(column(label(tr("Agreement"), "strong"), agreeing), "card", 12)
            )
        )
        self.notice.say(tr("Finds unusable files, duplicates, leaks, and whatever else gives the label away."))
        for box in self.annotators:
            box.activated.connect(self._show_agreement)

    def showEvent(self, _: object) -> None:
        fill(self.sound, self._session.listing.sounds(), own=SOUNDS)
        self.sound.setVisible(self.sound.count() > 1)
        self._labels = self._session.project.labels(self._session.task)
        for position, box in enumerate(self.annotators):
            fill(box, list(self._labels), position, own=[IMPORTED])
        self._show_agreement()

    def _run(self) -> None:
        path, task, sound = self._session.project.path, self._session.task, value_of(self.sound) or None
        self.job_bar.run(
            tr("Auditing"), lambda job: audit(path, task, sound=sound, job=job), self._show, self.notice.warn
        )

    def _show(self, found: Audit) -> None:
        self.found = found
        self.notice.say(found.headline)
        rows = [self._finding(each) for each in found.findings] or [label(tr("Nothing was found."))]
        self._findings.setWidget(frame(column(*rows, STRETCH, spacing=6)))

    def _finding(self, finding: Finding) -> QWidget:
        line = row(label(finding.summary))
        line.setStretch(0, 1)
        if finding.lines:
            line.addWidget(
                button(tr("Show them"), partial(self.listen_asked.emit, finding.lines, capital(tr(finding.kind))))
            )
        return frame(line, "card", 8)

    def _show_agreement(self) -> None:
        names = {value_of(box) for box in self.annotators} - {""}
        found = agreement(*(self._labels[name] for name in sorted(names))) if len(names) == 2 else None
        self._disagreements = found.disagreements if found else []
        self.kappa.setText(str(found or tr("Choose two annotators. The imported labels count as one.")))
        self.disagreements_button.setEnabled(bool(self._disagreements))

    def _show_disagreements(self) -> None:
        self.listen_asked.emit(self._disagreements, tr("Disagreements"))
