"""`tussis screen`"""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tussis.engine.base.errors import TussisError
from tussis.engine.cli import options
from tussis.engine.cli.lines import say

if TYPE_CHECKING:
    from tussis.engine.screening.outcomes import Outcome
    from tussis.engine.screening.screen import Screening


def screen(
    paths: options.Recordings,
    model: Annotated[list[str] | None, typer.Option(help="A model's name or file. Repeat for several.")] = None,
    out: Annotated[Path | None, typer.Option(help="Write a CSV file in place of the table.")] = None,
    sound: Annotated[str | None, typer.Option(help="Overrides detection: cough, vowel, speech or another.")] = None,
    prevalence: options.Prevalence = None,
    together: Annotated[bool, typer.Option("--together", help="All are one person's: give one result.")] = False,
    answer: Annotated[list[str] | None, typer.Option(help="For a model that asks, as fever=yes. Repeat.")] = None,
    scheduler: options.Scheduler = None,
) -> None:
    """Estimate likelihoods from recordings. Exits with 1 if a file could not be read, after doing the rest."""
    from tussis.engine.api.screeners import screener_of
    from tussis.engine.audio.files import AudioFile, find_recordings
    from tussis.engine.cli.terminal import terminal_job
    from tussis.engine.models.library import Library
    from tussis.engine.screening.results_table import ResultsTable
    from tussis.engine.storage.files import check_output
    from tussis.engine.storage.spreadsheet import write_csv

    named = [Library.load().find(name) for name in dict.fromkeys(model or [])]
    for text in (text for text in answer or [] if "=" not in text):
        raise TussisError(f"--answer {text}: write the question and its answer, as in fever=yes.")
    screener = screener_of(named, sound, prevalence or [], dict(text.partition("=")[::2] for text in answer or []))
    table = ResultsTable(screener)
    files = find_recordings(paths)
    if out:
        check_output(out, [*files, *map(Path, model or [])], (".csv",))
    statuses: Counter[str] = Counter()

    def count(status: str, reason: str) -> None:
        statuses[status] += 1
        if status == "error" and (out or together):
            say(f"tussis: {reason}", err=True)

    with terminal_job(scheduler) as job:
        if out and not together:
            table.screen_into(out, files, job, count)
        else:
            rows = list(zip(map(str, files), screener.each(list(map(AudioFile, files)), job), strict=True))
            for _, outcome in rows:
                count(outcome.status, outcome.reason)
    if together:
        rows = [screener.together([outcome for _, outcome in rows])]
        if out:
            write_csv(out, table.header, [table.row(*rows[0])])
    if out:
        say(f"{out}: {statuses['ok']} scored, {statuses['rejected']} rejected, {statuses['error']} unreadable.")
    else:
        _print(rows, screener.prevalences)
    raise typer.Exit(1 if statuses["error"] else 0)


def _print(rows: Sequence[tuple[str, Screening]], prevalences: Mapping[str, float]) -> None:
    from tussis.engine.cli.terminal import print_paragraphs, print_table
    from tussis.engine.reports.reading import brief
    from tussis.engine.reports.sections import summary
    from tussis.engine.screening import wording
    from tussis.engine.screening.outcomes import Result
    from tussis.engine.screening.self_report import SelfReport
    from tussis.engine.words.conditions import condition

    table, notes = [], {}
    for name, screening in rows:
        for result in screening.results:
            card, found = result.card, result.likelihood(prevalences)
            title, figures = condition(card.condition).title, card.evaluation.headline
            chance = wording.frequency(found.probability, wording.scale_for(found))
            home = result.likelihood(prevalences, in_study=True)
            in_study = wording.frequency(home.probability, wording.scale_for(home)) if card.transfer else ""
            table.append([name, title, _name(result), chance, in_study, found.band])
            weak = "" if card.better_than_chance else f" It is {wording.NOT_BETTER_THAN_CHANCE}."
            notes[card.name, card.sound] = (
                f"{title}: assumes a prevalence of {found.prevalence * 100:g}%. The model {_name(result)} has AUC "
                f"{figures.auc} and UAR {figures.uar}.{weak} {wording.reach(card)}"
            )
        for reading in (each for each in screening.outcomes if not isinstance(each, Result)):
            weak = "" if reading.card.better_than_chance else wording.NOT_BETTER_THAN_CHANCE
            table.append([name, condition(reading.card.condition).title, _name(reading), brief(reading), "", weak])
            notes[reading.card.name, reading.card.sound] = " ".join([f"{_name(reading)}:", *summary(reading.card)[1:]])
        if screening.reason:
            table.append([name, "", "", "" if screening.outcomes else "no result", "", screening.reason])
    print_table(["Recording", "Condition", "Model", "Likelihood", "In its study", "Result"], table)
    print_paragraphs(["", *notes.values(), f"{SelfReport().advice} {wording.NOT_A_DEVICE}"])


def _name(outcome: Outcome) -> str:
    return outcome.card.name + f" (from {outcome.card.sound})" * bool(outcome.given)
