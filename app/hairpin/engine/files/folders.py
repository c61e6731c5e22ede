"""Where Hairpin keeps things on this computer. `HAIRPIN_HOME` moves them all to one folder."""

import os
import re
from pathlib import Path

import platformdirs

from hairpin.engine.files.documents import FileError, cause_of

_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]")


def data_folder() -> Path:
    return _home() or platformdirs.user_data_path("hairpin", appauthor=False)


def settings_folder() -> Path:
    return _home() or platformdirs.user_config_path("hairpin", appauthor=False)


def _home() -> Path | None:
    home = os.environ.get("HAIRPIN_HOME")
    return Path(home) if home else None


def files_in(folder: Path, *suffixes: str, problems: list[str] | None = None) -> list[Path]:
    """By name, with one of the suffixes, if any, in any letter case. Hidden files are left out.

    A folder that cannot be read has none, and the reason is added to `problems`.
    """
    try:
        paths = sorted(path for path in folder.iterdir() if path.name[0] != ".")
    except OSError as error:
        if problems is not None and not isinstance(error, FileNotFoundError):
            problems.append(str(FileError(folder, cause_of(error))))
        return []
    return [path for path in paths if not suffixes or path.suffix.lower() in suffixes]


def file_stem(name: str) -> str:
    """A name as any system will take it for a file's."""
    stem = "-".join(re.findall(r"[^\W_]+", name.lower()))[:60]
    return f"{stem}-1" if _WINDOWS_DEVICE.fullmatch(stem) else stem


def legible(file_name: str) -> str:
    """With a replacement character for each byte that is not UTF-8."""
    return re.sub("[\ud800-\udfff]", "\N{REPLACEMENT CHARACTER}", file_name)
