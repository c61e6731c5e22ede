"""What the window remembers between runs, and its file."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, StringConstraints

from hairpin.api import Keyword, Model
from hairpin.engine.files.documents import Document, blaming, read_document, to_json
from hairpin.engine.files.folders import settings_path
from hairpin.engine.files.upgrades import newest_format, upgraded
from hairpin.engine.languages import first_known
from hairpin.engine.play.setup import Seat

KIND = "settings"
FORMAT = newest_format(KIND)


class Look(Keyword):
    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"


class Speed(Keyword):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"
    NONE = "none"

    @property
    def stretch(self) -> float:
        """What every animation's time is multiplied by."""
        return {"slow": 1.7, "normal": 1, "fast": 0.45, "none": 0}[self]


def _language(code: object) -> object:
    """As `--lang` takes it: "PL" and "pl_PL" are "pl"."""
    return (first_known([code]) or code.strip()) if isinstance(code, str) else code


class Settings(Model):
    language: Annotated[Literal["", "en", "cs", "pl", "ru"], BeforeValidator(_language)] = ""
    """Empty for the system's."""
    look: Look = Look.SYSTEM
    speed: Speed = Speed.NORMAL
    click_to_throw: bool = False
    odds: bool = True
    reduce_motion: bool = False
    volume: Annotated[int, Field(ge=0, le=100)] = 75
    muted: bool = False
    plain_dice: bool = False
    """Whether the numbers entered for a special die are those of a plain one."""
    window: Annotated[str, StringConstraints(strip_whitespace=True)] = ""
    """Qt's record of the window's size and place, in hexadecimal."""
    seats: tuple[Seat, ...] = ()
    """Who played last."""

    @classmethod
    def parse(cls, document: Document) -> "Settings":
        return upgraded(document).parse(cls, KIND, FORMAT)

    @classmethod
    def path(cls) -> Path:
        return settings_path()

    @classmethod
    def read(cls) -> "Settings":
        path = cls.path()
        with blaming(path):
            return cls.parse(read_document(path)) if path.exists() else cls()

    def encode(self) -> bytes:
        return to_json({"format": FORMAT, "kind": KIND, **self.model_dump(mode="json")}).encode()
