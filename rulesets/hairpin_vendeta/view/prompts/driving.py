"""The offers of a move: every destination on the board, and single steps as buttons."""

from dataclasses import replace
from functools import partial

from hairpin.api import (
    Disc,
    Figure,
    Forecast,
    Id,
    Key,
    Label,
    Layer,
    Line,
    Note,
    Odds,
    Offer,
    Piece,
    Pose,
    Preview,
    Prompt,
    Refusal,
    Shape,
    Tone,
)
from hairpin_vendeta.board import survey
from hairpin_vendeta.board.routes import End, Route, is_doomed, routes, standing, step
from hairpin_vendeta.choices import NO, YES
from hairpin_vendeta.components.hexes import beside_the_road
from hairpin_vendeta.components.pieces import Command, Terrain
from hairpin_vendeta.components.team import Vehicle
from hairpin_vendeta.position import Race
from hairpin_vendeta.rule_ids import Rule
from hairpin_vendeta.view import art, layout, names
from hairpin_vendeta.view.dashboards import command_slot
from hairpin_vendeta.view.prompts.asking import LIT, RaceAsking, below_the_road, chance_lost
from hairpin_vendeta.view.vehicles import ghost
from hairpin_vendeta.words import _, ngettext

_DEADLY = art.skull(6.5)
_DEADLY_END = art.skull(9)
_SLAM = (art.star((0, 0), 6.5),)
_BONUS, _UNKNOWN = ("+", "#b9bec8"), ("?", "#f2c14e")
BRIGHT = (Shape(layout.hexagon(0, 0.4), "#858273", art.LIGHT, 2.4),)
FAINT = (Shape(layout.hexagon(0, 0.4), art.ASPHALT, art.LIGHT, 0.9),)
"""The two lights, for a legend."""


