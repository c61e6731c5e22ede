"""What a part is made from: a class with a method for each moment."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum, auto
from re import findall
from typing import ClassVar, TypeAlias

from hairpin.api import Script, known
from hairpin_skid import events
from hairpin_skid.choices import Cause
from hairpin_skid.content.vehicles import Gun
from hairpin_skid.geometry.shapes import Obstruction
from hairpin_skid.happenings import Dodge, Drive, Shot, Side
from hairpin_skid.position import Race, Vehicle
from hairpin_skid.underway import Laid, Orientation, Smash

Use: TypeAlias = tuple[object, ...]
"""What a use of a part needs to know: such things as a vehicle's id, a number or a die's face."""


class Span(Enum):
    """How long a part's counter lasts."""

    STEP = auto()
    ACTIVATION = auto()
    """Whoever's it is."""
    UNTIL_IT_ACTIVATES = auto()
    PHASE = auto()
    ROUND = auto()
    LIFE = auto()
    """Until the vehicle respawns."""
    GAME = auto()


class Switch(Enum):
    """For a part that *may* act when nothing is asked anyway: how its owner's switch starts."""

    ON = auto()
    OFF = auto()
    ONCE = auto()
    """Off, and it goes off again when an activation ends."""


EFFECTS: dict[str, "Effect"] = {}
"""By id, which is the class's name with hyphens, as "hell-for-leather"."""


