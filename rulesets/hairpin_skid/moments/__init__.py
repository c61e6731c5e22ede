"""The moments at which a part can act, and how the rules ask who does.

The scripts name a moment, and never a part. A part is a subclass of `Effect`, in `effects/`, that
overrides the moments it cares about. A moment is either a *figure*, which is given a value and
returns it changed, or a *script*. Figures change nothing, so previews and bots ask them too.
"""

from hairpin_skid.moments.asking import (
    at,
    effects_of,
    everyone,
    expire,
    figure,
    hooks,
    listeners,
    logged,
)
from hairpin_skid.moments.effect import (
    EFFECTS,
    Condition,
    Effect,
    ForBuilding,
    Span,
    Switch,
    Use,
    WeaponRule,
    rule_of,
)

__all__ = [
    "EFFECTS",
    "Condition",
    "Effect",
    "ForBuilding",
    "Span",
    "Switch",
    "Use",
    "WeaponRule",
    "at",
    "effects_of",
    "everyone",
    "expire",
    "figure",
    "hooks",
    "listeners",
    "logged",
    "rule_of",
]
