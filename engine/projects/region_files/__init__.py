"""Regions in the files of Audacity, Praat and ELAN, told apart by their extensions."""

from collections.abc import Sequence
from pathlib import Path

from tussis.engine.base.errors import TussisError
from tussis.engine.projects.region_files import audacity, elan, praat
from tussis.engine.projects.store import Region
from tussis.engine.storage.files import check_input, check_output, replacing
from tussis.engine.tables.text_file import LARGEST_TEXT_BYTES
from tussis.engine.words.language import tr

_FORMATS = {".txt": audacity, ".textgrid": praat, ".eaf": elan}


def read_regions(path: Path) -> list[Region]:
    if path.suffix.lower() not in _FORMATS:
        raise TussisError(
            tr("{path}: is not Audacity labels (.txt), a Praat TextGrid or an ELAN file (.eaf).", path=path)
        )
    check_input(path, LARGEST_TEXT_BYTES)
    regions: list[Region] = _FORMATS[path.suffix.lower()].read(path)
    for region in regions:
        if not region.is_possible:
            raise TussisError(
                tr(
                    "{path}: the region “{label}” runs from {start:g} to {stop:g} s.",
                    path=path,
                    label=region.label,
                    start=region.start,
                    stop=region.stop,
                )
            )
    return regions


def write_regions(path: Path, regions: Sequence[Region], audio: Path, seconds: float) -> None:
    check_output(path, [audio], tuple(_FORMATS))
    with replacing(path) as scratch:
        _FORMATS[path.suffix.lower()].write(scratch, regions, audio, max([seconds, *(each.stop for each in regions)]))
