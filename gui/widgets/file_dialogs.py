"""File dialogs that start where the last one ended."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from tussis.engine.audio.files import AUDIO_SUFFIXES
from tussis.engine.words.language import tr
from tussis.gui.state import AppState


def ask_open(parent: QWidget, state: AppState, title: str, kinds: str, start: Path | None = None) -> Path | None:
    kinds += ";;" + tr("All files (*)")
    name, _ = QFileDialog.getOpenFileName(parent, title, str(start or state.settings.folder), kinds)
    return _remembered(state, name)


def ask_recording(parent: QWidget, state: AppState) -> Path | None:
    patterns = " ".join(f"*{suffix} *{suffix.upper()}" for suffix in AUDIO_SUFFIXES)
    return ask_open(parent, state, tr("Open a recording"), tr("Audio ({patterns})", patterns=patterns))


def ask_folder(parent: QWidget, state: AppState, title: str) -> Path | None:
    return _remembered(state, QFileDialog.getExistingDirectory(parent, title, state.settings.folder))


def ask_save(parent: QWidget, state: AppState, title: str, suggested: str) -> Path | None:
    suffix = Path(suggested).suffix
    dialog = QFileDialog(
        parent, title, state.settings.folder, tr("{kind} files (*{suffix})", kind=suffix[1:].upper(), suffix=suffix)
    )
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    # Added by the dialog, so that its question about overwriting is about the real name.
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(suggested)
    return _remembered(state, dialog.selectedFiles()[0] if dialog.exec() else "")


def _remembered(state: AppState, name: str) -> Path | None:
    if not name:
        return None
    state.remember(folder=str(Path(name).parent))
    return Path(name)
