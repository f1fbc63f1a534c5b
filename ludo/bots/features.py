"""What the network sees: the same numbers for each colour, from that colour's own seat.

Arrays keep the positions of a batch on their last axis, where NumPy is fastest. A new feature
goes after the others, so that training can go on from weights that lack it.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from ludo.engine.board import ABSENT, GATES, HOME, SAFE, STARTS, STEPS_TO_GO, TRACK, YARD
from ludo.engine.board import YARD_STEPS as JOURNEY
from ludo.engine.inner import Lineup, State

Floats = NDArray[np.float32]

_PLACES = ABSENT + 1
_SEATS = np.arange(4)
_OTHERS = (np.arange(1, 4)[:, None] + _SEATS) % 4  # [k, color]: the colour k + 1 seats on
_BEFORE = (_SEATS - np.arange(1, 4)[:, None]) % 4
# Every colour's places are renumbered as if it were red.
_AS_RED = np.array(
    [[(p - start) % TRACK if p < TRACK else p for p in range(_PLACES)] for start in STARTS]
)
_PROGRESS = np.array([1 - steps / JOURNEY for steps in STEPS_TO_GO[0]], np.float32)
_SAFE = np.array([place in SAFE for place in range(_PLACES)])
_WIDE = ((1, 6), (7, 12), (13, 24), (25, 2 * JOURNEY))  # a roll, two rolls, a few turns, at all
_NARROW = ((1, 2), (3, 4), (7, 9), (13, 18), (25, 36))  # parts of those
_RANGES = _WIDE + _NARROW
_SHIFTS = 4 * np.arange(len(_RANGES), dtype=np.uint64)[:, None, None, None]
_SCALES = 1 / np.array([1, 2, 3, 4, 1, 1, 1, 2, 2], np.float32)[:, None, None, None]


def _reach() -> NDArray[np.uint64]:
    """In which ranges one token has another: four bits for each range, so that sums count them."""
    reach = np.zeros((3, 2, 2, _PLACES, _PLACES), np.uint64)  # seats on, lapping, paired, from, to
    for lapping, paired, origin in np.ndindex(2, 2, YARD + 1):
        if origin == YARD:
            distances = {square: 6 + square for square in range(GATES[0] + 1)}
        elif origin < TRACK:
            ahead = TRACK - 1 if lapping else (GATES[0] - origin) % TRACK
            distances = {(origin + n) % TRACK: n * (1 + paired) for n in range(1, ahead + 1)}
        else:
            continue
        for square, distance in distances.items():
            bits = sum(1 << 4 * n for n, (a, b) in enumerate(_RANGES) if a <= distance <= b)
            for k in range(3):
                reach[k, lapping, paired, origin, (square - STARTS[k + 1]) % TRACK] = bits
    return reach.ravel()


_REACH = _reach()
_RULES = 13
_LATER_RULES = 5
_SIGNALS = 14
_FINE_SIGNALS = 17
_SHORT_RACE = YARD + _SIGNALS + 4
SIZE = 2 * (YARD + 1) + 4 * _SIGNALS + _RULES + 25 + 2 * _FINE_SIGNALS + _LATER_RULES + _SHORT_RACE


@lru_cache(maxsize=4096)
def _pack_lineup(lineup: Lineup) -> bytes:
    rules = lineup.rules
    # Without teams, a colour that has finished is out of the race for the next place.
    racing = [c in lineup.colors and (rules.teams or c not in lineup.finished) for c in range(4)]
    options = (
        rules.teams,
        rules.safe_squares,
        rules.capture_required,
        rules.blockade == "pair",
        rules.blockade == "wall",
        rules.blockade == "six_passes",
        rules.dice == 2,
        rules.must_enter,
        rules.capture_goes_home,
        rules.capture_bonus,
        rules.home_bonus,
        rules.three_sixes == "end_turn",
        rules.three_sixes == "undo_turn",
        rules.enter_on_one,
        rules.must_capture,
        *(rules.tokens_to_win == count for count in (3, 2, 1)),
    )
    return bytes((*racing, *options))


def pack(states: Sequence[State]) -> NDArray[np.uint8]:
    """One row of bytes for each state, in which a roll must be due."""
    parts: list[bytes] = []
    known, packed = None, b""
    for state in states:
        if state.lineup is not known:
            known, packed = state.lineup, _pack_lineup(state.lineup)
        turn = bytes((state.captured, state.turn % 4, state.sixes))
        parts += state.board, (state.undo or state).board, turn, packed
    return np.frombuffer(b"".join(parts), np.uint8).reshape(len(states), -1)


def _counts(packed: NDArray[np.uint64], ranges: int = len(_RANGES)) -> Floats:
    counts: Floats = ((packed >> _SHIFTS[:ranges]).astype(np.uint8) & 15) * _SCALES[:ranges]
    return counts


def _signals(
    places: NDArray[np.intp], lapping: NDArray[np.bool_], options: NDArray[np.bool_]
) -> Floats:
    """For each token: who chases it, whom it chases, and what stands in its way."""
    teams, safe_squares, _, pairs = options[:4]
    in_open = (places < TRACK) & ~(_SAFE[places] & safe_squares)
    same = places[:, :, None] == places[:, None]
    stacked = in_open & (same.sum(2, dtype=np.uint8) > 1)
    alone = in_open & ~stacked
    # Tokens that share a place hit with the same rolls, so only the first of them counts.
    first = ~(same & np.tri(4, k=-1, dtype=bool)[:, :, None]).any(2)
    hunters = np.where(first, places, ABSENT) + _PLACES * (2 * lapping[:, None] + (stacked & pairs))
    rows = (hunters + 4 * _PLACES * np.arange(3)[:, None, None, None]) * _PLACES
    reach = _REACH.take(rows[:, :, :, None] + places[_OTHERS][:, :, None])  # k, color, from, to
    blockades = (stacked & first & options[3:6].any(0))[_OTHERS][:, :, None]
    in_the_way = (reach * blockades).sum((0, 3))
    reach[1] *= ~teams
    prey = _counts((reach * alone[_OTHERS][:, :, None]).sum((0, 3)))
    chasers = _counts(reach.sum(2)[np.arange(3)[:, None], _BEFORE].sum(0))
    exposed, sheltered = chasers * alone, chasers * ~alone
    main = exposed[:4], sheltered[:2], prey[:4], _counts(in_the_way, 2), stacked[None], alone[None]
    return np.concatenate([*main, exposed[4:], sheltered[2:], prey[4:]], dtype=np.float32)


def _short_race(progress: Floats, signals: Floats, spare: NDArray[np.intp]) -> Floats:
    """Where `spare` tokens need not come home: how those that must are doing. Otherwise zeros."""
    ranked = np.sort(progress, 1)
    last = np.take_along_axis(ranked, spare[None, None], 1)  # the hindmost that must
    steps_to_go = np.rint((1 - last[:, 0]) * JOURNEY).clip(max=YARD - 1)
    parts = (
        steps_to_go == np.arange(YARD)[:, None, None],
        (signals * (2 * progress * (progress >= last))).sum(2),
        (2 * ranked - 1).transpose(1, 0, 2),
    )
    race: Floats = np.concatenate(parts, dtype=np.float32) * (spare > 0)
    return race


def describe(rows: NDArray[np.uint8]) -> tuple[Floats, NDArray[np.bool_], NDArray[np.bool_]]:
    """The features as [feature, colour, position], who is racing, and which games have teams."""
    count = len(rows)
    data = np.ascontiguousarray(rows.T)
    places, undone = _AS_RED[_SEATS[:, None, None], data[:32].reshape(2, 4, 4, count)]
    captured, turn, sixes = data[32:35]
    racing, options = data[35:39].view(bool), data[39:].view(bool)
    lapping = options[2] & (captured >> _SEATS[:, None] & 1 == 0)
    waits = (_SEATS[:, None] - turn) % 4
    on_turn = waits == 0
    progress = _PROGRESS[places]

    features = np.zeros((SIZE, 4, count), np.float32)
    slots = np.minimum(places, YARD) + (YARD + 1) * lapping[:, None]
    slots = slots * (4 * count) + np.arange(4 * count).reshape(4, 1, count)
    for token in range(4):
        features.reshape(-1)[slots[:, token]] += 1

    signals = _signals(places, lapping, options)
    late = (signals * progress).sum(2)
    early = signals.sum(2) - late
    at_stake = (progress - _PROGRESS[undone]).sum(1)
    steps = np.arange(4)[:, None, None]
    rules = np.broadcast_to(options[:, None], (len(options), 4, count))
    main, fine = slice(_SIGNALS), slice(_SIGNALS, None)
    np.concatenate(
        [
            early[main],
            late[main] * 2,
            early[main] * on_turn,
            late[main] * on_turn,
            rules[:_RULES],
            waits == steps,
            (places == YARD).sum(1) > steps,
            (places == HOME).sum(1) > steps,
            2 * np.sort(progress, 1).transpose(1, 0, 2) - 1,
            (sixes == steps[1:3]) & on_turn,
            (sixes == steps[1:3]) * at_stake,
            np.broadcast_to(racing.sum(0) == steps[2:], (2, 4, count)),
            [progress.sum(1) - 2, lapping, ((places >= TRACK) & (places <= HOME)).all(1)],
            early[fine],
            late[fine] * 2,
            rules[_RULES:],
            _short_race(progress, signals[main], np.arange(1, 4) @ options[-3:]),
        ],
        out=features[2 * (YARD + 1) :],
    )
    return features, racing, options[0]
