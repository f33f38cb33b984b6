"""The sentences of a result, the same in the window, its PDF and the terminal."""

from collections.abc import Collection, Sequence

from engine.conditions import SYMPTOM_ANSWERS, condition
from engine.models.card import Card
from engine.screening.likelihood import Likelihood

ADVICE = (
    "This is not a diagnosis, and it cannot rule anything out. If you have symptoms, or were close to someone who is "
    "ill, take a test whatever it says. If you have trouble breathing or chest pain, seek medical care now."
)
_SOUNDS = {"cough": "a cough", "vowel": "a held “aah”", "speech": "speech"}
NOT_A_DEVICE = "Tussis is not a medical device."
SEEK_CARE = "Trouble breathing can be serious. Seek medical care now, or call your emergency number."
NOT_BETTER_THAN_CHANCE = "not shown to be better than chance"
FIGURES_EXPLAINED = "For AUC and UAR, 0.50 is a coin toss and 1.00 is perfect. The brackets hold the 95% interval."
MEMBERS_EXPLAINED = "Each member scores from 0 to 1, and 0.50 leans neither way. These are not your chances."


def advice(symptoms: Collection[str] | None) -> str:
    """It never depends on a score. `symptoms` is None where the questions were skipped."""
    if not symptoms:
        return ADVICE
    urgent = f"{SEEK_CARE} " if "breathing" in symptoms else ""
    return (
        f"{urgent}You reported symptoms, so take a test and keep away from other people, whatever the numbers below "
        "say. They are not a diagnosis, and cannot rule anything out."
    )


def title(card: Card) -> str:
    return condition(card.condition).title + (", from your symptoms alone" if card.sound == SYMPTOM_ANSWERS else "")


def reach(card: Card) -> str:
    """Whom the figures are about, and whom they are not."""
    if card.sound == SYMPTOM_ANSWERS:
        return f"{card.tested_on} Its accuracy in another population is unproven."
    elsewhere = "".join(f" On another collection its AUC was {figures.auc}." for figures in card.elsewhere)
    return f"{card.tested_on}{elsewhere} Its accuracy with another microphone or another population is unproven."


def wrong_sound(heard: str, wanted: Sequence[str]) -> str:
    needed = " or ".join(_SOUNDS.get(sound, sound) for sound in wanted)
    opening = (
        f"This does not sound like {needed}."
        if heard == "other"
        else f"This sounds like {_SOUNDS.get(heard, heard)}, not {needed}."
    )
    return f"{opening} Record again in a quiet place, close to the microphone."


def scale_for(likelihood: Likelihood) -> int:
    """How many people to speak of, so that no figure rounds to nobody or to everybody."""
    nearest_end = min(min(share, 1 - share) for share in (likelihood.probability, likelihood.prevalence))
    whole_prevalence = next((n for n in (100, 1000) if round(likelihood.prevalence * n, 6).is_integer()), 10_000)
    return max(whole_prevalence, 100 if nearest_end >= 0.005 else 1000 if nearest_end >= 0.0005 else 10_000)


def frequency(share: float, scale: int) -> str:
    people = round(share * scale)
    if people == 0:
        return f"fewer than 1 in {scale:,}"
    return f"over {scale - 1:,} in {scale:,}" if people == scale else f"about {people:,} in {scale:,}"


def meaning(card: Card, likelihood: Likelihood) -> str:
    scale, illness = scale_for(likelihood), condition(card.condition).in_sentence
    before = frequency(likelihood.prevalence, scale).removeprefix("about ")
    if not card.better_than_chance:
        return (
            f"This model is {NOT_BETTER_THAN_CHANCE}, so your recording changes nothing: "
            f"{before} people are assumed to have {illness}, before the test and after it."
        )
    after = frequency(likelihood.probability, scale).capitalize()
    return f"{after} people with this result have {illness}, against an assumed {before} before the test."


def uncertainty(likelihood: Likelihood) -> str:
    scale = scale_for(likelihood)
    low, high = (frequency(share, scale).removeprefix("about ") for share in (likelihood.low, likelihood.high))
    return f"The 95% interval runs from {low} to {high}."
