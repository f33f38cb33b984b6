"""Trains the bundled models again, in place: uv run --extra train packaging/rebuild.py DATA [--only NAME]"""

import argparse
import sys
from pathlib import Path

from tussis.__main__ import limit_library_threads
from tussis.engine.base.errors import TussisError


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="The folder that holds the corpora.")
    parser.add_argument("--only", action="append", help="Rebuild just this model. Repeat for several.")
    given = parser.parse_args()
    # Before numpy loads.
    limit_library_threads()
    from bundled_models.bundle import builders
    from tussis.engine.cli.terminal import print_paragraphs, terminal_job

    found = builders(given.data)
    if unknown := set(given.only or []) - set(found):
        parser.error(f"--only {min(unknown)}: choose from {', '.join(found)}.")
    for name in given.only or found:
        with terminal_job() as job:
            outcome = found[name](job)
        print_paragraphs([f"{name}: {outcome}"])


if __name__ == "__main__":
    try:
        main()
    except TussisError as error:
        sys.exit(str(error))
