"""An open project: what is being labelled and by whom, above the four tabs."""

from collections.abc import Collection

from PySide6.QtWidgets import QCheckBox, QComboBox, QInputDialog, QLineEdit, QTabWidget, QWidget

from tussis.engine.projects.store import IMPORTED
from tussis.engine.tables.table import fold
from tussis.engine.words.language import tr, translatable
from tussis.gui.dataset.annotate_view import AnnotateView
from tussis.gui.dataset.audit_view import AuditView
from tussis.gui.dataset.compare_view import CompareView
from tussis.gui.dataset.session import Session
from tussis.gui.dataset.train_view import TrainView
from tussis.gui.state import AppState
from tussis.gui.widgets.basics import STRETCH, column, label, named, row

_NEW_TASK = translatable("New label…")


class Workspace(QWidget):
    def __init__(self, session: Session, state: AppState, menu: QWidget) -> None:
        super().__init__()
        self.session, self._state = session, state
        self.task, self.model = named(tr("Label"), QComboBox()), named(tr("Suggestions from"), QComboBox())
        self.task.setPlaceholderText(tr("None yet"))
        self.model.setPlaceholderText(tr("No suggestions yet"))
        for box in (self.task, self.model):
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.annotator, self.blind = (
            named(tr("Your name"), QLineEdit(state.settings.annotator_name)),
            QCheckBox(tr("Blind")),
        )
        self.annotator.setMaximumWidth(130)
        self.blind.setToolTip(tr("Hides suggestions, other people's labels, file names and all other columns."))
        self.annotate, self.audit = AnnotateView(session, state), AuditView(session, state)
        self.train, self.compare = TrainView(session, state), CompareView(session, state)
        self.tabs = named(tr("Project"), QTabWidget(documentMode=True))
        for title, view in {
            tr("Annotate"): self.annotate,
            tr("Audit"): self.audit,
            tr("Train"): self.train,
            tr("Compare"): self.compare,
        }.items():
            view.setContentsMargins(0, 8, 0, 0)
            self.tabs.addTab(view, title)
        self.tabs.tabBar().setDrawBase(False)
        who = (label(tr("Label"), wrap=False), self.task, label(tr("by"), wrap=False), self.annotator)
        self.setLayout(
            column(
                row(label(session.project.name, "heading", wrap=False), menu, STRETCH, *who, self.model, self.blind),
                self.tabs,
                spacing=2,
            )
        )
        self.task.activated.connect(self._choose_task)
        self.model.textActivated.connect(lambda name: session.change(model=name))
        self.blind.toggled.connect(lambda blind: session.change(blind=blind))
        self.annotator.editingFinished.connect(self._rename)
        self.audit.listen_asked.connect(self.listen_to)
        self.train.listen_asked.connect(self.listen_to)
        session.reloaded.connect(self._show)
        self._show()

    def listen_to(self, recordings: Collection[int], title: str) -> None:
        self.tabs.setCurrentWidget(self.annotate)
        self.annotate.list.show_only(recordings, f"{title}: ")
        self.annotate.list.table.setFocus()
        self.annotate.play()

    def _show(self) -> None:
        session = self.session
        for box, names, chosen in (
            (self.task, [*session.tasks, tr(_NEW_TASK)], session.task),
            (self.model, session.models, session.model),
        ):
            box.clear()
            box.addItems(names)
            box.setCurrentIndex(box.findText(chosen))
        self.model.setEnabled(bool(session.models) and not session.blind)
        for position in range(1, self.tabs.count()):
            self.tabs.setTabEnabled(position, bool(session.task) and not session.blind)

    def _choose_task(self, position: int) -> None:
        if position < len(self.session.tasks):
            self.session.change(task=self.session.tasks[position])
        else:
            name = fold(QInputDialog.getText(self, tr("New label"), tr("The condition, such as covid or asthma"))[0])
            if name and name not in ("file", "note", "speaker", "split", "sound"):
                self.session.add_task(name)
            self._show()
        self.tabs.setCurrentWidget(self.annotate)

    def _rename(self) -> None:
        name = self.annotator.text().strip()
        if name not in ("", IMPORTED, self._state.settings.annotator_name):
            self._state.remember(annotator=name)
            self.session.change()
        self.annotator.setText(self._state.settings.annotator_name)
