"""The bundle's program. Beside main.py, PyInstaller would find the clone's package before the installed one."""

from tussis.__main__ import main

main()
