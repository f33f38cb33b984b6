"""Loads Qt's translation files."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from tussis.engine.storage.folders import RESOURCES
from tussis.engine.words.language import LANGUAGES, set_translator

_CONTEXT = "tussis"
_FOLDER = str(RESOURCES / "translations")
_installed: list[QTranslator] = []


def use_language(code: str) -> None:
    """Takes effect for every text that is set from now on."""
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in ((f"qtbase_{code}", qt_folder), (f"tussis_{code}", _FOLDER)):
        translator = QTranslator()
        if translator.load(name, folder):
            QCoreApplication.installTranslator(translator)
            _installed.append(translator)
    QLocale.setDefault(QLocale(code))
    set_translator(lambda text: QCoreApplication.translate(_CONTEXT, str(text)), code)


def preferred_language(chosen: str | None) -> str:
    """The chosen one, or else the first of the system's that Tussis has, or else English."""
    wanted = [chosen, *(name.partition("-")[0] for name in QLocale.system().uiLanguages())]
    return next((code for code in wanted if code in LANGUAGES), "en")