def ask_step(asking: RaceAsking) -> Prompt:
    car, start = asking.car, standing(asking.car)
    if car.space is None:
        labels = [_("Lane {lane}").format(lane=lane + 1) for lane in range(len(asking.options))]
    else:
        labels = [_("Ahead-left"), _("Ahead"), _("Ahead-right")]
    steps = []
    for space, label in zip(asking.options, labels, strict=True):
        route = step(asking.position, car, start, int(space))
        detail = _what_is_there(asking, route)
        is_plain = route.end is End.ON_THE_WAY and _tone(asking, route) is Tone.PLAIN
        if start.on_road and is_plain and not route.unknowns:
            detail += " · " + (_("keeps the bonus") if route.on_road else _("loses the bonus"))
        steps.append(
            Offer(
                space,
                _("{way}: slam").format(way=label) if route.end is End.SLAM else label,
                detail,
                preview=partial(_preview, asking, route),
                forecast=_forecast(asking, route),
                tone=_tone(asking, route),
            )
        )
    sentence = ngettext("{name}, drive {count} space.", "{name}, drive {count} spaces.", car.moves)
    # Straight on is the usual step, but not into a danger that another avoids.
    middle = steps[len(steps) // 2]
    advised = min((middle, *steps), key=lambda offer: offer.tone is Tone.BAD)
    offers = [*steps, *_no_second_command(asking)]
    prompt = Prompt(asking.say(sentence, count=car.moves), offers, advised.option)
    return with_destinations(asking, prompt, start)


def _no_second_command(asking: RaceAsking) -> list[Offer]:
    """Once the round's command is given, the command board says why it takes no other."""
    if not asking.team.command:
        return []
    refusal = Refusal(_("Only one command a round"), Rule.COMMAND)
    return [
        Offer(
            command,
            _(names.COMMANDS[command]),
            refusal=refusal,
            slots=(command_slot(asking.team.seat, command),),
            listed=False,
        )
        for command in Command
    ]


def ask_road_bonus(asking: RaceAsking) -> Prompt:
    race, car = asking.position, asking.car
    bonus, slams = race.road_die, survey.occupant(race, car.space, car)
    more = ngettext("{count} more move, on any ground", "{count} more moves, on any ground", bonus)
    stop = Offer(NO, _("Stop here"), _("And slam") if slams else "", (asking.outline_of(car),))
    go_on = Offer(YES, _("Take the road bonus"), more.format(count=bonus))
    if not slams and survey.is_deadly(race, car.place):
        stop = replace(stop, detail=_("Deadly: under a chopper"), tone=Tone.BAD)
    if is_doomed(race, car, Route(car.space, bonus, False, car.drifting)):
        go_on = replace(go_on, detail=_("Deadly: no safe way on"), tone=Tone.BAD)
    sentence = asking.say(_("{name}, you kept to the road. Will you go on?"))
    prompt = Prompt(sentence, [stop, go_on], YES if stop.tone is Tone.BAD else NO)
    return with_destinations(asking, prompt, standing(car))


def with_destinations(
    asking: RaceAsking, prompt: Prompt, start: Route, first: tuple[Id, ...] = ()
) -> Prompt:
    """Light each space in reach. `first` is the answers that come before the steps."""
    offers, signs = list(prompt.offers), []
    for space, route in sorted(routes(asking.position, asking.car, start).items()):
        option, *plan = (*first, *route.answers, *_holding_fire(asking, route))
        tone = _tone(asking, route)
        offers.append(
            Offer(
                option,
                _("Over the edge") if beside_the_road(space) else names.space_name(space),
                _summary(asking, route),
                (layout.hexagon(space, 0.4 if beside_the_road(space) else LIT),),
                partial(_preview, asking, route),
                listed=False,
                plan=tuple(plan),
                tone=tone,
                faint=route.end is End.ON_THE_WAY,
                forecast=_forecast(asking, route),
            )
        )
        if figures := _sign(asking, route, tone):
            x, y = layout.middle(space)
            # In the bottom corner, it is clear of whatever stands on the space.
            is_taken = route.end is End.SLAM or space in asking.position.hazards.face_down
            pose = Pose(x, y if beside_the_road(space) else y + (15.5 if is_taken else 11))
            signs.append(Piece(f"sign-{space}", "", Layer.SKY, figures, pose))
    legend = (
        Key(BRIGHT, _("Ends the move")),
        Key(FAINT, _("Moves to spare")),
        Key(_badge(*_BONUS, 8), _("Road bonus {number}").format(number=asking.position.road_die)),
        Key(_badge(*_UNKNOWN, 8), _("Via a hazard")),
        Key((art.star((0, 0), 10),), _("Slam")),
        Key(_DEADLY_END, _("You lose a car")),
    )
    return replace(prompt, offers=offers, marks=tuple(signs), legend=legend)


def _badge(sign: str, colour: str, radius: float) -> tuple[Figure, ...]:
    disc = Disc((0, 0), radius, colour, art.INK, 0.5)
    return disc, Label(sign, (0, -0.3), 1.8 * radius, art.INK, bold=True)


def _sign(asking: RaceAsking, route: Route, tone: Tone) -> tuple[Figure, ...]:
    if tone is Tone.BAD:
        return _DEADLY
    if route.end is End.SLAM:
        return _SLAM
    if not asking.position.hazards.face_down.keys().isdisjoint(route.spaces[:-1]):
        return _badge(*_UNKNOWN, 4.5)
    return _badge(*_BONUS, 4.5) if route.uses_bonus and route.end is End.STOP else ()


def _holding_fire(asking: RaceAsking, route: Route) -> tuple[Id, ...]:
    """Whoever has only their own cars to shoot at is not asked."""
    if route.end is not End.STOP or route.unknowns or asking.position.round == 1:
        return ()
    targets = survey.targets(asking.position, route.spaces[-1])
    return (NO,) if {target.seat for target in targets} == {asking.team.seat} else ()


def _tone(asking: RaceAsking, route: Route) -> Tone:
    is_bad = is_doomed(asking.position, asking.car, route) or _left_behind(asking, route)
    return Tone.BAD if is_bad else Tone.PLAIN


def _left_behind(asking: RaceAsking, route: Route) -> list[Vehicle]:
    """The player's other cars that this route would lose with the rear tile."""
    race = asking.position
    if route.end is not End.FRONT or race.road.final:
        return []
    others = (car for car in race.cars(asking.team.seat) if car is not asking.car)
    return [car for car in others if not car.eliminated and survey.is_on_rear_tile(race, car.space)]


def _what_is_there(asking: RaceAsking, route: Route) -> str:
    race, space = asking.position, route.spaces[-1]
    if route.end is End.DEADLY:
        return _("Deadly: the edge") if survey.is_over_the_edge(race, space) else _("Deadly: rock")
    if lost := _left_behind(asking, route):
        cars = ", ".join(names.vehicle_name(car.number, asking.players) for car in lost)
        return _("A new tile is laid, and you lose: {cars}").format(cars=cars)
    if route.end is End.FRONT:
        return _("The finish: you win") if race.road.final else _("A new tile is laid")
    if is_doomed(race, asking.car, route):
        stops = route.end is End.STOP
        return _("Deadly: under a chopper") if stops else _("Deadly: no safe way on")
    if other := survey.occupant(race, space, asking.car):
        text = _("Slam {vehicle}") if route.end is End.SLAM else _("Drift through {vehicle}")
        return text.format(vehicle=names.vehicle_name(other.number, asking.players))
    if space in race.hazards.face_down:
        return _("Face-down hazard")
    return _("Oil: you slide") if route.end is End.OIL else _(names.TERRAINS[race.terrain(space)])


def _summary(asking: RaceAsking, route: Route) -> str:
    race = asking.position
    parts = [_what_is_there(asking, route), _("costs {cost}").format(cost=route.cost)]
    if route.end is End.ON_THE_WAY and route.moves:
        parts.append(_("{moves} left").format(moves=route.moves))
    if route.uses_bonus:
        parts.append(_("uses the road bonus"))
    elif route.end is End.STOP and route.answers[-1] == NO:
        parts.append(_("turns down the road bonus"))
    elif route.end in (End.ON_THE_WAY, End.STOP):
        parts.append(_("keeps the road bonus") if route.on_road else _("no road bonus"))
    before = route.spaces[:-1]
    if any(race.terrain(space) is Terrain.MUD for space in before):
        parts.append(_("through mud"))
    if any(space in race.hazards.face_down for space in before):
        parts.append(_("turns over a hazard on the way"))
    if route.end is End.STOP and any(
        target.seat != asking.team.seat for target in survey.targets(race, route.spaces[-1])
    ):
        parts.append(_("gives a shot") if race.round > 1 else _("no shooting in round 1"))
    return " · ".join(parts)


def _preview(asking: RaceAsking, route: Route) -> Preview:
    race, car, end = asking.position, asking.car, route.spaces[-1]
    points = (asking.spot_of(car), *map(layout.middle, route.spaces))
    figures = [Line(points, "#b0000000", 4.4), Line(points, art.LIGHT, 2.4, dash=5)]
    pieces = [Piece("route", "", Layer.TOKENS, tuple(figures))]
    tone, notes = _tone(asking, route), []
    if tone is Tone.BAD or route.end not in (End.STOP, End.ON_THE_WAY):
        notes.append(Note(below_the_road(points[-1]), _what_is_there(asking, route), tone))
    other = survey.occupant(race, end, car)
    if other is None:
        pieces.append(ghost(car, asking.players, end))
    if tone is Tone.BAD:
        pieces.append(Piece("deadly", "", Layer.SKY, _DEADLY_END, Pose(*points[-1])))
    return Preview(tuple(pieces), tuple(notes))


def _forecast(asking: RaceAsking, route: Route) -> Forecast | None:
    race, car, end = asking.position, asking.car, route.spaces[-1]
    if route.end not in (End.SLAM, End.OIL) or route.unknowns:
        return None

    def words(odds: Odds[Race]) -> str:
        return _("{chance} to lose your car").format(chance=odds.in_words(chance_lost(odds, car)))

    other = survey.occupant(race, end, car)
    stakes = partial(asking.stakes, [car, other] if other else [car], layout.middle(end))
    return Forecast(words, stakes)
