"""How long games of each preset usually are. `benchmarks/waits.py --write` measures it."""

import json
from functools import cache
from pathlib import Path
from typing import Annotated, TypedDict

FILE = Path(__file__).with_name("lengths.json")


class LengthShape(TypedDict):
    """The averages of simulated games between people."""

    players: int
    turns: Annotated[int, "Of all the players together."]
    waits: Annotated[int, "How often the game waits for someone who has not just moved."]
    key_moment_waits: Annotated[int, "The same by `key_moments`, with the last to move present."]


@cache
def usual() -> dict[str, list[LengthShape]]:
    lengths: dict[str, list[LengthShape]] = json.loads(FILE.read_bytes())
    return lengths
