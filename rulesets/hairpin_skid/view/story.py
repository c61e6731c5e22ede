"""Each event as a sentence for the log."""

from collections.abc import Sequence

from hairpin.api import N_, Event, Player
from hairpin_skid import events, names
from hairpin_skid.choices import Favour, Reaction, Result
from hairpin_skid.events import Window
from hairpin_skid.geometry.moves import Move
from hairpin_skid.geometry.paths import Stage
from hairpin_skid.moments import EFFECTS, Effect
from hairpin_skid.position import WIPEOUT
from hairpin_skid.terms import Terms
from hairpin_skid.underway import Orientation
from hairpin_skid.view.parts import in_brief
from hairpin_skid.words import _

_SENTENCES: dict[type[Event], str] = {
    events.RolledForPole: N_("{name} rolls {number} for the pole."),
    events.TookPole: N_("{name} takes the pole."),
    events.RoundBegan: N_("Round {round} begins, with gear phase 1."),
    events.PhaseBegan: N_("Gear phase {phase} begins, and {name} has the pole."),
    events.GainedVotes: N_("The crowd takes pity on {name}: votes +{count}."),
    events.Deployed: N_("{vehicle} takes its place on the grid."),
    events.Activated: N_("{vehicle} has had its activation."),
    events.BonusBegan: N_("{vehicle} has a bonus activation."),
    events.Calmed: N_("{vehicle} sheds {hazards}."),
    events.LaidTemplate: N_("{vehicle} lays a template: {template}."),
    events.Reversed: N_("{vehicle} goes into reverse."),
    events.RolledSkidDice: N_("{name} rolls {dice} for the skid."),
    events.ClearedHazard: N_("A shift clears a hazard from {vehicle}."),
    events.TookHazards: N_("{vehicle} takes {hazards}, and now has {total}."),
    events.Slides: N_("{vehicle} slides!"),
    events.CutAtNotch: N_("The template past the notch no longer counts."),
    events.EndsSideOn: N_("{vehicle} ends side-on, just beyond the slide template."),
    events.InTheWay: N_("In the way, on the template or the final position: {other}."),
    events.InRange: N_("{vehicle} has a target in its arc, {distance} mm away."),
    events.Lobbed: N_("The weapon is indirect, so cover is no help."),
    events.Splashed: N_("The burst catches everything under it."),
    events.PickedFacing: N_("{name} picks the way that it will face."),
    events.Ignores: N_("{vehicle} starts out touching {other}, and ignores it for this move."),
    events.Forced: N_("{vehicle} must make a forced move: {template}."),
    events.FiredNitro: N_("{vehicle} fires its nitro!"),
    events.Drove: N_("{vehicle} drives to the end of the template."),
    events.Slid: N_("{vehicle} drives to the notch, pivots, and travels sideways."),
    events.Interrupted: N_("{vehicle} stops at the first contact."),
    events.BackedOff: N_(
        "{vehicle} would end on top of something, so it backs off along its path."
    ),
    events.Spun: N_("{vehicle} spins."),
    events.Pivoted: N_("{vehicle} is turned to a new facing."),
    events.Swivelled: N_("{vehicle} is turned to a new facing."),
    events.BadGround: N_("Bad ground gives {vehicle} {hazards}."),
    events.LeftTable: N_("{vehicle} goes off the table, and is out."),
    events.PassedGate: N_("{vehicle} passes gate {gate}."),
    events.Finished: N_("{vehicle} crosses the finish. {name} wins!"),
    events.HitObstacle: N_("{vehicle} hits {other}, which smashes back head-on."),
    events.Destroyed: N_("That is the end of {other}."),
    events.MustEvade: N_("{vehicle} is struck from behind but is faster, so both must evade."),
    events.Smashed: N_("Smash by {other}, with {smash}. Hits: {hits}."),
    events.Shaken: N_("The collision gives {vehicle} {hazards}."),
    events.Distracted: N_("{vehicle} is touching something, and cannot attack."),
    events.NotYetArmed: N_("{vehicle} cannot shoot until it has passed gate 1."),
    events.NoTarget: N_(
        "{vehicle} cannot shoot: no loaded weapon has a rival in its arc and in sight."
    ),
    events.Attacked: N_("{vehicle} attacks {other}: {weapon}."),
    events.InCover: N_("{vehicle} is in cover, so only a 5 or a 6 hits."),
    events.RolledToHit: N_("Hits on {vehicle}: {hits}."),
    events.Evaded: N_("{vehicle} rolls to evade. Hits cancelled: {count}."),
    events.Damaged: N_("{vehicle} loses {count} hull, and has {hull} left."),
    events.Blasted: N_("The blast gives {vehicle} {hazards}."),
    events.CaughtFire: N_("{vehicle} catches fire!"),
    events.Burned: N_("{vehicle} is still burning."),
    events.FireWentOut: N_("{vehicle} has no hazards, so its fire goes out."),
    events.Dropped: N_("{vehicle} leaves something behind: {weapon}."),
    events.HitMines: N_("{vehicle} runs over something: {weapon}!"),
    events.WipedOut: N_("{vehicle} has six hazards or more, and wipes out!"),
    events.CameToRest: N_("{vehicle} drops to gear {gear}, and clears its hazards."),
    events.Wrecked: N_("{vehicle} is wrecked!"),
    events.Exploded: N_("{vehicle} explodes!"),
    events.BurntOut: N_("{vehicle} does not explode, and stays as a wreck."),
    events.Fired: N_("{vehicle} fires: {weapon}."),
    events.Acted: N_("{vehicle}: {part}."),
    events.Marked: N_("{vehicle} is marked: {part}."),
    events.Shed: N_("{vehicle} sheds {hazards}, and now has {total}."),
    events.Mended: N_("{vehicle} mends {count} hull, and now has {hull}."),
    events.Reloaded: N_("{vehicle} gains 1 ammo: {weapon}."),
    events.CrewChanged: N_("{vehicle} now has a crew of {crew}."),
    events.Driverless: N_("{vehicle} has no crew, so it slows and cannot steer straight."),
    events.WasPut: N_("{vehicle} is put in a new place."),
    events.SetDown: N_("{vehicle} is set down on the table."),
    events.WreckLanded: N_("A wreck comes crashing down!"),
    events.WonVotes: N_("The crowd cheers for {name}: votes +{count}."),
    events.Hitched: N_("The trailer of {vehicle} is hitched on again, along the template."),
    events.Jackknifed: N_("{vehicle} jackknifes instead!"),
    events.SentryFired: N_("A sentry gun fires at {vehicle}."),
    events.RanOver: N_("{vehicle} runs down zombies: {count}. Still walking: {left}."),
    events.Spilled: N_("Zombies tumble out of {vehicle}: {count}."),
    events.TookPennant: N_("{vehicle} takes a pennant!"),
    events.DroppedPennant: N_("{vehicle} drops its pennant."),
    events.TwoPennants: N_("{vehicle} has two pennants. {name} wins!"),
}
# Events whose sentence depends on one of their fields.
_BY_FIELD: dict[type[Event], tuple[str, dict[object, str]]] = {
    events.Cancelled: (
        "result",
        {
            Result.HAZARD: N_("A shift cancels a hazard."),
            Result.SPIN: N_("A shift cancels a spin."),
            Result.SLIDE: N_("A shift cancels a slide."),
        },
    ),
    events.PushedIt: (
        "for_a_hazard",
        {
            True: N_("{name} pushes it: {dice} rolled again, for a hazard."),
            False: N_("{name} pushes it: {dice} rolled again."),
        },
    ),
    events.ChangedGear: (
        "for_a_hazard",
        {
            True: N_("{vehicle} shifts into gear {gear}, for a hazard."),
            False: N_("{vehicle} goes into gear {gear}."),
        },
    ),
    events.Switched: (
        "is_on",
        {True: N_("{vehicle} switches on: {part}."), False: N_("{vehicle} switches off: {part}.")},
    ),
    events.Reacted: (
        "reaction",
        {Reaction.EVADE: N_("{vehicle} evades."), Reaction.SMASH: N_("{vehicle} smashes.")},
    ),
    events.FlipTested: (
        "flips",
        {
            True: N_("That is under its gear: {vehicle} flips!"),
            False: N_("{vehicle} stays on its wheels."),
        },
    ),
    events.Collided: (
        "orientation",
        {
            Orientation.HEAD_ON: N_("{vehicle} and {other} collide head-on!"),
            Orientation.T_BONE: N_("{vehicle} and {other} collide in a T-bone!"),
            Orientation.TAILGATE: N_("{vehicle} and {other} collide in a tailgate!"),
        },
    ),
    events.WindowOpened: (
        "window",
        {
            Window.MOVE: N_("The move ends in a collision, which is resolved at once."),
            Window.SPIN: N_("The spin ends in a collision, which is resolved at once."),
            Window.FORCED_MOVE: N_(
                "The forced move ends in a collision, which is resolved at once."
            ),
            Window.PIVOT: N_("The pivot ends in a collision, which is resolved at once."),
        },
    ),
    events.SpentVotes: (
        "favour",
        {
            Favour.GEAR_UP: N_("A vote puts {vehicle} up a gear."),
            Favour.GEAR_DOWN: N_("A vote puts {vehicle} down a gear."),
            Favour.CALM: N_("A vote steadies {vehicle}."),
            Favour.RELOAD: N_("Two votes reload {vehicle}."),
            Favour.RESPAWN: N_("Votes bring {vehicle} back."),
            Favour.MOVE_POLE: N_("{name} spends two votes to move the pole on."),
            Favour.HOLD_POLE: N_("{name} spends two votes to keep the pole where it is."),
            Favour.INTERVENE: N_("{name} spends two votes to have {vehicle} shaken up."),
        },
    ),
}
_HAZARDS_CHANGED = N_("Hazards: {after}, in place of {before}.")
# What a part did to a figure, by the name of the moment. For the others, its card tells.
_CHANGES = {
    Effect.hazards.__name__: _HAZARDS_CHANGED,
    Effect.hazards_taken.__name__: _HAZARDS_CHANGED,
    Effect.hazards_dealt.__name__: N_("The other's hazards: {after}, in place of {before}."),
    Effect.damage.__name__: N_("Damage: {after}, in place of {before}."),
    Effect.slides.__name__: N_("The slide does not move it."),
    Effect.is_turned_by_a_rival.__name__: N_("Nobody turns it."),
    Effect.explosion_roll.__name__: N_("Explosion check: +{after}."),
}


