"""A model's card, with its ROC curve and confusion matrix."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import pyqtgraph
from PySide6.QtCore import Qt
from PySide6.QtSvgWidgets import QSvgWidget
from PySide6.QtWidgets import QBoxLayout, QFrame, QGridLayout, QLabel, QWidget

from tussis.engine.models.card import Card, Confusion, Evaluation
from tussis.engine.models.kinds import AnyCard, ClassCard
from tussis.engine.reports.html import render
from tussis.engine.reports.sections import Section, card_sections, summary
from tussis.engine.words.language import mid_sentence, tr, translatable
from tussis.engine.words.phrases import in_words
from tussis.gui.models.class_matrix import ClassMatrix
from tussis.gui.theme import colours
from tussis.gui.widgets.basics import STRETCH, button, column, label, named, row
from tussis.gui.widgets.plot import Plot


class RocPlot(Plot):
    def __init__(self, evaluation: Evaluation) -> None:
        super().__init__(tr("ROC curve with AUC {auc}", auc=evaluation.headline.auc))
        self._groups = evaluation.main_figures
        self.setFixedSize(330, 290)
        self.setRange(xRange=(0, 1), yRange=(0, 1), padding=0.04)
        self.setLabel("left", tr("Sensitivity"))
        self.getAxis("left").setWidth(56)
        self.setLabel("bottom", tr("1 − specificity"))
        self.recolour()

    @property
    def key(self) -> str:
        styles = (translatable("Solid: {group}."), translatable("Dashed: {group}."))
        lines = [
            tr(style, group=mid_sentence(in_words(each.title)))
            for style, each in zip(styles, self._groups, strict=False)
        ]
        return " ".join([*lines, tr("Dotted: a coin toss.")])

    def recolour(self) -> None:
        super().recolour()
        self.clear()
        self.plot([0, 1], [0, 1], pen=pyqtgraph.mkPen(colours().muted, style=Qt.PenStyle.DotLine), antialias=True)
        pens = (
            pyqtgraph.mkPen(colours().accent, width=2.5),
            pyqtgraph.mkPen(colours().text, width=1.2, style=Qt.PenStyle.DashLine),
        )
        for figures, pen in zip(self._groups, pens, strict=False):
            self.plot(*map(list, zip(*figures.roc, strict=True)), pen=pen, antialias=True)


class CardView(QFrame):
    def __init__(
        self,
        card: AnyCard,
        last: Sequence[Section] = (),
        on_cell: Callable[[int, int], None] | None = None,
    ) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.cells: dict[tuple[bool, bool], QWidget] = {}
        """By the label, and by whether the score was high."""
        sections, plots = card_sections(card), list[QBoxLayout]()
        if isinstance(card, Card):
            plots = [self._plots(card.evaluation, on_cell)]
        elif isinstance(card, ClassCard) and on_cell:
            self.matrix, title = ClassMatrix(card, on_cell), tr("Confusion matrix")
            notes = [label(note, "muted") for each in sections if each.title == title for note in each.paragraphs]
            plots = [column(label(title, "strong"), self.matrix, *notes)]
            sections = [each for each in sections if each.title != title]
        layout = column(
            label(card.name, "title"),
            *map(label, summary(card)),
            *plots,
            sections_label(sections),
            *(widget for section in last for widget in _with_plot(section)),
            STRETCH,
        )
        layout.setContentsMargins(20, 14, 20, 14)
        self.setLayout(layout)

    def _plots(self, evaluation: Evaluation, on_cell: Callable[[int, int], None] | None) -> QBoxLayout:
        self.roc = RocPlot(evaluation)
        curve = column(label(tr("ROC curve"), "strong"), self.roc, label(self.roc.key, "muted"), STRETCH)
        matrix = column(
            label(tr("Confusion matrix"), "strong"),
            self._matrix(evaluation.overall.confusion, on_cell),
            label(tr("All recordings, each scored by a model that was trained without it."), "muted"),
            STRETCH,
        )
        plots = row(curve, matrix, spacing=24)
        plots.setStretch(1, 1)
        return plots

    def _matrix(self, counts: Confusion, on_cell: Callable[[int, int], None] | None) -> QGridLayout:
        grid = QGridLayout()
        grid.setSpacing(4)
        rows = {
            tr("Had it"): (counts.true_positives, counts.false_negatives),
            tr("Did not"): (counts.false_positives, counts.true_negatives),
        }
        for position, title in enumerate((tr("Scored high"), tr("Scored low")), start=1):
            grid.addWidget(label(title, wrap=False), 0, position, Qt.AlignmentFlag.AlignCenter)
            grid.setColumnStretch(position, 1)
        for line, (title, cells) in enumerate(rows.items(), start=1):
            grid.addWidget(label(title, wrap=False), line, 0)
            for position, count in enumerate(cells, start=1):
                key, right = (line == 1, position == 1), line == position
                share = count / sum(cells)
                verdict, role = (
                    (tr("{share:.0%} right", share=share), "info")
                    if right
                    else (tr("{share:.0%} wrong", share=share), "caution")
                )
                text = f"{count:.0f}\n{verdict}"
                cell = self.cells[key] = button(text, partial(on_cell, *key), role) if on_cell else label(text, role)
                cell.setProperty("alignment", Qt.AlignmentFlag.AlignCenter)
                cell.setMinimumHeight(80)
                grid.addWidget(cell, line, position)
        return grid


def sections_label(sections: Sequence[Section]) -> QLabel:
    text = QLabel(render("sections.html", sections=sections), textFormat=Qt.TextFormat.RichText, wordWrap=True)
    text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return text


def _with_plot(section: Section) -> list[QWidget]:
    if not section.plot:
        return [sections_label([section])]
    plot = named(section.title, QSvgWidget())
    plot.load(section.plot.encode())
    plot.setFixedSize(plot.sizeHint().scaled(620, 400, Qt.AspectRatioMode.KeepAspectRatio))
    return [sections_label([replace(section, plot="")]), plot]
