"""`tussis kiosk`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tussis.engine.base.errors import TussisError
from tussis.engine.cli.lines import say

if TYPE_CHECKING:
    from tussis.engine.kiosk.visits import Visits

app = typer.Typer()


@app.callback(invoke_without_command=True)
def kiosk(
    context: typer.Context,
    check: Annotated[bool, typer.Option("--check", help="Say what is not ready, and exit with 1 if anything.")] = False,
    reset_pin: Annotated[bool, typer.Option("--reset-pin", help="Set a new staff PIN. All else is kept.")] = False,
    restart: Annotated[bool, typer.Option("--restart", help="Start it again after a crash.")] = False,
) -> None:
    """Run an unattended screening station, full screen, or export and report its visits."""
    if context.invoked_subcommand:
        return
    from tussis.engine.kiosk.folder import make_private

    make_private()
    if reset_pin:
        from tussis.engine.kiosk.pin import Pin

        Pin().set(typer.prompt("New PIN", hide_input=True, confirmation_prompt=True))
        say("The PIN is changed.")
    elif check:
        from tussis.engine.kiosk.readiness import readiness

        found = readiness()
        for part, problem in found.items():
            say(f"{part}: {f'NOT READY. {problem}' if problem else 'ready'}")
        raise typer.Exit(int(any(found.values())))
    elif restart:
        from tussis.engine.kiosk.autostart import run_until_closed

        raise typer.Exit(run_until_closed())
    else:
        raise typer.Exit(context.obj.open_kiosk())


@app.command()
def export(out: Annotated[Path, typer.Argument(help="A .csv file.")]) -> None:
    """Write this station's visits to a table."""
    from tussis.engine.kiosk.records import export_visits

    with _visits() as visits:
        export_visits(visits, out)
    say(f"Wrote {out}.")


@app.command()
def report(
    out: Annotated[Path, typer.Option(help="An .html report that hides small counts, or a .csv of the exact ones.")],
    exports: Annotated[list[Path] | None, typer.Argument(help="Stations' exports. Without any, this station.")] = None,
) -> None:
    """Count the visits week by week, each visit once."""
    from tussis.engine.kiosk.records import read_exports, station_visits
    from tussis.engine.kiosk.report import write_report

    if exports:
        write_report(read_exports(exports), out, exports)
    else:
        with _visits() as visits:
            write_report(station_visits(visits), out)
    say(f"Wrote {out}.")


def _visits() -> Visits:
    from tussis.engine.kiosk.visits import Visits, visits_path

    if not visits_path().exists():
        raise TussisError(f"{visits_path().parent}: holds no station. Run this in the station's own account.")
    return Visits.open()
