"""The organiser's things on the board: the event deck, and the piles of tokens and cards."""

from hairpin.api import Figure, Label, Layer, Outline, Piece, Plate, Pose, Rect
from hairpin_bolidy.choices import Pile
from hairpin_bolidy.content.deck import PLAIN_CARDS, Card, Effect
from hairpin_bolidy.position import Race
from hairpin_bolidy.view import art
from hairpin_bolidy.view.infield import CARDS, PILES, Infield
from hairpin_bolidy.words import _, ngettext

CARD = Rect.centred(100, CARDS[1] - 4)
_PILE_WIDTH = PILES[0] / 4
IN_THE_BOX = {Pile.LAP: 40, Pile.FUEL: 12, Pile.TYRES: 8}
PENALTY_TOKENS = 20


def effect_in_words(card: Card) -> str:
    count = abs(card.amount)
    match card.effect:
        case Effect.MOVE if card.amount > 0:
            text = ngettext("Move on {count} square", "Move on {count} squares", count)
        case Effect.MOVE:
            text = ngettext("Go back {count} square", "Go back {count} squares", count)
        case Effect.WAIT:
            text = ngettext("Sit out {count} turn", "Sit out {count} turns", count)
        case Effect.AGAIN:
            text = _("Take another turn")
        case Effect.PENALTY:
            text = _("Take a penalty") if card.amount > 0 else _("Hand back a penalty")
        case Effect.OTHER:
            text = _("The referee applies it")
    return text.format(count=count)


def card_title(card: Card) -> str:
    return _(card.title) or (_("Event card") if card.id in PLAIN_CARDS else card.id)


def deck(race: Race, room: Rect) -> list[Piece]:
    """The deck, with the last card drawn lying face up across it."""
    x, y = room.centre
    scale = room.width / CARDS[0]
    spread = ((CARDS[0] - CARD.width) / 2 - 2) * scale
    if not race.last_card:
        name, side, face = _("The deck of event cards"), "", card_back()
    else:
        card = race.terms.card(race.last_card)
        name = _("The last card drawn: {title}").format(title=card_title(card))
        side, face = card.id, card_face(card)
    under = (
        Plate(CARD._replace(left=CARD.left + 2, top=CARD.top + 2), 6, art.SHADOW),
        *card_back()[:2],
        Label("?", (-CARD.width / 2 + 19, 0), 26, art.WHITE, bold=True),
    )
    bottom, top = Pose(x - spread, y, 0, scale), Pose(x + spread, y, 0, scale)
    return [
        Piece("deck", _("The deck of event cards"), Layer.TOKENS, under, bottom),
        Piece("card", name, Layer.TOKENS, (under[0], *face), top, CARD.corners, side),
    ]


def card_back() -> tuple[Figure, ...]:
    return (
        Plate(CARD, 6, "#5b3399", "#d9c8f5", 1),
        Plate(Rect.centred(CARD.width - 10, CARD.height - 10), 3, None, "#9873d6", 1),
        Label("?", (0, -8), 40, art.WHITE, bold=True),
        Label(_("Events"), (0, 26), 11, art.WHITE, room=(84, 16)),
    )


def card_face(card: Card, paper: str = art.PAPER) -> tuple[Figure, ...]:
    band, title, story = Rect(-45, 25, 90, 20), card_title(card), _(card.story)
    # A label shrinks only so far before it is cut short, so long texts start smaller.
    title_size, story_size = 10 if len(title) < 40 else 6.5, 8.4 if len(story) < 160 else 5.6
    news = art.GREEN if card.is_good_news else "#b92f27"
    return (
        Plate(CARD, 6, paper),
        Label(title, (0, -37), title_size, "#5b3399", bold=True, room=(92, 20)),
        Label(story, (0, -2), story_size, art.INK, room=(90, 50)),
        Plate(band, 4, "#5b3399" if card.effect is Effect.OTHER else news),
        Label(effect_in_words(card), band.centre, 8.4, art.WHITE, bold=True, room=(86, 19)),
    )


def pile_outline(infield: Infield, pile: Pile) -> Outline:
    return _pile_rect(infield, list(Pile).index(pile)).corners


def piles(race: Race, infield: Infield) -> list[Piece]:
    cars = race.cars
    stock = [
        (_("Laps"), art.TOKENS[Pile.LAP], IN_THE_BOX[Pile.LAP] - sum(car.laps for car in cars)),
        (_("Fuel"), art.TOKENS[Pile.FUEL], IN_THE_BOX[Pile.FUEL] - sum(car.fuel for car in cars)),
        (
            _("Tyres"),
            art.TOKENS[Pile.TYRES],
            IN_THE_BOX[Pile.TYRES] - sum(car.tyres for car in cars),
        ),
        (_("Penalty"), art.PENALTY_TOKEN, PENALTY_TOKENS - sum(car.penalties for car in cars)),
    ]
    mat: list[Figure] = [Plate(infield.piles, 6, "#b0141a1c")]
    tokens = []
    for index, (caption, token, left) in enumerate(stock):
        rect = _pile_rect(infield, index)
        x, y = rect.centre
        mat.append(Label(caption, (x, y + 14), 7.4, art.WHITE, room=(rect.width, 11)))
        name = _("The organiser's pile: {pile}, {count} left").format(pile=caption, count=left)
        for height in range(min(left, 3)):
            pose = Pose(x + 2 - 2 * height, y - 3 - 2 * height, scale=1.1)
            outline = Rect.centred(24, 24).corners
            tokens.append(Piece(f"pile-{index}-{height}", name, Layer.TOKENS, token, pose, outline))
    return [Piece("piles", _("The organiser's piles"), Layer.MARKS, tuple(mat)), *tokens]


def _pile_rect(infield: Infield, index: int) -> Rect:
    left, top, _width, height = infield.piles
    return Rect(left + index * _PILE_WIDTH + 1.5, top + 2, _PILE_WIDTH - 3, height - 4)
