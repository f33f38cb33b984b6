"""An open project: what is being labelled and by whom, above its tabs."""

from collections.abc import Collection

from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QTabWidget, QWidget

from tussis.engine.projects.store import IMPORTED
from tussis.engine.words.language import tr, translatable
from tussis.gui.dataset.agreement_view import AgreementView
from tussis.gui.dataset.annotate_view import AnnotateView
from tussis.gui.dataset.audit_view import AuditView
from tussis.gui.dataset.compare_view import CompareView
from tussis.gui.dataset.explore.view import ExploreView
from tussis.gui.dataset.scheme_dialog import SchemeDialog
from tussis.gui.dataset.session import Session
from tussis.gui.dataset.train_view import TrainView
from tussis.gui.state import AppState
from tussis.gui.widgets.basics import STRETCH, Choice, button, column, frame, label, named, row

_NEW_TASK = translatable("New label…")
_WIDEST_NAME_PIXELS = 260


class Workspace(QWidget):
    def __init__(self, session: Session, state: AppState, menu: QWidget) -> None:
        super().__init__()
        self.session, self._state = session, state
        self.task, self.model = named(tr("Label"), Choice()), named(tr("Suggestions from"), Choice())
        self.task.setPlaceholderText(tr("None yet"))
        for box in (self.task, self.model):
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
            box.setMaximumWidth(_WIDEST_NAME_PIXELS)
        self.edit_button = button(
            tr("Edit…"), lambda: SchemeDialog(self, session, session.project.task_named(session.task)).open()
        )
        self.annotator = named(tr("Your name"), QLineEdit(state.settings.annotator_name))
        self.annotator.setMaximumWidth(130)
        self.blind, self.adjudicating = QCheckBox(tr("Blind")), QCheckBox(tr("Adjudicate"))
        self.blind.setToolTip(
            tr("Hides suggestions, other people's labels and regions, file names and all other columns.")
        )
        self.annotate, self.agreement = AnnotateView(session, state), AgreementView(session, state)
        self.audit, self.train, self.compare = (
            AuditView(session, state),
            TrainView(session, state),
            CompareView(session, state),
        )
        self.explore = ExploreView(session, state)
        self.tabs = named(tr("Project"), QTabWidget(documentMode=True))
        for title, view in {
            tr("Annotate"): self.annotate,
            tr("Agreement"): self.agreement,
            tr("Audit"): self.audit,
            tr("Explore"): self.explore,
            tr("Train"): self.train,
            tr("Compare"): self.compare,
        }.items():
            view.setContentsMargins(0, 8, 0, 0)
            self.tabs.addTab(view, title)
        self.tabs.tabBar().setDrawBase(False)
        self.tabs.setCornerWidget(frame(row(self.model, self.blind, self.adjudicating)))
        name = label(session.project.name, "heading", wrap=False)
        name.setMaximumWidth(_WIDEST_NAME_PIXELS)
        what = (
            label(tr("Label"), wrap=False),
            self.task,
            self.edit_button,
            label(tr("by"), wrap=False),
            self.annotator,
        )
        self.setLayout(column(row(name, menu, STRETCH, *what), self.tabs, spacing=2))
        self._connect()
        self._show()

    def listen_to(self, recordings: Collection[int], title: str) -> None:
        self.tabs.setCurrentWidget(self.annotate)
        self.annotate.list.show_only(recordings, f"{title}: ")
        self.annotate.list.table.setFocus()
        self.annotate.play()

    def _connect(self) -> None:
        session = self.session
        self.task.activated.connect(self._choose_task)
        self.model.textActivated.connect(lambda name: session.change(model=name))
        self.blind.clicked.connect(lambda on: session.change(blind=on, adjudicating=False))
        self.blind.clicked.connect(lambda: self.annotate.notice.say(""))
        self.adjudicating.clicked.connect(lambda on: session.change(adjudicating=on, blind=False))
        self.annotator.editingFinished.connect(self._rename)
        self.annotator.returnPressed.connect(self.annotate.list.table.setFocus)
        for view in (self.agreement, self.audit, self.explore, self.train):
            view.listen_asked.connect(self.listen_to)
        self.agreement.adjudication_asked.connect(self._adjudicate)
        self.audit.control_asked.connect(self._control_for)
        session.reloaded.connect(self._show)

    def _show(self) -> None:
        session = self.session
        for box, names, chosen in (
            (self.task, [*session.tasks, tr(_NEW_TASK)], session.task),
            (self.model, session.models, session.model),
        ):
            box.clear()
            box.addItems(names)
            box.setCurrentIndex(box.findText(chosen))
        self.model.setVisible(bool(session.models) and not session.blind)
        self.edit_button.setEnabled(bool(session.task) and not session.blind)
        self.blind.setChecked(session.blind)
        self.adjudicating.setChecked(session.adjudicating)
        if session.blind:
            self.tabs.setCurrentWidget(self.annotate)
        for position in range(1, self.tabs.count()):
            self.tabs.setTabEnabled(position, not session.blind)

    def _adjudicate(self, recordings: list[int], of_regions: bool) -> None:
        self.listen_to(recordings, tr("Disputes"))
        self.session.change(adjudicating=True)
        self.annotate.panels.setCurrentIndex(of_regions)

    def _control_for(self, name: str) -> None:
        self.tabs.setCurrentWidget(self.train)
        self.train.strata.setCurrentIndex(self.train.strata.findData(name))

    def _choose_task(self, position: int) -> None:
        if position < len(self.session.tasks):
            self.session.change(task=self.session.tasks[position])
        else:
            self._show()
            SchemeDialog(self, self.session).open()
        if self.tabs.currentWidget() not in (self.agreement, self.explore):
            self.tabs.setCurrentWidget(self.annotate)

    def _rename(self) -> None:
        name = self.annotator.text().strip()
        if name not in ("", IMPORTED, self._state.settings.annotator_name):
            self._state.remember(annotator=name)
            # The next person must not take back this one's work, or decide in their place.
            self.session.undo_stack.clear()
            self.session.change(adjudicating=False)
        self.annotator.setText(self._state.settings.annotator_name)
