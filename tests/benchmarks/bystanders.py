"""Whose coughs the kiosk takes: python -m tests.benchmarks.bystanders DATA

Real coughs that the sound classifier never heard are played in a simulated room, at levels around the test cough's.
"""

import sys
from pathlib import Path

import numpy as np
from scipy.stats import spearmanr

from bundled_models.sounds.recordings import read_recordings
from tests.kiosks import TEST_COUGH_DB, at_level, in_room, listen
from tests.rooms import echoing, living_room
from tussis.engine.jobs.job import Job
from tussis.engine.kiosk.attempt import judge
from tussis.engine.models.library import Library
from tussis.engine.screening.screen import screen_clip


def main(data):
    job, model = Job(workers=0), Library.load().find("covid-cough")
    clips = [
        each.clip for each in read_recordings(data, Job()) if each.kept_aside and each.group == "Coswara heavy coughs"
    ]

    def attempt(*parts):
        return judge(listen(in_room(*parts)), "cough", [model], job)

    def measure(pair):
        own = at_level(living_room(pair[0]), TEST_COUGH_DB)
        if not (on_screen := screen_clip(in_room((1, own)), [model], job, "cough").results):
            return None
        other = at_level(echoing((5.5, 4.2, 2.6), 0.4, 3, pair[1]), TEST_COUGH_DB - 11)
        alone, beside = attempt((1, own)), attempt((1, other), (1.5 + other.seconds, own))
        return (
            on_screen[0].score,
            alone.results[0].score if alone.results else np.nan,
            bool(attempt((1, at_level(own, TEST_COUGH_DB - 6))).results),
            bool(attempt((1, other)).results),
            beside.coughs > alone.coughs > 0,
        )

    short = [clip for clip in clips if clip.seconds < 7]
    rows = np.array(list(filter(None, Job().map(measure, list(zip(short, np.roll(short, 1), strict=True)), ""))))
    taken = ~np.isnan(rows[:, 1])
    print(f"{len(rows)} people whose cough Screen scores in this room.")
    print(f"Taken at the test cough's level: {taken.sum()}, and 6 dB below: {rows[:, 2].sum():.0f}.")
    print(f"Rank correlation with Screen's scores: {spearmanr(rows[taken, :2])[0]:.2f}.")
    print(f"A bystander 11 dB below is taken alone: {rows[:, 3].sum():.0f}; adds to the count: {rows[:, 4].sum():.0f}.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