class Effect:
    """What one part does in play. It keeps nothing itself: its memory is counters on a vehicle.

    A vehicle has the effects that its build names, and any that it is `given`. In each method, `me`
    is that vehicle. A class with no `text` is only a base for others.
    """

    id: ClassVar[str]
    text: ClassVar[str] = ""
    title: ClassVar[str] = ""
    """Only for what the catalogue does not name."""
    ruling: ClassVar[str] = ""
    brief: ClassVar[str] = ""
    """What it does as it acts, where its `text` is too long for a button or the log."""
    words: ClassVar[Mapping[str, str]] = {}
    """For the words among its uses and questions."""
    amount: ClassVar[str] = "{count}"
    """For the numbers among them."""
    leaves: ClassVar[str] = ""
    """The key of a weapon of the armoury that it drops under its own name."""
    span: ClassVar[Span] = Span.GAME
    switch: ClassVar[Switch | None] = None
    topics: ClassVar[Sequence[str]] = ()
    """The questions on which its `uses` are offered."""
    ammo: ClassVar[int] = 0
    for_the_team: ClassVar[bool] = False
    """Whether it hears what everyone hears just once for its team, and even with none in play."""
    is_shown: ClassVar[bool] = True
    """Whether a vehicle that is given it has a mark on its dashboard."""
    shows_its_count: ClassVar[bool] = False
    measures: ClassVar[bool] = False
    """Whether it must see the table. With the light hand, it then waits to be called."""
    by_hand: ClassVar[bool | None] = None
    """Whether a group with the light hand applies it, where its moments would suggest otherwise."""

    def __init_subclass__(cls) -> None:
        cls.id = "-".join(findall(r"[A-Z][a-z]*|\d+", cls.__name__)).lower()
        cls.id = cls.__dict__.get("key", cls.id)
        if "text" in cls.__dict__:
            EFFECTS[cls.id] = cls()

    def cares_about(self, moment: Callable[..., object]) -> bool:
        return getattr(type(self), moment.__name__) is not moment

    # Its memory.

    @classmethod
    def used(cls, me: Vehicle) -> int:
        return me.counters.get(f"{cls.id}_used", 0)

    @classmethod
    def note(cls, me: Vehicle, count: int = 1) -> None:
        me.set_counter(f"{cls.id}_used", cls.used(me) + count)

    @classmethod
    def forget(cls, me: Vehicle) -> None:
        me.set_counter(f"{cls.id}_used", 0)

    @classmethod
    def given(cls, vehicle: Vehicle) -> int:
        return vehicle.counters.get(cls.id, 0)

    @classmethod
    def give(cls, vehicle: Vehicle, count: int = 1) -> events.Marked:
        """Put the effect on a vehicle that was not built with it. A count of 0 takes it off."""
        vehicle.set_counter(cls.id, count)
        return events.Marked(vehicle.seat, vehicle.number, cls.id)

    def is_on(self, me: Vehicle) -> bool:
        return (self.switch is Switch.ON) != (f"{self.id}_switched" in me.counters)

    def turn_over(self, me: Vehicle) -> None:
        me.set_counter(f"{self.id}_switched", f"{self.id}_switched" not in me.counters)

    def full_ammo(self, race: Race, me: Vehicle) -> int:
        return self.ammo * race.build(me).rules.count(self.id)

    def ammo_left(self, race: Race, me: Vehicle) -> int:
        return self.full_ammo(race, me) - self.used(me) if self.ammo else 0

    def acts(self, me: Vehicle) -> events.Acted:
        """Its line in the log."""
        return events.Acted(me.seat, me.number, self.id)

    # Options on a question that is asked anyway.

    def uses(self, race: Race, me: Vehicle) -> Iterable[Use]:
        return ()

    def use(self, race: Race, me: Vehicle, *details: str) -> Script[None]:
        return known(None)

    def is_wise(self, race: Race, me: Vehicle, *details: str) -> bool:
        """Whether a bot takes a use or, with no details, switches the part on."""
        return False

    # Standing figures.

    def weight(self, race: Race, me: Vehicle, rank: int) -> int:
        return rank

    def crew(self, race: Race, me: Vehicle, count: int) -> int:
        return count

    def gears(self, race: Race, me: Vehicle, gears: range) -> range:
        return gears

    def scores(self, race: Race, me: Vehicle, it_does: bool) -> bool:
        return it_does

    def hazards(self, race: Race, me: Vehicle, count: int, cause: Cause) -> int:
        """Those that it is about to gain or, below 0, to lose."""
        return count

    def hazards_nearby(self, race: Race, me: Vehicle, count: int, who: Vehicle) -> Script[int]:
        """Everyone hears it."""
        return known(count)

    def gained_hazards(self, race: Race, me: Vehicle, count: int, cause: Cause) -> Script[None]:
        return known(None)

    # The game, the phase and the activation.

    def game_start(self, race: Race, me: Vehicle) -> Script[None]:
        """Everyone hears it."""
        return known(None)

    def activation_start(self, race: Race, me: Vehicle) -> Script[None]:
        return known(None)

    def step_end(self, race: Race, me: Vehicle) -> Script[None]:
        """Everyone hears it."""
        return known(None)

    def activation_end(self, race: Race, me: Vehicle, who: Vehicle) -> Script[None]:
        """Everyone hears it."""
        return known(None)

    def phase_end(self, race: Race, me: Vehicle) -> Script[None]:
        """Everyone hears it."""
        return known(None)

    # The template and the skid dice.

    def templates(self, race: Race, me: Vehicle, letters: Mapping[str, str]) -> Mapping[str, str]:
        """Each option that is allowed, with its letter in the gear table."""
        return letters

    def may_reverse(self, race: Race, me: Vehicle, it_may: bool) -> bool:
        return it_may

    def boost_hazards(self, race: Race, me: Vehicle, count: int) -> int:
        """What a boost, such as nitro, tops its hazards up to."""
        return count

    def template_laid(self, race: Race, me: Vehicle, laid: Laid) -> Script[None]:
        return known(None)

    def skid_dice(self, race: Race, me: Vehicle, most: int) -> int:
        return most

    def may_push_again(self, race: Race, me: Vehicle, it_may: bool) -> bool:
        return it_may

    def pushed(self, race: Race, me: Vehicle) -> Script[None]:
        return known(None)

    def before_skid_dice(self, race: Race, me: Vehicle, who: Vehicle) -> Script[None]:
        """Everyone hears it."""
        return known(None)

    def shifts_spent(self, race: Race, me: Vehicle) -> Script[None]:
        return known(None)

    # The move.

    def slides(self, race: Race, me: Vehicle, it_does: bool) -> bool:
        return it_does

    def passes(self, race: Race, me: Vehicle, thing: Obstruction) -> bool:
        """Whether its moves ignore the thing."""
        return False

    def is_passed(self, race: Race, me: Vehicle) -> bool:
        """Whether others' moves ignore it."""
        return False

    def touches_ground(self, race: Race, me: Vehicle, it_does: bool) -> bool:
        return it_does

    def spins(self, race: Race, me: Vehicle, count: int, rolled: int) -> int:
        return count

    def most_spin(self, race: Race, me: Vehicle, degrees: int) -> int:
        return degrees

    def spins_on_its_nose(self, race: Race, me: Vehicle, it_does: bool) -> bool:
        return it_does

    def after_move(self, race: Race, me: Vehicle, drive: Drive) -> Script[None]:
        return known(None)

    def after_any_move(self, race: Race, me: Vehicle, drive: Drive) -> Script[None]:
        """Everyone hears it."""
        return known(None)

    def moves_again(self, race: Race, me: Vehicle) -> Script[bool]:
        return known(False)

    # Collisions. `own` is its side, and `rival` the other vehicle's or the obstacle's.

    def collides(self, race: Race, me: Vehicle, it_does: bool) -> bool:
        return it_does

    def before_collision(self, race: Race, me: Vehicle) -> Script[None]:
        return known(None)

    def orientation(self, race: Race, me: Vehicle, how: Orientation) -> Orientation:
        return how

    def reactions(
        self, race: Race, me: Vehicle, options: tuple[str, ...], own: Side, rival: Side
    ) -> tuple[str, ...]:
        """A reaction of its own is named by its id, and is carried out by `reacted`."""
        return options

    def reacted(self, race: Race, me: Vehicle, own: Side, rival: Side) -> Script[None]:
        return known(None)

    def smash_dice(self, race: Race, me: Vehicle, smash: Smash, own: Side, rival: Side) -> int:
        """How many more it rolls."""
        return 0

    def dice_against(self, race: Race, me: Vehicle, smash: Smash, own: Side, rival: Side) -> int:
        """How many more the other side rolls."""
        return 0

    def doubles_smash(self, race: Race, me: Vehicle) -> bool:
        return False

    def hazards_taken(self, race: Race, me: Vehicle, count: int, own: Side, rival: Side) -> int:
        return count

    def hazards_dealt(self, race: Race, me: Vehicle, count: int, own: Side, rival: Side) -> int:
        return count

    def collision_end(self, race: Race, me: Vehicle, own: Side, rival: Side) -> Script[None]:
        return known(None)

    # Attacks.

    def attack_start(self, race: Race, me: Vehicle) -> Script[None]:
        return known(None)

    def takes_part_in_shooting(self, race: Race, me: Vehicle, it_does: bool) -> bool:
        return it_does

    def is_distracted(self, race: Race, me: Vehicle, it_is: bool) -> bool:
        return it_is

    def gunners(self, race: Race, me: Vehicle, count: int) -> int:
        return count

    def guns(self, race: Race, me: Vehicle, guns: tuple[int, ...]) -> tuple[int, ...]:
        return guns

    def may_spend_ammo(self, race: Race, me: Vehicle, it_may: bool) -> bool:
        return it_may

    def ammo_cost(self, race: Race, me: Vehicle, count: int, gun: Gun) -> int:
        return count

    def swings_a_gun(self, race: Race, me: Vehicle, it_may: bool) -> bool:
        """Whether one of its weapons may fire all round."""
        return it_may

    def drops_again(self, race: Race, me: Vehicle, it_may: bool) -> bool:
        return it_may

    def throws_drops(self, race: Race, me: Vehicle, it_does: bool) -> bool:
        return it_does

    def aiming(self, race: Race, me: Vehicle, shot: Shot) -> Script[None]:
        """It may change the shot."""
        return known(None)

    def firing(self, race: Race, me: Vehicle, gun: int) -> Script[None]:
        return known(None)

    def scored_hits(self, race: Race, me: Vehicle, hits: int, shot: Shot) -> Script[None]:
        return known(None)

    def evading(self, race: Race, me: Vehicle, dodge: Dodge) -> Script[None]:
        """It may change the dodge."""
        return known(None)

    def net_hits(self, race: Race, me: Vehicle, hits: int, shot: Shot) -> Script[int]:
        return known(hits)

    def damage(self, race: Race, me: Vehicle, count: int, cause: Cause) -> int:
        return count

    def damaged(self, race: Race, me: Vehicle) -> Script[None]:
        return known(None)

    def shot_at(self, race: Race, me: Vehicle) -> Script[None]:
        return known(None)

    def attack_end(self, race: Race, me: Vehicle, fired: tuple[int, ...]) -> Script[None]:
        return known(None)

    def drop_gone(self, race: Race, me: Vehicle) -> Script[None]:
        return known(None)

    # Wipeouts, wrecks and respawns.

    def wipes_out_at(self, race: Race, me: Vehicle, hazards: int) -> int:
        return hazards

    def wipeout_step(self, race: Race, me: Vehicle) -> Script[None]:
        """That of its own activation."""
        return known(None)

    def wiping_out(self, race: Race, me: Vehicle, who: Vehicle) -> Script[None]:
        """Everyone hears it, before the test for a flip."""
        return known(None)

    def in_place_of_a_flip(self, race: Race, me: Vehicle) -> Script[bool]:
        return known(False)

    def flip_path(self, race: Race, me: Vehicle, laid: Laid) -> Script[Laid]:
        return known(laid)

    def flipped(self, race: Race, me: Vehicle, who: Vehicle) -> Script[None]:
        """Everyone hears it."""
        return known(None)

    def is_turned_by_a_rival(self, race: Race, me: Vehicle, it_is: bool) -> bool:
        return it_is

    def lost(self, race: Race, me: Vehicle, who: Vehicle, is_wrecked: bool) -> Script[None]:
        """Everyone hears it."""
        return known(None)

    def explosion_roll(self, race: Race, me: Vehicle, bonus: int) -> int:
        return bonus

    def blast_weight(self, race: Race, me: Vehicle, rank: int) -> int:
        return rank

    def exploded(self, race: Race, me: Vehicle, rank: int) -> Script[None]:
        return known(None)

    def respawn_price(self, race: Race, me: Vehicle) -> int | None:
        """For a way back of its own, after which its `use` is run."""
        return None

    def respawned(self, race: Race, me: Vehicle) -> Script[None]:
        return known(None)


