"""Sounds as a station's microphone hears them, and visits to fill its records."""

from datetime import date, timedelta

import numpy as np

from tests.sounds import cough, write
from tussis.engine.audio.clip import Clip
from tussis.engine.datasets.dataset import Source
from tussis.engine.jobs.job import Job
from tussis.engine.kiosk.listener import Listener
from tussis.engine.kiosk.own_sound import Levels
from tussis.engine.kiosk.visits import ASSESSED, DECLINED, NOT_ASSESSED, OUTCOMES, Visit, Visits, VisitScore, plain_code
from tussis.engine.screening.steps import COUGH_STEP
from tussis.engine.training.recipe import read_recipe
from tussis.engine.training.train import About, train_model

TEST_COUGH_DB, ROOM_DB = -20, -72


def at_level(clip, decibels):
    """Of its loudest 20 ms."""
    size = clip.rate // 50
    loudest = clip.samples[: len(clip.samples) // size * size].reshape(-1, size).var(axis=1).max()
    return Clip((clip.samples * 10 ** (decibels / 20) / np.sqrt(loudest)).astype(np.float32), clip.rate)


def in_room(*parts, room_db=ROOM_DB, seconds=22):
    """Each part is a time and a clip."""
    rate = parts[0][1].rate if parts else 16_000
    samples = np.random.default_rng(0).normal(0, 10 ** (room_db / 20), round(seconds * rate)).astype(np.float32)
    for time, clip in parts:
        sound = clip.at_rate(rate).samples
        samples[round(time * rate) :][: len(sound)] += sound
    return Clip(samples.clip(-1, 1), rate)


def listen(stream, step=COUGH_STEP, test_cough_db=TEST_COUGH_DB, block=4000, room_db=ROOM_DB):
    listener = Listener(step, stream.rate, Levels(room_db, test_cough_db))
    blocks = np.split(stream.samples, range(block, len(stream.samples), block))
    return next(filter(None, map(listener.hear, blocks)))


def some_visits(station, count, seed=0, days=60):
    """They end in every way, up to today. Those with a laboratory result are ranked by a model that is fairly good."""
    random = np.random.default_rng(seed)
    for number in range(count):
        code, day = plain_code(f"CD{number:04}"), date.today() - timedelta((count - 1 - number) * days // count)
        outcome, ill = random.choice(OUTCOMES, p=[0.7, 0.1, 0.14, 0.05, 0.01]), bool(random.random() < 0.4)
        if outcome == ASSESSED:
            score = VisitScore(station.models[0], "covid-cough", "covid", ill + random.normal(), "raised", 0.25, 0.1)
            symptoms, results = ["fever"] * bool(random.random() < 0.2 + ill / 2), {"covid": ill}
            yield Visit(code, ASSESSED, [score], day, symptoms=symptoms, laboratory=results if number % 3 else {})
        else:
            unusable = ["cough", "vowel"] * bool(outcome == NOT_ASSESSED)
            yield Visit(
                code, str(outcome), [], day, step="consent" if outcome == DECLINED else "cough", unusable=unusable
            )


def store(visits, visit):
    visits.add(visit)
    for name, positive in visit.laboratory.items():
        visits.set_result(visit.code, name, positive)


def keep_recordings(count, *, audible=True, first=0):
    """Two a day, up to today. Every second visitor is ill, which is `audible` as a brighter cough."""
    with Visits.open() as visits, visits.transaction():
        for number in range(first, first + count):
            ill, day = number % 2 == 0, date.today() - timedelta((first + count - 1 - number) // 2)
            kept = {"cough": cough(5000 + number, bright=ill and audible, bursts=2)}
            store(visits, Visit(plain_code(f"K{number:05}"), ASSESSED, [], day, kept, 99, laboratory={"covid": ill}))


def model_at_chance(recipe):
    """Its labels have nothing to do with its recordings."""
    folder, rows = recipe.parent / "chance", ["file,covid"]
    for number in range(30):
        write(folder / f"{number}.wav", cough(100 + number, bright=number % 4 < 2, bursts=2))
        rows.append(f"{number}.wav,{number % 2}")
    (folder / "labels.csv").write_text("\n".join(rows))
    source = Source(table=folder / "labels.csv", label="covid")
    return train_model(source, read_recipe(str(recipe)), About(name="guess"), 0, Job(workers=0)).model
