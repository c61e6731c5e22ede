"""The page's own files, which are all that is served."""

import json
import re
from functools import cache
from importlib.resources import files
from pathlib import PurePosixPath

from hairpin.engine.languages import first_known
from hairpin.words import _, speaking

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_TEXT = re.compile(r'\b_\(\s*("(?:[^"\\]|\\.)*")')


def page_file(path: str, languages: str) -> tuple[bytes, str] | None:
    """Its bytes and their type. `languages` is the browser's list of those that it prefers."""
    name = "index.html" if path == "/" else path.removeprefix("/")
    if name == "words.json":
        data: bytes | None = _words(first_known(re.split("[,;]", languages)) or "en")
    else:
        data = _files().get(name)
    return None if data is None else (data, _TYPES[PurePosixPath(name).suffix])


@cache
def _files() -> dict[str, bytes]:
    page, assets = files("hairpin.web") / "page", files("hairpin_assets")
    own = (each for each in page.iterdir() if each.name.endswith(tuple(_TYPES)))
    return {each.name: each.read_bytes() for each in own} | {
        "theme.css": _theme(json.loads((assets / "theme" / "colours.json").read_bytes())),
        "logo.svg": (assets / "icons" / "hairpin.svg").read_bytes(),
        "trophy.svg": (assets / "icons" / "trophy.svg").read_bytes(),
        "inter.ttf": (files("fontpkg_inter") / "files" / "Inter[opsz,wght].ttf").read_bytes(),
    }


def _theme(looks: dict[str, dict[str, str]]) -> bytes:
    light, dark = (
        ":root{" + "".join(f"--{name}:{colour};" for name, colour in looks[look].items()) + "}"
        for look in ("light", "dark")
    )
    return f"{light}@media (prefers-color-scheme: dark){{{dark}}}".encode()


@cache
def _words(language: str) -> bytes:
    """The translation of each text that the scripts mark with `_`."""
    scripts = (data.decode() for name, data in _files().items() if name.endswith(".js"))
    texts = [json.loads(text) for script in scripts for text in _TEXT.findall(script)]
    with speaking(language):
        return json.dumps({"language": language, "texts": {t: _(t) for t in texts}}).encode()
