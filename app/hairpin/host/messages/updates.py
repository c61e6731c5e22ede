"""What the host tells a client, in that client's language.

A `Frame` shows the table. One with no event is followed by what the game is waiting for: `Ask`,
`Waiting`, `Refereeing`, `Paused`, `Stuck` or `Ended`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from hairpin.api import (
    Cue,
    Dashboard,
    Face,
    Figure,
    Id,
    InLine,
    Key,
    Note,
    Outline,
    Piece,
    Point,
    Preview,
    Rect,
    Refusal,
    Scene,
    Tone,
)
from hairpin.engine.play.log import LogLine
from hairpin.engine.play.setup import Seat
from hairpin.engine.results.score import Score


@dataclass(frozen=True)
class Update:
    pass


@dataclass(frozen=True)
class Welcome(Update):
    """What stays the same until someone joins. `steps` are the names of a turn's steps."""

    ruleset: str
    title: str
    at_the_table: bool
    steps: tuple[str, ...]
    seats: tuple[Seat, ...]
    recaps: bool = False
    """Whether a turn may open with a recap."""


@dataclass(frozen=True)
class Ground(Update):
    """The scene's ground layer. It is most of a scene, so it is sent only when it changes."""

    pieces: tuple[Piece, ...]


@dataclass(frozen=True)
class Log(Update):
    """A page of a log of `length` lines, newest first, from `skip` lines before its end."""

    length: int
    skip: int
    lines: tuple[LogLine, ...]


@dataclass(frozen=True)
class ThrownDie:
    """It shows `all_faces` as it tumbles. An offer that names its `slot` lights it."""

    face: Face
    all_faces: tuple[Face, ...] = ()
    spent: bool = False
    slot: str = ""


@dataclass(frozen=True)
class Happening:
    """An event to act out. The host waits for `Proceed` before it goes on."""

    story: str
    step: int | None
    cues: tuple[Cue, ...]
    tumbles: bool
    is_in_the_log: bool


class PastEvent(NamedTuple):
    seat: int | None
    event: Happening
    scene: Scene
    dice: tuple[ThrownDie, ...]


@dataclass(frozen=True)
class Again(Update):
    """Events to act out again, from a `start`. A scene has its ground only if that has changed."""

    start: Scene
    events: tuple[PastEvent, ...]


@dataclass(frozen=True)
class Allowed:
    undo: bool = False
    redo: bool = False
    end_early: bool = False
    reseat: bool = False
    referee: bool = False
    light_hand: bool = False
    finish: bool = False
    join: bool = False
    retire: bool = False
    counters: bool = False


@dataclass(frozen=True)
class Latest:
    """What has just happened, as lines of the log, oldest first.

    `ranking` has their places in `lines`, from the one that matters most. The first `vital` of
    them are worth smaller type.
    """

    lines: tuple[str, ...] = ()
    ranking: tuple[int, ...] = ()
    vital: int = 0

    def chief(self, count: int) -> str:
        return " ".join(self.lines[index] for index in sorted(self.ranking[:count]))

    def as_much_as(self, fits: Callable[[str], bool], least: int = 1) -> str:
        count = least
        while count < len(self.lines) and fits(self.chief(count + 1)):
            count += 1
        return self.chief(count)


@dataclass(frozen=True)
class Frame(Update):
    """The table now or, with an `event`, as that left it."""

    question: int
    """The id to give with a command. It changes with every change to the game."""
    heading: str
    scene: Scene
    """Without its `Ground`."""
    seats: tuple[Seat, ...]
    active: int | None
    dashboards: tuple[Dashboard, ...]
    places: tuple[int, ...]
    """Beside a real table they go by the counters, and only the group can see who leads."""
    order: tuple[InLine, ...]
    dice: tuple[ThrownDie, ...]
    thrower: int | None
    log: Log
    latest: Latest
    """Only beside a real table."""
    rule: str
    """The one that the present question is asked under, if the book has it."""
    is_over: bool
    refereeing: bool
    allowed: Allowed
    event: Happening | None


@dataclass(frozen=True, eq=False)
class Offered:
    """An `api.Offer` without its functions, which the host keeps under the `id`."""

    option: Id
    label: str
    detail: str = ""
    id: int = -1
    places: tuple[Outline, ...] = ()
    anchor: Point | None = None
    """The middle of its `places`, if it has any."""
    refusal: Refusal | None = None
    quiet: bool = False
    listed: bool = True
    plan: tuple[Id, ...] = ()
    slots: tuple[str, ...] = ()
    tone: Tone = Tone.PLAIN
    faint: bool = False
    key: str = ""
    more: tuple["Offered", ...] = ()
    face: Face | None = None
    picture: tuple[Figure, ...] = ()
    large: bool = False
    deliberate: bool = False
    marked: bool = False
    """Whether the keyboard starts on it."""
    rating: str = ""
    """What a hint or a lesson says of it."""


class Ring(NamedTuple):
    """Where an `api.Dial` lies on the board."""

    at: Point
    radius: float
    zero: float


@dataclass(frozen=True)
class Slider:
    low: int
    high: int
    value: int
    ring: Ring | None


@dataclass(frozen=True)
class DiceToEnter:
    """`sides` has every side of the die, so a face that is on it twice is listed twice.

    If they do not come `first`, the offers give the throw's total, and faces are the second way.
    """

    name: str
    count: int
    sides: tuple[tuple[Id, Face], ...]
    first: bool = True


