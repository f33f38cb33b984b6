"""The weekly report. As a web page it is passed on, so no count in it can single a visitor out."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np

from tussis.engine.base.errors import TussisError
from tussis.engine.kiosk import counts
from tussis.engine.kiosk.counts import ANSWERED, ANY_SYMPTOM, VISITS, Key, count
from tussis.engine.kiosk.site import FEWEST_OF_EACH, site_records
from tussis.engine.kiosk.visit import QUESTIONS, step_title
from tussis.engine.kiosk.visits import OUTCOMES, Visit
from tussis.engine.reports.document import Report
from tussis.engine.reports.plots import roc_plot, steps_plot, weekly_plot
from tussis.engine.reports.sections import Section
from tussis.engine.screening.symptoms import SYMPTOMS
from tussis.engine.screening.wording import FIGURES_EXPLAINED, NOT_A_DEVICE, NOT_BETTER_THAN_CHANCE
from tussis.engine.storage.files import check_output
from tussis.engine.words.conditions import condition
from tussis.engine.words.language import capital, number, tr

SMALLEST_SHOWN = 5
_MOST_WEEKS = 1000
_FINER_POINTS, _COARSEST_POINTS = (1, 5), 10

type Weeks = Mapping[str, Counter[Key]]


def write_report(visits: Sequence[Visit], path: Path, inputs: Sequence[Path] = ()) -> None:
    check_output(path, inputs, (".html", ".csv"))
    if not visits:
        raise TussisError(tr("There are no visits yet."))
    first, last = min(visit.day for visit in visits), max(visit.day for visit in visits)
    if (last - first).days > 7 * _MOST_WEEKS:
        raise TussisError(
            tr("The visits run from {first} to {last}. One of these days is wrong.", first=first, last=last)
        )
    counts.write_weekly_counts(visits, path) if path.suffix.lower() == ".csv" else weekly_report(visits).save(path)


def weekly_report(visits: Sequence[Visit]) -> Report:
    weeks = {str(monday): count(week) for monday, week in counts.by_week(visits).items()}
    total, stations = count(visits), {name: count(own) for name, own in counts.by_station(visits).items()}
    outcomes = {tr("Visits"): VISITS} | {capital(tr(outcome)): (outcome,) for outcome in OUTCOMES}
    privacy = tr(
        "So that nobody can be singled out, a count below {smallest} is shown as <{smallest} and left out of the "
        "plots, even if it is 0. Other counts are rounded to the nearest {smallest}, so they may not add up.",
        smallest=SMALLEST_SHOWN,
    )
    sections = [
        Section("", [privacy], _table(tr("Station"), stations | {tr("All stations"): total}, outcomes)),
        Section(tr("Visits"), [], _table(tr("Week from"), weeks, outcomes), _plot(weeks, outcomes, tr("Visits"))),
        _drop_outs(total),
        _symptoms(weeks),
        *_laboratory(weeks, total),
        *_accuracy(visits),
    ]
    title = tr("Screening visits, {first} to {last}", first=min(weeks), last=max(visit.day for visit in visits))
    return Report(title, sections, tr(NOT_A_DEVICE))


def blurred(exact: int) -> int | None:
    """Rounding keeps a hidden count from being worked out as the total less the others."""
    return None if exact < SMALLEST_SHOWN else round(exact / SMALLEST_SHOWN) * SMALLEST_SHOWN


def _cell(exact: int) -> str:
    return f"<{SMALLEST_SHOWN}" if (shown := blurred(exact)) is None else number(shown, ",")


def blurred_percent(part: int, whole: int) -> int | None:
    """The true share, rounded so that it fits every total that is shown as `whole` is, and so gives none away.

    A share near 100% would tell as much about each visitor as a small count does.
    """
    if min(part, whole - part) < SMALLEST_SHOWN:
        return None
    totals = [each for each in range(whole - SMALLEST_SHOWN, whole + SMALLEST_SHOWN) if blurred(each) == blurred(whole)]
    # No finer than one visitor.
    points = next((each for each in _FINER_POINTS if each * totals[0] >= 100), _COARSEST_POINTS)

    def rounded(some: int, total: int) -> int:
        return points * math.floor(100 * some / (total * points) + 0.5)

    def fits(total: int) -> bool:
        return any(rounded(some, total) == percent for some in range(SMALLEST_SHOWN, total - SMALLEST_SHOWN + 1))

    percent = rounded(part, whole)
    return percent if 0 < percent < 100 and all(map(fits, totals)) else None


def _percent_cell(part: int, whole: int) -> str:
    return "–" if (percent := blurred_percent(part, whole)) is None else number(percent / 100, ".0%")


def _table(heading: str, rows: Weeks, columns: Mapping[str, Key]) -> list[list[str]]:
    return [
        [heading, *columns],
        *([name, *(_cell(row[key]) for key in columns.values())] for name, row in rows.items()),
    ]


def _plot(weeks: Weeks, lines: Mapping[str, Key], unit: str, among: Key | None = None) -> str:
    def shown(week: Counter[Key], key: Key) -> float | None:
        return blurred_percent(week[key], week[among]) if among else blurred(week[key])

    curves = {name: [shown(week, key) for week in weeks.values()] for name, key in lines.items()}
    curves = {name: values for name, values in curves.items() if any(values)}
    return weekly_plot(list(weeks), curves, unit) if curves else ""


def _drop_outs(total: Counter[Key]) -> Section:
    fates = {tr(title): fate for fate, title in counts.FATES.items()}
    steps = {step: capital(step_title(step)) for step in counts.steps_in(total)}
    rows = [
        [
            title,
            _cell(total[counts.ABANDONED_AT, step]),
            *("" if step in QUESTIONS else _cell(total[fate, step]) for fate in (counts.SKIPPED, counts.UNUSABLE)),
        ]
        for step, title in steps.items()
    ]
    bars = {title: [blurred(total[fate, step]) for step in steps] for title, fate in fates.items()}
    plot = steps_plot(list(steps.values()), bars) if any(map(any, bars.values())) else ""
    remedy = tr("If many give no usable sound, repeat the sound check during opening hours.")
    return Section(tr("Drop-outs"), [remedy], [[tr("Step"), *fates], *rows], plot)


def _symptoms(weeks: Weeks) -> Section:
    symptoms: dict[str, Key] = {tr("Any symptom"): ANY_SYMPTOM}
    symptoms |= {tr(title): (counts.SYMPTOM, name) for name, title in SYMPTOMS.items() if name != "breathing"}
    symptoms = {
        title: key
        for title, key in symptoms.items()
        if any(blurred_percent(week[key], week[ANSWERED]) for week in weeks.values())
    }
    rows = [
        [name, _cell(week[ANSWERED]), *(_percent_cell(week[key], week[ANSWERED]) for key in symptoms.values())]
        for name, week in weeks.items()
    ]
    explanation = tr(
        "These are the true shares of the visitors who answered, rounded to the nearest 10 points where up to 20 "
        "answered, 5 points up to 100, and 1 point above that. A dash means too few with the symptom, or without."
    )
    return Section(
        tr("Symptoms"),
        [explanation],
        [[tr("Week from"), tr("Answered"), *symptoms], *rows],
        _plot(weeks, symptoms, tr("Percent of those who answered"), ANSWERED),
    )


def _laboratory(weeks: Weeks, total: Counter[Key]) -> Iterator[Section]:
    for name in counts.conditions_in(total):
        results = {tr("Tested positive"): (name, counts.POSITIVE), tr("Tested negative"): (name, counts.NEGATIVE)}
        yield Section(
            tr("Laboratory results: {name}", name=condition(name).title),
            [],
            _table(tr("Week from"), {**weeks, tr("All weeks"): total}, results),
            _plot(weeks, results, tr("Visits")),
        )


def _coarse(curve: Sequence[tuple[float, float]]) -> list[tuple[float, float]]:
    """The steps of the exact curve would give away the number of positives."""
    alarms, (across, up) = np.linspace(0, 1, 11), zip(*curve, strict=True)
    return [(0, 0), *zip(alarms.tolist(), (np.round(20 * np.interp(alarms, across, up)) / 20).tolist(), strict=True)]


def _accuracy(visits: Sequence[Visit]) -> Iterator[Section]:
    method = tr(
        "These figures count only visitors with a laboratory result, and compare only visitors of the same station. "
        "They need {count} positive and {count} negative results.",
        count=FEWEST_OF_EACH,
    )
    rows, curves = [[tr("Model"), tr("Tested positive"), tr("Tested negative"), "AUC", "UAR", ""]], []
    for record in site_records(visits):
        name, cells = f"{record.model} {record.checksum[:8]}", ["–", "–", tr("too few results")]
        if figures := record.figures():
            verdict = "" if figures.auc.low > 0.5 else tr(NOT_BETTER_THAN_CHANCE)
            cells = [str(figures.auc), str(figures.uar), verdict]
            curves.append(figures.model_copy(update={"title": record.model, "roc": _coarse(figures.roc)}))
        rows.append([name, *map(_cell, record.counts), *cells])
    yield Section(tr("Accuracy here"), [f"{method} {tr(FIGURES_EXPLAINED)}"], rows, roc_plot(curves) if curves else "")
