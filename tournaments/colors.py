"""Sharing the colours out evenly. A player is just a number here."""

from collections import Counter, defaultdict
from itertools import permutations

from ludo.engine import COLORS, partner

Seats = dict[int, str]  # The colours at one table. Someone who is alone has a bye, and no colour.
Counts = Counter[tuple[int, str]]  # How often each player has each colour.

PALETTES = {2: ("red", "yellow"), 3: COLORS[:3], 4: COLORS}


def least_had(table: list[int], size: int, had: Counts) -> Seats:
    """The colours that these players have had least. Two sit opposite."""
    if len(table) < 2:
        return dict.fromkeys(table, "")
    ways = [
        dict(zip(table, colors, strict=True))
        for colors in permutations(PALETTES[size], len(table))
        if len(table) > 2 or colors[0] == partner(colors[1])
    ]
    return min(ways, key=lambda way: sum(had[seat] for seat in way.items()))


def even_out(tables: list[Seats], size: int, had: Counts) -> None:
    """Swaps colours at these tables until no player has one twice more than another, if it can.

    `had` counts these tables too, and is kept up to date.
    """
    tables_of = defaultdict(list)
    for seats in tables:
        for player in seats:
            tables_of[player].append(seats)
    improved = True
    while improved:
        improved = False
        for player in tables_of:
            for much, little in permutations(PALETTES[size], 2):
                if had[player, much] > had[player, little] + 1:
                    for seats in _chain(player, much, little, tables_of, had):
                        had.subtract(seats.items())
                        seats.update(
                            {p: {much: little, little: much}.get(c, c) for p, c in seats.items()}
                        )
                        had.update(seats.items())
                        improved = True


def _chain(
    first: int, much: str, little: str, tables_of: dict[int, list[Seats]], had: Counts
) -> list[Seats]:
    """Tables at which swapping two colours hands `first`'s surplus on to someone who lacks it."""
    chains: dict[int, list[Seats]] = {first: []}
    for giver in (queue := [first]):
        for seats in tables_of[giver]:
            if seats[giver] != much or (len(seats) == 2 and little != partner(much)):
                continue
            taker = next((player for player in seats if seats[player] == little), None)
            if taker is None or had[taker, little] > had[taker, much]:
                return [*chains[giver], seats]
            if taker not in chains:
                chains[taker] = [*chains[giver], seats]
                queue.append(taker)
    return []