@dataclass(frozen=True)
class Ask(Update):
    """A question for this client: `Choose` an offer, or `Enter` a number or some faces."""

    seat: int
    step: int | None
    sentence: str
    offers: tuple[Offered, ...]
    out_of_turn: bool = False
    can_go_back: bool = False
    can_hint: bool = False
    is_a_throw: bool = False
    """Whether its one offer throws the dice."""
    overrules: tuple[Offered, ...] = ()
    """What the table can do though the rules refuse it."""
    slider: Slider | None = None
    to_enter: DiceToEnter | None = None
    at: Point | None = None
    marks: tuple[Piece, ...] = ()
    notes: tuple[Note, ...] = ()
    dice: tuple[ThrownDie, ...] = ()
    legend: tuple[Key, ...] = ()
    recap: str = ""
    """What befell the player since their last turn. With one, they can ask to `ShowAgain`."""


@dataclass(frozen=True)
class Peeked(Update):
    offer: int
    preview: Preview


@dataclass(frozen=True)
class Risks(Update):
    """An offer's odds in words, and what they add to its preview. They come when they are ready."""

    offer: int
    words: str
    preview: Preview


@dataclass(frozen=True)
class Surroundings(Update):
    """For a screen reader: what is near each vehicle, and the notes of previews by offer."""

    vehicles: tuple[str, ...]
    notes: dict[int, tuple[str, ...]]


@dataclass(frozen=True)
class Waiting(Update):
    """The question is for a bot, or for another client."""

    seat: int
    step: int | None
    in_mid_turn: bool


@dataclass(frozen=True)
class Stuck(Update):
    """Nobody has had a choice for so long that the game may never end."""


@dataclass(frozen=True)
class Paused(Update):
    """A replay or a lesson is waiting to be wound on. If its game is over, it has a `verdict`."""

    verdict: str
    winner: int | None


class Award(NamedTuple):
    """`feat` says what it is for."""

    title: str
    seat: int
    feat: str


@dataclass(frozen=True)
class Ended(Update):
    """`tallies` has a count for each seat under each heading; `course`, the places as it went.

    Those who came late are missing from its first rows.
    """

    verdict: str
    winner: int | None
    places: tuple[int, ...]
    tallies: dict[str, tuple[int, ...]]
    course: tuple[tuple[int, ...], ...]
    mascots: tuple[tuple[Figure, ...], ...] = ()
    awards: tuple[Award, ...] = ()
    score: Score | None = None


@dataclass(frozen=True)
class Counter:
    """An `api.Count`. Its numbers are those of its `names`, or else any from `low` to `high`."""

    id: str
    seat: int | None
    group: str
    title: str
    value: int
    low: int
    high: int
    names: dict[int, str]
    waits: bool = False
    """Whether a change would wait for the turn's end."""


@dataclass(frozen=True)
class Counters(Update):
    counters: tuple[Counter, ...]


@dataclass(frozen=True)
class Movable:
    """An `api.Grip`."""

    id: str
    title: str
    piece: str
    turns: bool
    is_removable: bool


@dataclass(frozen=True)
class Refereeing(Update):
    """What can be changed. In mid-turn, the movables are as they are `at_the_start` of it."""

    counters: tuple[Counter, ...]
    movables: tuple[Movable, ...]
    at_the_start: tuple[Piece, ...] | None


@dataclass(frozen=True)
class Tried(Update):
    """The pieces above the ground as a `Drop` would leave them, or else why it would be refused."""

    pieces: tuple[Piece, ...]
    refusal: str = ""


class Bar(NamedTuple):
    face: Face
    rolled: int
    expected: float


@dataclass(frozen=True)
class DiceCount(Update):
    """For each kind of die by name, most thrown first, each seat's bars."""

    dice: dict[str, tuple[tuple[Bar, ...], ...]]


class Mark(NamedTuple):
    step: int
    seat: int | None
    text: str


@dataclass(frozen=True)
class ReplayMap(Update):
    """The steps at which a replay's turns begin, with its last; and its notable moments."""

    turns: tuple[int, ...]
    marks: tuple[Mark, ...]


@dataclass(frozen=True)
class ReplayPlace(Update):
    step: int


@dataclass(frozen=True)
class Poll:
    """A question for the class. Once a guess is `picked`, it says `why`, and which are `right`."""

    guesses: tuple[str, ...]
    voters: int
    picked: int | None = None
    why: str = ""
    right: tuple[bool, ...] = ()
    votes: tuple[int, ...] = ()
    is_answered: bool = False
    """Whether the right one has been shown. It stays so while wrong ones are explained."""


@dataclass(frozen=True)
class LessonPlace(Update):
    """`slide` counts from 0. What its caption is about is `lit`, and `again` leads up to it."""

    title: str
    slide: int
    slides: int
    caption: str
    what_if: bool
    can_go_back: bool
    lit: Rect | None = None
    poll: Poll | None = None
    again: Again | None = None
    is_labelled: bool = False
    counters: tuple[str, ...] = ()
    """The ids of those to light on the dashboards."""

    @property
    def is_at_the_end(self) -> bool:
        return self.slide == self.slides - 1


@dataclass(frozen=True)
class Refused(Update):
    """A command has changed nothing."""

    reason: str


@dataclass(frozen=True)
class Notice(Update):
    text: str
