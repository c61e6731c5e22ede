"""What the players agree before a game."""

from math import ceil

from pydantic import Field

from hairpin.api import (
    N_,
    CompanionOptions,
    Figure,
    Keyword,
    Portrait,
    Rect,
    for_each_seat,
    isolated,
)
from hairpin_skid.content.catalogue import Catalogue
from hairpin_skid.content.layouts import MOST, Arena, Layout, Table
from hairpin_skid.content.teams import Team
from hairpin_skid.content.templates import TemplateSet
from hairpin_skid.content.vehicles import Build
from hairpin_skid.geometry.shapes import Body, TablePose
from hairpin_skid.words import _, ngettext

MOST_SEATS = 6
MOST_POINTS = 500
_EVEN_ENOUGH = 0.75
"""The share of the dearest team's points that the cheapest needs for a fair match."""
_GAP = 8
"""Between the vehicles of a portrait, in millimetres."""


class Scenario(Keyword):
    RACE = N_("race")
    ARENA = N_("arena")
    ROADKILL = N_("roadkill")
    PENNANTS = N_("pennants")


TABLES = {
    Scenario.RACE: "layout",
    Scenario.ARENA: "arena",
    Scenario.ROADKILL: "graveyard",
    Scenario.PENNANTS: "battlefield",
}
"""The option that holds each scenario's table."""


