"""Asks which cells of a laboratory's table hold the results, what its unclear words mean, and what it may replace."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QWidget

from tussis.engine.kiosk.laboratory import EVERY_ROW, MOST_QUESTIONS, LaboratoryTable
from tussis.engine.words.conditions import condition
from tussis.engine.words.language import tr
from tussis.gui.widgets.basics import Choice, frame, label, named, scrolled_by_touch, scrolling
from tussis.gui.widgets.form_dialog import FormDialog

_MEANINGS = (True, False, None)


class LaboratoryDialog(FormDialog):
    def __init__(
        self, parent: QWidget, table: LaboratoryTable, conditions: Sequence[str], store: Callable[[], None]
    ) -> None:
        self._table, self._store = table, store
        self.columns = {name: named(condition(name).title, Choice()) for name in conditions}
        self.meanings: dict[str, QComboBox] = {}
        form, self._questions = QFormLayout(), scrolled_by_touch(scrolling(tr("Unclear values")))
        for name, box in self.columns.items():
            box.addItems([tr("Not in this table"), *table.other_columns])
            box.setCurrentIndex(max(box.findText(table.heading_of(name)), 0))
            box.currentIndexChanged.connect(self._list_tests)
            form.addRow(label(condition(name).title, wrap=False), box)
        self.test = named(tr("Test"), Choice(placeholderText=tr("Choose the test whose rows count.")))
        self.test.currentIndexChanged.connect(self._ask)
        self.replace_box = QCheckBox(tr("Replace the results that it contradicts"))
        heading = label(tr("Which column holds the results?"), "strong")
        body = [heading, frame(form), self.test, self._questions, self.replace_box]
        super().__init__(parent, tr("Import laboratory results…"), body, tr("Import"), self._finish)
        self.resize(640, 560)
        self._list_tests()

    def _list_tests(self) -> None:
        self._table.columns = {name: box.currentText() for name, box in self.columns.items() if box.currentIndex()}
        self._tests = self._table.tests()
        self.test.clear()
        self.test.addItems([*(f"{heading}: {value}" for heading, value in self._tests), tr("Every row")])
        self.test.setVisible(bool(self._tests))
        self._ask()

    def _ask(self) -> None:
        self._table.test = [*self._tests, EVERY_ROW, None][self.test.currentIndex()]
        self.replace_box.setVisible(bool(self._table.reversed()))
        questions, form, earlier = self._table.questions(), QFormLayout(), self.meanings
        self.meanings = {word: named(word, Choice()) for word in questions if len(questions) <= MOST_QUESTIONS}
        if self.meanings:
            form.addRow(label(tr("What do these values mean?"), "strong"))
        for word, box in self.meanings.items():
            box.addItems([tr("Tested positive"), tr("Tested negative"), tr("No result")])
            box.setCurrentIndex(earlier[word].currentIndex() if word in earlier else -1)
            form.addRow(label(f"{word} ({questions[word]})"), box)
        self._questions.setWidget(frame(form))

    def _finish(self) -> None:
        chosen = {word: box.currentIndex() for word, box in self.meanings.items()}
        self._table.answers = {word: _MEANINGS[index] for word, index in chosen.items() if index >= 0}
        self._table.may_replace = self.replace_box.isChecked()
        self.replace_box.setVisible(bool(self._table.reversed()))
        # What is still wrong is said here, where it can be mended.
        self._table.results()
        self._store()
