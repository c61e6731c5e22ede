"""Where Hairpin keeps things on this computer. `HAIRPIN_HOME` moves them all to one folder."""

import os
import re
from pathlib import Path

import platformdirs

_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]")


def data_folder() -> Path:
    return _home() or platformdirs.user_data_path("hairpin", appauthor=False)


def settings_folder() -> Path:
    return _home() or platformdirs.user_config_path("hairpin", appauthor=False)


def cache_folder() -> Path:
    home = _home()
    return home / "cache" if home else platformdirs.user_cache_path("hairpin", appauthor=False)


def _home() -> Path | None:
    home = os.environ.get("HAIRPIN_HOME")
    return Path(home) if home else None


def playing_folder() -> Path:
    return data_folder() / "playing"


def put_away_folder() -> Path:
    return data_folder() / "put-away"


def championships_folder() -> Path:
    return data_folder() / "championships"


def settings_path() -> Path:
    return settings_folder() / "settings.json"


def file_stem(name: str) -> str:
    """A name as any system will take it for a file's."""
    stem = "-".join(re.findall(r"[^\W_]+", name.lower()))[:60]
    return f"{stem}-1" if _WINDOWS_DEVICE.fullmatch(stem) else stem


def legible(file_name: str) -> str:
    """With a replacement character for each byte that is not UTF-8."""
    return re.sub("[\ud800-\udfff]", "\N{REPLACEMENT CHARACTER}", file_name)
