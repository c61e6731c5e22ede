"""The limits on building a team. One that breaks them is marked, and can still be played."""

from collections import Counter
from collections.abc import Iterator, Sequence

from hairpin.api import N_, plain
from hairpin_skid.content.catalogue import (
    Catalogue,
    Perk,
    Sponsor,
    Trait,
    Upgrade,
    VehicleType,
    Weapon,
    Weight,
    key_of,
)
from hairpin_skid.content.vehicles import DROPPING, Build, Entry, Facing
from hairpin_skid.words import _

Part = VehicleType | Weapon | Upgrade

_TOO_LIGHT_OR_HEAVY = {
    Weight.LIGHT: N_("{name} is not for a lightweight vehicle"),
    Weight.MIDDLE: N_("{name} is not for a middleweight vehicle"),
    Weight.HEAVY: N_("{name} is not for a heavyweight vehicle"),
}
BARRED_WEIGHTS = {
    Weight.LIGHT: N_("{sponsor} allows no lightweight vehicles"),
    Weight.MIDDLE: N_("{sponsor} allows no middleweight vehicles"),
    Weight.HEAVY: N_("{sponsor} allows no heavyweight vehicles"),
}


def sells(sponsor: Sponsor, key: str, part: Part) -> bool:
    """Whether a team with this sponsor may have such a thing at all."""
    if isinstance(part, Perk):
        return plain(part.group) in map(plain, sponsor.groups)
    if isinstance(part, Weapon):
        return sponsor.electrical or Trait.ELECTRICAL not in part.traits
    if isinstance(part, Upgrade) and part.electrical and not sponsor.electrical:
        return False
    return not part.restricted or key_of(sponsor.unlocks, key) is not None


def bans(sponsor: Sponsor, key: str, kind: VehicleType) -> Iterator[str]:
    """What a sponsor has against a type of vehicle."""
    if kind.weight not in sponsor.weights:
        yield _(BARRED_WEIGHTS[kind.weight]).format(sponsor=_(sponsor.name))
    if kind.handling < sponsor.least_handling:
        sentence = _("{sponsor} allows only types with handling {count} or more")
        yield sentence.format(sponsor=_(sponsor.name), count=sponsor.least_handling)
    if key_of(sponsor.bars, key):
        sentence = _("{sponsor} does not allow the type {name}")
        yield sentence.format(sponsor=_(sponsor.name), name=_(kind.name))


def team_faults(sponsor: Sponsor, builds: Sequence[Build]) -> list[str]:
    """Those that are no one vehicle's."""
    restricted = Counter(build.type.name for build in builds if build.type.restricted)
    faults = [
        _("a team can have only one of the type {name}").format(name=_(name))
        for name, count in restricted.items()
        if count > 1
    ]
    if sponsor.needs_trailer and not any(build.rig for build in builds):
        sentence = _("a team for {sponsor} needs a war rig or a trailer")
        faults.append(sentence.format(sponsor=_(sponsor.name)))
    return faults


def vehicle_faults(catalogue: Catalogue, sponsor: Sponsor, entry: Entry, build: Build) -> list[str]:
    bare = catalogue.vehicles.get(build.type_id, build.type)
    faults = (
        *bans(sponsor, build.type_id, bare),
        *_unsold(catalogue, sponsor, build),
        *_room(catalogue, build),
        *_weapons(entry, build),
        *_fittings(build),
        *_towing(build),
    )
    return list(dict.fromkeys(faults))


def _unsold(catalogue: Catalogue, sponsor: Sponsor, build: Build) -> Iterator[str]:
    parts: list[tuple[str, Part]] = [(build.type_id, build.type)]
    parts += [(gun.key, gun.weapon) for gun in build.guns]
    parts += [(each.key, each.part) for each in build.fittings]
    for key, part in parts:
        if sells(sponsor, key, part):
            continue
        sellers = [_(each.name) for each in catalogue.sponsors.values() if sells(each, key, part)]
        if not sellers:
            sentence = _("no sponsor allows {name}")
        elif len(sellers) == 1:
            sentence = _("{name} needs {sponsors} as the sponsor")
        else:
            sentence = _("{name} needs one of these sponsors: {sponsors}")
        yield sentence.format(name=_(part.name), sponsors=", ".join(sellers))


def _room(catalogue: Catalogue, build: Build) -> Iterator[str]:
    if build.slots > build.type.slots:
        sentence = _("its parts need more slots than it has ({used} of {all})")
        yield sentence.format(used=build.slots, all=build.type.slots)
    extra = sum(each.part.crew for each in build.fittings)
    kind = catalogue.vehicles.get(build.type_id)
    if extra > (kind.crew if kind else build.crew - extra):
        yield _("extra crew can at most double the crew")


def _weapons(entry: Entry, build: Build) -> Iterator[str]:
    for mounted, gun in zip(entry.weapons, build.guns, strict=False):
        name = _(gun.weapon.name)
        if Trait.DROPPED in gun.weapon.traits and mounted.facing not in DROPPING:
            yield _("{name} is dropped, so it faces the rear or the side").format(name=name)
        if gun.weapon.front_only and mounted.facing is not Facing.FRONT:
            yield _("{name} can only face the front").format(name=name)
        if gun.on_trailer and not build.rig:
            yield _("{name} is on a trailer that is not there").format(name=name)


def _fittings(build: Build) -> Iterator[str]:
    for fitting in build.fittings:
        key, part, edge = fitting
        name = _(part.name)
        if part.faces and edge is None:
            yield _("{name} cannot be on a turret").format(name=name)
        if part.most is not None and sum(each.key == key for each in build.fittings) > part.most:
            yield _("it can have at most {count} of {name}").format(count=part.most, name=name)
        elif edge and build.fittings.count(fitting) > 1:
            yield _("only one {name} fits on each facing").format(name=name)
        if build.type.weight not in part.weights:
            yield _(_TOO_LIGHT_OR_HEAVY[build.type.weight]).format(name=name)
        if key_of(part.not_on, build.type_id):
            yield _("{name} is not for the type {type}").format(name=name, type=_(build.type.name))
        if build.type.handling < part.least_handling:
            sentence = _("{name} needs handling {count} or more")
            yield sentence.format(name=name, count=part.least_handling)


def _towing(build: Build) -> Iterator[str]:
    trailers = sum(each.part.trailer is not None for each in build.fittings)
    if trailers and build.type.trailer:
        yield _("it has a trailer of its own, and cannot tow another")
    elif trailers > 1:
        yield _("it can tow only one trailer")
    cargoes = sum(each.part.cargo for each in build.fittings)
    if cargoes and not build.rig:
        yield _("cargo needs a trailer or a war rig")
    elif cargoes > 1:
        yield _("it can carry only one cargo")
