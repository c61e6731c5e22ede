"""Skid's rule book, in the order that a newcomer needs it."""

from hairpin.api import N_, Article, Chapter
from hairpin_skid.choices import Topic
from hairpin_skid.rule_ids import Rule

BOOK = (
    Chapter(
        N_("The game"),
        (
            Article(
                Rule.RACE,
                N_(
                    "Drive through the gates in order, each in its own direction, and then "
                    "through the finish. The first vehicle to do so wins. A gate is 182 mm wide. "
                    "A vehicle can use its weapons only once it has passed gate 1."
                ),
                ruling=N_(
                    "A gate is passed when the centre crosses it, or any part of the body at the "
                    "end of a move; it counts before that move's collisions, and never for a "
                    "wrecked vehicle. At a real table, report gates before the edge or the "
                    "finish."
                ),
            ),
            Article(
                Rule.ARENA,
                N_(
                    "An arena has no gates, and votes only if some team has a sponsor. They buy no "
                    "ordinary way back for a lost vehicle. Weapons are live from the start. When "
                    "only one player still has a vehicle in play, that player wins. If nobody has, "
                    "it is a draw."
                ),
                ruling=N_(
                    "The result is checked when an activation ends, so a last explosion can make "
                    "it a draw."
                ),
            ),
            Article(
                Rule.ROADKILL,
                N_(
                    "Zombies stand about the table. A team takes each one that lies under the "
                    "travelled template or the final position of one of its vehicles. A lost "
                    "vehicle spills 5 of the team's round itself, for anyone to take. When the "
                    "last zombie is taken, the team with most wins. Weapons are live from the "
                    "start, and votes can bring a team back."
                ),
                ruling=N_(
                    "There are 10 zombies a player, and they stop nothing. Of leaders who are "
                    "level, the one who took the last zombie wins; if none did, it is a draw. A "
                    "player who joins late brings 10 more, and one who retires puts theirs back."
                ),
            ),
            Article(
                Rule.PENNANTS,
                N_(
                    "Each team starts with a pennant, and can hand it from one vehicle to "
                    "another. A lost vehicle leaves its pennant beside it, for anyone to drive "
                    "over and take. The first vehicle to hold two pennants wins. Weapons are live "
                    "from the start, and votes can bring a team back."
                ),
                ruling=N_(
                    "The team's first vehicle starts with it, and it is handed over within short "
                    "range. A vehicle that leaves the table drops it nearby, and so does a "
                    "player who retires."
                ),
            ),
            Article(
                Rule.DEPLOY,
                N_(
                    "Each player brings a team, usually of up to 50 points. Roll off for the "
                    "pole. Then, starting with its holder, take turns to put one vehicle on a "
                    "free place of the starting grid. Every vehicle begins in gear 1."
                ),
                topics=(Topic.DEPLOY,),
            ),
            Article(
                Rule.GEAR_PHASE,
                N_(
                    "A round has six gear phases, numbered 1 to 6. In each, every vehicle in that "
                    "gear or a higher one activates once: it moves, then attacks, and then "
                    "wipeouts are checked. Players take turns, one vehicle at a time. Shifting up "
                    "can earn another activation in the same round."
                ),
                topics=(Topic.VEHICLE, Topic.CALL, Topic.POLE),
                keywords=N_("activation, gearbox"),
            ),
            Article(
                Rule.POLE,
                N_(
                    "The player with the pole goes first in a gear phase, and the others follow "
                    "in seating order. A roll-off decides who starts with it. After every phase, "
                    "even one in which nobody moves, it passes one seat on."
                ),
            ),
        ),
    ),
    Chapter(
        N_("Driving"),
        (
            Article(
                Rule.TEMPLATE,
                N_(
                    "Start a move by laying a template that your present gear permits. Low gears "
                    "allow tight bends, and high gears the long straight. A trivial template (T) "
                    "gives a free shift, a permitted one (P) costs nothing, and a hazardous one "
                    "(H) costs 1 hazard. A vehicle with no crew drops a gear as it activates, and "
                    "must take a hazardous template; if its gear has none, the next player picks. "
                    "The sizes and the gear table are Hairpin's own, and a file can replace them."
                ),
                topics=(Topic.TEMPLATE,),
                keywords=N_("movement template"),
            ),
            Article(
                Rule.PLAIN_MOVE,
                N_(
                    "The template is laid against the middle of the vehicle's front edge. The "
                    "vehicle drives along its centre line, turning with it, until its rear edge "
                    "rests on the far end. That place is its final position."
                ),
                topics=(Topic.MOVE,),
                keywords=N_("final position"),
            ),
            Article(
                Rule.SKID_DICE,
                N_(
                    "With the template laid, you may roll skid dice: as many as the vehicle's "
                    "handling, or fewer, or none. Each die has one hazard, one spin, one slide "
                    "and three shifts. On an ordinary die, 1 is a hazard, 2 a spin, 3 a slide, "
                    "and 4 to 6 a shift."
                ),
                topics=(Topic.SKID_DICE,),
                keywords=N_("the skid roll"),
            ),
            Article(
                Rule.SHIFTS,
                N_(
                    "Each shift buys one thing: cancel a rolled hazard, spin or slide; remove a "
                    "hazard that the vehicle already has; or go one gear up or down, which costs "
                    "1 hazard. No vehicle can exceed its top gear. Shifts that you do not spend "
                    "are lost."
                ),
                topics=(Topic.SHIFTS,),
            ),
            Article(
                Rule.PUSH_IT,
                N_(
                    "If you dislike your skid dice, you can push it before you spend any shift. "
                    "Take 1 hazard, pick any of the dice, and roll them again. You can do this "
                    "only once in an activation."
                ),
                topics=(Topic.PUSH_IT,),
            ),
            Article(
                Rule.HAZARDS,
                N_(
                    "After spending shifts, take 1 hazard for a hazardous template, and 1 for "
                    "every hazard, spin and slide that you did not cancel. Gear changes, "
                    "collisions, blasts and bad ground add more. Hazards stay until they are "
                    "removed, and six of them cause a wipeout."
                ),
            ),
            Article(
                Rule.REVERSE,
                N_(
                    "A vehicle in gear 1 may drive backwards. Lay the template against the middle "
                    "of its rear edge, and follow all the usual rules. Left and right are judged "
                    "looking the way that it travels."
                ),
                topics=(Topic.REVERSE,),
            ),
            Article(
                Rule.SPIN,
                N_(
                    "If any spin is left uncancelled, you may turn the vehicle about its centre "
                    "after it moves, by up to 90° either way. Several spins still give one turn. "
                    "The whole body counts: it stops at the first thing that it meets, and "
                    "collides."
                ),
                topics=(Topic.SPIN,),
            ),
            Article(
                Rule.GROUND,
                N_(
                    "Driving over rough ground costs 1 hazard, and over treacherous ground 2. "
                    "Neither stops the move. A vehicle that ends a move with any part over the "
                    "edge of the table is out of play."
                ),
                ruling=N_(
                    "Only the worst ground under the travelled template or the final position is "
                    "charged. A vehicle that ends off the table is out before any collision."
                ),
            ),
        ),
    ),
    Chapter(
        N_("Obstructions"),
        (
            Article(
                Rule.IN_THE_WAY,
                N_(
                    "Vehicles, wrecks and solid terrain are obstructions. One is in the way only "
                    "if it overlaps the template or the final position. A vehicle is wider than "
                    "its template, but it passes everything else freely, even things that its "
                    "body brushes through."
                ),
                keywords=N_("obstruction, the final position first intended"),
            ),
            Article(
                Rule.INTERRUPTED,
                N_(
                    "If an obstruction is in the way, the vehicle follows the template only until "
                    "its body first meets that obstruction. It stops there and collides, and the "
                    "rest of the move is lost."
                ),
            ),
            Article(
                Rule.IGNORED,
                N_(
                    "Anything that a vehicle touches when its movement step or forced move begins "
                    "is ignored for that step. Touching means a gap of 0.1 mm or less. The "
                    "vehicle can drive through it without a collision, but must back off if it "
                    "would end on top of it."
                ),
                ruling=N_(
                    "An ignored barrel or wreck is not smashed, so the vehicle backs off it like "
                    "anything else."
                ),
            ),
            Article(
                Rule.BACK_OFF,
                N_(
                    "No move may end in an overlap. A vehicle that would stop on top of something "
                    "retraces its own path to the last place where it is clear. That can take it "
                    "off the slide template, along the movement template, and even back to its "
                    "start."
                ),
                ruling=N_("It collides with whatever it touches there, unless that is ignored."),
            ),
        ),
    ),
    Chapter(
        N_("Slides"),
        (
            Article(
                Rule.SLIDE,
                N_(
                    "If any slide is left uncancelled, the slide template is laid from the notch "
                    "of the movement template, and the vehicle leaves its course there. Every "
                    "such die costs 1 hazard, but several of them still make only one slide."
                ),
                keywords=N_("slide template, the notch, the join of the templates"),
            ),
            Article(
                Rule.PAST_THE_NOTCH,
                N_(
                    "In a slide, the route is the movement template as far as the notch, and then "
                    "the slide template. The part beyond the notch counts for nothing: "
                    "obstructions, bad ground and mines on it have no effect."
                ),
            ),
            Article(
                Rule.SLIDE_PATH,
                N_(
                    "A slide has three parts. The vehicle drives nose first until its centre is "
                    "on the notch. It pivots there to its final facing, a quarter turn on a "
                    "straight. Then it travels sideways down the middle of the slide template."
                ),
            ),
            Article(
                Rule.SLIDE_POSITION,
                N_(
                    "A slide ends side-on, wholly beyond the slide template, with the middle of "
                    "one flank against the template's far end. Two facings would fit. The vehicle "
                    "takes the one closer to the way it was pointing at the notch."
                ),
            ),
            Article(
                Rule.SLIDE_FACING,
                N_(
                    "On a straight template, both side-on facings are a quarter turn away, so "
                    "neither is closer. The vehicle's own player chooses left or right. On a bend "
                    "there is no choice."
                ),
                topics=(Topic.FACING,),
            ),
            Article(
                Rule.SLIDE_CONTACT,
                N_(
                    "As far as the notch, only what is in the way can stop a sliding vehicle. "
                    "During the pivot and the sideways travel, its whole body counts against "
                    "every obstruction that is not ignored, on a template or off it. It stops and "
                    "collides at the first contact, even in mid-pivot."
                ),
            ),
        ),
    ),
    Chapter(
        N_("Collisions"),
        (
            Article(
                Rule.COLLISION_WINDOW,
                N_(
                    "A collision can happen at four moments: in a move, a spin, a forced move, or "
                    "the pivot of a wipeout. Settle it at once and in full, with any wrecks that "
                    "it causes. Only then does the activation continue."
                ),
                ruling=N_(
                    "When a vehicle meets several things at once, its player picks the order."
                ),
                topics=(Topic.ORDER, Topic.STRUCK),
            ),
            Article(
                Rule.ORIENTATION,
                N_(
                    "Look at where the two vehicles touch. If it is on the flank of either, the "
                    "collision is a T-bone. If not, and it is on the rear of either, it is a "
                    "tailgate. Anything else is head-on."
                ),
                ruling=N_("A corner counts as front or rear, never as flank."),
                topics=(Topic.EDGE, Topic.CONTACT),
            ),
            Article(
                Rule.REACTION,
                N_(
                    "The moving vehicle declares first, then the other: smash to deal damage, or "
                    "evade to roll evade dice. In a tailgate, if the one struck from behind is in "
                    "the higher gear, both must evade. Afterwards each takes 2 hazards, or only 1 "
                    "if both evaded."
                ),
                topics=(Topic.REACTION,),
            ),
            Article(
                Rule.SMASH,
                N_(
                    "Head-on, roll as many dice as both gears together; in a T-bone, your own "
                    "gear; in a tailgate, the difference. Add 2 for each weight class you are "
                    "heavier, or subtract 1 for each you are lighter, down to none. They hit like "
                    "attack dice, and both sides take damage together. On its own edge, a ram "
                    "adds 2 dice and spares you the hazards."
                ),
                keywords=N_("collision, crash"),
            ),
            Article(
                Rule.OBSTACLE,
                N_(
                    "Terrain always smashes. It counts as head-on and in gear 0, so it rolls your "
                    "gear in dice, adjusted for weight. Walls, rocks and buildings are heavy. You "
                    "cannot harm them, but you can evade. You take 2 hazards."
                ),
            ),
            Article(
                Rule.DESTRUCTIBLE,
                N_(
                    "Barrels, fences and wrecks never stop a move or a spin. If one would have "
                    "stopped you, finish moving, then collide with it as an obstacle, and remove "
                    "it. A wreck weighs what its vehicle did."
                ),
                ruling=N_("Barrels and fences are light."),
            ),
        ),
    ),
    Chapter(
        N_("Shooting"),
        (
            Article(
                Rule.ATTACK,
                N_(
                    "After moving, a vehicle may make one attack for each member of its crew. "
                    "Declare them all before rolling any. Each weapon fires once, and spends 1 "
                    "ammo if it uses ammo. Anyone in the crew can fire a handgun instead: 1 die, "
                    "at medium range."
                ),
                ruling=N_(
                    "Only rivals can be aimed at, and each of the crew has a handgun. Arcs and "
                    "cover are settled on declaring, and wrecks after all the attacks are rolled."
                ),
                topics=(Topic.ATTACK, Topic.WEAPON, Topic.TARGET),
            ),
            Article(
                Rule.ARC,
                N_(
                    "Front and rear weapons fire down a strip one template wide, from the middle "
                    "of that edge. A side weapon's strip starts anywhere on either flank. Turrets "
                    "and crew weapons fire all round. Short, medium and long range match the "
                    "straights; double is medium plus long. A small burst is 75 mm long and "
                    "widens to 50; a large one, 150 and 75."
                ),
                topics=(Topic.RANGE,),
            ),
            Article(
                Rule.TO_HIT,
                N_(
                    "Roll as many attack dice as the weapon has. A 4 or a 5 scores one hit, a 6 "
                    "scores two, and anything lower misses. Smashes, mines and explosions are "
                    "rolled in the same way."
                ),
            ),
            Article(
                Rule.EVADE,
                N_(
                    "A target that is hit rolls one evade die for each gear that it is in, and "
                    "every 6 cancels one hit. In a collision, only a vehicle that declared an "
                    "evade gets this roll."
                ),
            ),
            Article(
                Rule.HULL,
                N_(
                    "Hull is the damage that a vehicle can take: 10 for a car, and 2 more with "
                    "each armour upgrade. Every hit that is not cancelled removes 1. At 0 the "
                    "vehicle is wrecked."
                ),
            ),
            Article(
                Rule.COVER,
                N_(
                    "Against a target in cover, a 4 misses: only a 5 or a 6 hits, and a 6 still "
                    "counts twice. Tall terrain between the two blocks the shot altogether."
                ),
                ruling=N_(
                    "A target has cover if the shortest line to it within the arc crosses any "
                    "obstruction, vehicles included. Buildings are tall."
                ),
                topics=(Topic.COVER,),
            ),
            Article(
                Rule.DISTRACTED,
                N_(
                    "A vehicle that is touching any obstruction in its attack step cannot attack "
                    "at all. That is usual after a collision, unless what it hit was destructible "
                    "and has been removed."
                ),
            ),
        ),
    ),
    Chapter(
        N_("Special weapons"),
        (
            Article(
                Rule.BLAST,
                N_(
                    "Bazookas, mines and explosions have blast. Each of their hits that is not "
                    "evaded gives the target 1 hazard, as well as costing it 1 hull."
                ),
            ),
            Article(
                Rule.INDIRECT,
                N_(
                    "Mortars and flamethrowers are indirect. Their targets get no cover, and tall "
                    "terrain does not block them. The target must still be within the weapon's "
                    "arc and range."
                ),
            ),
            Article(
                Rule.SPLASH,
                N_(
                    "A flamethrower attacks every vehicle under its burst, for a single ammo. "
                    "Roll the full attack against each of them in turn, and let each evade for "
                    "itself."
                ),
                ruling=N_(
                    "Only a rival can be aimed at, but the burst catches your own vehicles too."
                ),
                topics=(Topic.SPLASH,),
            ),
            Article(
                Rule.FIRE,
                N_(
                    "A vehicle damaged by a flamethrower catches fire. It loses 1 hull at the "
                    "start of each of its activations, for as long as it has any hazards. "
                    "Meanwhile, its own smashes set others on fire."
                ),
                ruling=N_(
                    "The fire goes out when all its hazards are cleared, or if it has none as it "
                    "activates."
                ),
            ),
            Article(
                Rule.DROPPED,
                N_(
                    "Mines and oil are laid behind or beside a vehicle, as one of its attacks, and "
                    "only once in an activation. A later move meets them if its travelled template "
                    "or final position overlaps them. Mines cover a small burst, attack with 4 "
                    "dice and blast, and are then gone. Oil covers a large burst, and stays as "
                    "treacherous ground."
                ),
                ruling=N_("Mines can be evaded, and allow no cover."),
            ),
            Article(
                Rule.SENTRY,
                N_(
                    "A sentry gun attacks any rival that ends a move within medium range of it, "
                    "which is the ring on the board. The hits can be evaded. It has 2 hull, and "
                    "can be shot at. Like a barrel, it never stops a move: collide with it, and "
                    "it is removed."
                ),
                ruling=N_(
                    "An arena's turrets are sentry guns with 2 dice. They belong to nobody, and "
                    "so fire at everyone. They allow no cover."
                ),
            ),
        ),
    ),
    Chapter(
        N_("Wipeouts and wrecks"),
        (
            Article(
                Rule.WIPEOUT,
                N_(
                    "At the end of anyone's activation, every vehicle with 6 or more hazards "
                    "wipes out. It tests for a flip, drops to gear 1 and loses all its hazards. "
                    "Then the next player in seating order pivots it to any facing."
                ),
                ruling=N_(
                    "A vehicle wipes out at most once in a step, and the pivot ignores what it is "
                    "already touching."
                ),
                topics=(Topic.PIVOT, Topic.WIPEOUT),
            ),
            Article(
                Rule.FLIP,
                N_(
                    "In a wipeout, roll one die. If it is lower than the vehicle's gear, the "
                    "vehicle flips. It takes 2 hits, unless it has a roll cage, and makes a "
                    "forced medium straight over anything on the way. If it would land on "
                    "something, it backs off and collides."
                ),
                ruling=N_("The 2 hits cannot be evaded."),
                keywords=N_("roll over"),
            ),
            Article(
                Rule.FORCED_MOVE,
                N_(
                    "A flip forces a medium straight, a wreck a short one, and nitro a long one. "
                    "Lay that template and move, with no skid dice; settle any collision, and "
                    "resume play. Nitro has 1 ammo, and is fired as an activation begins. It "
                    "raises the vehicle's hazards to 5, and does so again after the ordinary move, "
                    "which cannot be in reverse."
                ),
            ),
            Article(
                Rule.WRECKED,
                N_(
                    "At 0 hull a vehicle is out of play. It makes a forced short straight, drops "
                    "to gear 1, loses its hazards and tests for an explosion. If it does not "
                    "explode, it stays on the table as a destructible wreck."
                ),
                ruling=N_(
                    "A vehicle is wrecked only once: from 0 hull it takes no more damage, and "
                    "abandons any wipeout."
                ),
                keywords=N_("being wrecked"),
            ),
            Article(
                Rule.EXPLOSION,
                N_(
                    "Roll one die for a wrecked vehicle, and add all the ammo it has left. On 6 "
                    "or more it explodes and is removed. Every vehicle within medium range "
                    "suffers a blast attack: 2 dice from a light vehicle, 4 from a middleweight, "
                    "and 6 from a heavy one."
                ),
                ruling=N_(
                    "It is removed before the blast is rolled. The blast can be evaded, and "
                    "allows no cover."
                ),
                topics=(Topic.BLAST, Topic.WRECK),
            ),
        ),
    ),
    Chapter(
        N_("Parts"),
        (
            Article(
                Rule.PARTS,
                N_(
                    "Upgrades, perks, sponsors and some weapons bend the rules. A part's card "
                    "tells what it does, and the log names it when it acts. An optional part is a "
                    "lit button on the vehicle's dashboard, or under “Parts…”. One that acts when "
                    "nothing is being asked has a switch there instead."
                ),
                topics=(Topic.PART, Topic.PLACE, Topic.SWIVEL, Topic.WHICH),
            ),
            Article(
                Rule.HITCH,
                N_(
                    "A war rig, or a vehicle with a trailer, is two bodies on a hitch. The cab "
                    "moves alone, like any vehicle, and the trailer is then hitched on again, "
                    "lying along the way that it came. Any template but a straight costs 1 hazard. "
                    "In reverse, the trailer's tail leads. In a spin, both turn as one. In place "
                    "of a flip, it jackknifes: the next player swings the trailer and then turns "
                    "the whole, and it suffers 4 attack dice that cannot be evaded."
                ),
                ruling=N_(
                    "The hitch bends by up to 90° either way. If the trailer would fit at no "
                    "angle, the cab backs off until it does. Only the cab has a front, and only "
                    "the trailer a rear."
                ),
            ),
        ),
    ),
    Chapter(
        N_("Votes and time"),
        (
            Article(
                Rule.VOTES,
                N_(
                    "Gain 1 vote for each vehicle you lose, and 2 when a round starts with none of "
                    "yours in play. Spend them then, or before your activations. For 1: change a "
                    "gear, taking 1 hazard, or remove one die of hazards. For 2: regain 1 ammo for "
                    "a weapon or an upgrade, move the pole on, hold it where it is for a phase, or "
                    "raise a rival's hazards to 5. For 3, with none in play: respawn by your last "
                    "gate or the grid, in gear 1, with half hull and unchanged ammo. A fight to "
                    "the last has votes only if some team has a sponsor, and no such respawn."
                ),
                ruling=N_("Half hull is rounded up, and the old wreck stays where it is."),
                topics=(Topic.VOTES,),
            ),
            Article(
                Rule.ROUND_LIMIT,
                N_(
                    "When the last round ends, the leader wins. In a race, that is whoever has "
                    "passed most gates, and then whose centre is closest to the middle of the next "
                    "gate. In an arena, it is the team with most hull left. In Roadkill, it has "
                    "most zombies; in Pennants, most pennants and then most hull. A tie is a draw."
                ),
                ruling=N_("The limit is Hairpin's own: 20 rounds, unless you set another."),
                topics=(Topic.NEAREST,),
            ),
        ),
    ),
)
