"""How a game goes on: rolling, moving, leaving, ending. Nothing here checks its input."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from ludo.engine.board import ABSENT, HOME, STEPS_TO_GO
from ludo.engine.moves import Move, find_blockades, legal_moves
from ludo.engine.rules import Rules

ALL_HOME = bytes([HOME] * 4)
NOBODY = -1  # the turn, once the game is over


class Undo(NamedTuple):
    board: bytes
    captured: int


@dataclass(frozen=True, slots=True)
class Lineup:
    """What changes at most a few times in a game, and what follows from it."""

    rules: Rules
    colors: tuple[int, ...]  # on the board
    finished: tuple[int, ...]
    left: tuple[int, ...]
    movers: tuple[int, ...]  # by colour, who plays its turn
    after: tuple[int, ...]  # by colour, whose turn comes next
    over: bool


@dataclass(slots=True, unsafe_hash=True)
class State:
    """A position in the engine's numbers.

    Never change one. It is not frozen only because a frozen one takes far longer to make.
    """

    lineup: Lineup = field(hash=False)
    board: bytes
    blockades: frozenset[int]  # follows from the board
    captured: int  # a bit for each colour that has captured
    turn: int
    sixes: int = 0
    undo: Undo | None = None
    dice: tuple[int, ...] = ()
    extra_roll: bool = False
    moves: Sequence[Move] = field(default=(), compare=False)  # follows from the rest


@lru_cache(maxsize=1024)
def make_lineup(
    rules: Rules, colors: tuple[int, ...], finished: tuple[int, ...], left: tuple[int, ...]
) -> Lineup:
    playing = [color for color in colors if rules.teams or color not in finished]
    if rules.teams:
        over = any(color ^ 2 in finished for color in finished)
    else:
        over = len(playing) < 2 or (bool(finished) and not rules.play_on)
    movers = tuple([color ^ 2 if color in finished else color for color in range(4)])
    after = tuple(
        NOBODY if over else next((other for other in playing if other > color), playing[0])
        for color in range(4)
    )
    return Lineup(rules, colors, finished, left, movers, after, over)


def tokens_home(board: bytes, color: int) -> int:
    return board.count(HOME, 4 * color, 4 * color + 4)


def with_moves(state: State) -> State:
    """Work out the legal moves of a state that was put together by hand."""
    lineup = state.lineup
    if not state.dice or lineup.over:
        return state
    mover = lineup.movers[state.turn]
    moves = legal_moves(
        lineup.rules, state.board, state.blockades, state.captured, mover, state.dice
    )
    return replace(state, moves=moves)


def roll(state: State, dice: tuple[int, ...]) -> State:
    lineup, board, blockades = state.lineup, state.board, state.blockades
    captured, turn = state.captured, state.turn
    six_roll = dice[0] == 6 == dice[-1]
    if not six_roll:
        sixes, undo = 0, None
    elif state.sixes == 2:
        return _burn(state)
    else:
        sixes, undo = state.sixes + 1, state.undo
        if sixes == 1 and lineup.rules.three_sixes == "undo_turn":
            undo = Undo(board, captured)
    if moves := legal_moves(lineup.rules, board, blockades, captured, lineup.movers[turn], dice):
        return State(lineup, board, blockades, captured, turn, sixes, undo, dice, six_roll, moves)
    if six_roll:
        return State(lineup, board, blockades, captured, turn, sixes, undo)
    return State(lineup, board, blockades, captured, lineup.after[turn])


def _burn(state: State) -> State:
    lineup = state.lineup
    board, captured = state.undo or (state.board, state.captured)
    turn = state.turn if lineup.rules.three_sixes == "reroll" else lineup.after[state.turn]
    return State(lineup, board, find_blockades(lineup.rules, board), captured, turn)


def bonus(rules: Rules, move: Move) -> str | None:
    """Why a move earns a roll, if it does."""
    if move.captures and rules.capture_bonus:
        return "capture"
    return "home" if move._to == HOME and rules.home_bonus else None


def dice_after(dice: tuple[int, ...], move: Move) -> tuple[int, ...]:
    return dice[1:] if dice[0] == move.die else dice[:1]


def play(state: State, move: Move) -> State:
    lineup, blockades, captured = state.lineup, state.blockades, state.captured
    turn, sixes, undo = state.turn, state.sixes, state.undo
    rules, mover, to = lineup.rules, lineup.movers[turn], move._to
    places = bytearray(state.board)
    for index, place in move._changes:
        places[index] = place
    board = bytes(places)
    if move.captures:
        captured |= 1 << mover
    # Only lone tokens are captured, so a blockade comes or goes only where the mover was or is.
    joins_others = to in state.board and to in rules._open and board.count(to) > 1
    if joins_others or move._origin in blockades:
        blockades = find_blockades(rules, board)
    if to == HOME and tokens_home(board, mover) >= rules.tokens_to_win:
        places[4 * mover : 4 * mover + 4] = ALL_HOME
        board = bytes(places)
        lineup = make_lineup(rules, lineup.colors, (*lineup.finished, mover), lineup.left)
        return State(lineup, board, find_blockades(rules, board), captured, lineup.after[turn])
    extra_roll = state.extra_roll
    if (move.captures or to == HOME) and bonus(rules, move):
        extra_roll = True
    if len(state.dice) > 1:
        dice = dice_after(state.dice, move)
        if moves := legal_moves(rules, board, blockades, captured, mover, dice):
            return State(
                lineup, board, blockades, captured, turn, sixes, undo, dice, extra_roll, moves
            )
    if extra_roll:
        return State(lineup, board, blockades, captured, turn, sixes, undo)
    return State(lineup, board, blockades, captured, lineup.after[turn])


def leave(state: State, color: int) -> State:
    def without(board: bytes, captured: int) -> Undo:
        board = board[: 4 * color] + bytes([ABSENT] * 4) + board[4 * color + 4 :]
        return Undo(board, captured & ~(1 << color))

    before = state.lineup
    rules, colors = before.rules, tuple(other for other in before.colors if other != color)
    lineup = make_lineup(rules, colors, before.finished, (*before.left, color))
    board, captured = without(state.board, state.captured)
    blockades = find_blockades(rules, board)
    if lineup.over or state.turn == color:
        return State(lineup, board, blockades, captured, lineup.after[state.turn])
    undo = without(*state.undo) if state.undo else None
    return with_moves(
        replace(
            state, lineup=lineup, board=board, blockades=blockades, captured=captured, undo=undo
        )
    )


def ranks(state: State) -> dict[int, int]:
    """The ranks of a game that is over."""
    lineup = state.lineup
    rules, colors, finished, left = lineup.rules, lineup.colors, lineup.finished, lineup.left
    if rules.teams:
        winner = next(color for n, color in enumerate(finished) if color ^ 2 in finished[:n])
        return {color: 1 if color % 2 == winner % 2 else 2 for color in colors}
    standing = {color: (0, n) for n, color in enumerate(finished)}
    for color in colors:
        own = state.board[4 * color : 4 * color + 4]
        steps = sorted(STEPS_TO_GO[color][place] for place in own)
        standing.setdefault(color, (1, sum(steps[: rules.tokens_to_win])))
    standing |= {color: (2, -n) for n, color in enumerate(left)}
    return {
        color: 1 + sum(other < standing[color] for other in standing.values())
        for color in sorted(standing)
    }
