"""Trains the classifier of sounds, measures it by cross-validation, and writes it with its card."""

from collections import Counter
from pathlib import Path
from typing import NamedTuple

import numpy as np

from bundled_models.sounds.figures import Heard, Outcome, choose_thresholds, details, headlines
from bundled_models.sounds.imitations import imitations
from bundled_models.sounds.lessons import Lesson, lesson_of
from bundled_models.sounds.network import train_network
from bundled_models.sounds.noises import generated_background, generated_noise
from bundled_models.sounds.recordings import LabelledSound, deal, read_recordings
from bundled_models.sounds.scenes import Scenes
from bundled_models.sounds.trials import trials_of
from tussis.engine.jobs.job import Job
from tussis.engine.sounds.card import CARD_FILE, FOLDER, GRAPH_FILE, SoundCard
from tussis.engine.sounds.classifier import Classifier
from tussis.engine.storage.files import replacing


class Effort(NamedTuple):
    steps: int = 8000
    noises: int = 1500
    backgrounds: int = 200


_FULL_EFFORT = Effort()
_SEED = 0
_STRANGERS = (("DCASE 2016",), ("ESC-10", "VOICED"), ("LibriSpeech", "covid19-cough"))
"""The corpora that each fold's network never hears."""
_SETTINGS_TRIED = 35
_METHOD = (
    "Three folds, split by person or source clip. Each fold's network also goes without one or two whole corpora, and "
    "takes its thresholds from recordings that it is not tested on. The bundled network was then trained on all "
    "corpora, less a tenth of their recordings."
)
_CAVEATS = [
    "Nearly all its coughs were deliberate, and close to the microphone. It has not been measured on a sleeping "
    "person, a child or a real night.",
    "It cannot tell who coughed. A cough from a partner or a television is counted too.",
    "A cough during speech that is as loud, or louder, is often missed.",
    "The figures for counting come from one corpus of short clips. Their echo is simulated.",
    "It learned laughter, throat clearing and door slams from 35 clips of one microphone, and sneezes from 25. "
    "Snoring and music were only generated.",
    "The other corpora of coughs label whole clips. The onsets that it learned there are model-labelled.",
    "Four of the seven corpora name no speakers, so there one person may lie on both sides of a split.",
    "The only vowel in training is “aah”.",
]
_CREDITS = [
    "COUGHVID (Orlandic, Teijeiro and Atienza 2021), with the coughs marked by Roneel Sharan (2023), CC BY 4.0.",
    "Project Coswara, IISc Bangalore (Sharma et al., Interspeech 2020), CC BY 4.0.",
    "The covid19-cough dataset, github.com/covid19-cough/dataset, CC0.",
    "DCASE 2016 task 2 (Grégoire Lafay, IRCCYN), CC BY 3.0.",
    "LibriSpeech (Panayotov et al. 2015), CC BY 4.0.",
    "VOICED (Cesari et al. 2018; PhysioNet), ODC-By 1.0.",
    "ESC-10 (Piczak 2015), CC BY 3.0. Its clips' authors are listed at github.com/karoldvl/ESC-10.",
]


def rebuild_sound_classifier(data: Path, job: Job, folder: Path = FOLDER, effort: Effort = _FULL_EFFORT) -> str:
    recordings = read_recordings(data, job)
    lessons, generated = _lessons(recordings, effort, job)
    folds = deal(recordings, len(_STRANGERS), _SEED)
    unheard = [
        [each for each, own in zip(recordings, folds, strict=True) if own == fold or each.corpus in strangers]
        for fold, strangers in enumerate(_STRANGERS)
    ]

    def train(without: list[LabelledSound]) -> bytes:
        left_out = set(without)
        taught = [lesson for each in recordings if each not in left_out for lesson in lessons[each]]
        return train_network(Scenes(taught + generated, _SEED), effort.steps, _SEED, job.silent()).export()

    kept_aside = [each for each in recordings if each.kept_aside]
    graph, *fold_graphs = job.map(train, [kept_aside, *unheard], "Training four networks")

    def hear(fold: int) -> list[Heard]:
        classifier = Classifier(fold_graphs[fold])
        trials = trials_of(unheard[fold], _SEED)
        return [Heard(each, classifier.hear(each.clip), each.recording.corpus in _STRANGERS[fold]) for each in trials]

    heard = list(job.map(hear, range(len(_STRANGERS)), "Measuring"))
    outcomes = []
    for tested, recordings_tested in zip(heard, map(set, unheard), strict=True):
        others = [each for fold in heard for each in fold if each.trial.recording not in recordings_tested]
        thresholds = choose_thresholds(others)
        outcomes += [Outcome.of(each, thresholds) for each in tested]
    card = SoundCard(
        thresholds=choose_thresholds([each for fold in heard for each in fold]),
        method=_METHOD,
        trained_on=Counter(each.group for each in recordings if not each.kept_aside),
        headlines=headlines(outcomes),
        details=details(outcomes),
        settings_tried=_SETTINGS_TRIED,
        caveats=_CAVEATS,
        credits=_CREDITS,
    )
    with replacing(folder / CARD_FILE) as card_file, replacing(folder / GRAPH_FILE) as graph_file:
        graph_file.write_bytes(graph)
        card_file.write_text(card.model_dump_json(indent=1) + "\n", encoding="utf-8")
    return "\n".join(f"{each.title}: {each}" for each in card.headlines)


def _lessons(
    recordings: list[LabelledSound], effort: Effort, job: Job
) -> tuple[dict[LabelledSound, list[Lesson]], list[Lesson]]:
    """Each recording's own with those of its imitations, and those of generated sounds."""

    def of_recording(row: int) -> list[Lesson]:
        random = np.random.default_rng((_SEED, row))
        return [lesson_of(each, random) for each in (recordings[row], *imitations(recordings[row], random))]

    def generate(number: int) -> Lesson:
        random = np.random.default_rng((_SEED, len(recordings) + number))
        if number < effort.noises:
            return lesson_of(LabelledSound(generated_noise(random), "generated noises"), random)
        return lesson_of(LabelledSound(generated_background(random), "generated backgrounds"), random)

    own = dict(zip(recordings, job.map(of_recording, range(len(recordings)), "Altering sounds"), strict=True))
    return own, list(job.map(generate, range(effort.noises + effort.backgrounds), "Generating sounds"))
