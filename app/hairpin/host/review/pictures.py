"""A turn, or a mistake and the better move, as a picture of the board with a few words."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from hairpin.api import (
    Amount,
    Answer,
    Choice,
    Disc,
    Face,
    Layer,
    Line,
    Note,
    Offer,
    Piece,
    Point,
    Preview,
    Prompt,
    Rect,
    Scene,
    Shape,
    Tone,
    View,
    place,
)
from hairpin.bots.review.findings import Mistake
from hairpin.engine.play.game import Game
from hairpin.engine.play.history import Turn
from hairpin.engine.play.log import LogLine, log_line
from hairpin.engine.teaching.acts import Act, extent_of
from hairpin.engine.teaching.marks import INK, LIGHT
from hairpin.engine.teaching.stills import GHOSTLY, places
from hairpin.host.review.wording import LONGEST_NAME
from hairpin.words import _

GOOD, BAD = "#6fe39c", "#ff8a7a"
_QUICK_ODDS = {"budget": 150, "samples": 60}
_CLOSEST = 0.7
"""The least that is in view, as a share of the height of the scene's own focus."""


class Picture(NamedTuple):
    scene: Scene
    notes: tuple[Note, ...]
    words: str


class Told(NamedTuple):
    """A line of the log, and the dice that led to it."""

    faces: tuple[Face, ...]
    text: str


class _Move(NamedTuple):
    """As far as it is known before any dice: its way, what is drawn for it, and where it leads."""

    words: str
    trails: list[tuple[Point, ...]]
    preview: Preview
    end: Point | None


def last_scene(game: Game) -> Scene:
    scene = game.setup.view(LONGEST_NAME).scene(game.position)
    return replace(scene, focus=scene.focus and _part((), scene))


def turn_picture(whole: Game, turn: int) -> tuple[Picture, list[Told]]:
    """The board after a turn, with the way that each piece came."""
    history, view = whole.history, whole.setup.view(LONGEST_NAME)
    began = history.turns[turn]
    end = Turn(whole.position, len(history.steps), len(history.entries), 0)
    ended = history.turns[turn + 1] if turn + 1 < len(history.turns) else end
    game = _game_at(whole, turn, began.steps)
    act = Act.of(game, view, partial(game.replay_all, history.steps[began.steps : ended.steps]))
    scene = view.scene(ended.position)
    now, driven = {piece.id for piece in scene.pieces}, {drive.piece for drive in act.drives}
    ghosts = [
        _ghost(piece, "was")
        for piece in view.scene(began.position).pieces
        if piece.layer >= Layer.TOKENS and (piece.id in driven or piece.id not in now)
    ]
    part = _part([point for cue in act.cues for point in places(cue)], scene)
    pieces = (*ghosts, _trails("way", _trails_of(act), LIGHT, part), *scene.pieces)
    entries = history.entries[began.entries : ended.entries]
    listed = [entry for entry in entries if entry.listed] or entries
    told = _run_on(log_line(entry, whole.setup, view) for entry in listed)
    words = " ".join(line.text for line in told)
    return Picture(replace(scene, pieces=pieces, focus=part), (), words), told


def _run_on(lines: Iterable[LogLine]) -> list[Told]:
    """A line that has no dice of its own runs on from the one before."""
    told: list[Told] = []
    for line in lines:
        if line.faces or not told:
            told.append(Told(line.faces, line.text))
        else:
            told[-1] = Told(told[-1].faces, f"{told[-1].text} {line.text}")
    return told


def mistake_pictures(whole: Game, mistake: Mistake) -> tuple[Picture, Picture]:
    """The move that was made, and the better one, both on the board as the player saw it."""
    view = whole.setup.view(LONGEST_NAME)
    at_the_choice = partial(_game_at, whole, mistake.turn, mistake.step)
    scene = view.scene(at_the_choice().position)
    made, better = (_move(at_the_choice(), view, e) for e in (mistake.made, mistake.better))
    points = [p for move in (made, better) for trail in move.trails for p in trail]
    points += (move.end for move in (made, better) if move.end)
    points += (note.at for move in (made, better) for note in move.preview.notes)
    points += (p for move in (made, better) for p in _corners(move.preview))
    points += filter(None, [_prompt(at_the_choice(), view).at])
    part = _part(points, scene)
    ways = _trails("made", made.trails, BAD, part), _trails("better", better.trails, GOOD, part)

    def picture(move: _Move, own: Note | None, other: Note | None) -> Picture:
        notes = (*move.preview.notes, own, other if made.end != better.end else None)
        shown = replace(scene, pieces=(*ways, *scene.pieces, *move.preview.pieces), focus=part)
        return Picture(shown, tuple(filter(None, notes)), move.words)

    played = Note(made.end, _("Played"), Tone.BAD) if made.end else None
    advised = Note(better.end, _("Better"), Tone.GOOD) if better.end else None
    return picture(made, played, advised), picture(better, advised, played)


