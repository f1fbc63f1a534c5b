"""Who really played a game, and so can win or lose something by it."""

from collections import Counter
from itertools import takewhile

from games.locking import LockedGame

# What a seat must have had to have played. Rolls alone would not do: the service makes them.
ROLLS, OWN_ACTIONS = 15, 3


def who_played(locked: LockedGame) -> set[str]:
    """The colours that saw a race won, or had their share of play, before leaving or time up."""
    rolls, own_actions, gone = Counter[str](), Counter[str](), set()
    played: set[str] = set()
    for event in takewhile(lambda event: event["type"] != "time_up", locked.all_events):
        type, color, by = event["type"], event["color"], event["by"]
        if type in ("left", "abandoned"):
            gone.add(color)
        elif type == "finished":
            played |= {seat.color for seat in locked.seats} - gone
        elif type in ("rolled", "moved") and color not in gone:
            rolls[color] += type == "rolled" and by != "timeout"
            own_actions[color] += by in ("player", "caretaker")
    return played | {c for c in rolls if rolls[c] >= ROLLS and own_actions[c] >= OWN_ACTIONS}
