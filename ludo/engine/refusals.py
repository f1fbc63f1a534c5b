"""Finding a move by its name, and saying exactly why there is none."""

import re
from dataclasses import replace
from typing import Any

from ludo.engine.board import COLORS, HOME, PLACE_NUMBERS, PLACES, STEPS_TO_GO, YARD
from ludo.engine.errors import IllegalAction, show, word
from ludo.engine.moves import Move, blocker, is_lapping, legal_moves, path_of
from ludo.engine.state import State

_NAME = re.compile(r"(\w+):([1-6])(x2)?")
GAME_OVER = "The game is over."

# A code keeps its meaning and the names of its values for good.
SENTENCES = {
    "roll_first": "{color} has to roll first",
    "no_such_die": "there is no {die} to play, only {dice}",
    "no_token": "{color} has no token at {place}",
    "token_home": "a token that is home never moves",
    "no_pairs": "tokens move one at a time under these rules",
    "not_a_pair": "only two tokens on a track square that is not safe move as a pair",
    "pair_odd_die": "a pair moves only on an even die",
    "paired_odd_die": "the tokens at {place} move as a pair, only on an even die",
    "paired": "the tokens at {place} move as a pair, written {move}",
    "needs_six": "only a 6 brings a token out of the yard",
    "needs_one_or_six": "only a 1 or a 6 brings a token out of the yard",
    "passes_home": "it would pass home, which takes exactly {steps} from there",
    "lands_on_blockade": "it would land on {color}'s blockade at {place}",
    "crosses_blockade": "it would cross {color}'s blockade at {place}",
    "must_enter": "a {die} must enter a token from the yard when it can",
    "must_capture": "a capture must be made, with {moves}",
}
_JOINED_BY = {"dice": " and ", "moves": " or "}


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
    code, params = _why_not(state, origin, die, pair=bool(parts[3]))
    words = {
        n: _JOINED_BY[n].join(map(str, v)) if n in _JOINED_BY else v for n, v in params.items()
    }
    why = SENTENCES[code].format(**words)
    error = IllegalAction(f"{PLACES[origin]}:{die}{parts[3] or ''} is not legal: {why}.")
    error.code, error.params = code, params
    raise error


def _why_not(state: State, origin: int, die: int, pair: bool) -> tuple[str, dict[str, Any]]:
    rules, color = state.lineup.rules, state.lineup.movers[state.turn]
    place = PLACES[origin]
    count = state.board.count(origin, 4 * color, 4 * color + 4)
    paired = rules.blockade == "pair" and count > 1 and origin in rules._open
    if not state.dice:
        return "roll_first", {"color": COLORS[color]}
    if die not in state.dice:
        return "no_such_die", {"die": die, "dice": list(state.dice)}
    if not count:
        return "no_token", {"color": COLORS[color], "place": place}
    if origin == HOME:
        return "token_home", {}
    if pair and rules.blockade != "pair":
        return "no_pairs", {}
    if pair and not paired:
        return "not_a_pair", {}
    if pair and die % 2:
        return "pair_odd_die", {}
    if paired and not pair and count != 3:
        if die % 2:
            return "paired_odd_die", {"place": place}
        return "paired", {"place": place, "move": f"{place}:{die}x2"}
    lapping = is_lapping(rules, state.captured, color)
    path = path_of(color, lapping, origin, die // (1 + pair), rules.enter_on_one)
    if not path and origin == YARD:
        return "needs_one_or_six" if rules.enter_on_one else "needs_six", {}
    if not path:
        return "passes_home", {"steps": STEPS_TO_GO[color][origin]}
    if blocked := blocker(rules, state.board, state.blockades, color, die, path):
        owner, square = blocked
        code = "lands_on_blockade" if square == path[-1] else "crosses_blockade"
        return code, {"color": COLORS[owner], "place": PLACES[square]}
    lenient = replace(rules, must_capture=False)
    but_for_captures = legal_moves(
        lenient, state.board, state.blockades, state.captured, color, (die,)
    )
    if all(move._origin != origin for move in but_for_captures):
        return "must_enter", {"die": die}
    return "must_capture", {"moves": [move.name for move in state.moves]}
