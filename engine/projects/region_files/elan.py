"""ELAN's annotation format. Times are whole milliseconds."""

from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, ParseError, SubElement, indent, parse

from tussis.engine.base.errors import TussisError
from tussis.engine.projects.region_files.tiers import into_tiers
from tussis.engine.projects.store import Region
from tussis.engine.storage.failures import unreadable
from tussis.engine.storage.spreadsheet import as_xml
from tussis.engine.words.language import tr

_SCHEMA = {
    "xmlns:xsi": "http://www.w3.org/2001/XMLSchema-instance",
    "xsi:noNamespaceSchemaLocation": "http://www.mpi.nl/tools/elan/EAFv3.0.xsd",
}


def read(path: Path) -> list[Region]:
    try:
        document = parse(path).getroot()
        if document.tag != "ANNOTATION_DOCUMENT":
            raise ValueError("another kind of XML")
        return _regions(document)
    except OSError as error:
        raise unreadable(path, error) from error
    except (ParseError, LookupError, ValueError, RecursionError) as error:
        raise TussisError(tr("{path}: is not an ELAN file, or is damaged.", path=path)) from error


def write(path: Path, regions: Sequence[Region], audio: Path, _seconds: float) -> None:
    date = datetime.now().astimezone().isoformat(timespec="seconds")
    document = Element("ANNOTATION_DOCUMENT", _SCHEMA, AUTHOR="", DATE=date, FORMAT="3.0", VERSION="3.0")
    header = SubElement(document, "HEADER", MEDIA_FILE="", TIME_UNITS="milliseconds")
    kind = "audio/x-wav" if audio.suffix.lower() == ".wav" else "audio/*"
    SubElement(header, "MEDIA_DESCRIPTOR", MEDIA_URL=audio.absolute().as_uri(), MIME_TYPE=kind)
    slots = SubElement(document, "TIME_ORDER")

    def slot(seconds: float) -> str:
        name = f"ts{len(slots) + 1}"
        SubElement(slots, "TIME_SLOT", TIME_SLOT_ID=name, TIME_VALUE=str(round(seconds * 1000)))
        return name

    for name, members in into_tiers(regions).items():
        tier = SubElement(document, "TIER", LINGUISTIC_TYPE_REF="default", TIER_ID=as_xml(name))
        for region in members:
            ends = {"TIME_SLOT_REF1": slot(region.start), "TIME_SLOT_REF2": slot(region.stop)}
            span = SubElement(
                SubElement(tier, "ANNOTATION"), "ALIGNABLE_ANNOTATION", ends, ANNOTATION_ID=f"a{len(slots) // 2}"
            )
            SubElement(span, "ANNOTATION_VALUE").text = as_xml(region.label)
    SubElement(document, "LINGUISTIC_TYPE", LINGUISTIC_TYPE_ID="default", TIME_ALIGNABLE="true")
    indent(document)
    ElementTree(document).write(path, encoding="utf-8", xml_declaration=True)


def _regions(document: Element) -> list[Region]:
    times = _slot_times(document)
    annotations = {each.attrib["ANNOTATION_ID"]: each for each in document.iterfind("TIER/ANNOTATION/*")}

    def span(annotation: Element) -> tuple[float, float]:
        """An annotation that only refers to another takes its times."""
        if "ANNOTATION_REF" in annotation.attrib:
            return span(annotations[annotation.attrib["ANNOTATION_REF"]])
        return times[annotation.attrib["TIME_SLOT_REF1"]], times[annotation.attrib["TIME_SLOT_REF2"]]

    return [
        Region(*span(each), each.findtext("ANNOTATION_VALUE", ""), tier.attrib["TIER_ID"])
        for tier in document.iterfind("TIER")
        for each in tier.iterfind("ANNOTATION/*")
    ]


def _slot_times(document: Element) -> dict[str, float]:
    """As ELAN shows them: slots with no time share out that between the timed ones around them in their tier."""
    slots = document.findall("TIME_ORDER/TIME_SLOT")
    times = {s.attrib["TIME_SLOT_ID"]: float(s.attrib["TIME_VALUE"]) for s in slots if "TIME_VALUE" in s.attrib}
    for tier in document.iterfind("TIER"):
        spans = tier.iterfind("ANNOTATION/ALIGNABLE_ANNOTATION")
        following = {each.attrib["TIME_SLOT_REF1"]: each.attrib["TIME_SLOT_REF2"] for each in spans}
        for start in [slot for slot in following if slot in times]:
            chain = [start, following.pop(start)]
            while chain[-1] not in times and chain[-1] in following:
                chain.append(following.pop(chain[-1]))
            step = (times.get(chain[-1], times[start]) - times[start]) / (len(chain) - 1)
            for place, slot in enumerate(chain):
                times.setdefault(slot, times[start] + place * step)
    latest = 0.0
    for each in slots:
        latest = times.setdefault(each.attrib["TIME_SLOT_ID"], latest)
    origin = _media_origin(document)
    return {name: (time + origin) / 1000 for name, time in times.items()}


def _media_origin(document: Element) -> int:
    """Where in the sound file the annotations' time starts. A video beside it can have another."""
    media = document.findall("HEADER/MEDIA_DESCRIPTOR")
    sounds = [each for each in media if each.get("MIME_TYPE", "").startswith("audio")]
    return next((int(each.get("TIME_ORIGIN", 0)) for each in sounds + media), 0)
