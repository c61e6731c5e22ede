"""The rule **arena**: the last player with a vehicle in play wins."""

from hairpin.api import Script
from hairpin_skid import events
from hairpin_skid.position import Race
from hairpin_skid.scenarios.scenario import ScenarioRules, hull_left


class LastOneRunning(ScenarioRules):
    respawns = False

    def judge(self, race: Race) -> Script[None]:
        left = {each.seat for each in race.vehicles if each.in_play and not each.is_drone}
        if len(left) <= 1:
            race.over, race.winner = True, left.pop() if left else None
            yield events.LastStanding(race.winner)

    def score(self, race: Race, seat: int) -> tuple[float, float]:
        return hull_left(race, seat), 0
