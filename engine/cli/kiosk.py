"""`tussis kiosk`"""

from typing import Annotated

import typer

from tussis.engine.cli.lines import say


def kiosk(
    context: typer.Context,
    check: Annotated[bool, typer.Option("--check", help="Say what is not ready, and exit with 1 if anything.")] = False,
    reset_pin: Annotated[bool, typer.Option("--reset-pin", help="Set a new staff PIN. All else is kept.")] = False,
) -> None:
    """Run an unattended screening station, full screen."""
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
    else:
        raise typer.Exit(context.obj.open_kiosk())
