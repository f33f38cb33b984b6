"""`tussis symptoms`"""

from typing import Annotated

import typer

from engine.cli.options import Prevalence, parse_prevalences
from engine.errors import TussisError


def symptoms(
    names: Annotated[list[str], typer.Argument(help="Such as fever and sore-throat, or none.")],
    prevalence: Prevalence = None,
) -> None:
    """Estimate the likelihood of COVID-19 from symptoms alone."""
    from engine.cli.terminal import print_sections
    from engine.reports.result import result_sections
    from engine.screening.symptoms import SYMPTOMS, screen_symptoms
    from engine.settings import load_settings

    given = {name.casefold() for name in names}
    reported = set() if given == {"none"} else given
    if unknown := reported - set(SYMPTOMS):
        raise TussisError(
            f"{min(unknown)}: is not one of {', '.join(SYMPTOMS)}. With none of these, write only “none”."
        )
    prevalences = load_settings().prevalences | parse_prevalences(prevalence or [], ["covid"])
    print_sections(result_sections([screen_symptoms(reported)], prevalences, reported))
