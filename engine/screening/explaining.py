"""A conclusion in words, the same in the window and its PDF."""

from collections.abc import Mapping

from tussis.engine.models.kinds import AnyCard
from tussis.engine.screening import wording
from tussis.engine.screening.conclusions import Conclusion
from tussis.engine.words.conditions import SYMPTOM_ANSWERS, sound_name
from tussis.engine.words.language import tr, translatable

_AFTER = {
    "cough": translatable("After your cough"),
    "vowel": translatable("After your voice"),
    "speech": translatable("After your voice"),
}


def meaning(conclusion: Conclusion, prevalences: Mapping[str, float]) -> str:
    if conclusion.self_reported:
        return tr(wording.HAS_A_COLD)
    return wording.meaning(conclusion.results[0].card, conclusion.likelihood(prevalences))


def stages(conclusion: Conclusion, prevalences: Mapping[str, float]) -> list[tuple[str, float]]:
    """The figure before this check, and after each thing that it rests on."""
    found, answers, sound = conclusion.likelihood(prevalences), conclusion.answers, conclusion.sound
    return [
        (tr("Before this check"), found.prevalence),
        *([(tr("After your answers"), answers.likelihood(prevalences).probability)] if answers else []),
        *([(_after(sound.card.sound), found.probability)] if sound else []),
    ]


def _after(sound: str) -> str:
    if SYMPTOM_ANSWERS in sound:
        return tr("After your sounds and answers")
    return tr("After your sounds") if ", " in sound else tr(_AFTER.get(sound, translatable("After your recording")))


def accuracy(conclusion: Conclusion) -> str:
    figures, joint = conclusion.figures, conclusion.joint_figures
    sentences = [
        tr("AUC {auc}, UAR {uar}.", auc=figures.auc, uar=figures.uar),
        tr(
            "In its study, given one person with it and one without, this check picked the right one {times} times in "
            "100. Guessing gets 50.",
            times=round(100 * figures.auc.value),
        ),
    ]
    sentences += [rests_on(each.card) for each in conclusion.results if each.given]
    if figures.auc.low <= 0.5:
        sentences.append(tr("It is not shown to be better than guessing."))
    if joint and joint.gain.low <= 0:
        sentences.append(tr("The cough is not shown to add anything to the answers."))
    return " ".join(sentences)


def rests_on(card: AnyCard) -> str:
    """For a model of several parts."""
    return tr("This result and its figures rest on: {parts}.", parts=sound_name(card.sound))