class ForBuilding(Effect):
    """A rule that only words what the catalogue's figures do, and has no part in play."""


class Condition(Effect):
    """An effect that a vehicle is `given` for its `span`, or until it is taken off."""


class WeaponRule(Effect):
    """What one weapon does beyond its dice and traits. It is named by the weapon's `rule`."""

    def fire(self, race: Race, me: Vehicle, gun: int) -> Script[None]:
        """After the dice or, for a weapon that takes no target, in their place."""
        return known(None)

    def worth(self, race: Race, me: Vehicle, dice: int) -> float:
        """To a bot, in attack dice. Below −1, it would rather hold fire."""
        return dice

    def hull_cost(self, hits: int) -> int:
        return hits

    def landed(self, race: Race, me: Vehicle, shot: Shot, hits: int) -> Script[None]:
        """Even if no hit did."""
        return known(None)

    def spares(self, victim: Vehicle) -> bool:
        """For a drop: whether it is as nothing to this vehicle."""
        return False

    def met(self, race: Race, victim: Vehicle) -> Script[None]:
        """For a drop that stays, once a move that met it is over."""
        return known(None)


_PLAIN_WEAPON = WeaponRule()


def rule_of(gun: Gun | None) -> WeaponRule:
    rule = EFFECTS.get(gun.weapon.rule or "") if gun else None
    return rule if isinstance(rule, WeaponRule) else _PLAIN_WEAPON
