"""`tussis models`"""

from pathlib import Path
from typing import Annotated

import typer

import tussis
from tussis.engine.cli.lines import say

app = typer.Typer(invoke_without_command=True)

Name = Annotated[str, typer.Argument(help="A name from `tussis models`.")]


@app.callback()
def models(context: typer.Context) -> None:
    """List the models with their AUC and UAR."""
    if context.invoked_subcommand:
        return
    from tussis.engine.cli.terminal import print_paragraphs, print_table
    from tussis.engine.models.library import Library
    from tussis.engine.reports.kinds import brief_figures
    from tussis.engine.screening.symptoms import symptom_model
    from tussis.engine.screening.wording import FIGURES_EXPLAINED, NOT_BETTER_THAN_CHANCE
    from tussis.engine.storage.settings import load_settings
    from tussis.engine.words.phrases import in_words

    library = Library.load()
    in_use = library.in_use(load_settings().preferred_models)
    rows = []
    for model in library.models:
        card, figures = model.card, model.card.evaluation.headline
        notes = [in_words(figures.title).lower()]
        notes += [] if card.better_than_chance and figures.auc.low > 0.5 else [NOT_BETTER_THAN_CHANCE]
        brief = brief_figures(figures)
        auc, uar = (str(brief.pop(name, "")) for name in ("AUC", "UAR"))
        notes += [f"{name} {value}" for name, value in brief.items()]
        notes += [f"{len(card.classes)} classes"] if card.kind == "classes" else []
        notes += [] if model in in_use else ["not fetched" if model.missing_networks else "not the default"]
        rows.append([card.name, card.condition, card.sound, auc, uar, "; ".join(notes)])
    for card, who in ((symptom_model().card, "everyone"), (symptom_model().symptomatic_card, "people with symptoms")):
        figures = card.evaluation.headline
        rows.append(
            [
                card.name,
                card.condition,
                "",
                str(figures.auc),
                str(figures.uar),
                f"{in_words(figures.title).lower()}; {who}",
            ]
        )
    print_table(["Model", "Condition", "Sound", "AUC", "UAR", "Notes"], rows)
    print_paragraphs(["", FIGURES_EXPLAINED, *library.problems])


@app.command()
def show(model: Annotated[str, typer.Argument(help="A model's name or file.")]) -> None:
    """Print a model's card."""
    from tussis.engine.cli.terminal import print_sections
    from tussis.engine.models.library import Library
    from tussis.engine.reports.sections import Section, card_sections, summary
    from tussis.engine.screening.symptoms import symptom_model

    card = symptom_model().card if model == symptom_model().card.name else Library.load().find(model).card
    print_sections([Section(card.name, summary(card)), *card_sections(card)])


@app.command()
def install(file: Annotated[Path, typer.Argument(help="A model file.")]) -> None:
    """Copy a model into the data folder, and use it in Screen."""
    from tussis.engine.models.model_file import read_model

    model = tussis.LoadedModel(read_model(file))
    model.install()
    fetch_first = "." if model.fetched else f" once you have run: tussis models fetch {model.name}"
    say(f"Screen uses {model.name}{fetch_first}")


@app.command()
def use(name: Name) -> None:
    """Make Screen use this model for its condition and sound."""
    from tussis.engine.base.errors import TussisError
    from tussis.engine.models.library import Library
    from tussis.engine.storage.settings import prefer_model

    library = Library.load()
    model = library.find(name)
    if model not in library.models:
        raise TussisError(f"{name}: is not installed. Run: tussis models install {name}")
    model.load()
    prefer_model(model.card.name)
    say(f"Screen now uses {model.card.name}.")


@app.command()
def export(name: Name, out: Annotated[Path, typer.Option(help="The file to write.")]) -> None:
    """Save a copy of a model, to give to someone."""
    tussis.load_model(name).save(out)
    say(f"Wrote {out}.")


@app.command()
def remove(name: Name) -> None:
    """Delete an installed model."""
    from tussis.engine.models.library import remove_model

    remove_model(name)
    say(f"Removed {name}.")


@app.command()
def fetch(
    names: Annotated[list[str] | None, typer.Argument(help="Networks, models or recipes.")] = None,
    folder: Annotated[Path | None, typer.Option("--from", help="Take the files from here, not from the hub.")] = None,
) -> None:
    """Download pretrained networks: those named, or else those that the models need."""
    from tussis.engine.api.models import networks_of
    from tussis.engine.cli.terminal import terminal_job
    from tussis.engine.models.library import Library

    wanted = names or [model.card.name for model in Library.load().models]
    networks = dict.fromkeys(network for name in wanted for network in networks_of(name))
    failed = False
    for name in networks:
        try:
            with terminal_job() as job:
                tussis.fetch(name, folder=folder, job=job)
            say(f"{name} is ready.")
        except tussis.TussisError as error:
            say(f"tussis: {error}", err=True)
            failed = True
    if not networks:
        say("Nothing needs a download.")
    raise typer.Exit(int(failed))
