"""Every message is translated, with the same fields, and what is shipped is up to date."""

import ast
import gettext
from io import BytesIO
from string import Formatter

import pytest

from hairpin.api import Words
from hairpin.engine.content.drafting import Drafting
from hairpin.engine.content.library import installed_kinds
from hairpin.engine.languages import speak
from hairpin.engine.plugins import find_ruleset
from hairpin.words import ngettext
from tests.languages import catalogues

EVERY = pytest.mark.parametrize(
    ("package", "code"),
    [(package, code) for package in catalogues.PACKAGES for code in catalogues.TRANSLATED],
    ids=lambda value: getattr(value, "name", value),
)


def fields(text):
    return {(name, form) for _text, name, form, _how in Formatter().parse(text) if name is not None}


@EVERY
def test_every_message_is_translated_with_the_same_fields(package, code):
    catalogue = catalogues.read(package, code)
    assert {each.id for each in catalogue if each.id} == set(catalogues.messages(package))
    for each in catalogue:
        if each.id:
            source = each.id[1] if each.pluralizable else each.id
            forms = each.string if each.pluralizable else [each.string]
            assert len(forms) == (3 if each.pluralizable else 1), source
            for form in forms:
                assert form, f"untranslated: {source}"
                assert fields(form) == fields(source), source
                assert form.count("&") == source.count("&"), source


@EVERY
def test_the_compiled_catalogue_is_the_written_one(package, code):
    def entries(data):
        found = gettext.GNUTranslations(BytesIO(data))._catalog
        return {key: text for key, text in found.items() if key}

    shipped = catalogues.po_path(package, code).with_suffix(".mo").read_bytes()
    assert entries(shipped) == entries(catalogues.compiled(catalogues.read(package, code)))


@pytest.mark.parametrize("package", catalogues.PACKAGES, ids=lambda package: package.name)
def test_fields_have_names(package):
    texts = [t for m in catalogues.messages(package) for t in ([m] if isinstance(m, str) else m)]
    assert len(texts) > 100
    assert all(name[:1].isalpha() for text in texts for name, _form in fields(text))


@pytest.mark.parametrize(
    ("code", "like_two", "like_five"),
    [("pl", (3, 22), (0, 12, 21)), ("cs", (3, 4), (0, 21, 22)), ("ru", (3, 22), (0, 11, 12))],
)
def test_plurals_follow_the_language(code, like_two, like_five):
    def dice(count):
        return ngettext("{count} die", "{count} dice", count)

    speak(code)
    assert len({dice(1), dice(2), dice(5)}) == 3
    assert {dice(count) for count in like_two} == {dice(2)}
    assert {dice(count) for count in like_five} == {dice(5)}


@pytest.mark.parametrize(
    ("system", "spoken"), [("pl_PL.UTF-8", "pl"), ("de:cs_CZ", "cs"), ("RU", "ru"), ("C", "en")]
)
def test_the_systems_language_is_followed(monkeypatch, system, spoken):
    monkeypatch.setenv("LANGUAGE", system)
    speak("")
    assert Words.language == spoken


@pytest.mark.parametrize("package", catalogues.PACKAGES, ids=lambda package: package.name)
def test_no_message_hides_from_the_extractor(package):
    """It does not look inside f-strings."""
    marked = {
        node.args[0].value
        for path in package.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and ast.unparse(node.func) in ("_", "N_")
        if isinstance(node.args[0], ast.Constant)
    }
    assert marked - {""} <= set(catalogues.messages(package))


@pytest.mark.parametrize("code", catalogues.TRANSLATED)
def test_shipped_content_is_edited_in_the_language_and_stays_valid(code):
    speak(code)
    for kind in installed_kinds():
        for name in kind.shipped_ids():
            drafting = Drafting.of(kind.shipped(name), None)
            assert not (drafting and drafting.problems)
    assert (
        Drafting.of(find_ruleset("skid").options().team[0], None).draft["vehicles"][0]["name"]
        != "Rustbucket"
    )
