"""Trains the classifier of sounds, measures it by cross-validation, and writes it with its card."""

from collections import Counter, defaultdict
from pathlib import Path

import numpy as np

from engine.jobs import Job
from engine.sounds.card import CARD_FILE, FOLDER, GRAPH_FILE, SoundCard
from engine.sounds.classifier import Classifier
from engine.sounds.detection import interpret
from engine.storage import replacing
from engine.training.sounds.figures import HEADLINES, Outcome, choose_threshold, measure, measure_bandwidth
from engine.training.sounds.network import train_network
from engine.training.sounds.noises import generated_noise
from engine.training.sounds.recordings import Recording, deal, read_recordings
from engine.training.sounds.scenes import Piece, Scenes, pieces_of
from engine.training.sounds.trials import Trial, run_trials

_SEED = 0
_FOLDS = 3
_STEPS = 2000
_GENERATED_NOISES = 200
_SETTINGS_TRIED = 7
_CAVEATS = [
    "The corpora label whole clips. Where events start and stop is model-labelled, and its accuracy is not measured.",
    "The telephone corpus names no speakers, so one caller may lie on both sides of a split.",
    "Laughter, throat clearing and music are in none of the corpora, and may pass for a cough or a vowel.",
    "The settings and the rules for events were chosen on the first fold, which the figures include.",
    "The only vowel in training is “aah”.",
]
_CREDITS = [
    "Project Coswara, IISc Bangalore (Sharma et al., Interspeech 2020), CC BY 4.0.",
    "The covid19-cough dataset, github.com/covid19-cough/dataset, CC0.",
    "LibriSpeech (Panayotov et al. 2015), CC BY 4.0.",
    "ESC-10 (Piczak 2015), CC BY 3.0. Its clips' authors are listed at github.com/karoldvl/ESC-10.",
]


def rebuild_sound_classifier(data: Path, job: Job, folder: Path = FOLDER, steps: int = _STEPS) -> str:
    recordings = read_recordings(data, job)
    random = np.random.default_rng(_SEED)
    noises = [Recording(generated_noise(random), "generated noises", "") for _ in range(_GENERATED_NOISES)]
    pieces = _pieces(recordings + noises, job)

    def train(among: list[Recording], stage: str) -> bytes:
        by_group: dict[str, list[Piece]] = defaultdict(list)
        for recording in among + noises:
            by_group[recording.group] += pieces[recording]
        return train_network(Scenes(by_group, _SEED), steps, _SEED, job, stage).export()

    folds = deal(recordings, _FOLDS, _SEED)
    trials = []
    for fold in range(_FOLDS):
        seen, unseen = ([recordings[row] for row in np.flatnonzero(side)] for side in (folds != fold, folds == fold))
        classifier = Classifier(train(seen, f"Training the sound classifier, fold {fold + 1} of {_FOLDS}"))
        trials.append(list(run_trials(classifier, unseen, _SEED, job)))
    card = SoundCard(
        cough_threshold=choose_threshold([trial for fold in trials for trial in fold]),
        method=f"{_FOLDS}-fold cross-validation by person or source clip. Each fold's cough threshold comes from the "
        "other folds' recordings. The bundled network was then trained on all folds.",
        trained_on=Counter(each.group for each in recordings + noises),
        figures=measure(_outcomes(trials)) + measure_bandwidth(recordings, job),
        settings_tried=_SETTINGS_TRIED,
        caveats=_CAVEATS,
        credits=_CREDITS,
    )
    graph = train(recordings, "Training the sound classifier")
    with replacing(folder / CARD_FILE) as card_file, replacing(folder / GRAPH_FILE) as graph_file:
        graph_file.write_bytes(graph)
        card_file.write_text(card.model_dump_json(indent=1) + "\n", encoding="utf-8")
    return "\n".join(str(each) for each in card.figures if each.title in HEADLINES)


def _pieces(recordings: list[Recording], job: Job) -> dict[Recording, list[Piece]]:
    def alter(row: int) -> list[Piece]:
        return pieces_of(recordings[row], np.random.default_rng((_SEED, row)))

    return dict(zip(recordings, job.map(alter, range(len(recordings)), "Altering sounds"), strict=True))


def _outcomes(folds: list[list[Trial]]) -> list[Outcome]:
    outcomes = []
    for tested in folds:
        threshold = choose_threshold([trial for fold in folds if fold is not tested for trial in fold])
        outcomes += [(trial, interpret(trial.hearing, threshold)) for trial in tested]
    return outcomes
