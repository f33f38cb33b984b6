"""With no arguments, opens the window. With any, runs the command line."""

import sys

from gui.start import open_window


def main() -> None:
    if sys.argv[1:]:
        from engine.cli.app import run

        run(sys.argv[1:], lambda: open_window(kiosk=True))
    else:
        sys.exit(open_window())


if __name__ == "__main__":
    main()
