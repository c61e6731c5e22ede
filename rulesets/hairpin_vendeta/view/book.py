"""The rule book, in the order that a newcomer needs it."""

from hairpin.api import N_, Article, Chapter
from hairpin_vendeta.choices import Topic
from hairpin_vendeta.rule_ids import Rule

_TURNS = Chapter(
    N_("Rounds and turns"),
    (
        Article(
            Rule.ROUND,
            N_(
                "Everyone rolls four dice, and the first player adds the road die. Turns then go "
                "round the table, one car each, until none is left. In a turn you assign a die, "
                "may give a command, move, and may shoot. In the boxed variant, everyone has "
                "three turns a round."
            ),
            keywords=N_("turn"),
        ),
        Article(
            Rule.FIRST_PLAYER,
            N_(
                "Whoever rolls the lowest total begins round 1. If the lowest total is shared, "
                "all players roll afresh. In each later round, the next player round the table "
                "begins."
            ),
        ),
        Article(
            Rule.ASSIGN,
            N_(
                "You have a small, a medium and a large car. Begin your turn by giving an unused "
                "die to an operable one that has yet to move this round. The die's number is how "
                "many moves it gets."
            ),
            topics=(Topic.DIE, Topic.CAR, Topic.CALL, Topic.HAS_MOVED),
            keywords=N_("movement die, dashboard"),
        ),
        Article(
            Rule.COAST,
            N_(
                "A car may coast instead: its die then counts as 1, whatever it shows. In the "
                "boxed variant you coast only when no operable car of yours is still to move. A "
                "car that has moved then goes exactly one space, twice a round at most, with no "
                "command or road bonus. It may still shoot."
            ),
            ruling=N_("In the boxed variant, a coast spends your lowest die."),
        ),
    ),
)

_DRIVING = Chapter(
    N_("Driving"),
    (
        Article(
            Rule.MOVE,
            N_(
                "Cars always face forwards. Each step goes into the front arc: the space ahead, "
                "ahead-left or ahead-right. You must use every move, unless a slam or damage "
                "stops you. From the start area, the first step is into any space of the first "
                "row, at its usual cost."
            ),
            topics=(Topic.STEP, Topic.MET),
            keywords=N_("move point, space"),
        ),
        Article(
            Rule.TERRAIN,
            N_(
                "It takes one move to enter road or off-road, and two to enter mud, though your "
                "last move is always enough. You never pay to leave a space. Rock is impassable: "
                "a vehicle that enters it is eliminated."
            ),
        ),
        Article(
            Rule.ROAD_BONUS,
            N_(
                "If a car starts its move on road and enters nothing but road, it may drive on by "
                "the number on the road die: the whole number, or not at all. These extra steps "
                "may leave the road. A slam or damage forfeits the bonus."
            ),
            ruling=N_("The start area counts as road."),
            topics=(Topic.ROAD_BONUS,),
            keywords=N_("road die"),
        ),
        Article(
            Rule.EDGES,
            N_(
                "The board is six lanes wide. A vehicle that goes over either side, or off the "
                "back of the rear tile, is eliminated, whether it was driven or forced there."
            ),
            ruling=N_(
                "Going off a side counts as that even beyond the front edge: no tile is laid, and "
                "nobody wins."
            ),
        ),
        Article(
            Rule.NEW_TILE,
            N_(
                "Three tiles are in play. When a car is driven or forced off the front, the rear "
                "tile goes, eliminating all cars on it or in the start area. Its choppers return "
                "to their owners, its hazards are discarded, and it goes under the pile, flipped. "
                "The pile's top tile is laid in front, with face-down hazards, and the move "
                "continues."
            ),
            ruling=N_(
                "A wreck pushed off the front is removed, and lays no tile. Face-down tokens on "
                "the old tile are discarded face up."
            ),
            topics=(Topic.LEFT_BEHIND,),
            keywords=N_("tile, track"),
        ),
    ),
)

_FIGHTING = Chapter(
    N_("Slams, shots and hazards"),
    (
        Article(
            Rule.SLAM,
            N_(
                "Entering another vehicle's space ends your move. One die picks who is shoved: "
                "the occupant 4 times in 6, otherwise the newcomer. Another picks the direction, "
                "for one space. If sizes differ, the larger vehicle's owner may reroll both dice "
                "once, even if it is inoperable or both are theirs. The shoved vehicle meets "
                "whatever is there, perhaps slamming again. Slams themselves do no damage."
            ),
            topics=(Topic.REROLL, Topic.SLAMMED),
            keywords=N_("slam die, shove"),
        ),
        Article(
            Rule.SHOOT,
            N_(
                "From round 2, a car that is operable after its move may fire at one car or wreck "
                "in its front arc, even a teammate. If the shooting die shows the target's size, "
                "the target is damaged. Small cars and wrecks are hit 2 times in 6, medium cars "
                "3, and large cars 4."
            ),
            topics=(Topic.TARGET, Topic.SHOT_AT),
            keywords=N_("shooting die"),
        ),
        Article(
            Rule.HAZARD,
            N_(
                "Entering a face-down token's space, even by force, reveals it. Clear road, mud "
                "and oil stay; mud costs two moves at once. Oil is road, but slides each vehicle "
                "that enters one free space in a rolled direction; any moves left continue. A "
                "mine damages you. A wreck is slammed: it is a small, inoperable car that nobody "
                "owns. Those two tokens are discarded; discards refill an empty pile."
            ),
            ruling=N_(
                "Wrecks never run out. After 100 forced moves in one turn, oil stops sliding, so "
                "that every chain ends."
            ),
            keywords=N_("hazard token, oil, wreck"),
        ),
        Article(
            Rule.DAMAGE,
            N_(
                "A damaged car loses its moves, draws a token, obeys it and keeps it. Dent: "
                "nothing more. Skid: one space as shown. Shrapnel: damages the first vehicle in a "
                "rolled direction, however far. Dazed: stunt-die moves at terrain cost, each in a "
                "rolled direction, until a slam or damage. Blast-off: a jump of stunt-die spaces "
                "in a rolled direction, touching only the last. Any damage removes a wreck."
            ),
            ruling=N_(
                "With the pile empty, damage is a dent. A hit stops a dazed car even if it can "
                "take no more damage."
            ),
            topics=(Topic.SHRAPNEL,),
            keywords=N_("damage token, stunt die, skid, shrapnel"),
        ),
        Article(
            Rule.INOPERABLE,
            N_(
                "A second damage token makes a car inoperable, and it is shown facing backwards. "
                "It gets no die, and cannot move or shoot. It takes no further damage, but can "
                "still be slammed. A repair brings it back."
            ),
            ruling=N_(
                "A token counts while it is still being carried out, so no car ever draws a third."
            ),
        ),
    ),
)

