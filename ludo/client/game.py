"""A game as the service showed it."""

from dataclasses import dataclass, field
from typing import Any, Self

from ludo.engine import PRESETS, Position, Rules

# A newer service may send more than this, and the engine refuses what it does not know.
_OPTIONS = PRESETS["standard"].to_dict().keys()
_POSITION = Position.start(PRESETS["standard"], ["red", "yellow"]).to_dict().keys()


@dataclass(frozen=True)
class Game:
    """What is needed to play. `data` is the whole JSON object."""

    id: str
    status: str
    version: int
    you: str | None
    legal_moves: tuple[str, ...]
    data: dict[str, Any] = field(repr=False, compare=False)

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> Self:
        names = tuple(move["move"] for move in data["legal_moves"])
        return cls(data["id"], data["status"], data["version"], data["you"], names, data)

    @property
    def position(self) -> Position | None:
        """None before the start."""
        if self.data["position"] is None:
            return None
        options = {name: value for name, value in self.data["rules"].items() if name in _OPTIONS}
        if options["preset"] not in PRESETS:
            del options["preset"]  # Only a label: every option is spelt out.
        known = {name: value for name, value in self.data["position"].items() if name in _POSITION}
        return Position.from_dict(Rules.from_dict(options), known)
