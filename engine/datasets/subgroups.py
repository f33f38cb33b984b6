"""The groups of recordings for which figures are given a second time."""

import operator
import re
from datetime import date

import numpy as np

from tussis.engine.base.arrays import Flags
from tussis.engine.base.errors import TussisError
from tussis.engine.datasets.dataset import Dataset
from tussis.engine.tables.table import Table, key
from tussis.engine.tables.values import dates, holds_dates, holds_numbers, loose_numbers
from tussis.engine.words.phrases import Phrase, phrase, term

_COMPARISONS = {">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt}
_TITLES = {">=": "from", "<=": "up-to", ">": "above", "<": "below", "=": "is", "!=": "is-not"}
_MOST_GROUPS = 24
_RULE = re.compile(r"\s*(.+?)\s*(>=|<=|!=|=|<|>)\s*(.+?)\s*")


def chosen_subsets(dataset: Dataset) -> dict[Phrase, Flags]:
    """Those that the user asked for, as in "date>=2020-08-01" or "covid=positive"."""
    return dict(_subset(dataset.table, rule) for rule in dataset.source.subsets)


def subset_columns(dataset: Dataset) -> list[str]:
    return [match[1] for rule in dataset.source.subsets if (match := _RULE.fullmatch(rule))]


def usual_subgroups(dataset: Dataset) -> dict[Phrase, Flags]:
    """Each stratum and each sex, and the younger and older people."""
    table = dataset.table
    columns: dict[Phrase | str, list[str]] = {
        term(name): table.keys(name) for name in ("channel", "sex", "gender") if name in table.readable()
    }
    numeric_age = "age" in table.readable() and holds_numbers(table, "age")
    if "age" in table.readable() and not numeric_age:
        columns[term("age")] = table.words("age")
    if dataset.strata_title:
        columns[dataset.strata_title] = dataset.strata
    groups = {
        phrase("is", name=name, value=value): np.array(words) == value
        for name, words in columns.items()
        for value in sorted(set(words) - {""})[:_MOST_GROUPS]
    }
    if numeric_age:
        groups |= dict(_subset(table, rule) for rule in ("age<40", "age>=40"))
    return groups


def _subset(table: Table, rule: str) -> tuple[Phrase, Flags]:
    match = _RULE.fullmatch(rule)
    if not match:
        raise TussisError(f"--subset {rule}: write a column, a comparison and a value, as in date>=2020-08-01.")
    name, sign, value = match.groups()
    title = phrase(_TITLES[sign], name=term(name), value=value)
    if sign in ("=", "!="):
        return title, (np.array(table.keys(name)) == key(value)) == (sign == "=")
    try:
        if holds_dates(table, name):
            limit = date.fromisoformat(value)
            return title, np.array([day is not None and _COMPARISONS[sign](day, limit) for day in dates(table, name)])
        if not holds_numbers(table, name):
            raise TussisError(f"--subset {rule}: the column “{name}” holds neither numbers nor dates.")
        return title, _COMPARISONS[sign](loose_numbers(table, name), float(value))
    except ValueError as error:
        raise TussisError(f"--subset {rule}: “{value}” is not a number, or a date such as 2020-08-01.") from error
