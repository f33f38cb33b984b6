"""Makes or changes a label or a tier: its name, its kind, and its classes with their keys and colours."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QColorDialog, QComboBox, QFormLayout, QLineEdit, QWidget

from tussis.engine.base.errors import TussisError
from tussis.engine.projects import redefining
from tussis.engine.projects.edits import set_lock
from tussis.engine.projects.schemes import KINDS, Choice, Kind, Scheme
from tussis.engine.projects.store import ProjectStore
from tussis.engine.words.language import tr, translatable
from tussis.gui.dataset.choice_bar import swatch
from tussis.gui.dataset.session import Session
from tussis.gui.widgets.basics import STRETCH, button, check_box, column, frame, label, named, row, scrolling
from tussis.gui.widgets.form_dialog import FormDialog

KIND_TITLES: dict[Kind, str] = dict(
    zip(
        KINDS,
        (
            translatable("Yes or no"),
            translatable("Classes"),
            translatable("Tags that combine"),
            translatable("A number"),
        ),
        strict=True,
    )
)


def kind_box(kind: Kind, *, of_regions: bool = False) -> QComboBox:
    box = named(tr("Kind"), QComboBox())
    for each in KINDS[of_regions:]:
        box.addItem(tr(KIND_TITLES[each]), each)
    box.setCurrentIndex(max(box.findData(kind), 0))
    return box


class _ChoiceRow(QWidget):
    def __init__(self, old: str, choice: Choice) -> None:
        super().__init__()
        self.old, self._choice = old, choice
        self.name = named(tr("Name"), QLineEdit(old, placeholderText=tr("Name")))
        self.key = named(tr("Key"), QLineEdit(choice.key, maxLength=1, placeholderText=tr("Key")))
        self.key.setFixedWidth(64)
        self._colour = named(tr("Colour"), button("", self._ask_colour))
        self._colour.setIcon(swatch(choice.colour))
        self.setLayout(row(self.name, self.key, self._colour, spacing=6))

    @property
    def choice(self) -> Choice:
        return self._choice._replace(name=self.name.text().strip(), key=self.key.text().strip().upper())

    def _ask_colour(self) -> None:
        if (colour := QColorDialog.getColor(QColor(self._choice.colour), self)).isValid():
            self._choice = self._choice._replace(colour=colour.name())
            self._colour.setIcon(swatch(colour.name()))


class SchemeDialog(FormDialog):
    saved = Signal(str)

    def __init__(
        self, parent: QWidget, session: Session, scheme: Scheme | None = None, *, of_regions: bool = False
    ) -> None:
        self._session, self._old, self._of_regions = session, scheme, scheme.of_regions if scheme else of_regions
        self.name = named(tr("Name"), QLineEdit(scheme.name if scheme else ""))
        self.kind = kind_box(scheme.kind if scheme else "yes-no", of_regions=self._of_regions)
        self.lock = check_box(tr("Lock the imported values as the reference"), bool(scheme and scheme.locked))
        self.rows: list[_ChoiceRow] = []
        self._rows, area = column(STRETCH, spacing=4), scrolling(tr("Classes"))
        area.setWidget(frame(self._rows))
        area.setMinimumHeight(190)
        self.add_button = button(tr("Add one"), lambda: self.add_row().name.setFocus())
        hint = label(
            tr(
                "To merge two, give them the same name. To remove one, empty its name. "
                "A class can also be merged into “unsure”, and a tag into “no tags”."
            ),
            "muted",
        )
        self._classes = frame(column(area, row(self.add_button, STRETCH), hint, spacing=6))
        form = QFormLayout()
        form.addRow(tr("Name"), self.name)
        form.addRow(tr("Kind"), self.kind)
        title = tr("Tier") if self._of_regions else tr("Label")
        super().__init__(parent, title, [form, self.lock, self._classes], tr("Save"), self._save)
        self.lock.setVisible(bool(scheme) and not self._of_regions)
        self.kind.setEnabled(scheme is None)
        self.name.setEnabled(scheme is None or bool(scheme.name))
        self.name.setPlaceholderText("" if self.name.isEnabled() else tr("Events"))
        for choice in scheme.choices if scheme else ():
            self._show_row(_ChoiceRow(choice.name, choice))
        while len(self.rows) < 3:
            self.add_row()
        self.kind.currentIndexChanged.connect(self._show_kind)
        self._show_kind()

    def add_row(self) -> _ChoiceRow:
        so_far = Scheme("", "classes", tuple(each.choice for each in self.rows), of_regions=self._of_regions)
        return self._show_row(_ChoiceRow("", so_far.extended(["\0"]).choices[-1]))

    def _show_row(self, made: _ChoiceRow) -> _ChoiceRow:
        self._rows.insertWidget(len(self.rows), made)
        self.rows.append(made)
        return made

    def _show_kind(self) -> None:
        self._classes.setVisible(self.kind.currentData() in ("classes", "tags"))
        self.adjustSize()

    def _save(self) -> None:
        names = []
        self._session.edit(lambda project: names.append(self._store(project)))
        if not self._of_regions and names != [self._session.task]:
            self._session.change(task=names[0])
        self.saved.emit(names[0])

    def _store(self, project: ProjectStore) -> str:
        old, name = self._old, self.name.text().strip()
        if not name and self.name.isEnabled():
            raise TussisError(tr("Give it a name."))
        scheme = old or redefining.define(project, name, self.kind.currentData(), [], of_regions=self._of_regions)
        # Only to learn that it is still there.
        redefining.rename(project, scheme, scheme.name)
        if scheme.locked and not self.lock.isChecked() and old:
            set_lock(project, scheme.name, locked=False)
        if not self._classes.isHidden():
            shown = [(each.old, each.choice) for each in self.rows if each.choice.name]
            # As it is now, with any class that another window has added meanwhile.
            scheme = (project.tiers() if self._of_regions else project.tasks()).get(scheme.name, scheme)
            unseen = [(each.name, each) for each in scheme.choices if each.name not in (row.old for row in self.rows)]
            redefining.set_choices(project, scheme, unseen + shown)
        name = redefining.rename(project, scheme, name)
        if self.lock.isChecked():
            set_lock(project, name, locked=True)
        return name
