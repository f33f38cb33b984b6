"""The cells of a wide row, in little memory."""

from collections.abc import Iterator, Sequence

_WIDE = 24
_BETWEEN = "\0"


def compact(cells: list[str]) -> Sequence[str]:
    """As separate strings, a table of features takes six times the size of its file."""
    text = _BETWEEN.join(cells) if len(cells) > _WIDE else ""
    return _Packed(text, len(cells)) if text and text.count(_BETWEEN) == len(cells) - 1 else cells


class _Packed(Sequence[str]):
    __slots__ = ("_count", "_text")

    def __init__(self, text: str, count: int) -> None:
        self._text, self._count = text, count

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[str]:
        return iter(self._text.split(_BETWEEN))

    def __getitem__(self, index: int) -> str:  # type: ignore[override]
        index = range(self._count)[index]
        # From the nearer end, which is where a table of features has its labels.
        from_end = self._count - index
        if index < from_end:
            return self._text.split(_BETWEEN, index + 1)[index]
        return self._text.rsplit(_BETWEEN, from_end)[-from_end]
