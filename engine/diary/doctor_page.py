"""One sheet of paper for a doctor."""

import io
import textwrap
import warnings
from collections.abc import Sequence
from datetime import date

from matplotlib.backends.backend_pdf import FigureCanvasPdf
from matplotlib.figure import Figure, FigureBase

from tussis.engine.diary import wording
from tussis.engine.diary.charts import Inks, draw_days, draw_hours
from tussis.engine.diary.hours import Day, listened_days
from tussis.engine.diary.notes import Note
from tussis.engine.diary.store import Contents
from tussis.engine.diary.trend import find_trend, trend_sentence
from tussis.engine.screening.wording import NOT_A_DEVICE
from tussis.engine.words.language import local_date, tr

_A4_INCHES, _MARGIN = (8.27, 11.69), 0.07
_LETTERS_A_LINE, _LINES_OF_NOTES = 104, 20
_FEWEST_DAYS, _MOST_DAYS = 7, 28


def doctor_page(contents: Contents, today: date) -> bytes:
    days, inks = listened_days(contents), Inks()
    dated = [*days, *(note.day for note in contents.notes.values())] or [today]
    count = min(max((max(dated) - min(dated)).days + 1, _FEWEST_DAYS), _MOST_DAYS)
    # The latest day may be a few minutes old.
    shown = max(list(days.values())[:-3:-1], key=lambda day: day.listened_seconds, default=Day(today, []))
    page = Figure(figsize=_A4_INCHES, layout="constrained")
    page.get_layout_engine().set(w_pad=0.1, h_pad=0.04)  # type: ignore[union-attr, call-arg]
    grid = page.add_gridspec(7, 3, width_ratios=(_MARGIN, 1, _MARGIN), height_ratios=(0.5, 1.6, 2.9, 0.5, 1.8, 3.4, 1))
    top, by_day, middle, by_hour, notes, bottom = (page.add_subfigure(grid[row, 1]) for row in range(1, 7))
    opening = [
        tr("Printed on {day}.", day=local_date(today, year=True)) + f" {wording.duration(contents.cough_began, today)}",
        trend_sentence(find_trend(days)),
        tr("Each day runs from 18:00 on the evening before. A hatched day was listened to for under half an hour."),
    ]
    _write(top, tr("Cough diary: {name}", name=contents.name), opening, title_size=15)
    draw_days(by_day, contents, days, max(dated), count, inks)
    _write(middle, "", [f"{wording.day_title(shown.date)}. {wording.day_summary(days.get(shown.date))}"])
    draw_hours(by_hour, contents, shown, inks)
    _write(
        notes,
        tr("Symptoms, tests and screenings, as the person noted them"),
        _note_lines(list(contents.notes.values())),
    )
    method = tr("The coughs were counted by a program, from sound.")
    _write(bottom, "", [f"{method} {tr(wording.COUNTS_EVERYONE)} {tr(NOT_A_DEVICE)}"])
    content = io.BytesIO()
    # A name may have letters that the font lacks.
    with warnings.catch_warnings(action="ignore", category=UserWarning):
        FigureCanvasPdf(page).print_figure(content, format="pdf", metadata={"Creator": "Tussis"})
    return content.getvalue()


def _note_lines(notes: Sequence[Note]) -> list[str]:
    """Where they do not all fit, the tests stay, and then the latest."""
    kept, room = set[int](), _LINES_OF_NOTES - 1
    lines = [f"{local_date(note.day, year=True)}:  {note}" for note in notes]
    for index in sorted(range(len(notes)), key=lambda index: (notes[index].kind != "test", -index)):
        room -= len(textwrap.wrap(lines[index], _LETTERS_A_LINE))
        kept |= {index} if room >= 0 else set()
    left_out = [tr("Earlier notes that did not fit: {count}.", count=len(notes) - len(kept))] * (len(kept) < len(notes))
    return [*left_out, *(lines[index] for index in sorted(kept))] or [tr("Nothing was noted.")]


def _write(place: FigureBase, title: str, paragraphs: Sequence[str], title_size: int = 10) -> None:
    lines = "\n".join(textwrap.fill(each, _LETTERS_A_LINE) for each in paragraphs)
    heading = place.text(0, 0.95, title[:70], fontsize=title_size, fontweight="bold", va="top", parse_math=False)
    axes = place.add_axes((0, 0, 1, 1), frameon=False, xticks=[], yticks=[])
    axes.annotate(
        lines,
        (0, 0),
        (0, -6),
        heading,
        "offset points",
        va="top",
        fontsize=9,
        linespacing=1.3,
        parse_math=False,
        annotation_clip=False,
        in_layout=False,
    )
