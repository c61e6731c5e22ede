"""Everything on the table at one moment."""

from abc import ABC, abstractmethod
from typing import Any, Self


class Position(ABC):
    """Everything on the table. A subclass is a slotted dataclass whose fields pydantic can save.

    A field declared with `compare=False` holds what follows from the options, such as the track.
    Copies share it, and it is not saved.
    """

    __slots__ = ()

    @abstractmethod
    def copy(self) -> Self:
        """A position that shares nothing changeable with this one. Keep it cheap."""

    @abstractmethod
    def check(self) -> None:
        """Raise `ValueError`, with the reason, if the pieces could not stand like this."""

    @classmethod
    def upgraded(cls, saved: dict[str, Any]) -> dict[str, Any]:
        """Today's fields for those that an earlier release saved. It is given today's too.

        A new field needs only a default. One that is renamed or dropped needs a line here.
        """
        return saved
