"""How the spectrogram is drawn."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu, QPushButton

from tussis.engine.audio.pitch import HIGHEST_HERTZ
from tussis.engine.audio.sketch import TOP_HERTZ, WINDOW_SECONDS
from tussis.engine.words.language import tr


@dataclass
class ViewSettings:
    window_seconds: float = WINDOW_SECONDS
    top_hertz: int = TOP_HERTZ
    gain_db: int = 0
    pitch: bool = False
    highest_pitch: int = HIGHEST_HERTZ


def view_menu(settings: ViewSettings, redraw: Callable[[], None]) -> QPushButton:
    def change(name: str, value: object, *_: object) -> None:
        setattr(settings, name, value)
        redraw()

    made = QPushButton(tr("View"))
    made.setMenu(menu := QMenu(made))
    pitch = menu.addAction(tr("Pitch"))
    pitch.setCheckable(True)
    pitch.toggled.connect(partial(change, "pitch"))
    for name, title, values in (
        ("highest_pitch", tr("Highest pitch"), {f"{each} Hz": each for each in (150, 300, HIGHEST_HERTZ)}),
        ("window_seconds", tr("Window length"), {f"{each} ms": each / 1000 for each in (5, 10, 20, 40, 80)}),
        ("top_hertz", tr("Highest frequency"), {f"{each} kHz": each * 1000 for each in (1, 2, 4, 8, 16, 24)}),
        ("gain_db", tr("Gain"), {f"{each:+} dB": each for each in (-20, -10, 0, 10, 20, 30)}),
    ):
        part = menu.addMenu(title)
        group = QActionGroup(part)
        for text, value in values.items():
            action = group.addAction(part.addAction(text))
            action.setCheckable(True)
            action.setChecked(value == getattr(settings, name))
            action.triggered.connect(partial(change, name, value))
    return made
