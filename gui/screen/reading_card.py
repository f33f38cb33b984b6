"""A class or a number, and how good the model behind it is."""

from PySide6.QtWidgets import QFrame

from tussis.engine.reports.reading import MOST_CLASSES_SHOWN, accuracy, class_rows, meaning, reading_section
from tussis.engine.screening.outcomes import ClassReading, Reading
from tussis.gui.screen.card_parts import Heading, bars
from tussis.gui.widgets.basics import STRETCH, column, label


class ReadingCard(QFrame):
    def __init__(self, reading: Reading) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.reading, card = reading, reading.card
        self.heading = Heading(self, [card], lambda: [reading_section(reading)])
        self.meaning = label(meaning(reading), "large")
        shown = class_rows(reading) if isinstance(reading, ClassReading) and card.better_than_chance else []
        figures = label(accuracy(reading), "muted")
        layout = column(self.heading, self.meaning, bars(shown[:MOST_CLASSES_SHOWN]), figures, STRETCH, spacing=8)
        layout.setContentsMargins(16, 10, 16, 10)
        self.setLayout(layout)
