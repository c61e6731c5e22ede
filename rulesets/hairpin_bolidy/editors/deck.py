"""The event deck's editor: one card at a time, drawn as it is in a race."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import count

from hairpin.api import (
    N_,
    Button,
    Draft,
    Editor,
    FormField,
    Layer,
    Piece,
    Pose,
    Rect,
    Remark,
    Row,
    Scene,
    Selection,
    Workbench,
    Writing,
)
from hairpin_bolidy.content.deck import LONGEST_STORY, MOST_CARDS, PLAIN_CARDS, Card, Deck, Effect
from hairpin_bolidy.view import art
from hairpin_bolidy.view.organiser import CARD, card_back, card_face, card_title, effect_in_words
from hairpin_bolidy.words import _


class DeckEditor(Editor):
    kind = Deck
    title = N_("Event cards")

    def __init__(self) -> None:
        self._chosen = 0

    def blank(self) -> Draft:
        return {"name": _("Our cards"), "about": "", "cards": [_new_card() | {"id": "card-1"}]}

    def describe(self, draft: Draft, selected: str) -> Workbench:
        cards = [Card.model_validate(card) for card in draft["cards"]]
        self._chosen = min(self._chosen, len(cards) - 1)
        fields = [
            *self._picker(draft["cards"], cards),
            *_card_fields(draft["cards"][self._chosen]),
            *_tally(cards),
        ]
        return Workbench(fields, _scene(cards[self._chosen]))

    def _picker(self, drafts: list[Draft], cards: list[Card]) -> Iterator[FormField]:
        def choose(index: int) -> None:
            self._chosen = index % len(drafts)

        def add(card: Draft) -> None:
            if len(drafts) >= MOST_CARDS:
                raise ValueError(_("the deck has no room for another card"))
            taken = {each.id for each in cards}
            ids = (f"card-{number}" for number in count(1))
            self._chosen += 1
            drafts.insert(
                self._chosen, card | {"id": next(each for each in ids if each not in taken)}
            )

        def remove() -> None:
            if len(drafts) == 1:
                raise ValueError(_("a deck needs at least one card"))
            del drafts[self._chosen]

        titles = {index: f"{index + 1} · {card_title(card)}" for index, card in enumerate(cards)}
        yield Remark("cards", _("Cards"), heading=True)
        yield Row(
            "picker",
            _("Card"),
            (
                Selection("card", _("Card"), self._chosen, titles, choose),
                Button("previous", _("Previous"), partial(choose, self._chosen - 1)),
                Button("next", _("Next"), partial(choose, self._chosen + 1)),
            ),
        )
        yield Row(
            "changes",
            "",
            (
                Button("add", _("Add a card"), partial(add, _new_card())),
                Button("copy", _("Copy this card"), partial(add, drafts[self._chosen])),
                Button("remove", _("Remove this card"), remove),
            ),
        )


def _new_card() -> Draft:
    return {"title": _("New card"), "story": "", "effect": Effect.MOVE.value, "amount": 1}


def _card_fields(card: Draft) -> Iterator[FormField]:
    def give(plain_id: str) -> None:
        plain = PLAIN_CARDS[plain_id]
        card.update(effect=plain.effect.value, amount=plain.amount)

    effects = {plain.id: effect_in_words(plain) for plain in PLAIN_CARDS.values()}
    yield Writing("title", _("Title"), card["title"], partial(card.__setitem__, "title"))
    yield Writing(
        "story", _("Story"), card["story"], partial(card.__setitem__, "story"), LONGEST_STORY
    )
    yield Selection("effect", _("Effect"), f"{card['effect']}:{card['amount']}", effects, give)


def _tally(cards: list[Card]) -> Iterator[FormField]:
    effects = Counter(card.effect for card in cards)
    good = sum(card.is_good_news for card in cards if card.effect is not Effect.OTHER)
    news = _("Good news: {good} of {cards}.")
    kinds = _(
        "Moves: {move}. Sitting out: {wait}. Another turn: {again}. Penalties: {penalty}. For the "
        "referee: {other}."
    )
    yield Remark("tally", _("The whole deck"), heading=True)
    yield Remark("news", news.format(good=good, cards=len(cards)))
    yield Remark("kinds", kinds.format(**{effect.value: effects[effect] for effect in Effect}))


def _scene(card: Card) -> Scene:
    pieces = (
        Piece("deck", _("The deck of event cards"), Layer.MARKS, card_back()[:2], Pose(angle=-7)),
        Piece("card", card_title(card), Layer.TOKENS, card_face(card), outline=CARD.corners),
    )
    return Scene(Rect.around(CARD.corners, 22), art.GRASS, pieces)
