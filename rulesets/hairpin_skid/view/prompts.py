"""Each question in words. Those about whose vehicle goes, where it starts, and votes are here."""

from dataclasses import replace

from hairpin.api import Offer, Preview, Prompt
from hairpin_skid.choices import DONE, PRICES, VOTES, Favour, Topic
from hairpin_skid.view import combat, driving, names, table
from hairpin_skid.view.asking import Asking
from hairpin_skid.view.vehicles import ghost
from hairpin_skid.votes import read_favour
from hairpin_skid.words import _, ngettext

_PLACES_LISTED = 5


def prompt(asking: Asking) -> Prompt:
    ask = {
        Topic.DEPLOY: _deploy,
        Topic.VEHICLE: _vehicle,
        Topic.VOTES: _votes,
        Topic.TEMPLATE: driving.ask_template,
        Topic.REVERSE: driving.ask_template,
        Topic.SKID_DICE: driving.ask_skid_dice,
        Topic.SHIFTS: driving.ask_shifts,
        Topic.PUSH_IT: driving.ask_push_it,
        Topic.FACING: driving.ask_facing,
        Topic.SPIN: driving.ask_turn,
        Topic.PIVOT: driving.ask_turn,
        Topic.ORDER: combat.ask_order,
        Topic.REACTION: combat.ask_reaction,
        Topic.ATTACK: combat.ask_attack,
    }
    found = ask[asking.question.topic](asking)
    if asking.race.now.vehicle is None or not asking.vehicle.on_table:
        return found
    return replace(found, at=table.spot(asking.vehicle.pose[:2]))


def _deploy(asking: Asking) -> Prompt:
    race, vehicle = asking.race, asking.vehicle

    # A place's key is its own number, as long as every listed one has a single digit.
    keyed = all(int(index) < 9 for index in asking.options[:_PLACES_LISTED])

    def offer(rank: int, index: int) -> Offer:
        pose = race.terms.grid[index]
        places = (table.outline(race.build(vehicle).body.corners(pose)),)
        preview = Preview((ghost(race, vehicle, asking.players, pose),))
        label = _("Place {number}").format(number=index + 1)
        listed = rank < _PLACES_LISTED
        key = str(index + 1) if keyed and listed else ""
        return Offer(index, label, "", places, lambda: preview, listed=listed, key=key)

    offers = [offer(rank, int(index)) for rank, index in enumerate(asking.options)]
    sentence = asking.say(
        _("{name}, put {vehicle} on the grid."), vehicle=_(race.build(vehicle).name)
    )
    return Prompt(sentence, offers)


def _vehicle(asking: Asking) -> Prompt:
    race, offers = asking.race, []
    for option in asking.options:
        if option == VOTES:
            offers.append(Offer(VOTES, _("Spend votes…"), _price(race.votes[asking.question.seat])))
            continue
        vehicle = race.vehicles[int(option)]
        detail = _("Gear {gear} · {hazards}").format(
            gear=vehicle.gear, hazards=names.hazards(vehicle.hazards)
        )
        label = _(race.build(vehicle).name)
        offers.append(
            Offer(option, label, detail, (asking.outline_of(vehicle),), slots=(vehicle.id,))
        )
    return Prompt(asking.say(_("{name}, which vehicle activates?")), offers)


def _price(votes: int) -> str:
    return ngettext("{count} vote", "{count} votes", votes).format(count=votes)


def _votes(asking: Asking) -> Prompt:
    race = asking.race
    labels = {
        Favour.GEAR_UP: _("{vehicle}: gear up"),
        Favour.GEAR_DOWN: _("{vehicle}: gear down"),
        Favour.CALM: _("{vehicle}: shed hazards"),
        Favour.RELOAD: _("{vehicle}: reload {weapon}"),
        Favour.RESPAWN: _("Bring back {vehicle}"),
    }
    offers, advice = [Offer(DONE, _("Done"), _("Keep the rest"))], DONE
    for option in map(str, asking.options[1:]):
        favour, vehicle, gun = read_favour(race, option)
        build = race.build(vehicle)
        label = labels[favour].format(vehicle=_(build.name), weapon=_(build.guns[gun].weapon.name))
        offers.append(Offer(option, label, _price(PRICES[favour])))
        advice = option if favour is Favour.RESPAWN else advice
    sentence = asking.say(
        _("{name}, you have {votes} to spend."), votes=_price(race.votes[asking.question.seat])
    )
    return Prompt(sentence, offers, advice)