def _game_at(whole: Game, turn: int, step: int) -> Game:
    """After so many of the whole game's steps. It costs one turn, however long the game."""
    began = whole.history.turns[turn]
    game = Game(replace(whole.setup, start=began.position, rolls_before=began.rolls))
    game.replay_all(whole.history.steps[began.steps : step])
    return game


def _move(game: Game, view: View[Any], answers: Sequence[Answer]) -> _Move:
    """It ends with the last drive: what comes after, such as a shot, is another matter."""
    left, offers, acts = list(answers), list[Offer](), list[Act]()
    preview, risks = Preview(), ""
    while left and game.question:
        offers.append(offer := _offer_for(left, game, view))
        left = left[1 + len(offer.plan) :]
        if not left and not any(act.drives for act in acts):
            preview, risks = _foreseen(offer, game)
        acts.append(Act.of(game, view, partial(game.follow, offer.option, *offer.plan)))
    while any(act.drives for act in acts) and not acts[-1].drives:
        del acts[-1], offers[-1]
    labels = dict.fromkeys(filter(None, (offer.label for offer in offers)))
    words = " → ".join(labels)
    if details := " · ".join(filter(None, (offers[-1].detail, risks))):
        words = f"{words} ({details})"
    trails = [trail for act in acts for trail in _trails_of(act)]
    if drives := [drive for act in acts for drive in act.drives]:
        ends = [piece for piece in acts[-1].after.pieces if piece.id == drives[0].piece]
        ghosts = tuple(_ghost(piece, "ghost", 0.75) for piece in ends)
        end = ends[0].pose[:2] if ends else drives[-1].path[-1][:2]
        return _Move(words, trails, Preview(ghosts), end)
    spots = [offer.places[0] for offer in offers if offer.places]
    spots += [extent_of(piece) for piece in preview.pieces if piece.id.startswith("ghost")][:1]
    if spots and not preview.pieces:
        preview = Preview((Piece("place", "", Layer.MARKS, (Shape(spots[-1], None, LIGHT, 2),)),))
    return _Move(words, trails, preview, Rect.around(spots[-1]).centre if spots else None)


def _foreseen(offer: Offer, game: Game) -> tuple[Preview, str]:
    """What the player saw, or would have, on pointing at the offer."""
    own, forecast = offer.preview(), offer.forecast
    if forecast is None:
        return own, ""
    reckoning = game.moment.reckon((offer.option, *offer.plan), forecast.until, **_QUICK_ODDS)
    odds = next(each for each in reckoning if each is not None)
    more = forecast.preview(odds) if forecast.preview else Preview()
    return Preview(own.pieces + more.pieces, own.notes + more.notes), forecast.words(odds)


def _prompt(game: Game, view: View[Any]) -> Prompt:
    assert isinstance(game.question, Choice | Amount)
    return view.prompt(game.position, game.question, game.moment.odds)


def _offer_for(answers: list[Answer], game: Game, view: View[Any]) -> Offer:
    """The one that gives the most of the answers, and no other."""
    prompt, first = _prompt(game, view), answers[0]
    assert isinstance(first, str | int)
    if isinstance(game.question, Amount):
        if prompt.dial:
            return Offer(
                first,
                f"{first}°".replace("-", "−"),
                preview=partial(prompt.dial.preview, int(first)),
            )
        return Offer(first, str(first))
    alike = [
        leaf
        for offer in prompt.offers
        for leaf in offer.leaves()
        if leaf.option == first and not leaf.refusal
    ]
    fitting = (each for each in alike if list(each.plan) == answers[1 : 1 + len(each.plan)])
    return max(fitting, key=lambda each: len(each.plan), default=Offer(first, ""))


def _corners(preview: Preview) -> Iterator[Point]:
    for piece in preview.pieces:
        shapes = (figure for figure in piece.figures if isinstance(figure, Shape))
        yield from (place(piece.pose, point) for shape in shapes for point in shape.points)


def _ghost(piece: Piece, prefix: str, opacity: float = GHOSTLY) -> Piece:
    return replace(piece, id=f"{prefix}-{piece.id}", name="", opacity=opacity)


def _trails_of(act: Act) -> list[tuple[Point, ...]]:
    return [trail for cue in act.cues if len(trail := places(cue)) > 1]


def _trails(name: str, trails: Sequence[tuple[Point, ...]], colour: str, part: Rect) -> Piece:
    def figures(ink: str, width: float) -> Iterator[Line | Disc]:
        for trail in trails:
            yield Line(trail, ink, width)
            yield Disc(trail[-1], width * 0.7, ink)

    width = part.height / 110
    return Piece(name, "", Layer.TOKENS, (*figures(INK, width * 1.7), *figures(colour, width)))


def _part(points: Sequence[Point], scene: Scene) -> Rect:
    usual = scene.focus or scene.bounds
    points = points or [p.pose[:2] for p in scene.pieces if p.layer is Layer.VEHICLES]
    if not points:
        return usual
    part, least = Rect.around(tuple(points), usual.height / 7), usual.height * _CLOSEST
    return Rect.centred(max(part.width, least), max(part.height, least), part.centre)
