"""The rules that events cite, and their titles."""

from enum import StrEnum

from hairpin.api import N_


class Rule(StrEnum):
    DEPLOY = "deploy"
    POLE = "pole"
    GEAR_PHASE = "gear-phase"
    TEMPLATE = "template"
    SKID_DICE = "skid-dice"
    PUSH_IT = "push-it"
    SHIFTS = "shifts"
    HAZARDS = "hazards"
    PLAIN_MOVE = "plain-move"
    IN_THE_WAY = "in-the-way"
    INTERRUPTED = "interrupted"
    SLIDE = "slide"
    PAST_THE_NOTCH = "past-the-notch"
    SLIDE_FACING = "slide-facing"
    SLIDE_POSITION = "slide-position"
    SLIDE_PATH = "slide-path"
    SLIDE_CONTACT = "slide-contact"
    BACK_OFF = "back-off"
    IGNORED = "ignored"
    REVERSE = "reverse"
    SPIN = "spin"
    FORCED_MOVE = "forced-move"
    GROUND = "ground"
    COLLISION_WINDOW = "collision-window"
    ORIENTATION = "orientation"
    REACTION = "reaction"
    SMASH = "smash"
    OBSTACLE = "obstacle"
    DESTRUCTIBLE = "destructible"
    ATTACK = "attack"
    DISTRACTED = "distracted"
    ARC = "arc"
    TO_HIT = "to-hit"
    COVER = "cover"
    EVADE = "evade"
    HULL = "hull"
    BLAST = "blast"
    FIRE = "fire"
    INDIRECT = "indirect"
    SPLASH = "splash"
    DROPPED = "dropped"
    WIPEOUT = "wipeout"
    FLIP = "flip"
    WRECKED = "wrecked"
    EXPLOSION = "explosion"
    RACE = "race"
    ARENA = "arena"
    VOTES = "votes"
    ROUND_LIMIT = "round-limit"
    PARTS = "parts"
    HITCH = "hitch"
    SENTRY = "sentry"
    ROADKILL = "roadkill"
    PENNANTS = "pennants"


TITLES: dict[str, str] = {
    Rule.DEPLOY: N_("Deployment"),
    Rule.POLE: N_("The pole"),
    Rule.GEAR_PHASE: N_("Gear phases"),
    Rule.TEMPLATE: N_("Choosing a template"),
    Rule.SKID_DICE: N_("Skid dice"),
    Rule.PUSH_IT: N_("Pushing it"),
    Rule.SHIFTS: N_("Shifts"),
    Rule.HAZARDS: N_("Hazards"),
    Rule.PLAIN_MOVE: N_("A plain move"),
    Rule.IN_THE_WAY: N_("What is in the way"),
    Rule.INTERRUPTED: N_("An interrupted move"),
    Rule.SLIDE: N_("Slides"),
    Rule.PAST_THE_NOTCH: N_("Past the notch"),
    Rule.SLIDE_FACING: N_("The facing in a slide"),
    Rule.SLIDE_POSITION: N_("Where a slide ends"),
    Rule.SLIDE_PATH: N_("The path of a slide"),
    Rule.SLIDE_CONTACT: N_("Contact in a slide"),
    Rule.BACK_OFF: N_("Backing off"),
    Rule.IGNORED: N_("Ignored obstructions"),
    Rule.REVERSE: N_("Reversing"),
    Rule.SPIN: N_("Spins"),
    Rule.FORCED_MOVE: N_("Forced moves"),
    Rule.GROUND: N_("Bad ground and the edge"),
    Rule.COLLISION_WINDOW: N_("Collision windows"),
    Rule.ORIENTATION: N_("Orientation"),
    Rule.REACTION: N_("Smash or evade"),
    Rule.SMASH: N_("Smash dice"),
    Rule.OBSTACLE: N_("Obstacles"),
    Rule.DESTRUCTIBLE: N_("Destructible things"),
    Rule.ATTACK: N_("Attacks"),
    Rule.DISTRACTED: N_("Distracted"),
    Rule.ARC: N_("Arcs and ranges"),
    Rule.TO_HIT: N_("Rolling to hit"),
    Rule.COVER: N_("Cover"),
    Rule.EVADE: N_("Evading"),
    Rule.HULL: N_("Hull"),
    Rule.BLAST: N_("Blast"),
    Rule.FIRE: N_("Fire"),
    Rule.INDIRECT: N_("Indirect fire"),
    Rule.SPLASH: N_("Splash"),
    Rule.DROPPED: N_("Dropped weapons"),
    Rule.WIPEOUT: N_("Wipeouts"),
    Rule.FLIP: N_("Flips"),
    Rule.WRECKED: N_("Wrecks"),
    Rule.EXPLOSION: N_("Explosions"),
    Rule.RACE: N_("The race"),
    Rule.ARENA: N_("The arena"),
    Rule.VOTES: N_("Votes"),
    Rule.ROUND_LIMIT: N_("The round limit"),
    Rule.PARTS: N_("Parts"),
    Rule.HITCH: N_("Trailers"),
    Rule.SENTRY: N_("Sentry guns"),
    Rule.ROADKILL: N_("Roadkill"),
    Rule.PENNANTS: N_("Pennants"),
}
