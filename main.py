"""With no arguments, opens the window. With any, runs the command line."""

from tussis.__main__ import main

if __name__ == "__main__":
    main()
