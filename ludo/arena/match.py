"""Playing the games of a match. Each depends only on the match and its own number."""

import json
import os
import random
import sys
import time
import traceback
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import redirect_stdout
from dataclasses import dataclass
from functools import partial
from itertools import permutations
from multiprocessing import get_context
from signal import SIG_IGN, SIGINT, signal

from ludo import bots
from ludo.bots.loading import Bot, load
from ludo.engine import COLORS, IllegalAction, Position, Rules
from ludo.engine.errors import word

SEATS = {2: ("red", "yellow"), 3: COLORS[:3], 4: COLORS}


class BotFailed(Exception):
    """A user's function raised an error or gave no legal move."""


@dataclass(frozen=True)
class Match:
    rules: Rules
    players: tuple[str, ...]  # levels or module:function; with teams, 0 and 2 are partners
    games: int
    seed: int


@dataclass
class Result:
    """How one player did in one game."""

    player: str
    rank: int = 0
    choices: int = 0
    seconds: float = 0.0


def seating(match: Match, number: int) -> tuple[str, ...]:
    """Who sits where, the first to roll first. Seats turn each game, and neighbours change too."""
    count = len(match.players)
    circles = [
        (0, *rest)
        for rest in permutations(range(1, count))
        if not match.rules.teams or rest[1] == 2
    ]
    circle = circles[number // count % len(circles)]
    return tuple(match.players[circle[(seat + number) % count]] for seat in range(count))


def find_bot(player: str, rng: random.Random) -> Bot:
    return partial(bots.choose, player, rng=rng) if word(player) in bots.LEVELS else load(player)


def _ask(bot: Bot, result: Result, position: Position, number: int) -> Position:
    def failure(what: str) -> BotFailed:
        shown = json.dumps(position.to_dict())
        return BotFailed(f"In game {number + 1}, {result.player} {what}\nThe position: {shown}")

    started = time.process_time()
    try:
        move = bot(position)
    except (Exception, SystemExit) as error:
        # The frames below this one are the author's own code, which is what they need to see.
        theirs = error.__traceback__ and error.__traceback__.tb_next
        trace = "".join(traceback.format_exception(type(error), error, theirs))
        raise failure(f"raised an error:\n{trace.rstrip()}") from None
    result.seconds += time.process_time() - started
    result.choices += 1
    try:
        return position.play(move)
    except IllegalAction as error:
        legal = ", ".join(map(str, position.legal_moves()))
        raise failure(f"gave no legal move. {error} The legal moves: {legal}.") from None


def play_game(match: Match, number: int) -> list[Result]:
    dice = random.Random(f"dice {match.seed} {number}")
    rng = random.Random(f"bots {match.seed} {number}")
    random.seed(f"users {match.seed} {number}")  # so that a bot using `random` repeats too
    colors = SEATS[len(match.players)]
    seats = {
        color: (find_bot(player, rng), Result(player))
        for color, player in zip(colors, seating(match, number), strict=True)
    }
    position = Position.start(match.rules, colors)
    while mover := position.mover:
        moves = position.legal_moves()
        if not moves:
            position = position.roll([dice.randrange(6) + 1 for _ in range(match.rules.dice)])
        elif len(moves) == 1:
            position = position.play(moves[0])
        else:
            position = _ask(*seats[mover], position, number)
    for color, rank in (position.ranks() or {}).items():
        seats[color][1].rank = rank
    return [result for _, result in seats.values()]


def _play_quietly(match: Match, number: int) -> list[Result]:
    with redirect_stdout(sys.stderr):  # a bot's prints must not spoil the JSON
        return play_game(match, number)


def play_match(match: Match, jobs: int) -> Iterator[list[Result]]:
    """Each game's results, in order. With one job, all runs here, where a debugger can stop it."""
    play, numbers = partial(_play_quietly, match), range(match.games)
    if jobs == 1:
        yield from map(play, numbers)
        return
    # Each worker has a core to itself, so NumPy's own threads would only get in the way.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), signal, (SIGINT, SIG_IGN))
    try:
        yield from pool.map(play, numbers, chunksize=max(1, min(8, match.games // (4 * jobs))))
    except BrokenProcessPool:
        raise BotFailed("A worker process died. Try again with --jobs 1 to see why.") from None
    finally:
        pool.shutdown(cancel_futures=True)
