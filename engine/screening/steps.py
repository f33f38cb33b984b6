"""What a person is asked to record."""

from collections.abc import Sequence
from dataclasses import dataclass

from tussis.engine.models.model import AnyModel
from tussis.engine.words.conditions import sound_name
from tussis.engine.words.language import capital, tr, translatable

# Below full scale. Nine in ten of Coswara's coughs are louder, and over half of its vowels.
_USUAL_SOUND_DB = -22
_FABLE = translatable(
    "The North Wind and the Sun each claimed to be the stronger. While they argued, a traveller came "
    "along the road in a thick coat, and they agreed that whoever got the coat off him would win. The"
    " Wind blew with all his might, but every gust only made the man button it tighter, until at last"
    " the Wind gave up. Then the Sun came out and shone gently, and before long the traveller grew "
    "warm, smiled, and slipped the coat from his shoulders."
)


@dataclass(frozen=True)
class RecordingStep:
    sound: str
    name: str
    title: str
    instruction: str
    longest_seconds: float
    passage: str = ""


COUGH_STEP = RecordingStep(
    "cough",
    translatable("Cough"),
    translatable("Cough a few times"),
    translatable(
        "Find a quiet place away from other people. Hold the microphone about 20 cm from your mouth and a"
        " little to the side, then give three strong coughs."
    ),
    10,
)
_STEPS = (
    COUGH_STEP,
    RecordingStep(
        "breathing",
        translatable("Breathing"),
        translatable("Breathe deeply"),
        translatable("Hold the microphone about 10 cm from your mouth, and breathe deeply in and out five times."),
        30,
    ),
    RecordingStep(
        "vowel",
        translatable("Voice"),
        translatable("Say “aah”"),
        translatable(
            "Take a breath, start recording, and hold one steady “aah” in your normal voice for as long as is"
            " comfortable."
        ),
        15,
    ),
    RecordingStep(
        "speech",
        translatable("Reading"),
        translatable("Read this aloud"),
        translatable("Use your normal voice and pace."),
        60,
        _FABLE,
    ),
)


def steps_for(models: Sequence[AnyModel]) -> list[RecordingStep]:
    """One step for each sound that a model listens to."""
    sounds = {model.card.sound for model in models}
    others = sorted(sounds - {step.sound for step in _STEPS})
    return [
        *(step for step in _STEPS if step.sound in sounds),
        *(
            RecordingStep(
                sound,
                capital(sound_name(sound)),
                tr("Record: {sound}", sound=sound_name(sound)),
                translatable("Make the sound as in the model's training data."),
                30,
            )
            for sound in others
        ),
    ]


def loudest_room(models: Sequence[AnyModel], sound: str) -> float:
    """In dB below full scale: the most background under which a sound of the usual level is still scored."""
    return _USUAL_SOUND_DB - min(model.limits.noise_db for model in models if model.card.sound == sound)
