"""The commands, and how their errors reach the user."""

import sys
from collections.abc import Sequence
from typing import NoReturn

import typer

from tussis.engine.base.errors import TussisError
from tussis.engine.cli import (
    audit,
    compare,
    count,
    dataset,
    diary,
    doctor,
    explore,
    features,
    kiosk,
    models,
    screen,
    symptoms,
    train,
)
from tussis.engine.cli.desktop import Desktop
from tussis.engine.cli.lines import say

app = typer.Typer(
    help="Cough and voice screening. Not a medical device. With no command, opens the window.",
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(screen.screen)
app.command()(count.count)
app.command()(symptoms.symptoms)
app.command()(features.features)
app.command()(audit.audit)
app.command()(train.train)
app.command()(train.evaluate)
app.command()(compare.compare)
app.command()(train.recipes)
app.command()(doctor.doctor)
app.add_typer(diary.app, name="diary")
app.add_typer(kiosk.app, name="kiosk")
app.add_typer(models.app, name="models")
app.add_typer(dataset.app, name="dataset")
app.add_typer(explore.app, name="explore")


def run(arguments: Sequence[str] | None, desktop: Desktop | None = None) -> None:
    """The engine knows no Qt, so the caller brings what needs it.

    Without `arguments`, typer reads the program's own. Only then does it expand `*.wav`, which Windows' shell does not.
    """
    # A pipe on Windows cannot encode every file name.
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
    try:
        app(arguments, prog_name="tussis", obj=desktop)
    except TussisError as error:
        _fail(str(error))
    except OSError as error:
        _fail(f"{error.filename}: {error.strerror}." if error.filename else f"{error}.")
    except MemoryError:
        _fail("the computer ran out of memory.")


def _fail(message: str) -> NoReturn:
    say(f"tussis: {message}", err=True)
    sys.exit(1)
