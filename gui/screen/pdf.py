"""Sections as a PDF file."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QSizeF
from PySide6.QtGui import QFont, QPageLayout, QPageSize, QPdfWriter, QTextDocument

from tussis.engine.reports.html import render
from tussis.engine.reports.sections import Section
from tussis.engine.storage.files import replacing


def save_pdf(title: str, sections: Sequence[Section], path: Path) -> None:
    # Through memory, because Qt does not report a failed write.
    memory = QBuffer()
    memory.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(memory)
    writer.setTitle(title)
    writer.setResolution(96)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF(18, 16, 18, 16), QPageLayout.Unit.Millimeter)
    document = QTextDocument()
    document.documentLayout().setPaintDevice(writer)
    document.setDefaultFont(QFont(document.defaultFont().family(), 9))
    document.setPageSize(QSizeF(writer.width(), writer.height()))
    document.setHtml(render("sections.html", sections=[Section(title), *sections]))
    document.print_(writer)
    with replacing(path, private=True) as scratch:
        scratch.write_bytes(memory.data().data())
