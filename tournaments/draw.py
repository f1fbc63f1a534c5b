"""Who sits with whom. A player is just a number here.

A round starts from a fixed pattern, which is perfect where a simple one exists, and players are
then swapped between tables for as long as that helps.
"""

import math
from collections import Counter
from collections.abc import Callable, Collection, Iterable
from itertools import combinations, pairwise
from random import Random

from tournaments import colors
from tournaments.colors import Seats

Pair = frozenset[int]
Tables = list[list[int]]

SWAPS = 8000  # Tried for one round.
SWAPS_IN_A_LEAGUE = 32_000  # Its rounds share these, since they are all drawn in one request.
KEPT_APART = 100_000  # As a cost: worse than any number of repeated meetings at one table.
# Multiplication in the field of four elements. Modulo 4 would repeat pairs in the third round.
_TIMES = ((0, 0, 0, 0), (0, 1, 2, 3), (0, 2, 3, 1), (0, 3, 1, 2))


class History:
    """What the rounds so far have given each player."""

    def __init__(self, tables: Iterable[Seats] = ()) -> None:
        self.met, self.byes, self.colors = Counter[Pair](), Counter[int](), colors.Counts()
        for seats in tables:
            self.add(seats)

    def add(self, seats: Seats) -> None:
        self.met.update(map(frozenset, combinations(seats, 2)))
        self.colors.update(seats.items())
        self.byes.update(list(seats) if len(seats) == 1 else [])


def knockout_rounds(players: int, size: int) -> int:
    return 0 if players < 2 else 1 + knockout_rounds(math.ceil(players / size), size)


def league(
    players: list[int], size: int, rounds: range, history: History, apart: Collection[Pair]
) -> list[list[Seats]]:
    """The tables of each of these rounds, which count from 0. They are added to the history."""

    def cost(pair: Pair) -> int:
        # Squared, so that a third meeting is worse than three second ones.
        return KEPT_APART * (pair in apart) + 3 * history.met[pair] ** 2

    plan, swaps = [], min(SWAPS, SWAPS_IN_A_LEAGUE // len(rounds))
    for played in rounds:
        tables = _circle(players, played, history) if size == 2 else _grid(players, size, played)
        # A bye stays with the player whose turn it is.
        games, byes = ([t for t in tables if (len(t) > 1) == wanted] for wanted in (True, False))
        plan.append(_seated(_improved(games, cost, swaps) + byes, size, history))
    colors.even_out([seats for tables in plan for seats in tables], size, history.colors)
    return plan


def without_the_missing(tables: list[Seats], players: Collection[int], size: int) -> list[Seats]:
    """A round that was drawn for more players than are left."""
    left = ([player for player in seats if player in players] for seats in tables)
    return [
        seats if len(table) == len(seats) else colors.least_had(table, size, colors.Counts())
        for seats, table in zip(tables, left, strict=True)
        if table
    ]


def unfairness(
    plan: list[list[Seats]], players: list[int], history: History, apart: Collection[Pair]
) -> tuple[int, int]:
    """Meetings of those to be kept apart; then how much more often one pair meets than another."""
    here = set(players)
    coming = History(seats for tables in plan for seats in tables).met
    counts = [times for pair, times in (history.met + coming).items() if pair <= here]
    counts += [0] * (len(counts) < math.comb(len(players), 2) or not counts)
    return sum(coming[pair] for pair in apart), max(counts) - min(counts)


def first_knockout_round(players: list[int], size: int, apart: Collection[Pair]) -> list[Seats]:
    """At tables of two it has all the byes, so that every later round is full."""
    count = math.ceil(len(players) / size)
    tables = _split(players, 2 ** (count - 1).bit_length() if size == 2 else count)
    return _seated(_improved(tables, lambda pair: KEPT_APART * (pair in apart)), size, History())


def next_tables(count: int, size: int) -> list[int]:
    """For each of a knockout round's tables, the `number` of the one that its winner goes to."""
    groups = _split(list(range(count)), math.ceil(count / size))
    return [number for number, group in enumerate(groups, 1) for _ in group]


def next_knockout_round(winners: list[int | None], size: int, history: History) -> list[Seats]:
    """`winners` has None for a table from which nobody goes on. That may leave a table empty."""
    numbers = next_tables(len(winners), size)
    tables: Tables = [[] for _ in range(numbers[-1])]
    for number, winner in zip(numbers, winners, strict=True):
        if winner is not None:
            tables[number - 1].append(winner)
    return _seated(tables, size, history)


def _seated(tables: Tables, size: int, history: History) -> list[Seats]:
    seated = [colors.least_had(table, size, history.colors) for table in tables]
    for seats in seated:
        history.add(seats)
    return seated


def _split(players: list[int], count: int) -> Tables:
    """Into tables whose sizes differ by at most one, with the smaller ones spread evenly."""
    ends = [number * len(players) // count for number in range(count + 1)]
    return [players[start:end] for start, end in pairwise(ends)]


def _circle(players: list[int], played: int, history: History) -> Tables:
    """A round robin. With an odd number, the one who would meet the last player has the bye."""
    odd = len(players) % 2
    ring = players if odd else players[:-1]
    start = played % len(ring)
    ring = ring[start:] + ring[:start]
    if odd:
        bye = ring.index(min(ring, key=history.byes.__getitem__))
        ring[0], ring[bye] = ring[bye], ring[0]
    pairs = [[ring[step], ring[-step]] for step in range(1, len(ring) // 2 + 1)]
    return [*pairs, [ring[0]] if odd else [ring[0], players[-1]]]


def _grid(players: list[int], size: int, played: int) -> Tables:
    """Each row is a table. The columns slide at different speeds; at last, each is a table."""
    count = math.ceil(len(players) / size)
    shift = played % (count + 1)
    if shift == count:
        return _split(players, count)
    tables: Tables = [[] for _ in range(count)]
    for index, player in enumerate(players):
        column, row = divmod(index, count)
        table = row ^ _TIMES[shift][column] if count == 4 else (row + shift * column) % count
        tables[table].append(player)
    return tables


def _improved(tables: Tables, cost: Callable[[Pair], int], swaps: int = SWAPS) -> Tables:
    """The cheapest seating that simulated annealing comes across; at worst, the one given."""

    def cost_of(table: list[int]) -> int:
        return sum(cost(frozenset(pair)) for pair in combinations(table, 2))

    rng, costs = Random(str(tables)), list(map(cost_of, tables))
    best, least = [table.copy() for table in tables], sum(costs)
    for _ in range(swaps if len(tables) > 1 else 0):
        if not least:
            break
        a, b = rng.choices(range(len(tables)), costs)[0], rng.randrange(len(tables))
        one, other = tables[a].copy(), tables[b].copy()
        i, j = rng.randrange(len(one)), rng.randrange(len(other))
        one[i], other[j] = other[j], one[i]
        worse = cost_of(one) + cost_of(other) - costs[a] - costs[b]
        if a != b and worse <= rng.expovariate(1.5):
            tables[a], tables[b], costs[a], costs[b] = one, other, cost_of(one), cost_of(other)
            if sum(costs) < least:
                best, least = [table.copy() for table in tables], sum(costs)
    return best
