"""Tussis beside other tools, on the same real recordings: python -m tests.benchmarks.peers DATA

The outputs must agree, or the run fails. timm and nkululeko are run by the Python given as --peers.
"""

import argparse
import tempfile
import warnings
from pathlib import Path

from tests.benchmarks.papers import markdown
from tests.benchmarks.peers import coughs, experiment, learning, networks, recording, smile

GROUPS = {
    "coughs": coughs,
    "recording": recording,
    "smile": smile,
    "networks": networks,
    "learning": learning,
    "experiment": experiment,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--peers", type=Path, help="The Python of an environment with timm and nkululeko.")
    parser.add_argument("--only", nargs="+", choices=GROUPS, default=list(GROUPS))
    options = parser.parse_args()
    warnings.simplefilter("ignore")
    table = [["Job", "Peer", "Peer, s", "Tussis, s", "Ratio", "Target"]]
    for name in options.only:
        with tempfile.TemporaryDirectory() as scratch:
            for race in GROUPS[name].races(options.data.resolve(), Path(scratch), options.peers):
                ratio = race.peer_seconds / race.own_seconds
                times = [f"{race.peer_seconds:.3g}", f"{race.own_seconds:.3g}"]
                table.append([race.title, race.peer, *times, f"{ratio:.1f}", f"{race.target:g}"])
    print(markdown(table))


if __name__ == "__main__":
    main()
