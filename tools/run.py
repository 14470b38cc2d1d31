"""Sets up a checkout and runs a task in it, on any system: `python tools/run.py play`."""

# Any Python must be able to read this file, so that an old one is named and not crashed.
import platform
import sys

OLDEST = (3, 11)

if __name__ == "__main__":
    if sys.version_info < OLDEST:
        sys.exit(
            "Stacko needs Python 3.11 or newer, and "
            + (sys.executable + " is " + platform.python_version())
            + ". Run this with a newer one, as in: make play PYTHON=python3.13"
        )
    from tasks import main

    main(sys.argv[1:])
