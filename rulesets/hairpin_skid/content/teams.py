"""The data file of a team."""

from dataclasses import replace
from types import MappingProxyType
from typing import Annotated, Any, Self

from pydantic import Field

from hairpin.api import Content, Name, isolated
from hairpin_skid.content.catalogue import Catalogue, Sponsor
from hairpin_skid.content.vehicles import MOST_VEHICLES, NO_SPONSOR, Build, Entry, Reminders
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
        vehicles = [
            {
                "type": b.type_id,
                "points": b.points,
                "hull": b.hull,
                "handling": b.type.handling,
                "top_gear": b.type.top_gear,
                "crew": b.crew,
            }
            for b in self.builds(catalogue)
        ]
        return {"points": self.points(catalogue), "vehicles": vehicles, "reminders": self.notes()}
