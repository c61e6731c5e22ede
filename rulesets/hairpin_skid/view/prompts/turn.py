"""The questions between activations: where a vehicle starts, which one goes, and votes."""

from hairpin.api import Offer, Preview, Prompt
from hairpin_skid import names
from hairpin_skid.choices import DONE, VOTES, Favour
from hairpin_skid.moments import EFFECTS
from hairpin_skid.rules.votes import Purchase
from hairpin_skid.view import icons, table
from hairpin_skid.view.prompts.asking import RaceAsking
from hairpin_skid.view.vehicles import ghost, trailer_ghost
from hairpin_skid.words import _, ngettext

_PLACES_LISTED = 5


def ask_deploy(asking: RaceAsking) -> Prompt:
    race, vehicle = asking.race, asking.vehicle

    # A place's key is its own number, as long as every listed one has a single digit.
    keyed = all(int(index) < 9 for index in asking.options[:_PLACES_LISTED])

    def offer(rank: int, index: int) -> Offer:
        pose = race.terms.grid[index]
        places = (table.outline(race.build(vehicle).body.corners(pose)),)
        preview = Preview(
            (
                ghost(race, vehicle, asking.players, pose),
                *trailer_ghost(race, vehicle, asking.players, pose, 0),
            )
        )
        label = _("Place {number}").format(number=index + 1)
        listed = rank < _PLACES_LISTED
        key = str(index + 1) if keyed and listed else ""
        return Offer(index, label, "", places, lambda: preview, listed=listed, key=key)

    offers = [offer(rank, int(index)) for rank, index in enumerate(asking.options)]
    sentence = asking.say(
        _("{name}, put {vehicle} on the grid."), vehicle=_(race.build(vehicle).name)
    )
    return Prompt(sentence, offers)


def ask_vehicle(asking: RaceAsking) -> Prompt:
    race, offers = asking.race, []
    for option in asking.options:
        if option == VOTES:
            votes = _price(race.votes[asking.question.seat])
            offers.append(Offer(VOTES, _("Spend votes…"), votes, picture=icons.votes()))
            continue
        vehicle = race.vehicle(int(option))
        detail = _("Gear {gear} · {hazards}").format(
            gear=vehicle.gear, hazards=names.hazards(vehicle.hazards)
        )
        label = _(race.build(vehicle).name)
        places, picture = (asking.outline_of(vehicle),), asking.picture_of(vehicle)
        offers.append(Offer(option, label, detail, places, slots=(vehicle.id,), picture=picture))
    return Prompt(asking.say(_("{name}, which vehicle activates?")), offers)


def _price(votes: int) -> str:
    return ngettext("{count} vote", "{count} votes", votes).format(count=votes)


def ask_votes(asking: RaceAsking) -> Prompt:
    race = asking.race
    labels = {
        Favour.GEAR_UP: _("{vehicle}: gear up"),
        Favour.GEAR_DOWN: _("{vehicle}: gear down"),
        Favour.CALM: _("{vehicle}: shed hazards"),
        Favour.RELOAD: _("{vehicle}: reload {weapon}"),
        Favour.RESPAWN: _("Bring back {vehicle}"),
        Favour.MOVE_POLE: _("Move the pole on"),
        Favour.HOLD_POLE: _("Hold the pole"),
        Favour.INTERVENE: _("{vehicle}: hazards up to 5"),
    }
    offers, advice = [Offer(DONE, _("Done"), _("Keep the rest"), picture=icons.votes())], DONE
    for option in map(str, asking.options[1:]):
        favour, vehicle, what = purchase = Purchase.of(race, option)
        part = names.part_name(race.terms, what) if what in EFFECTS else ""
        weapon = _(race.weapon(vehicle, int(what)).name) if what.isdigit() else part
        label = labels[favour].format(vehicle=_(race.build(vehicle).name), weapon=weapon)
        detail = names.listed(_price(purchase.price(race)), part * (favour is Favour.RESPAWN))
        is_for_the_pole = favour in (Favour.MOVE_POLE, Favour.HOLD_POLE)
        picture = icons.again() if is_for_the_pole else asking.picture_of(vehicle)
        offers.append(Offer(option, label, detail, picture=picture))
        advice = option if favour is Favour.RESPAWN and not what else advice
    sentence = asking.say(
        _("{name}, you have {votes} to spend."), votes=_price(race.votes[asking.question.seat])
    )
    return Prompt(sentence, offers, advice)
