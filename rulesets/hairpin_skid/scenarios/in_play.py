"""Picks the scenario, so that the rules need not know which they have."""

from hairpin_skid.options import Scenario
from hairpin_skid.position import Race
from hairpin_skid.scenarios.arena import LastOneRunning
from hairpin_skid.scenarios.pennants import Pennants
from hairpin_skid.scenarios.race import GateRace
from hairpin_skid.scenarios.roadkill import Roadkill
from hairpin_skid.scenarios.scenario import ScenarioRules

_RULES = {
    Scenario.RACE: GateRace(),
    Scenario.ARENA: LastOneRunning(),
    Scenario.ROADKILL: Roadkill(),
    Scenario.PENNANTS: Pennants(),
}


def scenario_of(race: Race) -> ScenarioRules:
    return _RULES[race.terms.options.scenario]
