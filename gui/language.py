"""Loads Qt's translation files."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QTranslator

from engine.language import set_translator
from engine.storage import RESOURCES

_installed: list[QTranslator] = []


def use_language(code: str) -> None:
    """Takes effect for every text that is set from now on."""
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in ((f"qtbase_{code}", qt_folder), (f"tussis_{code}", str(RESOURCES / "translations"))):
        translator = QTranslator()
        if translator.load(name, folder):
            QCoreApplication.installTranslator(translator)
            _installed.append(translator)
    set_translator(lambda text: QCoreApplication.translate("tussis", str(text)), code)
