"""The data file of a team."""

from dataclasses import replace
from types import MappingProxyType
from typing import Annotated, Any, Self

from pydantic import Field

from hairpin.api import Content, isolated
from hairpin_skid.content.catalogue import Catalogue
from hairpin_skid.content.vehicles import MOST_VEHICLES, Build, Entry, Reminders
from hairpin_skid.words import ngettext


class Team(Content):
    """Its own `reminders`, such as a sponsor, are shown with its first vehicle."""

    KIND = "team"
    IMPORTS = MappingProxyType({".rosz": "roster", ".ros": "roster"})

    vehicles: Annotated[tuple[Entry, ...], Field(min_length=1, max_length=MOST_VEHICLES)]
    reminders: Reminders = ()

    @classmethod
    def imported(cls, data: bytes) -> Self:
        # The zip and XML readers are loaded only when they are needed.
        from hairpin_skid.content.rosters.team import team_in

        return cls.model_validate(team_in(data))

    def builds(self, catalogue: Catalogue) -> list[Build]:
        first, *others = (entry.build(catalogue) for entry in self.vehicles)
        reminders = (*(each.text for each in self.reminders), *first.reminders)
        return [replace(first, reminders=reminders), *others]

    def points(self, catalogue: Catalogue) -> int:
        vehicles = sum(entry.assemble(catalogue).points for entry in self.vehicles)
        return vehicles + sum(each.points for each in self.reminders)

    def notes(self) -> list[str]:
        notes = [each.text for each in self.reminders]
        for entry in self.vehicles:
            try:
                reminders = entry.assemble(Catalogue.shipped("usual")).reminders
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
