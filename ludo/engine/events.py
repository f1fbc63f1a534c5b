"""One action, and the story of what it did, for clients that know no rules."""

from collections.abc import Iterator
from typing import Any

from ludo.engine.board import COLOR_NUMBERS, COLORS, HOME, PLACES
from ludo.engine.errors import IllegalAction, read_object
from ludo.engine.moves import Move
from ludo.engine.notation import read_dice, write_captured
from ludo.engine.position import Position
from ludo.engine.refusals import find_move
from ludo.engine.state import State, bonus, dice_after

Event = dict[str, Any]


def step(position: Position, action: object) -> tuple[Position, list[Event]]:
    """Apply `{"roll": [6]}`, `{"move": "T12:4"}` or `{"leave": "green"}`."""
    given = read_object(action, "an action", ("roll", "move", "leave"), IllegalAction)
    if len(given) != 1:
        raise IllegalAction("An action has exactly one of the fields roll, move and leave.")
    [(kind, value)] = given.items()
    before = position._state
    try:
        if kind == "roll":
            after = position.roll(value)
            events = list(_rolled(before, list(read_dice(value, IllegalAction)), after._state))
        elif kind == "move":
            move = find_move(before, value)
            after = position.play(move)
            events = list(_moved(before, move, after._state))
        else:
            after = position.leave(value)
            events = [{"type": "left", "color": after.left[-1]}]
    except IllegalAction as error:
        error.path = (kind, *error.path)
        raise
    if after.over:
        events.append({"type": "game_over", "color": None, "ranks": after.ranks()})
    elif after._state.turn != before.turn:
        events.append({"type": "turn_passed", "color": after.turn})
    return after, events


def _rolled(before: State, dice: list[int], after: State) -> Iterator[Event]:
    color = COLORS[before.lineup.movers[before.turn]]
    yield {"type": "rolled", "color": color, "dice": dice}
    if min(dice) == 6 and not after.sixes:
        yield {"type": "roll_burned", "color": color, "reason": before.lineup.rules.three_sixes}
        if before.undo:
            yield {
                "type": "turn_undone",
                "color": color,
                "restored": [
                    {"color": COLORS[n // 4], "token": n % 4, "from": PLACES[a], "to": PLACES[b]}
                    for n, (a, b) in enumerate(zip(before.board, after.board, strict=True))
                    if a != b
                ],
                "has_captured": write_captured(after.captured),
            }
        return
    if after.sixes:
        yield {"type": "roll_earned", "color": color, "reason": "six"}
    if not after.dice:
        yield {"type": "dice_lost", "color": color, "dice": list(dice), "reason": "no_legal_move"}


def _gathered(before: State, move: Move) -> dict[str, list[int]]:
    """The tokens that follow a finishing move home, if there are any."""
    first = 4 * COLOR_NUMBERS[move.color]
    tokens = [n for n in range(4) if before.board[first + n] != HOME and n not in move.tokens]
    return {"gathered": tokens} if tokens else {}


def _moved(before: State, move: Move, after: State) -> Iterator[Event]:
    color = move.color
    yield {"type": "moved", **move.to_dict()}
    finished = after.lineup.finished != before.lineup.finished
    if finished:
        yield {"type": "finished", "color": color, **_gathered(before, move)}
    elif not before.extra_roll and (reason := bonus(before.lineup.rules, move)):
        yield {"type": "roll_earned", "color": color, "reason": reason}
    if not after.dice and (lost := dice_after(before.dice, move)):
        reason = "finished" if finished else "no_legal_move"
        yield {"type": "dice_lost", "color": color, "dice": list(lost), "reason": reason}