class RaceOptions(CompanionOptions):
    scenario: Scenario = Field(
        default=Scenario.RACE,
        title=N_("Scenario"),
        description=N_("Race, fight to the last, run down zombies, or seize a second pennant."),
    )
    layout: Layout = Field(
        default_factory=lambda: Layout.shipped("scrapyard"),
        title=N_("Layout"),
        description=N_("The table for a race."),
    )
    arena: Arena = Field(
        default_factory=lambda: Arena.shipped("the-pit"),
        title=N_("Arena"),
        description=N_("The table for a fight."),
    )
    graveyard: Arena = Field(
        default_factory=lambda: Arena.shipped("boot-hill"),
        title=N_("Arena"),
        description=N_("The table for running down zombies."),
    )
    battlefield: Arena = Field(
        default_factory=lambda: Arena.shipped("old-fort"),
        title=N_("Arena"),
        description=N_("The table for a fight over pennants."),
    )
    turrets: int = Field(
        default=0,
        ge=0,
        le=MOST["turrets"],
        title=N_("Turrets"),
        description=N_("On your own table, how many guns there are that belong to nobody."),
    )
    gates: int = Field(
        default=3,
        ge=1,
        le=19,
        title=N_("Gates"),
        description=N_("On your own table, how many there are before the finish."),
    )
    team: tuple[Team, ...] = for_each_seat(
        lambda: Team.shipped("one-car"), MOST_SEATS, title=N_("Team of player {number}")
    )
    points_limit: int = Field(
        default=50,
        ge=5,
        le=MOST_POINTS,
        title=N_("Points limit"),
        description=N_("The most that a team may cost."),
    )
    weapons: bool = Field(
        default=True, title=N_("Weapons"), description=N_("Off leaves only driving and collisions.")
    )
    round_limit: int = Field(
        default=20,
        ge=1,
        le=100,
        title=N_("Round limit"),
        description=N_("After this many rounds, the leader wins."),
    )
    previews: bool = Field(
        default=True,
        title=N_("Previews"),
        description=N_("Off, a template is picked unmeasured, and must be used."),
    )
    templates: TemplateSet = Field(
        default_factory=lambda: TemplateSet.shipped("ours"),
        title=N_("Templates"),
        description=N_("The sizes of the templates, and the gear table."),
    )
    catalogue: Catalogue = Field(
        default_factory=lambda: Catalogue.shipped("usual"),
        title=N_("Catalogue"),
        description=N_("The figures of the vehicles, their parts and the sponsors."),
    )

    @property
    def table(self) -> Table:
        table: Table = getattr(self, TABLES[self.scenario])
        return table

    @property
    def is_a_race(self) -> bool:
        return self.scenario is Scenario.RACE

    @property
    def turret_count(self) -> int:
        if not isinstance(self.table, Arena):
            return 0
        return self.turrets if self.at_the_table else len(self.table.turrets)

    @property
    def light_hand(self) -> bool:
        return self.at_the_table

    def teams(self, seats: int) -> list[Team]:
        return list(self.team[:seats])

    def builds(self, seats: int) -> list[list[Build]]:
        return [team.builds(self.catalogue) for team in self.teams(seats)]

    def unused(self, seats: int) -> set[str]:
        if self.at_the_table:
            return {*TABLES.values(), "previews", "turrets" if self.is_a_race else "gates"}
        return {*TABLES.values(), "gates", "turrets"} - {TABLES[self.scenario]}

    def check(self, seats: int) -> None:
        teams = self.builds(seats)
        for team in self.teams(seats):
            if (points := team.points(self.catalogue)) > self.points_limit:
                sentence = _("the team “{name}” costs {points}, which is over the limit of {limit}")
                raise ValueError(
                    sentence.format(name=team.name, points=points, limit=self.points_limit)
                )
        bodies = [build.body for builds in teams for build in builds]
        if not self.at_the_table and len(self.grid(bodies)) < len(bodies):
            sentence = _("the grid of “{name}” has no room for all these vehicles")
            raise ValueError(sentence.format(name=self.table.name))

    def remedy(self, seats: int) -> tuple[str, int] | None:
        try:
            dearest = max(team.points(self.catalogue) for team in self.teams(seats))
        except ValueError:  # The catalogue lacks a part, which no limit mends.
            return None
        return ("points_limit", dearest) if self.points_limit < dearest <= MOST_POINTS else None

    def grid(self, bodies: list[Body]) -> list[TablePose]:
        """The starting places where any of these bodies would stand clear of everything."""
        return self.table.places(Body(*map(max, zip(*bodies, strict=True))))

    def portrait(self, value: object, colour: str) -> Portrait | None:
        if not isinstance(value, Team):
            return None
        builds, points = value.builds(self.catalogue), value.points(self.catalogue)
        half = ceil(len(builds) / 2)
        rows = [builds] if len(builds) <= 3 else [builds[:half], builds[half:]]
        height = 36 / len(rows)
        figures: list[Figure] = []
        scale = min(
            *(120 / sum(build.whole.length + _GAP for build in row) for row in rows),
            *((height - 2) / build.whole.width for build in builds),
        )
        for index, row in enumerate(rows):
            x = -scale * sum(build.whole.length + _GAP for build in row) / 2
            for build in row:
                length, width = build.whole
                at = x + scale * (length + _GAP) / 2, (index - (len(rows) - 1) / 2) * height
                figures += build.miniatures(Rect.centred(scale * length, scale * width, at), colour)
                x += scale * (length + _GAP)
        worth = ngettext("{count} point", "{count} points", points).format(count=points)
        if value.sponsor:
            worth += f" · {_(value.sponsor_in(self.catalogue).name)}"
        return Portrait(_(value.name), worth, tuple(figures))

    def caution(self, seats: int) -> str:
        """A line for each team with something to say, and for an uneven match."""
        lines = []
        for team in self.teams(seats):
            if cautions := team.cautions(self.catalogue):
                said = cautions if len(cautions) <= 2 else [cautions[0], "…", cautions[-1]]
                lines.append(f"{isolated(_(team.name))} · {' '.join(said)}")
        return "\n".join(filter(None, (*dict.fromkeys(lines), self._unevenness(seats))))

    def _unevenness(self, seats: int) -> str:
        points = [team.points(self.catalogue) for team in self.teams(seats)]
        if min(points) >= _EVEN_ENOUGH * max(points):
            return ""
        return _(
            "An uneven match. Points: player {strong} has {most}, and player {weak} only {least}."
        ).format(
            strong=points.index(max(points)) + 1,
            most=max(points),
            weak=points.index(min(points)) + 1,
            least=min(points),
        )

    def remark(self) -> str:
        if self.templates == TemplateSet.shipped("ours"):
            return _(
                "The template sizes and the gear table are Hairpin's own, and may differ from "
                "yours. Enter yours in the Workshop, under “Templates and gears”."
            )
        return ""
