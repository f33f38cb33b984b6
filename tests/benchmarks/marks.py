"""How many altered copies the marks find, and how many strangers: python -m tests.benchmarks.marks DATA"""

import sys
from contextlib import suppress
from pathlib import Path

import numpy as np

from tests.rooms import living_room
from tussis.engine.audio.activity import activity
from tussis.engine.audio.clip import Clip
from tussis.engine.audio.files import find_recordings, read_clip
from tussis.engine.audio.marks import alike, sound_marks
from tussis.engine.base.errors import TussisError
from tussis.engine.rooms.effects import coded

FOLDERS = ("coswara/cough-heavy", "covid19-cough", "coswara/vowel-a", "voiced", "coswara/counting-normal")
TRIED = 30


def quieter(clip):
    return Clip(np.round(clip.samples * 3277) / np.float32(32768), clip.rate)


def trimmed(clip):
    """To the sound, less its first third."""
    start, stop = activity(clip).spans.ravel()[[0, -1]] * clip.rate
    return Clip(clip.samples[round(start + (stop - start) / 3) : round(stop)], clip.rate)


CHANGES = {
    "20 dB quieter": quieter,
    "Trimmed": trimmed,
    "mp3, 64 kbit/s": lambda clip: coded(clip, "libmp3lame", 64_000),
    "All three": lambda clip: coded(quieter(trimmed(clip)), "libmp3lame", 64_000),
    "Opus, 24 kbit/s": lambda clip: coded(clip, "libopus", 24_000),
    "Through a room": living_room,
}


def main(data):
    print("| Recordings | " + " | ".join(CHANGES) + " |\n|---" + "|---" * len(CHANGES) + "|")
    for folder in FOLDERS:
        clips = []
        for path in find_recordings([data / folder])[::-1]:
            with suppress(TussisError):
                if len(clips) < TRIED and (clip := read_clip(path)).samples.std() > 0.003:
                    clips.append(clip)
        known = list(map(sound_marks, clips))
        pairs = (alike([sound_marks(change(clip)) for clip in clips], known) for change in CHANGES.values())
        print(f"| {len(clips)} of {folder} | " + " | ".join(str(sum(a == b for a, b in each)) for each in pairs) + " |")
    marks = {}
    for path in find_recordings([data]):
        with suppress(TussisError):
            marks.setdefault((clip := read_clip(path)).fingerprint(), (path.relative_to(data), sound_marks(clip)))
    paths, known = zip(*marks.values(), strict=True)
    print(f"Pairs among {len(paths)} recordings that differ bit for bit:")
    print(*(f"{paths[a]} {paths[b]}" for a, b in alike(known, known) if a < b), sep="\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
