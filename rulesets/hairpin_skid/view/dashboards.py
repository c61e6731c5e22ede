"""Each player's vehicles: gear, hazards and hull, which is active, and which have yet to be."""

from collections.abc import Sequence
from functools import cache, lru_cache

from hairpin.api import Dashboard, Disc, Figure, Gauge, Label, Plate, Player, Rect, Shape, Slot
from hairpin_skid import names
from hairpin_skid.moments import Effect, effects_of
from hairpin_skid.position import Race, Status, Vehicle
from hairpin_skid.rules.attacks import can_run_out
from hairpin_skid.rules.verbs import wipeout_limit
from hairpin_skid.scenarios.in_play import scenario_of
from hairpin_skid.scenarios.scenario import loot_of
from hairpin_skid.view import art, icons
from hairpin_skid.view.cards import card
from hairpin_skid.view.vehicles import describe
from hairpin_skid.words import _, ngettext

_ROOM_FOR_CAPTIONS = 5
"""With more vehicles than this beside a board on the screen, their rows go without."""
_ROOM_FOR_CHIPS = 6
"""With more vehicles than this, optional parts are only under **Parts…**."""
_CHIPS_A_ROW = 3


def dashboard(race: Race, seat: int, players: Sequence[Player]) -> Dashboard:
    team = [*race.fleet(seat), *(each for each in race.team(seat) if each.is_drone)]
    roomy = race.terms.options.at_the_table or len(race.vehicles) <= _ROOM_FOR_CAPTIONS
    rows = []
    for vehicle in team:
        rows.append(_row(race, vehicle, players, captions=roomy and vehicle is team[-1]))
        if not vehicle.is_drone:
            rows += _parts(race, vehicle, players)
        if reminders := race.build(vehicle).reminders:
            rows.append((_reminders(reminders),))
    votes = race.votes[seat]
    pole = _("Pole") if seat == race.pole and not race.over else ""
    held = ngettext("{count} vote", "{count} votes", votes).format(count=votes) if votes else ""
    held = _("Retired") if seat in race.retired else held
    score = ""
    if scenario_of(race).loot == "zombie" and len(team) > 1:
        count = loot_of(race, seat)
        score = ngettext("{count} zombie", "{count} zombies", count).format(count=count)
    return Dashboard(seat, tuple(rows), names.listed(score, held, pole))


def _row(
    race: Race, vehicle: Vehicle, players: Sequence[Player], *, captions: bool
) -> tuple[Gauge, ...]:
    build, about = race.build(vehicle), describe(race, vehicle, players)
    gone = vehicle.status is Status.GONE

    def gauge(
        count: str, caption: str, spoken: str, figures: tuple[Figure, ...], width: float
    ) -> Gauge:
        slot = Slot(figures, width=width, spent=gone, name=about)
        counts = f"{vehicle.id}-{'in-play' if gone else count}"
        return Gauge(caption if captions else "", (slot,), spoken, (counts,))

    colour = players[vehicle.seat].colour
    model: tuple[Figure, ...] = (build.miniature(Rect.centred(32, 18, (5, 0)), colour),)
    state = _("Out") if gone else _("In play")
    if vehicle.number in (race.now.vehicle, race.acting) and not gone:
        state = _("Active")
        arrow = Shape(((-20, -6), (-12, 0), (-20, 6)), art.INK)
        model = (Plate(Rect.centred(46, 20), 4, art.LIGHT), arrow, *model)
    elif race.is_due(vehicle):
        state = _("Yet to activate")
        model += (Disc((-17, 0), 2.5, "#858c99"),)
    name = _(build.name) if race.terms.options.at_the_table else ""
    picture = Slot(model, width=2.3, spent=gone, id=vehicle.id, name=about)
    title = names.vehicle_name(race.terms, vehicle.number, players)
    gauges = [
        Gauge(name, (picture,), f"{about} · {state}", (vehicle.id,), card(race, vehicle, title)),
        gauge(
            "gear",
            _("Gear"),
            _("Gear {gear}").format(gear=vehicle.gear),
            icons.gear(vehicle.gear, radius=11),
            1.4,
        ),
        gauge(
            "hazards",
            _("Hazards"),
            _("Hazards: {count}").format(count=vehicle.hazards),
            _hazards(vehicle.hazards, wipeout_limit(race, vehicle)),
            3.3,
        ),
        gauge(
            "hull",
            _("Hull"),
            names.listed(
                _("Hull: {count}").format(count=vehicle.hull), _("on fire") * vehicle.on_fire
            ),
            _hull(vehicle.hull, on_fire=vehicle.on_fire),
            1.75,
        ),
    ]
    if gates := len(race.terms.gates):
        spoken = _("Gates passed: {count} of {all}").format(count=vehicle.gates, all=gates)
        gauges.append(
            gauge(
                "gates", _("Gates"), spoken, _chip(f"{vehicle.gates}/{gates}", 32, "#343944"), 1.7
            )
        )
    if loot := scenario_of(race).loot:
        spoken = f"{_(names.LOOT[loot])}: {vehicle.loot}"
        held = _chip(str(vehicle.loot), 32, "#4d7a2a" if vehicle.loot else "#343944")
        gauges.append(gauge("loot", _(names.LOOT[loot]), spoken, held, 1.7))
    # Beside a board on the screen there is no room, and pointing at a vehicle gives its ammo.
    if race.terms.options.at_the_table and any(_ammo(race, each) for each in race.vehicles):
        ammo = _ammo(race, vehicle)
        spoken = _("Ammo: {count}").format(count=ammo) if ammo else _("Needs no ammo")
        gauges.append(gauge("ammo", _("Ammo"), spoken, _chip(ammo or "–", 32, "#343944"), 1.7))
    return tuple(gauges)


