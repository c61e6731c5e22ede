"""Asks which token or tile came out of the group's own box."""

from collections.abc import Sequence

from hairpin.api import Draw, Offer, Player, Prompt
from hairpin_vendeta.choices import Topic
from hairpin_vendeta.components.pieces import SKIDS, Damage, Hazard
from hairpin_vendeta.content.tiles import Side
from hairpin_vendeta.view import names
from hairpin_vendeta.view.faces import face
from hairpin_vendeta.words import _


def draw_prompt(question: Draw, player: Player, sides: Sequence[Side]) -> Prompt:
    if question.topic == Topic.TILE:
        sentence = _("{name}, which tile comes next?")
        offers = [Offer(side, _(sides[side].name)) for side in question.unseen]
    elif question.topic == Topic.DAMAGE:
        sentence = _("{name}, draw a damage token. Which is it?")
        skids = tuple(
            Offer(token, _(names.DIRECTIONS[way]), face=face("direction", way, player.colour))
            for token, way in SKIDS.items()
        )
        offers = [Offer(token, names.damage_name(token)) for token in Damage if token not in SKIDS]
        offers.append(Offer("skid", _("Skid…"), more=skids))
    else:
        sentence = (
            _("{name}, turn the hazard over. What is it?")
            if question.topic == Topic.HAZARD
            else _("{name}, turn over a hazard from the rear tile. What is it?")
        )
        offers = [Offer(token, _(names.HAZARDS[token])) for token in Hazard]
    return Prompt(sentence.format(name=player.name), offers)