def tell(event: Event, players: Sequence[Player], terms: Terms) -> str:
    facts = event.facts(players)
    facts["total"] = facts.get("hazards")
    if "count" in facts:
        facts |= {"hazards": names.hazards(facts["count"]), "dice": names.dice(facts["count"])}
    if "gun" in facts:
        facts["weapon"] = names.weapon_name(
            terms, facts.get("layer", facts["vehicle"]), facts["gun"]
        )
    if part := facts.get("part", facts.get("reaction")):
        facts["part"] = names.part_name(terms, part)
    if "vehicle" in facts:
        facts["vehicle"] = names.vehicle_name(terms, facts["vehicle"], players)
    if "other" in facts:
        facts["other"] = names.thing_name(terms, facts["other"], players)
    if "laid" in facts:
        facts["template"] = names.template_name(terms, facts["laid"].template, facts["laid"].hand)
    if "smash" in facts:
        facts["smash"] = names.smash_sum(terms, facts["smash"])
    sentence = _sentence(event).format(**facts).replace("!.", "!")  # As after "Time Extended!".
    return f"{sentence} {_what_it_did(event)}".strip()


def _what_it_did(event: Event) -> str:
    """For a line that names a part."""
    match event:
        case events.Acted(moment=moment) if moment in _CHANGES:
            return _(_CHANGES[moment]).format(before=event.before, after=event.after)
        case events.Acted(part=part) | events.Reacted(reaction=part) if part in EFFECTS:
            return in_brief(part)
    return ""


