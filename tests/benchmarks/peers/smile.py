"""ComParE, beside the opensmile package."""

import numpy as np
import opensmile

from tests.benchmarks.peers.race import race, unclipped
from tussis.engine.audio.files import AudioFile, read_clip, save_clip
from tussis.engine.features.extraction import View, extract_all
from tussis.engine.features.extractor import Extractor
from tussis.engine.jobs.job import Job, usable_cores

CLIP, FRAMES = View("compare", "clip"), View("compare", "frames")


def functionals(paths):
    return np.vstack(list(Extractor(CLIP, None).each(list(map(AudioFile, paths)), Job())))


def folder_race(title, target, paths):
    def by_package(processes):
        peer = opensmile.Smile("ComParE_2016", num_workers=usable_cores(), multiprocessing=processes)
        return lambda: peer.process_files(list(map(str, paths))).to_numpy()

    return race(
        title, "`opensmile.process_files`", target, lambda: functionals(paths), *map(by_package, (False, True)), runs=2
    )


def races(data, scratch, _):
    # As WAV files, because two MP3 decoders differ in their last bits.
    calls = unclipped(data / "covid19-cough/audio", 100)
    for path in calls:
        save_clip(read_clip(path), scratch / f"{path.stem}.wav")
    yield folder_race("ComParE functionals, 100 telephone coughs", 2, sorted(scratch.glob("*.wav")))
    coughs = unclipped(data / "coswara/cough-heavy", 100)
    yield folder_race("ComParE functionals, 100 coughs of about 6 s", 1.3, coughs)

    clips = list(map(read_clip, coughs[:20]))
    levels = [opensmile.Smile("ComParE_2016", level) for level in opensmile.FeatureLevel]

    def ours(clip):
        found = extract_all([CLIP, FRAMES], clip.samples, clip.rate, Job(workers=0))
        return np.r_[found[CLIP].ravel(), found[FRAMES].ravel()]

    def theirs(clip):
        descriptors, deltas, whole = (each.process_signal(clip.samples, clip.rate).to_numpy() for each in levels)
        return np.r_[whole.ravel(), np.hstack([descriptors, deltas[: len(descriptors)]]).ravel()]

    yield race(
        "Functionals, descriptors and deltas, 20 coughs",
        "Three `opensmile` calls",
        3,
        lambda: np.concatenate(list(map(ours, clips))),
        lambda: np.concatenate(list(map(theirs, clips))),
    )
