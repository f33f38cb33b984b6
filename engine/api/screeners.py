"""The screener that the command and the library share."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from tussis.engine.models.joined_model import WholeModel
from tussis.engine.screening.joined import questions_of
from tussis.engine.screening.screener import Screener


def screener_of(
    named: Sequence[WholeModel], sound: str | None, prevalences: Sequence[str], answers: Mapping[str, str]
) -> Screener:
    screener = Screener.of(named, sound, prevalences)
    if not answers:
        return screener
    # The readers of tables are slow to load.
    from tussis.engine.tables.answers import given_answers

    return replace(screener, answers=given_answers(answers, questions_of(screener.models)))
