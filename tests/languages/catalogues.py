"""Keeps the translations in step with the source: `./run words` updates and compiles them."""

import json
from functools import cache
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from hairpin.engine.content.drafting import TEXT_KEYS
from hairpin.engine.languages import LANGUAGES

ROOT = Path(__file__).parents[2]
PACKAGES = [ROOT / "app" / "hairpin", *sorted((ROOT / "rulesets").glob("hairpin_*"))]
TRANSLATED = [code for code in LANGUAGES if code != "en"]


def texts_in(data):
    if isinstance(data, list):
        for part in data:
            yield from texts_in(part)
    elif isinstance(data, dict):
        for key, part in data.items():
            if key in TEXT_KEYS and isinstance(part, str):
                yield part
            else:
                yield from texts_in(part)


@cache
def messages(package):
    """Each text, or pair of singular and plural, with the first file that has it."""
    found = {}
    for file, _line, text, *_rest in extract_from_dir(
        package,
        [("**.py", "python"), ("**.js", "javascript")],
        {"**.js": {"parse_template_string": True}},
        DEFAULT_KEYWORDS | {"N_": None},
    ):
        found.setdefault(text, file)
    for path in sorted((package / "data").rglob("*.json")):
        for text in texts_in(json.loads(path.read_bytes())):
            found.setdefault(text, path.relative_to(package).as_posix())
    return {text: file for text, file in found.items() if text}


def po_path(package, code):
    return package / "locale" / code / "LC_MESSAGES" / f"{package.name}.po"


def read(package, code):
    with po_path(package, code).open("rb") as file:
        return read_po(file, code)


def compiled(catalogue):
    buffer = BytesIO()
    write_mo(buffer, catalogue)
    return buffer.getvalue()


def update(package, code, new=None):
    """Keep the translations still needed, with any `new` ones, and leave room for the rest."""
    path = po_path(package, code)
    known = {each.id: each.string for each in read(package, code)} if path.exists() else {}
    known |= new or {}
    catalogue = Catalog(code, fuzzy=False)
    for text, file in messages(package).items():
        blank = "" if isinstance(text, str) else ("",) * catalogue.num_plurals
        catalogue.add(text, known.get(text, blank), [(file, None)]).flags.clear()
    buffer = BytesIO()
    write_po(buffer, catalogue, width=0, omit_header=True, include_lineno=False)
    header = (
        f'# Model-translated.\nmsgid ""\nmsgstr ""\n"Language: {code}\\n"\n'
        '"Content-Type: text/plain; charset=utf-8\\n"\n'
        f'"Plural-Forms: {catalogue.plural_forms}\\n"\n'
        '"POT-Creation-Date: 2026-01-01 00:00+0000\\n"\n\n'
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(header.encode() + buffer.getvalue().rstrip() + b"\n")
    path.with_suffix(".mo").write_bytes(compiled(read(package, code)))


if __name__ == "__main__":
    for package in PACKAGES:
        for code in TRANSLATED:
            update(package, code)
