"""A lesson in the making: what a teacher has written for the moments of a game."""

from dataclasses import dataclass, field

MAX_CAPTION = 600


@dataclass
class Captions:
    """`by_step` is by the number of steps before each caption."""

    title: str = ""
    by_step: dict[int, str] = field(default_factory=dict)

    def copy(self) -> "Captions":
        return Captions(self.title, dict(self.by_step))
