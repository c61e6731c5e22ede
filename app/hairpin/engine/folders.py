"""Where Hairpin keeps things on this computer. `HAIRPIN_HOME` moves them all to one folder."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    return _home() or platformdirs.user_data_path("hairpin", appauthor=False)


def settings_folder() -> Path:
    return _home() or platformdirs.user_config_path("hairpin", appauthor=False)


def _home() -> Path | None:
    home = os.environ.get("HAIRPIN_HOME")
    return Path(home) if home else None
