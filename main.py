"""With no arguments, opens the window. With any, runs the command line."""

import sys


def main() -> None:
    if sys.argv[1:]:
        from engine.cli.app import run

        run(sys.argv[1:])
    else:
        from gui.start import open_window

        sys.exit(open_window())


if __name__ == "__main__":
    main()
