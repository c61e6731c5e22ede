"""The offers of a move: every destination on the board, and single steps as buttons."""

from collections.abc import Mapping
from functools import partial

from hairpin.api import (
    Disc,
    Forecast,
    Id,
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
    Tone,
)
from hairpin_vendeta.board import survey
from hairpin_vendeta.board.routes import End, Route, routes, standing, step
from hairpin_vendeta.choices import NO, YES
from hairpin_vendeta.components.hexes import Space, beside_the_road
from hairpin_vendeta.components.pieces import Command, Terrain
from hairpin_vendeta.position import Race
from hairpin_vendeta.rule_ids import Rule
from hairpin_vendeta.view import art, layout, names
from hairpin_vendeta.view.dashboards import command_slot
from hairpin_vendeta.view.prompts.asking import LIT, RaceAsking, above_the_road, chance_lost
from hairpin_vendeta.view.vehicles import ghost
from hairpin_vendeta.words import _, ngettext

_DEADLY = art.damage_pip((0, 0), 5.5)
_DEADLY_END = art.damage_pip((0, 0), 9)
_SLAM = (art.star((0, 0), 8),)
_BONUS = (Disc((0, 0), 4.5, "#b9bec8"), Label("+", (0, -0.5), 9, art.INK, bold=True))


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
        if start.on_road and route.end is End.ON_THE_WAY and not route.unknowns:
            detail += " · " + (_("keeps the bonus") if route.on_road else _("loses the bonus"))
        steps.append(
            Offer(
                space,
                label,
                detail,
                preview=partial(_preview, asking, route),
                forecast=_forecast(asking, route),
                tone=_tone(asking, route),
            )
        )
    sentence = ngettext("{name}, drive {count} space.", "{name}, drive {count} spaces.", car.moves)
    in_reach = routes(asking.position, car, start)
    return Prompt(
        asking.say(sentence, count=car.moves),
        [*steps, *destinations(asking, in_reach), *_no_second_command(asking)],
        marks=signs(asking, in_reach),
    )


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
    bonus = asking.position.road_die
    slams = survey.occupant(asking.position, asking.car.space, asking.car)
    more = ngettext("{count} more move, on any ground", "{count} more moves, on any ground", bonus)
    in_reach = routes(asking.position, asking.car, standing(asking.car))
    offers = [
        Offer(NO, _("Stop here"), _("And slam") if slams else "", (asking.outline_of(asking.car),)),
        Offer(YES, _("Take the road bonus"), more.format(count=bonus)),
        *destinations(asking, in_reach),
    ]
    return Prompt(
        asking.say(_("{name}, you kept to the road. Will you go on?")),
        offers,
        marks=signs(asking, in_reach),
    )


def destinations(
    asking: RaceAsking, in_reach: Mapping[Space, Route], first: tuple[Id, ...] = ()
) -> list[Offer]:
    """An offer for each space in reach. `first` is the answers that come before the steps."""
    offers = []
    for space, route in sorted(in_reach.items()):
        option, *plan = (*first, *route.answers)
        offers.append(
            Offer(
                option,
                _("Over the edge") if beside_the_road(space) else names.space_name(space),
                _summary(asking, route),
                (layout.hexagon(space, 0.4 if beside_the_road(space) else LIT),),
                partial(_preview, asking, route),
                listed=False,
                plan=tuple(plan),
                tone=_tone(asking, route),
                faint=route.end is End.ON_THE_WAY,
                forecast=_forecast(asking, route),
            )
        )
    return offers


def signs(asking: RaceAsking, in_reach: Mapping[Space, Route]) -> tuple[Piece, ...]:
    """A sign on each destination that is deadly, is a slam, or takes the road bonus."""
    pieces = []
    for space, route in in_reach.items():
        x, y = layout.middle(space)
        if _tone(asking, route) is Tone.BAD:
            figures, pose = _DEADLY, Pose(x, y if beside_the_road(space) else y + 11)
        elif route.end is End.SLAM:
            figures, pose = _SLAM, Pose(x - 11, y - 10)
        elif route.uses_bonus and route.end is End.STOP:
            figures, pose = _BONUS, Pose(x, y + 12)
        else:
            continue
        pieces.append(Piece(f"sign-{space}", "", Layer.SKY, figures, pose))
    return tuple(pieces)


def _tone(asking: RaceAsking, route: Route) -> Tone:
    return Tone.BAD if route.end is End.DEADLY or _ends_under_chopper(asking, route) else Tone.PLAIN


def _ends_under_chopper(asking: RaceAsking, route: Route) -> bool:
    return route.end is End.STOP and any(
        team.chopper == route.space for team in asking.position.teams
    )


def _what_is_there(asking: RaceAsking, route: Route) -> str:
    race, space = asking.position, route.spaces[-1]
    if route.end is End.DEADLY:
        return _("Deadly: the edge") if survey.is_over_the_edge(race, space) else _("Deadly: rock")
    if route.end is End.FRONT:
        return _("The finish: you win") if race.road.final else _("A new tile is laid")
    if _ends_under_chopper(asking, route):
        return _("Deadly: under a chopper")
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
    return " · ".join(parts)


def _preview(asking: RaceAsking, route: Route) -> Preview:
    race, car, end = asking.position, asking.car, route.spaces[-1]
    points = (asking.spot_of(car), *map(layout.middle, route.spaces))
    figures = [Line(points, "#b0000000", 4.4), Line(points, art.LIGHT, 2.4, dash=5)]
    pieces = [Piece("route", "", Layer.VEHICLES, tuple(figures))]
    notes = [Note(above_the_road(points[-1]), _summary(asking, route), _tone(asking, route))]
    other = survey.occupant(race, end, car)
    if other is None:
        pieces.append(ghost(car, asking.players, end))
    if _tone(asking, route) is Tone.BAD:
        pieces.append(Piece("deadly", "", Layer.SKY, _DEADLY_END, Pose(*points[-1])))
    return Preview(tuple(pieces), tuple(notes))


def _forecast(asking: RaceAsking, route: Route) -> Forecast | None:
    race, car, end = asking.position, asking.car, route.spaces[-1]
    if route.end not in (End.SLAM, End.OIL) or route.unknowns:
        return None

    def words(odds: Odds[Race]) -> str:
        return _("{chance} to be eliminated").format(chance=odds.in_words(chance_lost(odds, car)))

    other = survey.occupant(race, end, car)
    stakes = partial(asking.stakes, [car, other] if other else [car], layout.middle(end))
    return Forecast(words, stakes)
