"""Playing the games of a match. Each depends only on the match and its own number."""

import json
import random
import sys
import time
import traceback
from collections.abc import Iterator
from concurrent.futures.process import BrokenProcessPool
from contextlib import redirect_stdout
from dataclasses import dataclass
from functools import partial
from itertools import islice, permutations
from typing import Any, NamedTuple

from ludo import bots
from ludo.arena.record import Recorder
from ludo.bots.loading import Bot, BotNotLoaded, load
from ludo.engine import COLORS, IllegalAction, Move, Position, Rules
from ludo.engine.errors import word
from ludo.engine.inner import state_of
from ludo.engine.refusals import find_move
from ludo.parallel import in_parallel

SEATS = {2: ("red", "yellow"), 3: COLORS[:3], 4: COLORS}


class BotFailed(Exception):
    """A user's function raised an error or gave no legal move."""


@dataclass(frozen=True)
class Match:
    rules: Rules
    players: tuple[str, ...]  # levels or module:function; with teams, 0 and 2 are partners
    games: int
    seed: int
    recorded: bool = False


@dataclass
class Result:
    """How one player did in one game."""

    player: str
    rank: int = 0
    choices: int = 0
    seconds: float = 0.0


class Game(NamedTuple):
    results: list[Result]
    record: dict[str, Any] | None  # if the match is recorded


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


def read_player(name: str) -> str:
    """A level, or a `module:function` that can be loaded. Raises BotNotLoaded."""
    if word(name) in bots.LEVELS:
        return word(name)
    if ":" not in word(name):
        levels = ", ".join(bots.LEVELS)
        raise BotNotLoaded(f"{name!r} is not a level ({levels}) or a module:function.")
    with redirect_stdout(sys.stderr):
        load(name)
    return name


def find_bot(player: str, rng: random.Random) -> Bot:
    return partial(bots.choose, player, rng=rng) if word(player) in bots.LEVELS else load(player)


def _ask(bot: Bot, result: Result, position: Position, number: int) -> Move:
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
        return find_move(state_of(position), move.name if isinstance(move, Move) else move)
    except IllegalAction as error:
        legal = ", ".join(map(str, position.legal_moves()))
        raise failure(f"gave no legal move. {error} The legal moves: {legal}.") from None


def play_game(match: Match, number: int) -> Game:
    rng = random.Random(f"bots {match.seed} {number}")
    random.seed(f"users {match.seed} {number}")  # so that a bot using `random` repeats too
    players = dict(zip(SEATS[len(match.players)], seating(match, number), strict=True))
    seats = {color: (find_bot(player, rng), Result(player)) for color, player in players.items()}
    recorder = Recorder(match.seed, number, players)
    position, dice = Position.start(match.rules, players), recorder.dice()
    while mover := position.mover:
        if moves := position.legal_moves():
            move = moves[0] if len(moves) == 1 else _ask(*seats[mover], position, number)
            recorder.actions.append({"move": move.name})
            position = position.play(move)
        else:
            rolled = list(islice(dice, match.rules.dice))
            recorder.actions.append({"roll": rolled})
            position = position.roll(rolled)
    for color, rank in (position.ranks() or {}).items():
        seats[color][1].rank = rank
    record = recorder.record(position) if match.recorded else None
    return Game([result for _, result in seats.values()], record)


def _play_quietly(match: Match, number: int) -> Game:
    with redirect_stdout(sys.stderr):  # a bot's prints must not spoil the JSON
        return play_game(match, number)


def play_match(match: Match, jobs: int) -> Iterator[Game]:
    """The games, in order."""
    try:
        yield from in_parallel(partial(_play_quietly, match), range(match.games), jobs)
    except BrokenProcessPool:
        raise BotFailed("A worker process died. Try again with --jobs 1 to see why.") from None
