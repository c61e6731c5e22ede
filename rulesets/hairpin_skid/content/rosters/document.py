"""From a roster's bytes, XML or JSON, to its elements: within limits, and all in memory."""

import json
import re
import zlib
from contextlib import suppress
from io import BytesIO
from typing import Any
from xml.etree.ElementTree import Element, ParseError, TreeBuilder
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from hairpin_skid.words import _

MOST_MEGABYTES = 4
MOST_FILES = 100
MOST_ELEMENTS = 50_000
MOST_ATTRIBUTES = 80_000
MOST_NESTING = 60

_MOST_BYTES = MOST_MEGABYTES * 2**20
_CODE_PAGE = re.compile(rb"""encoding=["'](windows-125\d|iso-8859-\d\d?)["']""", re.IGNORECASE)
_LONG_NAMESPACE = re.compile(r"""\sxmlns[^\s=]*+\s*+=\s*+(?:"[^"]{200}|'[^']{200})""")
"""The parser copies a namespace into every name, so a long one would multiply the file's size."""


def root_of(data: bytes) -> Element:
    """The root element. Tags and attributes' names are in lower case, with no namespace."""
    text = _decoded(_unpacked(data) if data.startswith(b"PK") else data).strip()
    if text.startswith("{"):
        return _from_json(text)
    if not text.startswith("<") or _LONG_NAMESPACE.search(text):
        raise not_a_roster()
    if text.count("=") > MOST_ATTRIBUTES:
        raise too_much()
    tree = _Tree()
    parser = DefusedXMLParser(target=tree, forbid_dtd=True)
    try:
        parser.feed(text)
        parser.close()
    except DefusedXmlException as error:
        raise ValueError(_("it has a DTD or entities, which no roster needs")) from error
    except ParseError as error:
        line, column = error.position
        sentence = _("it is not valid XML at line {line}, column {column}")
        raise ValueError(sentence.format(line=line, column=column + 1)) from error
    return tree.close()


def _from_json(text: str) -> Element:
    """New Recruit's: the same tree, with an array for each container, and `$text` for text."""
    if text.count('":') > MOST_ATTRIBUTES or text.count("{") + text.count("[") > MOST_ELEMENTS:
        raise too_much()
    try:
        roster = json.loads(text, parse_int=str, parse_float=str, parse_constant=str).get("roster")
    except RecursionError as error:
        raise _too_deep() from error
    except json.JSONDecodeError as error:
        sentence = _("it is not valid JSON at line {line}, column {column}")
        raise ValueError(sentence.format(line=error.lineno, column=error.colno)) from error
    tree = _Tree()
    _grow(tree, "roster", roster)
    return tree.close()


def _grow(tree: "_Tree", tag: str, keys: Any) -> None:
    if not isinstance(keys, dict):
        raise not_a_roster()
    texts = {key: value for key, value in keys.items() if isinstance(value, str)}
    tree.start(tag, texts)
    tree.data(texts.get("$text", ""))
    for container in ("forces", "selections", "costs", "profiles", "characteristics", "rules"):
        if children := keys.get(container):
            tree.start(container, {})
            for child in children if isinstance(children, list) else [None]:
                _grow(tree, container.removesuffix("s"), child)
            tree.end(container)
    tree.end(tag)


def not_a_roster() -> ValueError:
    return ValueError(_("it is not a BattleScribe or New Recruit roster"))


def _too_deep() -> ValueError:
    return ValueError(_("it is nested more than {limit} deep").format(limit=MOST_NESTING))


def too_much() -> ValueError:
    return ValueError(_("it holds far more than any team needs"))


def _unpacked(data: bytes) -> bytes:
    if data.count(b"PK\x01\x02") > MOST_FILES:  # Each entry of the archive's index starts so.
        raise too_much()
    try:
        with ZipFile(BytesIO(data)) as archive:
            rosters = list(filter(_is_a_roster, archive.infolist()))
            # Other methods than these cannot be unpacked a limited amount at a time.
            if len(rosters) == 1 and rosters[0].compress_type in (ZIP_STORED, ZIP_DEFLATED):
                with archive.open(rosters[0]) as file:
                    return file.read(_MOST_BYTES + 1)
    except (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OverflowError) as error:
        raise ValueError(_("its archive is damaged or locked")) from error
    raise ValueError(_("it must be an ordinary ZIP archive with one .ros file"))


def _is_a_roster(file: ZipInfo) -> bool:
    """macOS adds a hidden twin of each file."""
    name = file.filename.rpartition("/")[2].strip().lower()
    return name.endswith((".ros", ".xml")) and not name.startswith("._")


def _decoded(data: bytes) -> str:
    """The bytes come before the declaration, which an editor leaves as it was on saving."""
    if len(data) > _MOST_BYTES:
        raise ValueError(_("the roster is over {limit} MB").format(limit=MOST_MEGABYTES))
    declared = _CODE_PAGE.search(data[:200])
    for encoding in (json.detect_encoding(data), declared[1].decode() if declared else "utf-8"):
        with suppress(UnicodeError, LookupError):
            return data.decode(encoding)
    raise ValueError(_("its text is not in UTF-8")) if b"<roster" in data else not_a_roster()


class _Tree(TreeBuilder):
    """Stops the parser as soon as a limit is passed."""

    def __init__(self) -> None:
        super().__init__()
        self._depth = self._count = 0

    def start(self, tag: str, attrs: dict[str, str], /) -> Element:
        self._depth += 1
        self._count += 1
        if self._depth > MOST_NESTING:
            raise _too_deep()
        if self._count > MOST_ELEMENTS:
            raise too_much()
        return super().start(_local(tag), {_local(key): text for key, text in attrs.items()})

    def end(self, tag: str, /) -> Element:
        self._depth -= 1
        return super().end(_local(tag))


def _local(name: str) -> str:
    return name.rpartition("}")[2].lower()
