"""The sentences of a result, the same in the window, its PDF and the terminal."""

from collections.abc import Sequence

from tussis.engine.models.card import Card
from tussis.engine.models.kinds import AnyCard
from tussis.engine.rooms.acoustics import Acoustics
from tussis.engine.screening.likelihood import Likelihood
from tussis.engine.words.conditions import SYMPTOM_ANSWERS, condition
from tussis.engine.words.language import capital, either, tr, translatable
from tussis.engine.words.phrases import in_words

NOT_A_DIAGNOSIS = translatable("This is not a diagnosis, and it cannot rule anything out.")
WHEN_TO_SEEK_CARE = translatable(
    "Seek medical care now if you have trouble breathing, chest pain, blue lips or confusion, or cough blood. See a "
    "doctor if you get worse, or if a cough lasts three weeks."
)
HAS_A_COLD = translatable(
    "You said that you have a cold. You know that better than a recording can, so there is no figure."
)
_SOUNDS = {"cough": translatable("a cough"), "vowel": translatable("a held “aah”"), "speech": translatable("speech")}
NOT_A_DEVICE = translatable("Tussis is not a medical device.")
SEEK_CARE = translatable("Trouble breathing can be serious. Seek medical care now, or call your emergency number.")
NOT_BETTER_THAN_CHANCE = translatable("not shown to be better than chance")
FIGURES_EXPLAINED = translatable(
    "For AUC and UAR, 0.50 is a coin toss and 1.00 is perfect. The brackets hold the 95% interval."
)
MEMBERS_EXPLAINED = translatable(
    "Each member scores from 0 to 1, and 0.50 leans neither way. These are not your chances."
)
_QUIET_DB, _DRY_SECONDS, _FULL_HZ = 35, 0.5, 5000


def quality(heard: Acoustics) -> str:
    """Of a recording that was good enough to be scored."""
    flaws = {
        tr("some background noise"): heard.noise_db < _QUIET_DB,
        tr("other voices"): (heard.talk_db or _QUIET_DB) < _QUIET_DB,
        tr("some echo"): (heard.echo_seconds or 0) > _DRY_SECONDS,
        tr("little treble"): heard.bandwidth_hz < _FULL_HZ,
    }
    named = ", ".join(flaw for flaw, found in flaws.items() if found)
    return tr("Quality: usable, with {flaws}.", flaws=named) if named else tr("Quality: clear.")


def title(card: Card) -> str:
    name = condition(card.condition).title
    return tr("{name}, from your symptoms alone", name=name) if card.sound == SYMPTOM_ANSWERS else name


def reach(card: AnyCard) -> str:
    """Whom the figures are about, and whom they are not."""
    unproven = tr("Its accuracy with another microphone or another population is unproven.")
    if not isinstance(card, Card):
        return f"{in_words(card.tested_on)} {unproven}"
    if card.sound == SYMPTOM_ANSWERS:
        return " ".join([in_words(card.tested_on), tr("Its accuracy in another population is unproven.")])
    sentences = [in_words(card.tested_on)]
    if card.better_than_chance and not card.headline_beats_chance:
        sentences.append(tr("In ordinary rooms it is not shown to be better than chance."))
    if card.elsewhere:
        aucs = "; ".join(str(figures.auc) for figures in card.elsewhere)
        sentences.append(tr("AUC in other studies: {aucs}.", aucs=aucs))
    last = (
        tr("Little of what it learnt is shown to hold outside its own study, so a recording moves your figure little.")
        if card.transfer and card.transfer.share < 0.5
        else unproven
    )
    return " ".join([*sentences, last])


def in_study(found: Likelihood) -> str:
    """`found` is at the study's own calibration."""
    chance = frequency(found.probability, scale_for(found))
    opening = tr(
        "In the setting of the model's own study, this score would mean {chance}. That does not apply elsewhere.",
        chance=chance,
    )
    return f"{opening} {uncertainty(found)}"


def wrong_sound(heard: str, wanted: Sequence[str]) -> str:
    names = {sound: tr(name) for sound, name in _SOUNDS.items()}
    needed = either([names.get(sound, sound) for sound in wanted])
    opening = (
        tr("This does not sound like {needed}.", needed=needed)
        if heard == "other"
        else tr("This sounds like {heard}, not {needed}.", heard=names.get(heard, heard), needed=needed)
    )
    return " ".join(
        [opening, tr("Record again close to the microphone, in a quiet place with no talk, television or radio.")]
    )


def scale_for(likelihood: Likelihood) -> int:
    """How many people to speak of, so that no figure rounds to nobody or to everybody."""
    nearest_end = min(min(share, 1 - share) for share in (likelihood.probability, likelihood.prevalence))
    whole_prevalence = next((n for n in (100, 1000) if round(likelihood.prevalence * n, 6).is_integer()), 10_000)
    return max(whole_prevalence, 100 if nearest_end >= 0.005 else 1000 if nearest_end >= 0.0005 else 10_000)


def frequency(share: float, scale: int, *, about: bool = True) -> str:
    people = round(share * scale)
    if people == 0:
        return tr("fewer than 1 in {scale:,}", scale=scale)
    if people == scale:
        return tr("over {people:,} in {scale:,}", people=scale - 1, scale=scale)
    return (
        tr("about {people:,} in {scale:,}", people=people, scale=scale)
        if about
        else tr("{people:,} in {scale:,}", people=people, scale=scale)
    )


def meaning(card: Card, likelihood: Likelihood) -> str:
    scale, illness = scale_for(likelihood), condition(card.condition).in_sentence
    before = frequency(likelihood.prevalence, scale, about=False)
    if not card.better_than_chance:
        return tr(
            "This model is not shown to be better than chance, so your recording changes nothing: {before} "
            "people are assumed to have {illness}, before this check and after it.",
            before=before,
            illness=illness,
        )
    after = capital(frequency(likelihood.probability, scale))
    return tr(
        "{after} people with this result have {illness}, against an assumed {before} before this check.",
        after=after,
        illness=illness,
        before=before,
    )


def uncertainty(likelihood: Likelihood) -> str:
    scale = scale_for(likelihood)
    low, high = (frequency(share, scale, about=False) for share in (likelihood.low, likelihood.high))
    return tr("The 95% interval runs from {low} to {high}.", low=low, high=high)