def chip_id(vehicle: Vehicle, effect: Effect) -> str:
    return f"{vehicle.id}/{effect.id}"


def _parts(race: Race, vehicle: Vehicle, players: Sequence[Player]) -> list[tuple[Gauge, ...]]:
    """A button for each part that is optional, and a mark for each effect that it was given."""
    slots, has_room = [], sum(not each.is_drone for each in race.vehicles) <= _ROOM_FOR_CHIPS
    for effect in effects_of(race, vehicle):
        is_called = effect.measures and race.is_light(vehicle.seat)
        is_optional = has_room and (effect.switch or effect.topics or is_called)
        if not (is_optional or (effect.given(vehicle) and effect.is_shown)):
            continue
        name = names.part_name(race.terms, effect.id)
        state = (_("On") if effect.is_on(vehicle) else _("Off")) if effect.switch else ""
        fill, ink, mark = ("#e6e1d3", art.INK, "") if is_optional else ("#7a3fd1", art.WHITE, "")
        if is_optional and effect.switch:
            fill, mark = ("#bfe8cd", "✓ ") if effect.is_on(vehicle) else (fill, "○ ")
        count = f" {effect.given(vehicle)}" if effect.shows_its_count else ""
        figures = (
            Plate(Rect.centred(76, 19), 4, fill),
            Label(f"{mark}{name}{count}", (0, 0), 10, ink, room=(73, 20)),
        )
        about = names.listed(name, state, _(effect.text))
        spent = not vehicle.in_play or bool(effect.ammo and effect.ammo_left(race, vehicle) <= 0)
        slots.append(Slot(figures, width=3.9, spent=spent, id=chip_id(vehicle, effect), name=about))
    if not slots:
        return []
    whole = card(race, vehicle, names.vehicle_name(race.terms, vehicle.number, players))
    groups = (slots[first : first + _CHIPS_A_ROW] for first in range(0, len(slots), _CHIPS_A_ROW))
    return [
        (Gauge("", tuple(group), " ".join(slot.name for slot in group), (vehicle.id,), whole),)
        for group in groups
    ]


def _reminders(reminders: Sequence[str]) -> Gauge:
    """A note under a vehicle's row. Pointing at it gives whatever did not fit."""
    listed = " · ".join(reminders)
    spoken = _("Not enforced: {reminders}").format(reminders=listed)
    note = (
        Plate(Rect.centred(228, 19), 3, "#fdf1c4"),
        Label(listed, (0, 0), 10, art.INK, room=(222, 19)),
    )
    return Gauge("", (Slot(note, width=11, name=spoken),), spoken)


def _ammo(race: Race, vehicle: Vehicle) -> str:
    guns = zip(race.build(vehicle).guns, vehicle.ammo, strict=True)
    return " · ".join(str(left) for gun, left in guns if can_run_out(race, vehicle, gun))


@lru_cache(maxsize=256)
def _chip(text: str, width: float, fill: str) -> tuple[Figure, ...]:
    return Plate(Rect.centred(width, 18), 4, fill), Label(
        text, (0, 0), 13, art.WHITE, bold=True, room=(width, 18)
    )


def _hull(hull: int, *, on_fire: bool) -> tuple[Figure, ...]:
    if not on_fire:
        return _chip(f"♥{hull}", 34, art.GREEN if hull else "#b92f27")
    number = Label(str(hull), (6, 0), 13, art.WHITE, bold=True)
    return *_chip("", 34, "#343944"), *art.enlarged(icons.flame(), 0.42, (-9, 0)), number


@cache
def _hazards(count: int, limit: int) -> tuple[Figure, ...]:
    if count > limit:
        return _chip(f"{count} !", 62, "#b92f27")
    figures: list[Figure] = []
    for index in range(limit):
        at, size = ((index - (limit - 1) / 2) * 66 / limit, 0), min(30 / limit, 5)
        figures += (
            art.warning(at, size) if index < count else [Disc(at, size * 0.68, None, "#858c99")]
        )
    return tuple(figures)