def _sentence(event: Event) -> str:
    match event:
        case events.SlideStopped(move=Move(stopped_on=Stage.PIVOT)):
            return _("{vehicle} is stopped part-way through its pivot.")
        case events.SpentVotes(favour=Favour.GEAR_UP, for_a_hazard=True):
            return _("A vote puts {vehicle} up a gear, for a hazard.")
        case events.SpentVotes(favour=Favour.GEAR_DOWN, for_a_hazard=True):
            return _("A vote puts {vehicle} down a gear, for a hazard.")
        case events.RolledToHit(hits=0):
            return _("No shot hits {vehicle}.")
        case events.Drove(move=None):
            return _("{vehicle} makes its move.")
        case events.SlideStopped():
            return _("{vehicle} is stopped as it travels sideways.")
        case events.Reacted(reaction=reaction) if reaction not in tuple(Reaction):
            return _("{vehicle}: {part}.")
        case events.WipedOut(limit=limit) if limit != WIPEOUT:
            return _("{vehicle} has {limit} hazards or more, and wipes out!")
        case events.SentryHit(hull=0):
            return _("Hits on the sentry gun: {hits}. It is destroyed.")
        case events.SentryHit():
            return _("Hits on the sentry gun: {hits}. Hull left: {hull}.")
    return _ending(event) or _listed_sentence(event)


def _ending(event: Event) -> str:
    match event:
        case events.LastZombie(seat=None):
            return _("That was the last zombie, and the leaders are level. It is a draw.")
        case events.LastZombie():
            return _("That was the last zombie. {name} wins!")
        case events.LastStanding(seat=None):
            return _("No vehicle is left in the arena. It is a draw.")
        case events.LastStanding():
            return _("{name} has the last vehicle running, and wins!")
        case events.TimeUp(seat=None):
            return _("That was the last round, and the leaders are level. It is a draw.")
        case events.TimeUp():
            return _("That was the last round. {name} is ahead, and wins!")
    return ""


def _listed_sentence(event: Event) -> str:
    if type(event) in _BY_FIELD:
        field, sentences = _BY_FIELD[type(event)]
        return _(sentences[getattr(event, field)])
    return _(_SENTENCES[type(event)])
