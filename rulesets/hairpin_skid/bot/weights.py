"""What each of a vehicle's `traits` is worth, in each scenario.

Most follow a logistic regression on 600 to 1,000 two-car games of each scenario, between `steady`
bots that now and then strayed. Those that such games hardly show, such as firepower, are estimates.
"""

from hairpin_skid.options import Scenario

# fmt: off
_TABLE = {
    #                    race   arena  roadkill  pennants
    "hull":            ( 0.30,  2.30,   0.85,     1.60),
    "frailty":         (-0.60,  0.00,  -1.10,     0.00),
    "firepower":       ( 0.10,  1.50,   0.30,     1.00),
    "wrecked":         (-0.50, -20.0,  -1.60,    -2.00),
    "gears to find":   (-0.10, -0.15,  -0.08,    -0.12),
    "gears to lose":   (-0.20, -0.20,  -0.25,    -0.30),
    "moves left":      ( 0.37,  0.12,   0.18,     0.10),
    "hazards":         (-0.90, -0.35,  -0.35,    -0.25),
    "hazards ahead":   (-0.20,  0.00,  -0.14,    -0.15),
    "brink ahead":     (-0.30, -0.20,  -0.05,    -0.10),
    "tolls":           ( 0.00, -0.05,  -0.05,    -0.05),
    "way to a fight":  ( 0.00, -0.15,   0.00,    -0.15),
    "way to a friend": ( 0.00,  0.00,   0.00,    -5.00),
    "stalked":         ( 0.00, -0.37,   0.00,    -0.20),
    "aimed at":        ( 0.00, -0.04,  -0.01,    -0.02),
    "shot at":         (-0.12, -0.12,  -0.07,    -0.08),
    "shot twice":      (-0.70, -0.47,  -0.50,    -0.30),
    "finished off":    (-0.60, -0.47,  -0.35,    -0.30),
    "jostled":         (-0.20, -0.14,  -0.05,    -0.11),
    "far from home":   ( 1.30,  0.00,   0.00,     0.00),
    "moves to go":     (-2.55,  0.00,   0.00,     0.00),
    "rounds to go":    (-0.55,  0.00,   0.00,     0.00),
    "home this round": ( 1.00,  0.00,   0.00,     0.00),
    "moves first":     ( 0.95,  0.00,   0.00,     0.00),
    "loot":            ( 0.00,  0.00,   1.05,     2.00),
    "gathering":       ( 0.00,  0.00,   0.26,     0.80),
    "haul":            ( 0.00,  0.00,   0.60,     0.90),
    "haul next":       ( 0.00,  0.00,   0.15,     0.50),
    "way to loot":     ( 0.00,  0.00,  -0.39,    -0.10),
    "nearest loot":    ( 0.00,  0.00,  -0.32,    -0.30),
    "nearer loot":     ( 0.00,  0.00,   0.05,     0.05),
}
# fmt: on

WEIGHTS = {
    scenario: {trait: row[column] for trait, row in _TABLE.items()}
    for column, scenario in enumerate(Scenario)
}
