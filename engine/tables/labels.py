"""Each row's label: yes or no, a class, or a number. What could mean two things is asked about."""

from collections import Counter
from collections.abc import Iterable, Sequence

from tussis.engine.base.errors import TussisError
from tussis.engine.tables.table import Table, fold, key
from tussis.engine.tables.values import plain_number
from tussis.engine.words.language import tr, translatable

POSITIVE, NEGATIVE, UNSURE = translatable("positive"), translatable("negative"), translatable("unsure")
THE_REST = translatable("the rest")
"""What one class of several is set against."""

_POSITIVE = {"positive", "pos", "p", "yes", "y", "true", "t", "1", "+", "+ve", "detected"}
_NEGATIVE = {"negative", "neg", "n", "no", "false", "f", "0", "nc", "healthy", "control", "-ve", "not detected"}
_POSITIVE |= {"positiv", "nachgewiesen", "positivo", "detectado"}
_NEGATIVE |= {"negativ", "nicht nachgewiesen", "negativo", "no detectado"}
# Each means this only beside its partner. Alone, a dash may be a blank, and C a control.
_PARTNERED = {"-": (False, "+"), "c": (True, "nc")}
_DASHES = {"-", "–", "−"}
_UNDECIDED = {"unsure", "disputed"}
_LARGEST_NUMBER = 1e30


class UnclearLabels(TussisError):
    def __init__(self, message: str, values: list[str]) -> None:
        super().__init__(message)
        self.values = values


def label_key(cell: str) -> str:
    return "-" if cell.strip() in _DASHES else key(cell)


def label_words(table: Table, column: str) -> list[str]:
    """A dash is a blank where the column has no plus, and another word for no."""
    words = list(map(label_key, table.column(column)))
    dash_is_blank = "+" not in words and not _NEGATIVE.isdisjoint(words)
    return ["" if word == "-" and dash_is_blank else word for word in words]


def usual_meanings(words: Iterable[str], column: str) -> dict[str, bool]:
    """For those of the `label_words` that plainly say yes or no."""
    present = set(words) - {""}
    found = dict.fromkeys(present & {*_POSITIVE, fold(column)}, True) | dict.fromkeys(present & _NEGATIVE, False)
    return found | {word: meaning for word, (meaning, partner) in _PARTNERED.items() if {word, partner} <= present}


def read_labels(table: Table, column: str, positive: Sequence[str], negative: Sequence[str]) -> list[bool | None]:
    """None for a blank, and for a value outside both classes when the user has named both."""
    words = _decided_words(table, column)
    present = set(words) - {""}
    listing = ", ".join(f"“{word}”" for word in sorted(present)[:12])
    for value in [*positive, *negative]:
        if label_key(value) not in present:
            raise TussisError(f"{table.path}: no row has “{value}” under “{column}”. The values are {listing}.")
    positives, negatives = set(map(label_key, positive)), set(map(label_key, negative))
    if positives & negatives:
        raise TussisError(f"“{min(positives & negatives)}” is named as both --positive and --negative.")
    usual = usual_meanings(present, column)
    positives = positives or {word for word, meaning in usual.items() if meaning} - negatives
    negatives = negatives or {word for word, meaning in usual.items() if not meaning} - positives
    unclear = present - positives - negatives
    if positive and not negatives and len(unclear) == 1:
        negatives, unclear = unclear, set()
    if unclear and not (positive and negative):
        index = next(index for index, word in enumerate(words) if word in unclear)
        mistake = table.mistake(
            index,
            tr(
                "“{cell}” under “{column}” is not clearly positive or negative. Correct it, or on the "
                "command line name the classes with --positive and --negative, or give --kind classes or --kind "
                "number. The values are {listing}.",
                cell=table.column(column)[index],
                column=column,
                listing=listing,
            ),
        )
        raise UnclearLabels(str(mistake), sorted(present))
    return [True if word in positives else False if word in negatives else None for word in words]


def read_classes(table: Table, column: str, known: Sequence[str] = ()) -> list[str | None]:
    """Each class is spelt as in `known`, or else as most of its rows spell it."""
    words, spelt = _decided_words(table, column), {label_key(name): name for name in known}
    for (word, cell), _ in Counter(zip(words, table.column(column), strict=True)).most_common():
        spelt.setdefault(word, " ".join(cell.split()))
    return [spelt[word] if word and word != "-" * ("+" not in spelt) else None for word in words]


def read_numbers(table: Table, column: str) -> list[float | None]:
    found: list[float | None] = []
    for index, (word, cell) in enumerate(zip(_decided_words(table, column), table.column(column), strict=True)):
        if word in ("", "-"):
            found.append(None)
        elif (number := plain_number(cell)) and abs(float(number)) <= _LARGEST_NUMBER:
            found.append(float(number))
        else:
            cause = tr("“{cell}” under “{name}” is not a plain number such as 1234.5.", cell=cell, name=column)
            raise table.mistake(index, cause)
    return found


def _decided_words(table: Table, column: str) -> list[str]:
    return ["" if word in _UNDECIDED else word for word in label_words(table, column)]
