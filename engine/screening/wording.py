"""The sentences of a result, the same in the window, its PDF and the terminal."""

from engine.conditions import condition
from engine.models.card import Card
from engine.screening.likelihood import Likelihood

ADVICE = (
    "This is not a diagnosis, and it cannot rule anything out. If you have symptoms, or were close to someone who is "
    "ill, take a test whatever it says. If you have trouble breathing or chest pain, seek medical care now."
)
NOT_A_DEVICE = "Tussis is not a medical device."
UNPROVEN_ELSEWHERE = "Its accuracy with another microphone or another population is unproven."
NOT_BETTER_THAN_CHANCE = "not shown to be better than chance"
FIGURES_EXPLAINED = "For AUC and UAR, 0.50 is a coin toss and 1.00 is perfect. The brackets hold the 95% interval."
MEMBERS_EXPLAINED = "Each member scores from 0 to 1, and 0.50 leans neither way. These are not your chances."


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
