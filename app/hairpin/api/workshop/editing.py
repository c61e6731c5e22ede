"""How a ruleset describes an editor for one kind of content. The app does the rest."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, TypeAlias

from hairpin.api.pictures.scene import Outline, Point, Pose, Rect, Scene
from hairpin.api.rules.content import Content
from hairpin.api.rules.options import Options, option_keys
from hairpin.api.workshop.forms import FormField

Draft: TypeAlias = dict[str, Any]
"""Content as its file holds it, with every key present. It need not be valid yet."""


@dataclass(frozen=True, slots=True)
class Tool:
    """What a click on the board does. One that `paints` goes on while the pointer is dragged.

    `use` may return the id of a handle to select.
    """

    id: str
    title: str
    hint: str
    use: Callable[[Point], str | None]
    paints: bool = False
    within: Rect | None = None
    """Where a stroke paints, if not everywhere. A click counts anywhere."""

    def paints_at(self, point: Point) -> bool:
        return self.paints and (self.within is None or self.within.holds(point))


@dataclass(frozen=True, slots=True)
class Handle:
    """Something to drag: a dot at its pose or, given an `outline` around that, a whole shape."""

    id: str
    title: str
    pose: Pose
    move: Callable[[Pose], None]
    remove: Callable[[], object] | None = None
    turns: bool = False
    outline: Outline = ()


@dataclass(frozen=True, slots=True)
class Problem:
    """Something that stops the draft being saved, and where on the board it is."""

    text: str
    at: Point | None = None


@dataclass(frozen=True, slots=True)
class Workbench:
    """What an editor shows. With no `scene`, the form has the whole window."""

    fields: Sequence[FormField] = ()
    scene: Scene | None = None
    tools: Sequence[Tool] = ()
    handles: Sequence[Handle] = ()
    problems: Sequence[Problem] = ()
    """Whatever else the content's model refuses is shown too, without a place."""
    cautions: Sequence[str] = ()
    """Sentences on what is amiss, but does not stop the draft being saved."""
    click: Callable[[Point], object] | None = None
    """What a click on the scene does, where there are no tools or handles."""


class Editor(ABC):
    """One is made each time that it is opened, so it may remember such things as the tile in view.

    The app edits the name and the description, and gives undo, saving, printing and "Try it".
    """

    kind: ClassVar[type[Content]]
    title: ClassVar[str]

    @abstractmethod
    def describe(self, draft: Draft, selected: str) -> Workbench:
        """`selected` is a handle's id, or empty. The workbench's functions change `draft`."""

    def blank(self) -> Draft | None:
        """Something plain to start from, if that is better than a copy."""
        return None

    def use(self, content: Content, options: Options) -> Options:
        """The options with this content in play."""
        keys = option_keys(type(options)).values()
        return next(key for key in keys if key.type is self.kind).set_in(options, content)