_COMMANDS = Chapter(
    N_("Commands"),
    (
        Article(
            Rule.COMMAND,
            N_(
                "Once a round, after assigning a die and before moving, you may spend another "
                "unused die on a command. An airstrike takes any die, nitro a 1 to 3, drift a 3 "
                "to 5, and a repair a 6."
            ),
            topics=(Topic.COMMAND, Topic.COMMAND_DIE),
        ),
        Article(
            Rule.NITRO,
            N_(
                "Spend a spare 1, 2 or 3 as your command. The car that you are about to drive "
                "gets that many extra moves, and must use them like the rest."
            ),
        ),
        Article(
            Rule.DRIFT,
            N_(
                "Spend a spare 3, 4 or 5 as your command. In this move, your car passes through "
                "the first occupied space without a slam. It still slams if it stops there, or "
                "enters a second one."
            ),
            ruling=N_(
                "A drift passes a vehicle met by sliding on oil, but not a wreck that has just "
                "been revealed. A car that runs out of moves in the occupied space may take the "
                "road bonus to get through."
            ),
        ),
        Article(
            Rule.REPAIR,
            N_(
                "Spend a spare 6 as your command, and remove one damage token from any car of "
                "yours on the road. If that makes it operable, it can still move this round, "
                "provided that it has not moved yet and you have a die for it."
            ),
            ruling=N_("The token removed is the one drawn last."),
            topics=(Topic.REPAIR,),
        ),
        Article(
            Rule.AIRSTRIKE,
            N_(
                "Spend any spare die as your command, and put your chopper on a space free of "
                "vehicles, choppers, face-down tokens and rock. From round 2 it may shoot "
                "straight away, as a car does, but not later. It cannot be shot, and stays until "
                "you place it again or its tile goes."
            ),
            ruling=N_(
                "A chopper may be put on a face-up token. A car made inoperable by its own "
                "airstrike does not move."
            ),
            topics=(Topic.AIRSTRIKE,),
        ),
        Article(
            Rule.UNDER_CHOPPER,
            N_(
                "You can safely drive through the space of a chopper. But whenever any turn ends, "
                "after the shooting, every car or wreck that is under a chopper is eliminated. "
                "Your own chopper is just as deadly."
            ),
            topics=(Topic.UNDER_CHOPPER,),
        ),
    ),
)

_ENDINGS = Chapter(
    N_("Winning and losing"),
    (
        Article(
            Rule.FINISH,
            N_(
                "The first car driven or forced off the front of the final tile wins. With two "
                "players, that is the fifth tile, counting the opening three. With more, it is "
                "the tenth, or the lead tile once anyone is out; if a new tile puts someone out, "
                "it is that one. The boxed variant drops the limit of ten."
            ),
            ruling=N_(
                "In the boxed variant, the thirtieth tile is final at the latest, and the car of "
                "a player who is out is removed if pushed over the finish."
            ),
        ),
        Article(
            Rule.ELIMINATED,
            N_(
                "Rock, the edges, a chopper overhead and the loss of the rear tile all eliminate "
                "a car. It never comes back, and its damage tokens return to the pile, just as "
                "repaired ones do."
            ),
            ruling=N_("A token that returns to a pile is shuffled in."),
            keywords=N_("eliminated"),
        ),
        Article(
            Rule.OUT,
            N_(
                "Lose all three cars and you are out, along with your chopper. With only "
                "inoperable cars you stay in and keep rolling: a 6 lets you spend a turn just on "
                "a repair. In the boxed variant, you are out as soon as no car of yours is "
                "operable; your cars remain as obstacles, with no rerolls and no way to win."
            ),
        ),
        Article(
            Rule.LAST_STANDING,
            N_(
                "You need not reach the finish to win. The moment that every other player is out, "
                "the game ends and you are the winner, wherever your cars are."
            ),
            ruling=N_("If the last players go out at the same moment, the game is a draw."),
        ),
    ),
)

BOOK = (_TURNS, _DRIVING, _FIGHTING, _COMMANDS, _ENDINGS)
