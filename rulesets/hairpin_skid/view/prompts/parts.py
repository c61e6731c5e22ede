"""What parts add to a question, and the questions that they ask themselves."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from hairpin.api import Choice, Id, Layer, Offer, Piece, Preview, Prompt, Report, Shape
from hairpin_skid import names
from hairpin_skid.choices import CALL, DONE, HANDS, OFF, ON, Result, Topic, template_and_hand
from hairpin_skid.content.templates import TemplateId
from hairpin_skid.geometry.rigs import Placed
from hairpin_skid.moments import EFFECTS, Effect
from hairpin_skid.rules.parts import WITH_PARTS, read_part
from hairpin_skid.view import art, icons, table
from hairpin_skid.view.dashboards import chip_id
from hairpin_skid.view.prompts.asking import RaceAsking
from hairpin_skid.view.prompts.reports import by_owner, known_as, vehicles_named
from hairpin_skid.words import _

_OWN_TILE = "nitro"
"""It has a place of its own among the templates."""
_PLACES_LISTED = 4
_A_PAGE = 10
_WITH_TEXT = 2
"""Among so few uses, a button has room for the part's text."""


def with_parts(asking: RaceAsking, usual: Callable[[Choice], Prompt]) -> Prompt | None:
    """The `usual` prompt, with one more button for the parts' options. None if there are none."""
    question = asking.question
    if not isinstance(question, Choice) or question.topic not in WITH_PARTS:
        return None
    by_part: dict[Effect, list[Id]] = {}
    for option in question.options:
        is_a_tile = option == _OWN_TILE and question.topic == Topic.TEMPLATE
        if not is_a_tile and (read := read_part(option)):
            by_part.setdefault(read[0], []).append(option)
    if not by_part:
        return None
    prompt = usual(_without(question, [each for own in by_part.values() for each in own]))
    parts = [_offer(asking, effect, options) for effect, options in by_part.items()]
    listed = names.listed(*(names.part_name(asking.race.terms, each.id) for each in by_part))
    button = Offer("parts", _("Parts…"), listed, more=paged(parts), key=" ")
    offers = _joined(list(prompt.offers), button, question.topic)
    return replace(prompt, offers=[*offers, *(replace(each, listed=False) for each in parts)])


def _without(question: Choice, options: Sequence[Id]) -> Choice:
    kept = [each for each in question.options if each not in options]
    if isinstance(question, Report):
        return replace(question, options=kept, weights=[1] * len(kept))
    return replace(question, options=kept)


