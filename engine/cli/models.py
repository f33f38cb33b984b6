"""`tussis models`"""

from pathlib import Path
from typing import Annotated

import typer

from engine.cli.lines import say

app = typer.Typer(invoke_without_command=True)

Name = Annotated[str, typer.Argument(help="A name from `tussis models`.")]


@app.callback()
def models(context: typer.Context) -> None:
    """List the models with their AUC and UAR."""
    if context.invoked_subcommand:
        return
    from engine.cli.terminal import print_paragraphs, print_table
    from engine.models.library import Library
    from engine.screening.symptoms import symptom_model
    from engine.screening.wording import FIGURES_EXPLAINED, NOT_BETTER_THAN_CHANCE
    from engine.settings import load_settings

    library = Library.load()
    in_use = library.in_use(load_settings().preferred_models)
    rows = []
    for model in library.models:
        card, figures = model.card, model.card.evaluation.headline
        notes = [figures.title.lower()]
        notes += [] if figures.auc.low > 0.5 and card.better_than_chance else [NOT_BETTER_THAN_CHANCE]
        notes += [] if model in in_use else ["not fetched" if model.missing_networks else "not the default"]
        rows.append([card.name, card.condition, card.sound, str(figures.auc), str(figures.uar), "; ".join(notes)])
    for card, who in ((symptom_model().card, "everyone"), (symptom_model().symptomatic_card, "people with symptoms")):
        figures = card.evaluation.headline
        rows.append(
            [card.name, card.condition, "", str(figures.auc), str(figures.uar), f"{figures.title.lower()}; {who}"]
        )
    print_table(["Model", "Condition", "Sound", "AUC", "UAR", "Notes"], rows)
    print_paragraphs(["", FIGURES_EXPLAINED, *library.problems])


@app.command()
def show(model: Annotated[str, typer.Argument(help="A model's name or file.")]) -> None:
    """Print a model's card."""
    from engine.cli.terminal import print_sections
    from engine.models.library import Library
    from engine.reports.sections import Section, card_sections, summary
    from engine.screening.symptoms import symptom_model

    card = symptom_model().card if model == symptom_model().card.name else Library.load().find(model).card
    print_sections([Section(card.name, summary(card)), *card_sections(card)])


@app.command()
def install(file: Annotated[Path, typer.Argument(help="A model file.")]) -> None:
    """Copy a model into the data folder, and use it in Screen."""
    from engine.models.library import install_model
    from engine.models.model_file import read_model
    from engine.settings import prefer_model

    model = read_model(file)
    install_model(model)
    prefer_model(model.card.name)
    fetch_first = f" once you have run: tussis models fetch {model.card.name}" if model.missing_networks else "."
    say(f"Screen uses {model.card.name}{fetch_first}")


@app.command()
def use(name: Name) -> None:
    """Make Screen use this model for its condition and sound."""
    from engine.errors import TussisError
    from engine.models.library import Library
    from engine.settings import prefer_model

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
    from engine.models.library import Library
    from engine.models.model_file import MODEL_SUFFIX, save_model
    from engine.storage import check_output

    check_output(out, [], (MODEL_SUFFIX,))
    save_model(Library.load().find(name), out)
    say(f"Wrote {out}.")


@app.command()
def remove(name: Name) -> None:
    """Delete an installed model."""
    from engine.models.library import remove_model

    remove_model(name)
    say(f"Removed {name}.")


@app.command()
def fetch(
    names: Annotated[list[str] | None, typer.Argument(help="Networks, models or recipes.")] = None,
    folder: Annotated[Path | None, typer.Option("--from", help="Take the files from here, not from the hub.")] = None,
) -> None:
    """Download pretrained networks: those named, or else those that the models need."""
    from engine.cli.terminal import terminal_job
    from engine.errors import TussisError
    from engine.features.networks.catalogue import NETWORKS
    from engine.features.networks.fetching import fetch as fetch_network
    from engine.models.library import Library
    from engine.training.recipe import read_recipe
    from engine.training.recipe_files import recipe_descriptions

    library = Library.load()

    def feature_sets_of(name: str) -> list[str]:
        if name in NETWORKS:
            return [name]
        is_recipe = name in recipe_descriptions() or name.endswith(".toml")
        if not is_recipe and not Path(name).is_file() and name not in (model.card.name for model in library.models):
            raise TussisError(f"{name}: is not a model, a recipe or one of the networks {', '.join(NETWORKS)}.")
        larger = [model for model in library.bundled if model.card.name == f"{name}-large"]
        return [
            view.features
            for each in [read_recipe(name) if is_recipe else library.find(name), *larger]
            for view in each.views
        ]

    needed = (each for name in names or [model.card.name for model in library.models] for each in feature_sets_of(name))
    networks = [name for name in dict.fromkeys(needed) if name in NETWORKS]
    failed = False
    for name in networks:
        try:
            with terminal_job() as job:
                fetch_network(name, job, folder)
            say(f"{name} is ready.")
        except TussisError as error:
            say(f"tussis: {error}", err=True)
            failed = True
    if not networks:
        say("Nothing needs a download.")
    raise typer.Exit(int(failed))
