"""What the cards of a result share."""

from collections.abc import Callable, Iterable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QGridLayout, QHBoxLayout, QProgressBar, QTabWidget, QWidget

from tussis.engine.models.kinds import AnyCard
from tussis.engine.reports.sections import Section
from tussis.engine.words.conditions import condition
from tussis.engine.words.language import tr
from tussis.gui.models.card_view import CardView, sections_label
from tussis.gui.widgets.basics import STRETCH, button, column, frame, label, named, row, scrolling


def bars(rows: Iterable[tuple[str, float, str]]) -> QGridLayout:
    """Each row has a name, a share, and the share in words."""
    grid = QGridLayout()
    grid.setVerticalSpacing(3)
    for line, (name, share, told) in enumerate(rows):
        bar = named(name, QProgressBar(maximum=1000, textVisible=False))
        # An empty bar would read as "nobody".
        bar.setValue(max(round(share * 1000), 10))
        grid.addWidget(label(name, wrap=len(name) > 30), line, 0)
        grid.addWidget(bar, line, 1)
        grid.addWidget(label(told, wrap=False), line, 2, Qt.AlignmentFlag.AlignRight)
    return grid


class Heading(QHBoxLayout):
    """The condition, and the way to the details."""

    def __init__(self, owner: QWidget, cards: Sequence[AnyCard], details: Callable[[], list[Section]]) -> None:
        super().__init__()
        self._owner, self._cards, self._details = owner, cards, details
        title = condition(cards[0].condition).title
        self.name, self.button = label(title, "heading"), button(tr("Details…"), self._open)
        self.button.setAccessibleName(tr("Details: {name}", name=title))
        self.addWidget(self.name, 1)
        self.addWidget(self.button)

    def _open(self) -> None:
        dialog, tabs = QDialog(self._owner), named(tr("Details"), QTabWidget(documentMode=True))
        dialog.setWindowTitle(self.button.accessibleName())
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        yours = frame(column(sections_label(self._details()), STRETCH), "card", 20)
        for title, view in {tr("Your result"): yours, **{each.name: CardView(each) for each in self._cards}}.items():
            scroll = scrolling(title)
            scroll.setWidget(view)
            tabs.addTab(scroll, title.replace("&", "&&"))
        layout = column(tabs, row(STRETCH, button(tr("Close"), dialog.accept)))
        layout.setContentsMargins(12, 12, 12, 12)
        dialog.setLayout(layout)
        dialog.resize(self._owner.window().size() * 0.9)
        dialog.open()
