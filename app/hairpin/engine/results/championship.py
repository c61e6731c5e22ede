"""A championship as its file holds it: the players, the points table and the races."""

import secrets
from collections.abc import Sequence
from typing import Annotated, Any, Self

from pydantic import Field, StringConstraints, model_validator

from hairpin.api import Model, Name, Options
from hairpin.engine.content.options import options_from, values_to_keep
from hairpin.engine.errors import HairpinError, brief, refusing
from hairpin.engine.files.documents import Document, encode_model
from hairpin.engine.play.setup import Seat, Setup
from hairpin.engine.plugins import AnyRuleset, find_ruleset
from hairpin.words import _

KIND = "championship"
FORMAT = 1
SUFFIX = ".championship"
MOST_PLAYERS = 24
MOST_RACES = 50
MOST_POINTS = 999

_Points = Annotated[int, Field(ge=0, le=MOST_POINTS)]
_Place = Annotated[int, Field(ge=1, le=MOST_PLAYERS)]


class Race(Model):
    """One that has begun has `players`, and one that has been run has their `places` too."""

    ruleset: str
    options: dict[str, Any] = Field(default_factory=dict)
    players: Annotated[tuple[Name, ...], Field(max_length=MOST_PLAYERS)] = ()
    places: tuple[_Place, ...] = ()
    game: Annotated[str, StringConstraints(pattern=r"^([\w-]{1,200}\.hairpin)?$")] = ""
    """The name of its saved game, on the computer where it was played."""

    @model_validator(mode="after")
    def _has_a_place_for_each(self) -> Self:
        if self.places and len(self.places) != len(self.players):
            raise ValueError(_("every player needs a place"))
        return self

    @classmethod
    def planned(cls, ruleset: AnyRuleset, options: Options) -> Self:
        return cls(ruleset=ruleset.id, options=values_to_keep(ruleset, options))

    @classmethod
    def begun(cls, setup: Setup, game: str) -> Self:
        players = tuple(seat.name for seat in setup.seats)
        planned = cls.planned(setup.ruleset, setup.options)
        return planned.model_copy(update={"players": players, "game": game})

    def rules(self) -> tuple[AnyRuleset, Options]:
        ruleset = find_ruleset(self.ruleset)
        return ruleset, options_from(ruleset, self.options)

    def ended(self, players: Sequence[str], places: Sequence[int]) -> Self:
        """The names that it has are kept, since they may have been corrected."""
        names = (*self.players, *players[len(self.players) :])[: len(players)]
        return self.model_copy(update={"players": names, "places": tuple(places)})

    def with_places(self, places: dict[str, int]) -> Self:
        """Given by hand, so that no saved game speaks for it. With none, it is yet to be run."""
        keys = {"players": tuple(places), "places": tuple(places.values()), "game": ""}
        return self.model_copy(update=keys)


class Championship(Model):
    id: Annotated[str, StringConstraints(pattern=r"^([0-9a-f]{12})?$")] = ""
    """The same in every copy, so that one that comes back takes the place of the old."""
    name: Name
    points: Annotated[tuple[_Points, ...], Field(min_length=1, max_length=MOST_PLAYERS)]
    """For first place, second, and so on."""
    dropped: Annotated[int, Field(ge=0, lt=MOST_RACES)] = 0
    """How many of each player's worst races do not count."""
    players: Annotated[tuple[Seat, ...], Field(max_length=MOST_PLAYERS)] = ()
    """Anyone else in a race is a guest."""
    races: Annotated[tuple[Race, ...], Field(min_length=1, max_length=MOST_RACES)]

    @model_validator(mode="after")
    def _has_no_name_twice(self) -> Self:
        names = [each.name.casefold() for each in self.players]
        if twice := [each.name for each in self.players if names.count(each.name.casefold()) > 1]:
            raise ValueError(_("two players are called “{name}”").format(name=brief(twice[0])))
        return self

    @classmethod
    def parse(cls, document: Document) -> Self:
        championship = document.parse(cls, KIND, FORMAT)
        for number, race in enumerate(championship.races, 1):
            try:
                with refusing():
                    race.rules()
            except HairpinError as error:
                sentence = _("race {number}: {cause}")
                raise HairpinError(sentence.format(number=number, cause=error)) from error
        return championship

    def encode(self) -> bytes:
        return encode_model(self, KIND, FORMAT)

    @property
    def races_run(self) -> int:
        return sum(bool(race.places) for race in self.races)

    @property
    def next_race(self) -> int | None:
        return next((index for index, race in enumerate(self.races) if not race.places), None)

    def changed(self, **keys: Any) -> Self:
        with refusing():
            return self.model_validate(dict(self) | keys)

    def afresh(self, name: str, players: Sequence[Seat]) -> Self:
        """Another championship over the same races."""
        races = [race.with_places({}) for race in self.races]
        unique = {seat.name.casefold(): seat for seat in players}.values()
        return self.changed(id=secrets.token_hex(6), name=name, players=[*unique], races=races)

    def with_race(self, index: int, race: Race) -> Self:
        return self.changed(races=(*self.races[:index], race, *self.races[index + 1 :]))

    def with_player(self, index: int, seat: Seat) -> Self:
        """One who is renamed keeps their results."""
        players = (*self.players[:index], seat, *self.players[index + 1 :])
        return self.renamed(self.players[index].name, seat.name).changed(players=players)

    def renamed(self, old: str, new: str) -> Self:
        def name_for(name: str) -> str:
            return new if name.casefold() == old.casefold() else name

        races = [dict(race) | {"players": [*map(name_for, race.players)]} for race in self.races]
        players = [seat.called(name_for(seat.name)) for seat in self.players]
        return self.changed(players=players, races=races)
