"""Each game speaks in the terms of its published rules, and a search finds a rule by them."""

import re

import pytest

from hairpin.api import Player
from hairpin.engine.languages import speak
from hairpin.engine.plugins import find_ruleset
from hairpin.engine.teaching.syllabus import Syllabus
from hairpin.words import speaking
from hairpin_vendeta.view.names import vehicle_name
from tests.languages import catalogues

TURA = {r"tur(a|y|ę|ą|ze|ach|ami)?": "kolejka"}
AVOIDED = {
    ("hairpin", "pl"): TURA,
    ("hairpin_bolidy", "pl"): {
        **TURA,
        r"nos(a|em|ie|y)?": "przód bolidu",
        r"boks\w*": "pole PIT-STOP",
        r"ale\w+ serwisow\w+": "pas serwisowy",
        r"pauz\w+": "czekać",
        r"wypa\w+ z toru": "wypaść z zakrętu",
    },
    ("hairpin_vendeta", "cs"): {
        r"díl(u|y|ů|em|e|ech)?": "deska",
        r"kro(k|ku|ky|ků|kem|cích)": "bod pohybu",
        r"vyřa[zd]\w+": "eliminován",
    },
    ("hairpin_skid", "ru"): {
        r"занос\w+": "пробуксовка, скольжение",
        r"КПП": "передача",
        r"переворот\w*": "переворачивание",
        r"разбит\w*": "уничтожена",
    },
}


@pytest.mark.parametrize(("name", "code"), AVOIDED)
def test_no_text_has_another_word_for_a_term(name, code):
    [package] = [each for each in catalogues.PACKAGES if each.name == name]
    book = find_ruleset(name.removeprefix("hairpin_")).book if "_" in name else ()
    synonyms = {article.keywords for chapter in book for article in chapter.articles}
    assert not [
        f"{term}: {message.string}"
        for message in catalogues.read(package, code)
        for word, term in AVOIDED[name, code].items()
        if message.id not in synonyms and re.search(rf"(?i)\b{word}\b", str(message.string))
    ]


@pytest.mark.parametrize(
    ("ruleset", "code", "rule", "queries"),
    [
        ("bolidy", "pl", "corner", "zakret, zakręcie, ZAKRĘTÓW, wypaść z zakrętu, corners"),
        ("bolidy", "pl", "pit-entry", "pit-stop, pit stop, postój, boks, pas serwisowy, pit lane"),
        ("bolidy", "pl", "sit-out", "kolejka, tura"),
        ("vendeta", "cs", "damage", "poskozeni, poškozením, žeton poškození"),
        ("vendeta", "cs", "slam", "srazka, srážce, srážkou, kostka srážky"),
        ("vendeta", "cs", "new-tile", "deska, díl, tile"),
        ("vendeta", "cs", "move", "bod pohybu, krok"),
        ("skid", "ru", "slide", "скольжение, скольжении, место соединения шаблонов"),
        ("skid", "ru", "skid-dice", "тест на пробуксовку, кубики заноса"),
        ("skid", "ru", "flip", "переворачивание, переворот"),
        ("skid", "ru", "gear-phase", "передача, КПП"),
    ],
)
def test_a_search_puts_the_rule_and_its_own_lesson_first(ruleset, code, rule, queries):
    speak(code)
    syllabus = Syllabus(find_ruleset(ruleset))
    for query in queries.split(", "):
        assert syllabus.rules_matching(query)[0] == rule, query
        assert syllabus.lessons_matching(query)[0].file.rules[0] == rule, query


def test_a_search_for_nothing_finds_everything_and_for_nonsense_nothing():
    syllabus = Syllabus(find_ruleset("bolidy"))
    assert syllabus.lessons_matching(" ") == syllabus.lessons
    assert syllabus.rules_matching("") == list(syllabus.articles)
    assert syllabus.lessons_matching("corner zzz") == syllabus.rules_matching("zzz") == []


def test_a_car_has_a_capital_only_at_the_start_of_a_sentence():
    players = [Player("anna", "orange")]
    assert vehicle_name(0, players, opening=True) == "anna’s small car"
    with speaking("cs"):
        assert vehicle_name(0, players) == "malý vůz (anna)"
        assert vehicle_name(0, players, opening=True) == "Malý vůz (anna)"
