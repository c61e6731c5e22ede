"""The data file of a team."""

from contextlib import suppress
from dataclasses import replace
from types import MappingProxyType
from typing import Annotated, Any, Self

from pydantic import Field

from hairpin.api import Content, Name, isolated
from hairpin_skid.content.catalogue import Catalogue, Sponsor
from hairpin_skid.content.legality import team_faults, vehicle_faults
from hairpin_skid.content.vehicles import (
    MOST_VEHICLES,
    NO_SPONSOR,
    Build,
    Entry,
    Facing,
    Gun,
    Reminders,
)
from hairpin_skid.words import _, ngettext


class Team(Content):
    """Its own `reminders` are shown with its first vehicle."""

    KIND = "team"
    FORMAT = 2
    IMPORTS = MappingProxyType({".rosz": "roster", ".ros": "roster"})

    sponsor: Name | None = None
    vehicles: Annotated[tuple[Entry, ...], Field(min_length=1, max_length=MOST_VEHICLES)]
    reminders: Reminders = ()

    @classmethod
    def imported(cls, data: bytes) -> Self:
        # The zip and XML readers are loaded only when they are needed.
        from hairpin_skid.content.rosters.team import team_in

        return cls.model_validate(team_in(data))

    def sponsor_in(self, catalogue: Catalogue) -> Sponsor:
        """Raises `ValueError` if the catalogue lacks it."""
        if self.sponsor is None:
            return NO_SPONSOR
        if (key := catalogue.sponsor_called(self.sponsor)) is None:
            sentence = _("{name}: the catalogue has no “{part}”")
            raise ValueError(sentence.format(name=self.name, part=self.sponsor))
        return catalogue.sponsors[key]

    def builds(self, catalogue: Catalogue) -> list[Build]:
        sponsor = self.sponsor_in(catalogue)
        first, *others = (entry.build(catalogue, sponsor) for entry in self.vehicles)
        reminders = (*(each.text for each in self.reminders), *first.reminders)
        return [replace(first, reminders=reminders), *others]

    def points(self, catalogue: Catalogue) -> int:
        vehicles = sum(build.points for build in self.builds(catalogue))
        return vehicles + sum(each.points for each in self.reminders)

    def problems(self, catalogue: Catalogue) -> list[str]:
        """Why it is not legal. Raises `ValueError` if the catalogue lacks a part."""
        sponsor, builds = self.sponsor_in(catalogue), self.builds(catalogue)
        return team_faults(sponsor, builds) + [
            f"{isolated(_(entry.name))}: {fault}"
            for entry, build in zip(self.vehicles, builds, strict=True)
            for fault in vehicle_faults(catalogue, sponsor, entry, build)
        ]

    def with_real_parts(self) -> Self | None:
        """The same team, with the parts and the sponsor that its reminders name, if they do."""
        if not self.notes():
            return None
        from hairpin_skid.content.rosters.reminders import with_real_parts

        with suppress(ValueError):  # It is for a group's own catalogue.
            sponsor = self.sponsor_in(Catalogue.shipped("usual"))
            team = self.model_validate(with_real_parts(self.model_dump(mode="json"), sponsor))
            return team if team != self else None
        return None

    def cautions(self, catalogue: Catalogue | None = None) -> list[str]:
        try:
            problems = self.problems(catalogue or Catalogue.shipped("usual"))
        except ValueError:  # It is for a group's own catalogue.
            return []
        cautions = [_("Not legal: {cause}.").format(cause=problem) for problem in problems]
        if self.with_real_parts():
            cautions.append(_("The team builder can turn its reminders into real parts."))
        return cautions

    def tagline(self) -> str:
        with suppress(ValueError):
            return _(self.sponsor_in(Catalogue.shipped("usual")).name) if self.sponsor else ""
        return self.sponsor or ""

    def notes(self) -> list[str]:
        notes = [each.text for each in self.reminders]
        for entry in self.vehicles:
            try:
                reminders = entry.build(Catalogue.shipped("usual")).reminders
            except ValueError:  # It is for a group's own catalogue.
                reminders = tuple(each.text for each in entry.reminders)
            if reminders:
                notes.append(f"{isolated(entry.name)}: {' · '.join(reminders)}")
        return notes

    def summary(self) -> str:
        count = len(self.vehicles)
        text = ngettext(
            "a team of {count} vehicle. Points: {points}",
            "a team of {count} vehicles. Points: {points}",
            count,
        )
        return text.format(count=count, points=self.facts()["points"])

    def facts(self) -> dict[str, Any]:
        catalogue = Catalogue.shipped("usual")
        builds = self.builds(catalogue)
        return {
            "points": self.points(catalogue),
            "sponsor": self.sponsor and self.sponsor_in(catalogue).name,
            "vehicles": list(map(_facts, builds)),
            "reminders": self.notes(),
            "unenforced": [text for build in builds for text in build.reminders],
            "problems": self.problems(catalogue),
        }


def _facts(build: Build) -> dict[str, Any]:
    guns = (gun for gun in build.guns if not gun.is_handgun)
    return {
        "type": build.type_id,
        "points": build.points,
        "hull": build.hull,
        "handling": build.type.handling,
        "top_gear": build.type.top_gear,
        "crew": build.crew,
        "slots": build.type.slots,
        "slots_used": build.slots,
        "perks": [each.part.name for each in build.fittings if each.is_perk],
        "weapons": [{"name": gun.weapon.name, "facing": _facing(gun)} for gun in guns],
    }


def _facing(gun: Gun) -> str | None:
    if gun.weapon.fires_all_round:
        return None
    return gun.edge.value if gun.edge else Facing.TURRET.value
