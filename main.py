"""With no arguments, opens the window. With any, runs the command line."""

import os
import sys

from gui.start import open_window


def limit_library_threads() -> None:
    """Jobs fill the cores with clips and fits, so the libraries' own threads would only get in each other's way."""
    for library in ("OMP_NUM", "OPENBLAS_NUM", "MKL_NUM", "VECLIB_MAXIMUM"):
        os.environ[f"{library}_THREADS"] = "1"


def main() -> None:
    limit_library_threads()
    if sys.argv[1:]:
        from engine.cli.app import run

        run(sys.argv[1:], lambda: open_window(kiosk=True))
    else:
        sys.exit(open_window())


if __name__ == "__main__":
    main()
