"""The download's program. It is `sys.executable` too, so it answers as Python to its children."""

import os
import runpy
import sys
from getopt import getopt
from io import FileIO, TextIOWrapper

if sys.platform == "linux":
    # The browser must not load our libraries. A child of our own then has to find them afresh.
    os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG", "")
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"

if sys.argv[1:2] in (["-u"], ["-P"], ["-I"]):
    flags, sys.argv[1:] = getopt(sys.argv[1:], "uPISm:c:")
    given = dict(flags)
    if "-u" in given:
        sys.stdout = TextIOWrapper(FileIO(1, "w", closefd=False), write_through=True)
    if "-m" in given:
        runpy.run_module(given["-m"], run_name="__main__")
    else:
        exec(given["-c"])
elif sys.argv[1:]:
    from stacko.cli import main

    main()
else:
    from stacko.cli.double_click import double_click

    sys.exit(double_click())
