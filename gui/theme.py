"""Colours and styles for the system's light or dark theme."""

from dataclasses import asdict, dataclass
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from tussis.engine.storage.folders import RESOURCES


@dataclass(frozen=True)
class Colours:
    window: str
    surface: str
    border: str
    text: str
    muted: str
    accent: str
    on_accent: str
    accent_wash: str
    caution: str
    caution_wash: str
    danger: str
    danger_wash: str


LIGHT = Colours(
    "#f3f5f8",
    "#ffffff",
    "#cfd6df",
    "#1c2430",
    "#566070",
    "#1f5f9e",
    "#ffffff",
    "#e2edf8",
    "#8a4b00",
    "#fdf0dc",
    "#a4161a",
    "#fde8e8",
)
DARK = Colours(
    "#171b21",
    "#222831",
    "#3c4552",
    "#e7ebf0",
    "#a3adba",
    "#7db7f0",
    "#0e1a26",
    "#23374b",
    "#f3b866",
    "#40331d",
    "#ff9b9b",
    "#451b1e",
)
HIGH_CONTRAST = Colours(
    "#000000",
    "#000000",
    "#8c8c8c",
    "#ffffff",
    "#ffffff",
    "#ffe600",
    "#000000",
    "#262200",
    "#ffe600",
    "#262200",
    "#ffb3b3",
    "#330000",
)


def colours() -> Colours:
    """Those in force. A widget that draws with them does so again on a palette change."""
    return DARK if QGuiApplication.palette().color(QPalette.ColorRole.Window).lightness() < 128 else LIGHT


def follow_system_theme(app: QApplication) -> None:
    def apply(scheme: Qt.ColorScheme) -> None:
        apply_colours(app, DARK if scheme == Qt.ColorScheme.Dark else LIGHT)

    app.setStyle("Fusion")
    app.styleHints().colorSchemeChanged.connect(apply)
    apply(app.styleHints().colorScheme())


def apply_colours(app: QApplication, chosen: Colours) -> None:
    role = QPalette.ColorRole
    palette = QPalette(QColor(chosen.surface), QColor(chosen.window))
    for colour, roles in (
        (chosen.text, (role.WindowText, role.Text, role.ButtonText)),
        (chosen.surface, (role.Base,)),
        (chosen.muted, (role.PlaceholderText,)),
        (chosen.accent, (role.Highlight, role.Accent, role.Link)),
        (chosen.on_accent, (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    palette.setColor(QPalette.ColorGroup.Disabled, role.Text, QColor(chosen.muted))
    app.setPalette(palette)
    size = app.font().pointSizeF()
    sizes = {"body": size * 1.1, "large": size * 1.35, "title": size * 2, "alarm": size * 4, "small": size * 0.95}
    sizes["touch"] = max(sizes["body"], 12)
    app.setStyleSheet(
        Template((RESOURCES / "style.qss").read_text(encoding="utf-8")).substitute(
            asdict(chosen) | sizes, icons=(RESOURCES / "icons").as_posix()
        )
    )
