"""Each event as a sentence for the log."""

from collections.abc import Sequence

from hairpin.api import N_, Event, Player
from hairpin_vendeta import events
from hairpin_vendeta.components.pieces import Hazard
from hairpin_vendeta.components.road import IN_PLAY
from hairpin_vendeta.content.tiles import Side
from hairpin_vendeta.view import names
from hairpin_vendeta.words import _, ngettext

_SENTENCES: dict[type[Event], str] = {
    events.RoundBegan: N_("Round {round} begins."),
    events.RolledDice: N_("{name} rolls the movement dice."),
    events.TiedForFirst: N_("A tie for the lowest total: everyone rolls again."),
    events.GoesFirst: N_("{name} goes first."),
    events.RolledRoadDie: N_("The road bonus this round is {number}."),
    events.Assigned: N_("{Vehicle} gets a {die}."),
    events.Coasted: N_("{Vehicle} coasts, so its {die} counts as 1."),
    events.CalledChopper: N_("{name} spends a {die} on an airstrike."),
    events.FiredNitro: N_("{name} spends a {die} on nitro."),
    events.ReadyToDrift: N_("{name} spends a {die} on a drift."),
    events.DriftedIn: N_("{Vehicle} drifts through {other}."),
    events.Repaired: N_("{Vehicle} is repaired."),
    events.Passed: N_("{name} makes no repair this round."),
    events.Drove: N_("{Vehicle} drives on."),
    events.Pushed: N_("{Vehicle} is shoved {direction}."),
    events.Slid: N_("{Vehicle} slides {direction} on the oil."),
    events.Skidded: N_("{Vehicle} skids {direction}."),
    events.Staggered: N_("{Vehicle} lurches {direction}."),
    events.BoggedDown: N_("{Vehicle} ploughs into mud."),
    events.TookRoadBonus: N_("{Vehicle} takes the road bonus of {number}."),
    events.Slam: N_("{Vehicle} slams into {other}!"),
    events.SlamRolled: N_("The dice would shove {vehicle} {direction}."),
    events.SlamRerolled: N_("{name} has the larger vehicle, and calls for a new roll."),
    events.BeyondTheCount: N_(
        "By Hairpin’s count there was no such hazard left. Your box may differ."
    ),
    events.Damaged: N_("{Vehicle} is damaged: {token}."),
    events.ShrugsOff: N_("{Vehicle} can take no more damage."),
    events.Burst: N_("Shrapnel flies {direction} from {vehicle}."),
    events.Disabled: N_("{Vehicle} has two damage tokens, and is inoperable."),
    events.LeftTheRoad: N_("{Vehicle} goes over the edge, and is gone."),
    events.TakenOff: N_("{Vehicle} is gone."),
    events.HadATurn: N_("{name} has had turn {turn} of the round."),
    events.HitRock: N_("{Vehicle} hits the rocks, and is gone."),
    events.LeftBehind: N_("{Vehicle} is left behind on the rear tile."),
    events.Strafed: N_("{Vehicle} is caught under a chopper, and is gone."),
    events.BlownApart: N_("{Vehicle} is blown apart."),
    events.Eliminated: N_("{Vehicle} is eliminated for good."),
    events.TileLaid: N_("Tile {number} is laid: {side}."),
    events.FinalTile: N_("Tile {number} is the last. The first car off its front edge wins."),
    events.LastStanding: N_("{name} is the last one standing, and wins!"),
    events.WentOut: N_("{name} is out."),
    events.Finished: N_("{Vehicle} crosses the finish. {name} wins!"),
}
_FOUND = {
    Hazard.CLEAR: N_("{Vehicle} finds clear road."),
    Hazard.MUD: N_("{Vehicle} finds mud."),
    Hazard.OIL: N_("{Vehicle} finds oil."),
    Hazard.MINE: N_("{Vehicle} sets off a mine!"),
    Hazard.WRECK: N_("{Vehicle} finds a wreck in the way."),
}


def tell(event: Event, players: Sequence[Player], sides: Sequence[Side]) -> str:
    facts = event.facts(players)
    if (vehicle := facts.get("vehicle")) is not None:
        facts["vehicle"] = names.vehicle_name(vehicle, players)
        facts["Vehicle"] = names.vehicle_name(vehicle, players, opening=True)
    if (other := facts.get("other")) is not None:
        facts["other"] = names.vehicle_name(other, players)
    if "direction" in facts:
        facts["direction"] = _(names.DIRECTIONS[facts["direction"]])
    if "token" in facts:
        facts["token"] = names.damage_name(facts["token"])
    if facts.get("side") is not None:
        facts["side"] = _(sides[facts["side"]].name)
    return _sentence(event).format(**facts)


def _sentence(event: Event) -> str:
    match event:
        case events.RoundBegan(round=1):
            return _("Round 1 begins. Nobody may shoot until round 2.")
        case events.PassedOver(stranded=True):
            return _("{name} is passed over, with no operable car and no way to repair one.")
        case events.PassedOver():
            return _("{name} is passed over, with no car left to move in this round.")
        case events.DroveInto() | events.Stopped():
            return _drive(event.count, bonus=event.bonus)
        case events.FoundHazard(hazard=hazard):
            return _(_FOUND[hazard])
        case events.TileLaid(number=number, side=int()) if number > IN_PLAY:
            return _("The rear tile goes, and tile {number} is laid: {side}.")
        case events.TileLaid(side=None):
            return _("Tile {number} is laid, with its hazards face down.")
        case events.Fired():
            return _shot(event)
        case events.Shrapnel(other=None):
            return _("The shrapnel hits nothing.")
        case events.Shrapnel():
            return _("The shrapnel hits {other}.")
        case events.Dazed(moves=moves):
            return ngettext(
                "{Vehicle} is out of control for {moves} move.",
                "{Vehicle} is out of control for {moves} moves.",
                moves,
            )
        case events.BlastedOff(count=count):
            return ngettext(
                "{Vehicle} is thrown {count} space {direction}.",
                "{Vehicle} is thrown {count} spaces {direction}.",
                count,
            )
        case events.LastStanding(seat=None):
            return _("The last players go out together. It is a draw.")
    return _(_SENTENCES[type(event)])


def _drive(count: int, *, bonus: bool) -> str:
    if bonus:
        return ngettext(
            "{Vehicle} drives {count} space, with the road bonus.",
            "{Vehicle} drives {count} spaces, with the road bonus.",
            count,
        )
    return ngettext("{Vehicle} drives {count} space.", "{Vehicle} drives {count} spaces.", count)


def _shot(event: events.Fired) -> str:
    if event.vehicle is None:
        if event.hit:
            return _("{name}’s chopper shoots {other}, and hits!")
        return _("{name}’s chopper shoots at {other}, and misses.")
    if event.hit:
        return _("{Vehicle} shoots {other}, and hits!")
    return _("{Vehicle} shoots at {other}, and misses.")
