"""The diary's sentences, the same in the window, the terminal and the doctor's page."""

from datetime import date, timedelta

from tussis.engine.diary.hours import Day, local
from tussis.engine.diary.notes import LengthNote, danger_signs
from tussis.engine.diary.store import Contents, Period
from tussis.engine.screening.self_report import LONG_COUGH_DAYS
from tussis.engine.words.language import local_date, tr, translatable

COUNTS_EVERYONE = translatable(
    "It counts everyone in the room, and can take a sneeze or a bark for a cough. Counts compare best from the same "
    "microphone in the same place."
)


def duration(cough_began: date | None, today: date) -> str:
    if cough_began is None:
        return tr("The day on which the cough began was not noted.")
    return tr(
        "The cough began on {day}. Days since then: {count}.",
        day=local_date(cough_began, year=True),
        count=(today - cough_began).days,
    )


def care(contents: Contents, today: date) -> str:
    """A call to get help, if there is cause. The day on which the cough began counts before any answer in Screen."""
    if danger_signs(contents.notes.values(), today):
        return tr("You noted a danger sign. Get help now, whatever the counts say.")
    answers = [each for each in contents.notes.values() if isinstance(each, LengthNote)]
    began = contents.cough_began or (answers[-1].day - timedelta(answers[-1].at_least_days) if answers else today)
    return tr("This cough has lasted three weeks or more, so see a doctor.") * ((today - began).days >= LONG_COUGH_DAYS)


def day_title(day: date) -> str:
    return tr("{evening}, 18:00, to {day}, 18:00", evening=local_date(day - timedelta(1)), day=local_date(day))


def day_summary(day: Day | None) -> str:
    if day is None:
        return tr("No listening is stored for this day.")
    counted = tr("Coughs: {count:,}. Listened: {time}.", count=day.coughs, time=length(day.listened_seconds))
    return counted if day.per_hour is None else f"{counted} {tr('That is {rate:.1f} an hour.', rate=day.per_hour)}"


def period_summary(period: Period) -> str:
    values = {"start": f"{local(period.start):%H:%M}", "stop": f"{local(period.stop):%H:%M}", "count": period.coughs}
    return (
        tr("Listened from {start} to {stop}. Coughs: {count:,}.", **values)
        if period.live
        else tr("A recording from {start} to {stop}. Coughs: {count:,}.", **values)
    )


def length(seconds: float) -> str:
    hours, minutes = divmod(round(seconds / 60), 60)
    return f"{hours} h {minutes} min" if hours else f"{minutes} min" if seconds >= 60 else f"{seconds:.0f} s"
