"""Where Hairpin keeps things on this computer. `HAIRPIN_HOME` moves them all to one folder."""

import os
import re
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    return _home() or platformdirs.user_data_path("hairpin", appauthor=False)


def settings_folder() -> Path:
    return _home() or platformdirs.user_config_path("hairpin", appauthor=False)


def _home() -> Path | None:
    home = os.environ.get("HAIRPIN_HOME")
    return Path(home) if home else None


def files_in(folder: Path, *suffixes: str) -> list[Path]:
    """By name, with the suffix in any letter case. Hidden files are left out."""
    try:
        paths = sorted(folder.iterdir())
    except OSError:
        return []
    return [path for path in paths if path.suffix.lower() in suffixes and path.name[0] != "."]


def file_stem(name: str) -> str:
    """A name as any system will take it for a file's."""
    return "-".join(re.findall(r"[^\W_]+", name.lower()))[:60]
