"""The rule book, in the order that a newcomer needs it."""

from hairpin.api import N_, Article, Chapter
from hairpin_bolidy.choices import Topic
from hairpin_bolidy.rule_ids import Rule

_THE_RACE = (
    Article(
        Rule.WIN,
        N_(
            "Two to four cars race from START. The first to complete a lap while holding every "
            "lap token, counting that lap's, and every pit card wins at once. With “Play on”, the "
            "others race for the remaining places."
        ),
        N_(
            "With “Play on”, a finished car parks in its box and the race ends when one car is "
            "left; unfinished cars rank by the squares still to drive, with a lap added for each "
            "stop that no longer fits."
        ),
    ),
    Article(
        Rule.LENGTH,
        N_(
            "Agree on the laps before you start. For 5 to 7 laps, each car must collect two fuel "
            "cards and one tyre card in the pits; for 8 to 10, three and two. A sprint of 1 to 4 "
            "laps is a house rule, and needs just one fuel card."
        ),
    ),
    Article(
        Rule.FIRST_PLAYER,
        N_(
            "Each player throws the number die once. Whoever throws highest takes the first turn, "
            "and the others follow in the order that they sit."
        ),
        N_("If the best throw is shared, only those players throw again."),
    ),
)

_DRIVING = (
    Article(
        Rule.DICE,
        N_(
            "On your turn, choose how to drive. Careful: throw the number die and move that many "
            "squares. Flat out: throw the colour die with it. Green doubles the number and red "
            "leaves it as it is, but either way you risk the corners. Count from your car's nose."
        ),
        N_(
            "Green and red are equally likely, and a doubled move is a single move: only its "
            "last square matters; the odds shown leave out pit stops and event cards."
        ),
        (Topic.DICE, Topic.LANDING, Topic.CALL),
        keywords=N_("number die, colour die"),
    ),
    Article(
        Rule.ALONGSIDE,
        N_(
            "A car covers three squares, and its place is the one under its nose. If your nose "
            "stops on either of a rival's other two squares, you stand side by side, unharmed. "
            "You may drive past any car or square freely."
        ),
    ),
    Article(
        Rule.LAP,
        N_(
            "Drive a whole circuit and cross the line to earn a lap token, until you have one for "
            "each lap of the race. A move undone by a ram or a spin earns none. If a card pushes "
            "you back over the line, you keep your token, but crossing again earns nothing."
        ),
        N_("The nose must go beyond START: stopping on it does not complete the lap."),
        (Topic.PAST_THE_LINE,),
        keywords=N_("lap token, the line"),
    ),
)

_TROUBLE = (
    Article(
        Rule.CORNER,
        N_(
            "Corners are the squares with a red circle. Stop on one after throwing both dice, "
            "green or red, and you spin off: your move is undone and you sit out three turns. "
            "With the number die alone, corners are safe."
        ),
        keywords=N_("spin off"),
    ),
    Article(
        Rule.RAM,
        N_(
            "If your throw puts your nose on the same square as a rival's nose, you ram that car. "
            "Your move is undone and you take a penalty token, but lose no turn. You can ram a "
            "car that is sitting out, but never one in the pits."
        ),
        N_(
            "A move is checked for a ram first, then a corner, a lap and an event, so a ram on a "
            "corner is only a ram."
        ),
        keywords=N_("the car’s nose"),
    ),
    Article(
        Rule.SIT_OUT,
        N_(
            "A spin costs you three turns, and some event cards cost one or two. Each time that "
            "play reaches you, one is used up and you throw no dice. Your car stays where it is, "
            "and can be rammed."
        ),
        keywords=N_("a turn to wait"),
    ),
    Article(
        Rule.RESTART,
        N_(
            "Rams and some event cards give you penalty tokens. Four do no harm. With the fifth, "
            "you begin again from START: hand back all your lap tokens, pit cards and penalty "
            "tokens. You have no turns left to sit out."
        ),
        keywords=N_("penalty token"),
    ),
)

_EVENTS = (
    Article(
        Rule.EVENT,
        N_(
            "Stop on a purple square and, unless you have just won, do what the top event card "
            "says. It may move you, make you sit out, give you another turn, or add or remove a "
            "penalty token. It then goes to the bottom. The deck is shuffled only before the "
            "race, so the cards come round again in the same order."
        ),
        topics=(Topic.EVENT_CARD,),
    ),
    Article(
        Rule.EVENT_MOVE,
        N_(
            "A card can move you up to six squares forwards or backwards. On that move you never "
            "spin, draw another card or turn into the pits. On a rival's nose you stand alongside "
            "instead of ramming. Crossing the line still counts, and can win the race."
        ),
    ),
)

_THE_PITS = (
    Article(
        Rule.PIT_ENTRY,
        N_(
            "When your throw would carry your nose beyond the pit entry, from that square or an "
            "earlier one, you may turn in instead. Park in a box and forget the rest of the "
            "throw. Boxes do not count as squares."
        ),
        N_(
            "Each car has its own box, and a lap finished on the way to the entry counts before "
            "the stop. Where the pit lane lies across the line, the move that leaves the box "
            "completes the lap, unless it is undone."
        ),
        (Topic.PIT_LANE,),
        keywords=N_("pit box, pit stop, pit lane"),
    ),
    Article(
        Rule.PIT_CARD,
        N_(
            "Each pit stop gives you one pit card: fuel or tyres. Choose either kind, as long as "
            "you are still short of it. For another card, you must come round and stop again."
        ),
        topics=(Topic.TAKE_CARD,),
        keywords=N_("fuel card, tyre card"),
    ),
    Article(
        Rule.PIT_EXIT,
        N_(
            "In your box, begin your turn with the colour die alone. On red, you wait. On green, "
            "throw both dice straight away and drive out, with the pit exit as your first square. "
            "You are going flat out, so a corner can spin you off."
        ),
        N_(
            "This move cannot turn into the pits, and if it is undone you are back in your box, "
            "with no new card, waiting for green."
        ),
    ),
    Article(
        Rule.SURPLUS_STOP,
        N_(
            "Do not turn in once you hold all the pit cards that the race needs. If you do, your "
            "car is put back on START and you give up one pit card, whichever you choose."
        ),
        N_("Your lap tokens stay as they are, and you stand alongside any car on START."),
        (Topic.RETURN_CARD,),
    ),
    Article(
        Rule.EXTRA_LAPS,
        N_(
            "All the lap tokens are not enough if you are short of a pit card. Keep racing, make "
            "the stops that you missed, and then cross the line again to win."
        ),
    ),
)

_BY_HAND = (
    Article(
        Rule.CLAIM,
        N_(
            "With claims by hand, as in the printed game, you get only what you ask for. Claim a "
            "lap token before another player moves, or that lap is lost. A pit card is lost once "
            "you have left your box and another player has thrown. So neither is lost while you "
            "take another turn, or while every rival sits out. With automatic claims, both are "
            "handed to you."
        ),
        N_(
            "Claim in any order at “End turn”. You win on claiming the last lap token, or on "
            "crossing the line if you already hold everything. A move that is taken back still "
            "counts as a move; a red light in the pits is a throw, but no move."
        ),
        (Topic.CLAIM,),
        keywords=N_("the organiser"),
    ),
)

BOOK = (
    Chapter(N_("The race"), _THE_RACE),
    Chapter(N_("Driving"), _DRIVING),
    Chapter(N_("Trouble"), _TROUBLE),
    Chapter(N_("Events"), _EVENTS),
    Chapter(N_("The pits"), _THE_PITS),
    Chapter(N_("Playing by hand"), _BY_HAND),
)
