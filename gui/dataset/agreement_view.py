"""How far the annotators agree, on the label and on the regions, and the way to settle their disputes."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from tussis.engine.jobs.job import Job
from tussis.engine.projects.adjudication import is_adjudicated
from tussis.engine.projects.agreement import Agreement, chosen_annotators, label_agreement
from tussis.engine.projects.edits import settle_by_majority
from tussis.engine.projects.event_agreement import EventAgreement, event_agreement
from tussis.engine.projects.schemes import DISPUTED
from tussis.engine.projects.store import IMPORTED, ProjectStore
from tussis.engine.words.language import tr
from tussis.gui.dataset.session import Session
from tussis.gui.state import AppState
from tussis.gui.widgets.basics import STRETCH, Notice, button, check_box, column, frame, label, row, scrolling
from tussis.gui.widgets.progress import JobBar

type _Found = Agreement | EventAgreement
_BOXES_IN_A_ROW = 5


class _Card(QWidget):
    """One figure, for the annotators who are ticked."""

    listen_asked = Signal(object, str)

    def __init__(
        self,
        title: str,
        ticked: dict[str, bool],
        measure: Callable[[ProjectStore, list[str]], _Found],
        session: Session,
        state: AppState,
    ) -> None:
        super().__init__()
        self._measure, self._path, self.job_bar = measure, session.project.path, JobBar(state.analysis, patient=True)
        self.found: _Found | None = None
        self.figure, self.boxes, grid = label(), dict[str, QCheckBox](), QGridLayout()
        for position, (name, is_ticked) in enumerate(ticked.items()):
            box = self.boxes[name] = check_box((tr(name) if name == IMPORTED else name).replace("&", "&&"), is_ticked)
            box.toggled.connect(self._run)
            grid.addWidget(box, *divmod(position, _BOXES_IN_A_ROW))
        grid.setColumnStretch(_BOXES_IN_A_ROW, 1)
        self.show_button = button(tr("Show the disagreements"), self._listen)
        self._actions, self._buttons = [self.show_button], row(self.show_button, STRETCH)
        self.setLayout(
            column(frame(column(label(title, "heading"), grid, self.figure, self.job_bar, self._buttons), "card", 16))
        )
        self._run()

    def offer(self, title: str, act: Callable[[list[int]], None]) -> None:
        """One more thing to do with the recordings that they disagree on."""
        self._actions.append(button(title, lambda: act(self.found.disagreements if self.found else [])))
        self._actions[-1].setEnabled(False)
        self._buttons.insertWidget(len(self._actions) - 1, self._actions[-1])

    def _run(self) -> None:
        names, measure, path = [name for name, box in self.boxes.items() if box.isChecked()], self._measure, self._path

        def work(_: Job) -> _Found:
            with ProjectStore(path) as project:
                return measure(project, names)

        self.job_bar.drop()
        self._show(None)
        if len(names) > 1:
            self.figure.setText("…")
            self.job_bar.run(tr("Comparing"), work, self._show, self.figure.setText)

    def _show(self, found: _Found | None) -> None:
        self.found = found
        self.figure.setText(str(found or tr("It takes two annotators.")))
        for each in self._actions:
            each.setEnabled(bool(found and found.disagreements))

    def _listen(self) -> None:
        if self.found:
            self.listen_asked.emit(self.found.disagreements, tr("Disagreements"))


class AgreementView(QWidget):
    listen_asked = Signal(object, str)
    adjudication_asked = Signal(object, bool)
    """With the recordings, and whether it is for their regions."""

    def __init__(self, session: Session, state: AppState) -> None:
        super().__init__()
        self._session, self._state = session, state
        self.cards: list[_Card] = []
        self.notice, self._area, self.disputes = Notice(), scrolling(tr("Agreement")), label(role="strong")
        self.adjudicate_button = button(
            tr("Adjudicate them"), lambda: self.adjudication_asked.emit(self._disputed(), False), "primary"
        )
        self.majority_button = button(tr("Settle by majority"), self._settle)
        top = row(self.disputes, self.adjudicate_button, self.majority_button)
        top.setStretch(0, 1)
        meaning = tr(
            "1 is full agreement. For alpha and kappa, 0 is no more than chance. The ranges are 95% intervals, and "
            "take in every value with fewer than 10 people. "
            "Two regions are one event if they start within 0.2 s, or share half of the time that they cover."
        )
        self.setLayout(column(top, self.notice, self._area, label(meaning, "muted")))
        session.edited.connect(self._show_disputes)
        session.reloaded.connect(self._show_if_seen)

    def showEvent(self, _: object = None) -> None:
        session, project, task = self._session, self._session.project, self._session.task
        self.hideEvent()
        present = [name for name, labels in session.listing.verdicts.by_annotator.items() if labels]
        usual = chosen_annotators(project, present, [])
        ticked = {name: name in usual for name in present}
        self.cards = [self._card(task, ticked, label_agreement, task)] if task else []
        markers: dict[str, dict[str, bool]] = {}
        for (_, tier), names in project.lanes().items():
            markers.setdefault(tier, {}).update({name: not is_adjudicated(name) for name in names})
        for tier, ticked in markers.items():
            title = tr("Regions: {tier}", tier=tier or tr("Events"))
            self.cards.append(card := self._card(title, ticked, event_agreement, tier))
            card.offer(tr("Adjudicate them"), lambda found: self.adjudication_asked.emit(found, True))
        self._area.setWidget(frame(column(*self.cards, STRETCH)))
        self._show_disputes()

    def hideEvent(self, _: object = None) -> None:
        for card in self.cards:
            card.job_bar.drop()

    def _card(
        self, title: str, ticked: dict[str, bool], measure: Callable[[ProjectStore, str, list[str]], _Found], of: str
    ) -> _Card:
        card = _Card(title, ticked, lambda project, names: measure(project, of, names), self._session, self._state)
        card.listen_asked.connect(self.listen_asked)
        return card

    def _show_if_seen(self) -> None:
        if self.isVisible():
            self.showEvent()

    def _disputed(self) -> list[int]:
        listing = self._session.listing
        return [n for n, value in listing.verdicts.settled.items() if value == DISPUTED and n not in listing.exclusions]

    def _show_disputes(self) -> None:
        if self.isVisible():
            count = len(self._disputed())
            self.disputes.setText(tr("Disputed, and so left out of training: {count:,}", count=count))
            for each in (self.adjudicate_button, self.majority_button):
                each.setEnabled(count > 0)

    def _settle(self) -> None:
        session, told = self._session, []
        if session.try_edit(lambda project: told.append(settle_by_majority(project, session.task, session.annotator))):
            self.notice.say(told[0], seconds=30)
