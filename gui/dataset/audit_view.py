"""The audit's findings, the weightiest first, each with its remedy."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QPushButton, QWidget

from tussis.engine.api.auditing import audit
from tussis.engine.jobs.job import Job
from tussis.engine.projects.edits import exclude, set_cells, set_lock
from tussis.engine.projects.store import ProjectStore
from tussis.engine.training.audit import Audit
from tussis.engine.training.findings import HANDLED, SERIOUS, TO_CHECK, Finding
from tussis.engine.words.language import capital, tr, translatable
from tussis.gui.dataset.session import Session
from tussis.gui.dataset.target_picker import Target, TargetPicker, chosen_sound, offer_sounds
from tussis.gui.state import AppState
from tussis.gui.widgets.basics import (
    STRETCH,
    Notice,
    button,
    column,
    frame,
    label,
    named,
    row,
    scrolling,
)
from tussis.gui.widgets.progress import JobBar

_HEADINGS = {
    SERIOUS: translatable("Serious: the figures would mislead"),
    TO_CHECK: translatable("To check"),
    HANDLED: translatable("Handled by Tussis"),
}
_TO_EXCLUDE = ("conflict", "both labels", "overlapping spans", "another sound", "clipped", "unreadable")


class AuditView(QWidget):
    listen_asked = Signal(object, str)
    """With the recordings' numbers, and what they have in common."""
    control_asked = Signal(str)
    relink_asked = Signal()

    def __init__(self, session: Session, state: AppState) -> None:
        super().__init__()
        self._session = session
        self.found: Audit | None = None
        self.remedies: dict[str, QPushButton] = {}
        self.notice, self.job_bar, self._findings = Notice(), JobBar(state.training), scrolling(tr("Findings"))
        self.run_button = button(tr("Run the audit"), self._run, "primary")
        self.sound, self.picker = named(tr("Sound"), QComboBox()), TargetPicker(session, self)
        self.sound.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        top = row(
            label(tr("Sound"), wrap=False),
            self.sound,
            self.picker.examples,
            self.picker.positive,
            self.run_button,
            STRETCH,
        )
        self.picker.offered.connect(self._show_target)
        self.setLayout(column(top, self.notice, self.job_bar, self._findings))
        self.notice.say(tr("Finds unusable files, duplicates, leaks, and whatever else gives the label away."))

    def showEvent(self, _: object) -> None:
        offer_sounds(self.sound, self._session)
        self.picker.refresh()

    def _show_target(self) -> None:
        self.run_button.setEnabled(self.picker.has_target)

    def _run(self) -> None:
        path, target, sound = self._session.project.path, self.picker.target, chosen_sound(self.sound) or None

        def work(job: Job) -> Audit:
            return audit(
                path, target.label, sound=sound, positive=target.positive or None, regions=target.regions, job=job
            )

        self.job_bar.run(tr("Auditing"), work, partial(self._show, target), self.notice.warn)

    def _show(self, target: Target, found: Audit) -> None:
        self.found, self.remedies = found, {}
        self.notice.say(found.headline)
        rows: list[QWidget] = []
        for weight, findings in groupby(found.findings, lambda each: each.weight):
            rows += [label(tr(_HEADINGS[weight]), "heading"), *(self._finding(each, target) for each in findings)]
        self._findings.setWidget(frame(column(*rows or [label(tr("Nothing was found."))], STRETCH, spacing=6)))

    def _finding(self, finding: Finding, target: Target) -> QWidget:
        is_serious = finding.weight == SERIOUS
        texts = [label("⚠  " * is_serious + finding.summary, "strong" * is_serious)]
        line = row(column(*texts, *[label(finding.remedy, "muted")] * bool(finding.remedy), spacing=2))
        line.setStretch(0, 1)
        if finding.lines:
            line.addWidget(
                button(tr("Show them"), partial(self.listen_asked.emit, finding.lines, capital(tr(finding.kind))))
            )
        if remedy := self._remedy(finding, target):
            self.remedies[finding.column or finding.kind] = remedy
            line.addWidget(remedy)
        return frame(line, "serious" if is_serious else "card", 8)

    def _remedy(self, finding: Finding, target: Target) -> QPushButton | None:
        kind, lines = finding.kind, finding.lines
        if finding.column in self._session.listing.details:
            return button(tr("Control for it"), partial(self.control_asked.emit, finding.column))
        if kind in ("missing", "changed"):
            return button(tr("Find moved recordings…"), self.relink_asked.emit)
        if kind == "overruled":
            return self._editing(
                tr("Lock the imported labels"), lambda project: set_lock(project, target.label, locked=True)
            )
        if kind == "speaker in two splits" and "split" in self._session.listing.details:
            return self._editing(
                tr("Move them to training"), lambda project: set_cells(project, lines, "split", "train")
            )
        # One bad region is no reason to lose its whole recording.
        if kind in _TO_EXCLUDE and not target.regions:
            return self._editing(
                tr("Exclude them"), lambda project: exclude(project, lines, tr("Audit: {kind}", kind=tr(kind)))
            )
        return None

    def _editing(self, title: str, work: Callable[[ProjectStore], None]) -> QPushButton:
        def act() -> None:
            if self._session.try_edit(work):
                made.setEnabled(False)
                self.notice.say(tr("Done. Undo in Annotate takes it back. Run the audit again to see what is left."))

        return (made := button(title, act))
