"""The questions between activations: where a vehicle starts, which one goes, and votes."""

from dataclasses import replace

from hairpin.api import N_, Offer, Preview, Prompt, Refusal
from hairpin_skid import names
from hairpin_skid.choices import DONE, PRICES, VOTES, Favour
from hairpin_skid.position import Race
from hairpin_skid.rule_ids import Rule
from hairpin_skid.rules.votes import Purchase, favours_in_use
from hairpin_skid.scenarios.in_play import scenario_of
from hairpin_skid.view import art, icons, table
from hairpin_skid.view.prompts.asking import RaceAsking
from hairpin_skid.view.prompts.parts import paged
from hairpin_skid.view.vehicles import ghost, trailer_ghost
from hairpin_skid.words import _, ngettext

_PLACES_LISTED = 5
_FAVOURS = {
    Favour.GEAR_UP: N_("Gear up"),
    Favour.GEAR_DOWN: N_("Gear down"),
    Favour.CALM: N_("Shed hazards"),
    Favour.RELOAD: N_("Reload"),
    Favour.RESPAWN: N_("Bring back"),
    Favour.MOVE_POLE: N_("Move the pole on"),
    Favour.HOLD_POLE: N_("Hold the pole"),
    Favour.INTERVENE: N_("Rival to 5 hazards"),
}
_NO_USE = {
    Favour.GEAR_UP: N_("In top gear"),
    Favour.GEAR_DOWN: N_("In first gear"),
    Favour.CALM: N_("None to clear"),
    Favour.RELOAD: N_("No ammo is spent"),
    Favour.HOLD_POLE: N_("It is held already"),
    Favour.INTERVENE: N_("No rival has fewer"),
}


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
    """Each favour has one place, whatever is bought, so that a second press is no surprise."""
    race, seat = asking.race, asking.question.seat
    on_sale = [Purchase.of(race, str(option)) for option in asking.options[1:]]
    offers = [Offer(DONE, _("Done"), _("Keep the rest"), picture=icons.votes())]
    offers += (
        replace(_favour(asking, favour, on_sale), picture=_picture(favour))
        for favour in favours_in_use(race)
    )
    respawns = (each.option for each in on_sale if each.favour is Favour.RESPAWN and not each.what)
    sentence = asking.say(_("{name}, you have {votes} to spend."), votes=_price(race.votes[seat]))
    return Prompt(sentence, offers, next(respawns, DONE))


def _picture(favour: Favour) -> icons.Icon:
    pictures = {
        Favour.GEAR_UP: icons.straight_on(art.GREEN),
        Favour.GEAR_DOWN: icons.reverse(),
        Favour.CALM: icons.cleared(),
        Favour.RELOAD: art.sights((0, 0), 14),
        Favour.RESPAWN: icons.spanner(),
        Favour.INTERVENE: art.warning((0, 0), 14),
    }
    return pictures.get(favour, icons.again())


def _favour(asking: RaceAsking, favour: Favour, on_sale: list[Purchase]) -> Offer:
    """One press buys it only where there could be no doubt which vehicle it is for."""
    race, seat, label = asking.race, asking.question.seat, _(_FAVOURS[favour])
    purchases = [each for each in on_sale if each.favour is favour]
    if not purchases:
        return Offer(favour, label, refusal=Refusal(_why_not(race, seat, favour), Rule.VOTES))
    price = _price(min(each.price(race) for each in purchases))
    if favour in (Favour.MOVE_POLE, Favour.HOLD_POLE):
        return Offer(purchases[0].option, label, price)
    each_one = [_purchase(asking, each) for each in purchases]
    is_its_only_vehicle = race.fleet(seat) == [purchases[0].vehicle]
    if len(each_one) == 1 and is_its_only_vehicle:
        return replace(each_one[0], label=label)
    return Offer(purchases[0].option, f"{label}…", price, more=paged(each_one))


def _why_not(race: Race, seat: int, favour: Favour) -> str:
    if PRICES[favour] > race.votes[seat]:
        return _price(PRICES[favour])
    if favour is not Favour.RESPAWN:
        is_for_its_own = favour not in (Favour.HOLD_POLE, Favour.INTERVENE)
        return (
            _("None in play") if is_for_its_own and not race.runners(seat) else _(_NO_USE[favour])
        )
    if not scenario_of(race).respawns:
        return _("Not in this scenario")
    if all(vehicle.in_play for vehicle in race.fleet(seat)):
        return _("None is out")
    return _("Only when all yours are out") if race.runners(seat) else _("No room for it")


def _purchase(asking: RaceAsking, purchase: Purchase) -> Offer:
    race, (_favour, vehicle, what) = asking.race, purchase
    if what.isdigit():
        what = _(race.weapon(vehicle, int(what)).name)
    elif what:
        what = names.part_name(race.terms, what)
    owner = asking.players[vehicle.seat].name if vehicle.seat != asking.question.seat else ""
    detail = names.listed(owner, what, _price(purchase.price(race)))
    label = _(race.build(vehicle).name)
    return Offer(purchase.option, label, detail, picture=asking.picture_of(vehicle))