def _joined(offers: list[Offer], button: Offer, topic: str) -> list[Offer]:
    """The other buttons keep their rows and their keys."""
    is_pictured = any(each.picture for each in offers)
    if topic == Topic.CALL:
        return [replace(o, more=(button, *o.more)) if o.option == "more" else o for o in offers]
    button = replace(button, picture=icons.spanner() if is_pictured else ())
    ends_the_upper_row = is_pictured and topic != Topic.ATTACK and len(offers) % 2
    offers.insert(len(offers) // 2 if ends_the_upper_row else len(offers), button)
    return offers


def _offer(asking: RaceAsking, effect: Effect, options: list[Id]) -> Offer:
    name, text = names.part_name(asking.race.terms, effect.id), _(effect.text)
    slots = (chip_id(asking.vehicle, effect),)
    uses = [(option, str(option).split(":")[1:]) for option in options]
    if len(uses) > 1:
        labels = {option: _said(asking, effect, details) or name for option, details in uses}
        detail = text if len(uses) <= _WITH_TEXT else ""
        more = [Offer(o, _capital(label), detail) for o, label in labels.items()]
        return Offer(effect.id, f"{name}…", text, more=paged(more), slots=slots)
    [(option, details)] = uses
    said = _said(asking, effect, details)
    return Offer(option, name, names.listed(_capital(said), text), slots=slots)


def _capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def _said(asking: RaceAsking, effect: Effect, details: Sequence[str]) -> str:
    return names.listed(*(_word(asking, effect, detail) for detail in details))


def _word(asking: RaceAsking, effect: Effect, detail: str) -> str:
    race = asking.race
    kind, _dash, number = detail.partition("-")
    usual = {ON: _("switch on"), OFF: _("switch off"), CALL: "", DONE: _("Not this time")}
    if detail in effect.words:
        return _(effect.words[detail])
    if detail in usual:
        return usual[detail]
    if vehicle := race.named(detail):
        return asking.name_of(vehicle)
    if kind == "gun":
        return _(race.weapon(asking.vehicle, int(number)).name)
    if detail in tuple(Result):
        return _(names.RESULTS[Result(detail)])
    if kind in tuple(TemplateId) and number in ("", *HANDS):
        return names.template_name(race.terms, *template_and_hand(detail))
    return _(effect.amount).format(count=detail) if detail.isdigit() else detail


def sentence_of(asking: RaceAsking) -> str:
    race, asked = asking.race, asking.race.now.asking
    assert asked
    question = _(asked.sentence).format(vehicle=asking.name_of(race.vehicle(asked.vehicle)))
    part = names.part_name(race.terms, asked.part)
    return asking.say(_("{name}, {part}: {question}"), part=part, question=question)


def ask_part(asking: RaceAsking) -> Prompt:
    race, asked = asking.race, asking.race.now.asking
    assert asked

    def offer(option: Id) -> Offer:
        if vehicle := race.named(str(option)):
            places, picture = (asking.outline_of(vehicle),), asking.picture_of(vehicle)
            label, owner = known_as(asking, vehicle)
            return Offer(option, label, owner, places, slots=(vehicle.id,), picture=picture)
        return Offer(option, _capital(_word(asking, EFFECTS[asked.part], str(option))))

    offers = list(map(offer, asking.options))
    if not all(each.picture for each in offers):
        offers = [replace(each, picture=()) for each in offers]
    return Prompt(sentence_of(asking), paged(offers))


def paged(offers: Sequence[Offer]) -> tuple[Offer, ...]:
    if len(offers) <= _A_PAGE:
        return tuple(offers)
    rest = Offer("more", _("More…"), more=paged(offers[_A_PAGE - 1 :]))
    return *offers[: _A_PAGE - 1], rest


def ask_which(asking: RaceAsking) -> Prompt:
    """A part's question of a real table, where the group measures."""
    if list(asking.options) == [DONE, asking.vehicle.id] and not asking.race.now.reported:
        offers = [Offer(DONE, _("No")), Offer(asking.vehicle.id, _("Yes"))]
        return Prompt(sentence_of(asking), offers)
    said = ", ".join(each.label for each in vehicles_named(asking, asking.race.now.reported))
    nobody = Offer(DONE, _("That is all") if said else _("None"), said)
    vehicles = by_owner(asking, [nobody, *vehicles_named(asking, asking.options)])
    return Prompt(sentence_of(asking), vehicles)


def ask_place(asking: RaceAsking) -> Prompt:
    def offer(index: int, placed: Placed) -> Offer:
        body, pose = placed
        outline = table.outline(body.corners(pose))
        ghost = Piece("place", "", Layer.SKY, (Shape(outline, "#a0ffffff", art.INK, 1.5),))
        return Offer(
            index,
            _("Place {number}").format(number=index + 1),
            places=(outline,),
            preview=lambda: Preview((ghost,)),
            anchor=table.spot(pose[:2]),
        )

    places = [offer(*each) for each in enumerate(asking.race.now.places)]
    offers = places[:_PLACES_LISTED]
    if others := tuple(places[_PLACES_LISTED:]):
        offers.append(Offer("more", _("More…"), _("Or click one on the table"), more=paged(others)))
    if DONE in asking.options:
        offers.append(Offer(DONE, _("Not this time")))
    return Prompt(sentence_of(asking), [*offers, *(replace(o, listed=False) for o in others)])
