"""The conditions and sounds that Tussis has words for. A model may name any other."""

from dataclasses import dataclass

from tussis.engine.words.language import capital, tr, translatable


@dataclass(frozen=True)
class Condition:
    title: str
    in_sentence: str
    """Completes "people with this result have …"."""
    prevalence: float = 0.05


_KNOWN = {
    "covid": Condition("COVID-19", "COVID-19", 0.05),
    "cold": Condition(translatable("Cold symptoms, from any cause"), translatable("cold symptoms"), 0.10),
}
SOUNDS = (translatable("cough"), translatable("vowel"), translatable("speech"))
"""Those that the sound classifier knows."""
ANY_SOUND = "any"
"""What a model listens to whose recordings are of all sorts."""
SYMPTOM_ANSWERS = translatable("symptom answers")


def condition(name: str) -> Condition:
    """In the current language. A name of the user's own stays as it is."""
    if known := _KNOWN.get(name):
        return Condition(tr(known.title), tr(known.in_sentence), known.prevalence)
    return Condition(capital(name), name)


def sound_name(sound: str) -> str:
    """Or those of a model's parts."""
    if sound == ANY_SOUND:
        return tr("any sound")
    return ", ".join(
        tr(each) if each in (*SOUNDS, "breathing", SYMPTOM_ANSWERS) else each for each in sound.split(", ")
    )


def sound_family(name: str) -> str:
    """Coswara's "cough-heavy" is a cough, "vowel-a" a vowel and "counting-fast" speech."""
    first = name.replace("_", "-").replace(" ", "-").split("-")[0].removesuffix("s")
    return "speech" if first == "counting" else first if first in SOUNDS else name


def is_sound(name: str, wanted: str) -> bool:
    """Also "breathing-deep" is breathing."""
    return wanted in (name, sound_family(name), name.replace("_", "-").replace(" ", "-").split("-")[0])
