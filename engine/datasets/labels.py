"""Which rows are positive and which negative. Labels that could mean either are asked about."""

from collections.abc import Sequence

from engine.datasets.table import Table, fold
from engine.errors import TussisError
from engine.language import tr

_POSITIVE = {"positive", "pos", "p", "yes", "y", "true", "t", "1", "1.0", "1,0", "c"}
_NEGATIVE = {"negative", "neg", "n", "no", "false", "f", "0", "0.0", "0,0", "nc", "healthy", "control"}
_UNDECIDED = {"unsure", "disputed"}


class UnclearLabels(TussisError):
    def __init__(self, message: str, values: list[str]) -> None:
        super().__init__(message)
        self.values = values


def usual_meaning(word: str, column: str) -> bool | None:
    """Whether a folded label plainly says yes or no."""
    return True if word in _POSITIVE or word == fold(column) else False if word in _NEGATIVE else None


def read_labels(table: Table, column: str, positive: Sequence[str], negative: Sequence[str]) -> list[bool | None]:
    """None for a blank, and for a value outside both classes when the user has named both."""
    words = ["" if word in _UNDECIDED else word for word in table.words(column)]
    present = set(words) - {""}
    listing = ", ".join(f"“{word}”" for word in sorted(present)[:12])
    for value in [*positive, *negative]:
        if fold(value) not in present:
            raise TussisError(f"{table.path}: no row has “{value}” under “{column}”. The values are {listing}.")
    positives, negatives = set(map(fold, positive)), set(map(fold, negative))
    if positives & negatives:
        raise TussisError(f"“{min(positives & negatives)}” is named as both --positive and --negative.")
    positives = positives or {word for word in present if usual_meaning(word, column)} - negatives
    negatives = negatives or {word for word in present if usual_meaning(word, column) is False} - positives
    unclear = present - positives - negatives
    if positive and not negatives and len(unclear) == 1:
        negatives, unclear = unclear, set()
    if unclear and not (positive and negative):
        index = next(index for index, word in enumerate(words) if word in unclear)
        mistake = table.mistake(
            index,
            tr(
                "“{cell}” under “{column}” is not clearly positive or negative. Correct it, or on the "
                "command line name the classes with --positive and --negative. The values are {listing}.",
                cell=table.column(column)[index],
                column=column,
                listing=listing,
            ),
        )
        raise UnclearLabels(str(mistake), sorted(present))
    return [True if word in positives else False if word in negatives else None for word in words]
