"""The conditions and sounds that Tussis has words for. A model may name any other."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Condition:
    title: str
    in_sentence: str
    """Completes "people with this result have …"."""
    prevalence: float = 0.05


_KNOWN = {
    "covid": Condition("COVID-19", "COVID-19", 0.05),
    "cold": Condition("Cold symptoms, from any cause", "cold symptoms", 0.10),
}
SOUNDS = ("cough", "vowel", "speech")
"""Those that the sound classifier knows."""
SYMPTOM_ANSWERS = "symptom answers"


def condition(name: str) -> Condition:
    return _KNOWN.get(name) or Condition(name[:1].upper() + name[1:], name)


def sound_family(name: str) -> str:
    """Coswara's "cough-heavy" is a cough, "vowel-a" a vowel and "counting-fast" speech."""
    first = name.replace("_", "-").replace(" ", "-").split("-")[0].removesuffix("s")
    return "speech" if first == "counting" else first if first in SOUNDS else name
