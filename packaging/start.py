"""The bundle's entry point."""

import multiprocessing
import os
import sys
from contextlib import suppress
from pathlib import Path

if __name__ == "__main__":
    # PyInstaller gives matplotlib a new, empty cache at each start. Every first chart would wait
    # for a scan of the fonts, and every worker that is killed would leave its folder behind.
    with suppress(KeyError, OSError):
        Path(os.environ.pop("MPLCONFIGDIR")).rmdir()

    # A worker process is this same program, started again. This call runs its job and exits.
    multiprocessing.freeze_support()

    from hairpin.cli.main import main

    sys.exit(main())
