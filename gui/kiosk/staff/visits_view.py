"""The list of visits, where staff enter laboratory results and delete a visit."""

from functools import partial

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QBoxLayout, QComboBox, QLineEdit

from tussis.engine.jobs.job import Job
from tussis.engine.kiosk.laboratory import LaboratoryTable, read_laboratory_table
from tussis.engine.kiosk.visits import Visit, Visits, plain_code
from tussis.engine.words.conditions import condition
from tussis.engine.words.language import tr
from tussis.gui.kiosk.staff.laboratory_dialog import LaboratoryDialog
from tussis.gui.kiosk.staff.records_view import RecordsView
from tussis.gui.kiosk.staff.visits_table import VisitsList, VisitsTable
from tussis.gui.state import AppState
from tussis.gui.widgets.basics import button, column, label, named, row
from tussis.gui.widgets.file_dialogs import ask_open
from tussis.gui.widgets.form_dialog import FormDialog


class VisitsView(RecordsView):
    def __init__(self, state: AppState) -> None:
        super().__init__(state)
        self._visits: list[Visit] = []
        self.table = VisitsTable()
        self.list = VisitsList(self.table)
        self.list.clicked.connect(self._choose)
        hint = tr("Type a code, or tap a visit")
        self.code = named(tr("Visit code"), QLineEdit(placeholderText=hint, clearButtonEnabled=True))
        self.code.textEdited.connect(self._show_matching)
        self.condition = named(tr("Condition"), QComboBox())
        self.condition.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        answers = {True: tr("Tested positive"), False: tr("Tested negative"), None: tr("No result")}
        self.result_buttons = {key: button(text, partial(self._enter, key)) for key, text in answers.items()}
        self.delete_button = button(tr("Delete this visit"), self._confirm_deletion)
        self.import_button = button(tr("Import laboratory results…"), self._import)
        self._lines = [
            row(self.code, row(self.delete_button, self.import_button)),
            row(self.condition, row(*self.result_buttons.values())),
        ]
        self.setLayout(column(*self._lines, self.notice, self.list))

    def resizeEvent(self, _: object) -> None:
        portrait = self.window().height() > self.window().width()
        for line in self._lines:
            line.setDirection(QBoxLayout.Direction.TopToBottom if portrait else QBoxLayout.Direction.LeftToRight)

    def show_visits(self, visits: list[Visit], conditions: list[str]) -> None:
        self._visits, place = visits[::-1], self.list.verticalScrollBar().value()
        self._show_matching("" if len(self.table.visits) > 1 else self.code.text())
        self.list.verticalScrollBar().setValue(place)
        for name in (each for each in conditions if self.condition.findData(each) < 0):
            self.condition.addItem(condition(name).title, name)

    def _show_matching(self, typed: str) -> None:
        start = plain_code(typed).rstrip("-")
        self.table.show([visit for visit in self._visits if visit.code.startswith(start)])

    def _choose(self, index: QModelIndex) -> None:
        self.code.setText(self.table.visits[index.row()].code)

    def _enter(self, positive: bool | None) -> None:
        code, name, words = self.code.text(), self.condition.currentData(), self.result_buttons[positive].text()

        def enter(visits: Visits) -> str:
            visits.set_result(code, name, positive)
            return f"{plain_code(code)}, {condition(name).title}: {words}."

        self.run(enter)

    def _confirm_deletion(self) -> None:
        code = self.code.text()

        def delete(visits: Visits) -> str:
            visits.delete(code)
            return tr("The visit {code} is deleted.", code=plain_code(code))

        if any(visit.code == plain_code(code) for visit in self._visits):
            warning = label(tr("Delete the visit {code}? This cannot be undone.", code=plain_code(code)))
            FormDialog(
                self, tr("Delete this visit"), [warning], tr("Delete"), lambda: self.run(delete), final=True
            ).open()
        else:
            self.notice.warn(tr("There is no visit with the code “{code}”.", code=code))

    def _import(self) -> None:
        def read(_: Job) -> tuple[LaboratoryTable, list[str]]:
            assert path is not None
            with Visits.open() as visits:
                return read_laboratory_table(visits, path), visits.conditions()

        if path := ask_open(self, self.state, tr("Import laboratory results…"), "(*.csv *.tsv *.txt *.xlsx)"):
            self.state.viewer.submit(read, lambda found: self._ask_or_store(*found), self.notice.warn)

    def _ask_or_store(self, table: LaboratoryTable, conditions: list[str]) -> None:
        if table.is_clear:
            self.run(table.store)
        else:
            LaboratoryDialog(self, table, conditions, lambda: self.run(table.store)).open()
