"""The program: the window, or with arguments the command line."""

import os
import sys

from tussis.gui.start import open_window

_INTERRUPTED = 130


def limit_library_threads() -> None:
    """Jobs fill the cores with clips and fits, so the libraries' own threads would only get in each other's way."""
    for library in ("OMP_NUM", "OPENBLAS_NUM", "MKL_NUM", "VECLIB_MAXIMUM"):
        os.environ[f"{library}_THREADS"] = "1"


def provide_streams() -> None:
    """A windowed build has none, and neither has a program whose output was closed."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115


def main() -> None:
    provide_streams()
    limit_library_threads()
    try:
        _run_command() if sys.argv[1:] else sys.exit(open_window())
    except (KeyboardInterrupt, SystemExit) as ending:
        if getattr(ending, "code", _INTERRUPTED) != _INTERRUPTED:
            raise
        print("tussis: interrupted.", file=sys.stderr, flush=True)
        # Python would wait for every thread, even one that is minutes from the end of a fit.
        os._exit(_INTERRUPTED)


def _run_command() -> None:
    from tussis.engine.cli.app import run
    from tussis.engine.cli.desktop import Desktop
    from tussis.gui.system_libraries import check_window

    run(None, Desktop(lambda: open_window(kiosk=True), check_window))


if __name__ == "__main__":
    main()
