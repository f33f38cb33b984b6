"""Answers to a model's questions, however they are spelt."""

from collections.abc import Mapping, Sequence

from tussis.engine.base.errors import TussisError
from tussis.engine.models.answers import NO, YES, Question
from tussis.engine.tables.labels import label_key, usual_meanings
from tussis.engine.tables.table import fold
from tussis.engine.tables.values import plain_number
from tussis.engine.words.language import either, tr


def given_answers(given: Mapping[str, str], questions: Sequence[Question]) -> dict[str, str]:
    """From a person, for whom an odd one is an error."""
    by_name, found = {each.name: each for each in questions}, {}
    for name, text in given.items():
        if not (question := by_name.get(fold(name))):
            asked = ", ".join(by_name) or tr("nothing")
            raise TussisError(tr("No model asks for “{name}”. They ask for: {asked}.", name=name, asked=asked))
        found[question.name] = read_answer(question, text)
        if label_key(text) and not question.takes(found[question.name]):
            near = tr("a number near {low:g} to {high:g}", low=question.bounds[0], high=question.bounds[1])
            fitting = {"yes-no": [YES, NO], "classes": question.choices, "number": [near]}[question.kind]
            raise TussisError(
                tr("“{text}” is no answer to “{name}”. Give {fitting}.", text=text, name=name, fitting=either(fitting))
            )
    return found


def read_answer(question: Question, cell: str) -> str:
    """Empty if it does not fit."""
    word = label_key(cell)
    if question.kind == "yes-no":
        return {True: YES, False: NO, None: ""}[usual_meanings([word, "+"], question.name).get(word)]
    return plain_number(cell) if question.kind == "number" else word * (word in question.choices)
