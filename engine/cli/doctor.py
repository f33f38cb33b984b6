"""`tussis doctor`"""

import typer

from tussis.engine.base.errors import TussisError
from tussis.engine.cli.lines import say


def doctor(context: typer.Context) -> None:
    """Check the window, the microphone, the models and the folders. Exits with 1 if anything needs mending."""
    from importlib.metadata import version

    from tussis.engine.cli.health import CHECKS

    say(f"Tussis {version('tussis')}")
    failed = False
    for part, check in {"Window": context.obj.check_window, **CHECKS}.items():
        try:
            say(f"ok       {part}: {check()}")
        except TussisError as error:
            failed = True
            say(f"PROBLEM  {part}: {error}")
    raise typer.Exit(int(failed))
