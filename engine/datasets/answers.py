"""Columns of a table as the answers that a model takes."""

from collections.abc import Sequence

import numpy as np

from tussis.engine.base.arrays import usual_range
from tussis.engine.base.errors import TussisError
from tussis.engine.datasets.dataset import Dataset
from tussis.engine.datasets.visits import Visits
from tussis.engine.evaluation.figures import FEWEST_PEOPLE
from tussis.engine.models.answers import NO, YES, Question
from tussis.engine.tables.answers import read_answer
from tussis.engine.tables.labels import label_words, usual_meanings
from tussis.engine.tables.table import fold
from tussis.engine.tables.values import holds_dates, holds_numbers, plain_number
from tussis.engine.words.language import tr
from tussis.engine.words.phrases import Text, phrase

_MOST_CHOICES = 20


def question_of(dataset: Dataset, column: str) -> Question:
    """A choice that few people gave is not offered, since a model is passed on and it might be a name."""
    table, name = dataset.table, fold(column)
    if name in map(fold, (dataset.source.label, dataset.speaker_column or "", "file")) or holds_dates(table, name):
        raise TussisError(
            tr("“{name}” cannot be one of the recipe's answers: it would give the label away.", name=name)
        )
    people = dataset.people_by_word(label_words(table, name))
    choices = sorted(sorted(people, key=lambda word: (-people[word], word))[:_MOST_CHOICES])
    if holds_numbers(table, name) and not people.keys() <= {"0", "1"}:
        values = [float(number) for cell in table.column(name) if (number := plain_number(cell))]
        return Question(name=name, kind="number", bounds=usual_range(np.array(values)))
    if 2 * sum(map(people.__getitem__, usual_meanings(people, name))) > people.total():
        return Question(name=name, kind="yes-no")
    if choices := [word for word in choices if people[word] >= FEWEST_PEOPLE]:
        return Question(name=name, kind="classes", choices=choices)
    raise TussisError(tr("{path}: too few people share an answer under “{name}”.", path=table.path, name=name))


def visit_answers(visits: Visits, questions: Sequence[Question]) -> list[dict[str, str]]:
    """From any row of the visit. An odd cell is not known. Where a column only ever says yes, a blank is no."""
    found: list[dict[str, str]] = [{} for _ in visits.dataset.labels]
    for question in (each for each in questions if visits.dataset.table.has(each.name)):
        cells = zip(np.concatenate(visits.of_rows).tolist(), visits.every_row.table.column(question.name), strict=True)
        read = [(visit, read_answer(question, cell)) for visit, cell in cells if cell.strip()]
        said = dict(read) | {visit: answer for visit, answer in read if answer}
        unsaid = NO * (question.kind == "yes-no" and set(said.values()) - {""} == {YES})
        for visit, own in enumerate(found):
            own[question.name] = said.get(visit, unsaid)
    return found


def answer_caveats(visits: Visits, questions: Sequence[Question]) -> list[Text]:
    answers = visit_answers(visits, questions)
    unknown = {each.name: sum(not each.takes(own.get(each.name, "")) for own in answers) for each in questions}
    return [phrase("unanswered", column=name, count=count) for name, count in unknown.items() if count]
