"""`tussis screen`"""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from engine.cli import options
from engine.cli.lines import say
from engine.errors import TussisError

if TYPE_CHECKING:
    from engine.models.model import Model
    from engine.screening.screen import Screening


def screen(
    paths: options.Recordings,
    model: Annotated[list[str] | None, typer.Option(help="A model's name or file. Repeat for several.")] = None,
    out: Annotated[Path | None, typer.Option(help="Write a CSV file in place of the table.")] = None,
    sound: Annotated[str | None, typer.Option(help="Overrides detection: cough, vowel, speech or another.")] = None,
    prevalence: options.Prevalence = None,
    together: Annotated[bool, typer.Option("--together", help="All are one person's: give one result.")] = False,
    scheduler: options.Scheduler = None,
) -> None:
    """Estimate likelihoods from recordings. Exits with 1 if a file could not be read, after doing the rest."""
    from engine.audio.files import find_recordings
    from engine.cli.terminal import terminal_job
    from engine.models.library import Library
    from engine.screening.results_table import ResultsTable
    from engine.screening.screen import pool, screen_files
    from engine.settings import load_settings
    from engine.storage import check_output

    settings, library = load_settings(), Library.load()
    named = [library.find(name) for name in dict.fromkeys(model or [])]
    models = named or library.in_use(settings.preferred_models)
    conditions = list(dict.fromkeys(["covid", "cold", *(each.card.condition for each in models)]))
    prevalences = settings.prevalences | options.parse_prevalences(prevalence or [], conditions)
    chosen_sound = _sound(sound, named)
    _check_models(models)
    for each in named:
        each.load()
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
            ResultsTable(out, conditions, prevalences).screen_into(files, models, chosen_sound, job, count)
        else:
            rows = list(zip(map(str, files), screen_files(files, models, chosen_sound, job), strict=True))
            for _, outcome in rows:
                count(outcome.status, outcome.reason)
    if together:
        rows = [(f"{len(files)} recordings together", pool([outcome for _, outcome in rows], models))]
        if out:
            ResultsTable(out, conditions, prevalences).write_one(*rows[0])
    if out:
        say(f"{out}: {statuses['ok']} scored, {statuses['rejected']} rejected, {statuses['error']} unreadable.")
    else:
        _print(rows, prevalences)
    raise typer.Exit(1 if statuses["error"] else 0)


def _sound(given: str | None, named: Sequence["Model"]) -> str | None:
    """None where the classifier decides."""
    from engine.conditions import SOUNDS, sound_family

    if given:
        return sound_family(given.casefold())
    sounds = sorted({model.card.sound for model in named})
    if set(sounds) <= set(SOUNDS):
        return None
    if len(sounds) > 1:
        raise TussisError(f"These models listen to different sounds ({', '.join(sounds)}). Say which with --sound.")
    return sounds[0]


def _check_models(models: Sequence["Model"]) -> None:
    for position, model in enumerate(models):
        for earlier in models[:position]:
            if earlier.covers(model):
                names = f"{earlier.card.name} and {model.card.name}"
                raise TussisError(f"{names} would both fill the column “{model.card.condition}”. Run one at a time.")
        model.require()


def _print(rows: Sequence[tuple[str, "Screening"]], prevalences: Mapping[str, float]) -> None:
    from engine.cli.terminal import print_paragraphs, print_table
    from engine.conditions import condition
    from engine.screening import wording

    table, notes = [], {}
    for name, screening in rows:
        for result in screening.results:
            card, found = result.card, result.likelihood(prevalences)
            title, figures = condition(card.condition).title, card.evaluation.headline
            chance = wording.frequency(found.probability, wording.scale_for(found))
            home = result.likelihood(prevalences, in_study=True)
            in_study = wording.frequency(home.probability, wording.scale_for(home)) if card.transfer else ""
            table.append([name, title, card.name, chance, in_study, found.band])
            weak = "" if card.better_than_chance else f" It is {wording.NOT_BETTER_THAN_CHANCE}."
            notes[card.name] = (
                f"{title}: assumes a prevalence of {found.prevalence * 100:g}%. The model {card.name} has AUC "
                f"{figures.auc} and UAR {figures.uar}.{weak} {wording.reach(card)}"
            )
        if screening.reason:
            table.append([name, "", "", "" if screening.results else "no result", "", screening.reason])
    print_table(["Recording", "Condition", "Model", "Likelihood", "In its study", "Result"], table)
    print_paragraphs(["", *notes.values(), f"{wording.ADVICE} {wording.NOT_A_DEVICE}"])
