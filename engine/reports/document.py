"""A titled run of sections, as a web page, in a notebook or as plain text."""

from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from tussis.engine.reports.sections import Section
from tussis.engine.screening.wording import NOT_A_DEVICE
from tussis.engine.storage.files import check_new_folder, check_output, replacing


@dataclass(frozen=True, repr=False)
class Report:
    """Shows itself in a notebook, and `print` gives its text."""

    title: str
    sections: list[Section]
    footer: str = NOT_A_DEVICE

    def save(self, path: str | PathLike[str]) -> None:
        """Write one HTML file that needs no other."""
        check_output(Path(path), [], (".html",))
        with replacing(Path(path)) as scratch:
            scratch.write_text(self._rendered("report.html"), encoding="utf-8", errors="replace")

    def save_parts(self, folder: str | PathLike[str]) -> None:
        """Write each table as CSV and each plot as SVG, into a new folder."""
        check_new_folder(Path(folder))
        with replacing(Path(folder)) as scratch:
            scratch.mkdir()
            for number, section in enumerate(self.sections):
                for name, content in section.files.items():
                    (scratch / f"{number:02}-{name}").write_text(
                        content, encoding="utf-8", errors="replace", newline=""
                    )

    def _repr_html_(self) -> str:
        return self._rendered("notebook.html")

    def __repr__(self) -> str:
        blocks = ([each.title, *each.paragraphs, *map("  |  ".join, each.table)] for each in self.sections)
        return "\n\n".join([self.title, *("\n".join(filter(None, lines)) for lines in blocks), self.footer])

    def _rendered(self, template: str) -> str:
        # jinja2 is slow to load, and most reports are never shown.
        from tussis.engine.reports.html import render

        return render(template, title=self.title, sections=self.sections, footer=self.footer)
