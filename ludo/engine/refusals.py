"""Finding a move by its name, and saying exactly why there is none."""

import re
from dataclasses import replace

from ludo.engine.board import COLORS, HOME, PLACE_NUMBERS, PLACES, STEPS_TO_GO, YARD
from ludo.engine.errors import IllegalAction, show, word
from ludo.engine.moves import Move, blocker, is_lapping, legal_moves, path_of
from ludo.engine.state import State

_NAME = re.compile(r"(\w+):([1-6])(x2)?")
GAME_OVER = "The game is over."


def find_move(state: State, name: object) -> Move:
    wanted = word(name)
    for move in state.moves:
        if move.name.lower() == wanted:
            return move
    if state.lineup.over:
        raise IllegalAction(GAME_OVER)
    parts = _NAME.fullmatch(wanted)
    if not parts or parts[1] not in PLACE_NUMBERS:
        raise IllegalAction(
            f"{show(name)} is not a move's name; names look like T12:4, yard:6 or T12:4x2."
        )
    origin, die = PLACE_NUMBERS[parts[1]], int(parts[2])
    why = _why_not(state, origin, die, pair=bool(parts[3]))
    raise IllegalAction(f"{PLACES[origin]}:{die}{parts[3] or ''} is not legal: {why}.")


def _why_not(state: State, origin: int, die: int, pair: bool) -> str:
    rules, color = state.lineup.rules, state.lineup.movers[state.turn]
    place = PLACES[origin]
    count = state.board.count(origin, 4 * color, 4 * color + 4)
    paired = rules.blockade == "pair" and count > 1 and origin in rules._open
    if not state.dice:
        return f"{COLORS[color]} has to roll first"
    if die not in state.dice:
        return f"there is no {die} to play, only {' and '.join(map(str, state.dice))}"
    if not count:
        return f"{COLORS[color]} has no token at {place}"
    if origin == HOME:
        return "a token that is home never moves"
    if pair and rules.blockade != "pair":
        return "tokens move one at a time under these rules"
    if pair and not paired:
        return "only two tokens on a track square that is not safe move as a pair"
    if pair and die % 2:
        return "a pair moves only on an even die"
    if paired and not pair and count != 3:
        how = "only on an even die" if die % 2 else f"written {place}:{die}x2"
        return f"the tokens at {place} move as a pair, {how}"
    lapping = is_lapping(rules, state.captured, color)
    path = path_of(color, lapping, origin, die // (1 + pair), rules.enter_on_one)
    if not path and origin == YARD:
        return f"only a {'1 or a 6' if rules.enter_on_one else 6} brings a token out of the yard"
    if not path:
        return f"it would pass home, which takes exactly {STEPS_TO_GO[color][origin]} from there"
    if blocked := blocker(rules, state.board, state.blockades, color, die, path):
        owner, square = blocked
        verb = "land on" if square == path[-1] else "cross"
        return f"it would {verb} {COLORS[owner]}'s blockade at {PLACES[square]}"
    lenient = replace(rules, must_capture=False)
    but_for_captures = legal_moves(
        lenient, state.board, state.blockades, state.captured, color, (die,)
    )
    if all(move._origin != origin for move in but_for_captures):
        return f"a {die} must enter a token from the yard when it can"
    return f"a capture must be made, with {' or '.join(map(str, state.moves))}"
