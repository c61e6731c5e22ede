"""What the players agree before a game."""

from typing import ClassVar

from pydantic import Field

from hairpin.api import N_, CompanionOptions, Keyword
from hairpin_vendeta.content.parts import Parts
from hairpin_vendeta.content.tiles import TileSet
from hairpin_vendeta.words import _


class Variant(Keyword):
    STANDARD = N_("standard")
    BOXED = N_("boxed")


class RaceOptions(CompanionOptions):
    TABLE_DEFAULTS: ClassVar = {"variant": Variant.BOXED}

    variant: Variant = Field(
        default=Variant.STANDARD,
        title=N_("Variant"),
        description=N_("Boxed is how owners of the box play: it is harsher on damaged teams."),
    )
    tiles: TileSet = Field(
        default_factory=lambda: TileSet.shipped("badlands"),
        title=N_("Tiles"),
        description=N_("The road tiles to race over."),
    )
    parts: Parts = Field(
        default_factory=lambda: Parts.shipped("usual"),
        title=N_("Dice and tokens"),
        description=N_("The faces of the special dice, and how many there are of each token."),
    )

    @property
    def light_hand(self) -> bool:
        return self.at_the_table

    def unused(self, seats: int) -> set[str]:
        return {"tiles"} if self.at_the_table else set()

    def remark(self) -> str:
        if self.variant is Variant.BOXED:
            return _(
                "Everyone has three turns a round, and a player with no working car is out at once."
            )
        return _(
            "The finish is the end of the fifth tile for two players, or of the tenth for more."
        )
