"""`tussis symptoms`"""

from typing import Annotated

import typer

from tussis.engine.base.errors import TussisError
from tussis.engine.cli.options import Prevalence


def symptoms(
    names: Annotated[list[str], typer.Argument(help="Such as fever and sore-throat, or none.")],
    prevalence: Prevalence = None,
) -> None:
    """Estimate the likelihood of COVID-19 from symptoms alone."""
    from tussis.engine.cli.terminal import print_sections
    from tussis.engine.reports.result import result_sections
    from tussis.engine.screening.conclusions import conclude
    from tussis.engine.screening.screener import read_prevalences
    from tussis.engine.screening.self_report import SelfReport
    from tussis.engine.screening.symptoms import SYMPTOMS

    given = {name.casefold() for name in names}
    reported = set() if given == {"none"} else given
    if unknown := reported - set(SYMPTOMS):
        raise TussisError(
            f"{min(unknown)}: is not one of {', '.join(SYMPTOMS)}. With none of these, write only “none”."
        )
    prevalences = read_prevalences(prevalence or [], ["covid"])
    print_sections(result_sections(conclude([], reported), prevalences, SelfReport(frozenset(reported))))
