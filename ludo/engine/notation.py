"""Positions to and from their JSON shape."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ludo.engine.board import ABSENT, COLORS, PLACES, read_color, read_place
from ludo.engine.errors import InvalidPosition, LudoError, Path, integer, plain, read_object, show
from ludo.engine.moves import find_blockades
from ludo.engine.rules import Rules
from ludo.engine.state import NOBODY, Lineup, State, Undo, make_lineup, tokens_home, with_moves

_FIELDS = dict.fromkeys(
    ("tokens", "turn", "dice", "sixes", "extra_roll", "has_captured", "finished", "left", "undo")
)


def names(colors: Iterable[int]) -> list[str]:
    return [COLORS[color] for color in colors]


def write_captured(captured: int) -> list[str]:
    return [name for color, name in enumerate(COLORS) if captured >> color & 1]


def write_tokens(lineup: Lineup, board: bytes) -> dict[str, list[str]]:
    return {
        COLORS[color]: [PLACES[place] for place in board[4 * color : 4 * color + 4]]
        for color in lineup.colors
    }


def write(state: State) -> dict[str, Any]:
    lineup, undo = state.lineup, state.undo
    return {
        "tokens": write_tokens(lineup, state.board),
        "turn": None if lineup.over else COLORS[state.turn],
        "dice": list(state.dice),
        "sixes": state.sixes,
        "extra_roll": state.extra_roll,
        "has_captured": write_captured(state.captured),
        "finished": names(lineup.finished),
        "left": names(lineup.left),
        "undo": undo
        and {
            "tokens": write_tokens(lineup, undo.board),
            "has_captured": write_captured(undo.captured),
        },
    }


def _list(value: object, what: str, error: type[LudoError], path: Path) -> Sequence[Any]:
    if not isinstance(value, (list, tuple)):
        raise error(f"Expected a list of {what}, not {show(value)}.", path)
    return value


def read_dice(value: Any, error: type[LudoError], path: Path = ()) -> tuple[int, ...]:
    dice = tuple(value if type(value) is list else _list(plain(value), "dice", error, path))
    for die in dice:
        if type(die) is not int or not 1 <= die <= 6:
            return _read_other_dice(dice, error, path)
    return dice


def _read_other_dice(given: Sequence[Any], error: type[LudoError], path: Path) -> tuple[int, ...]:
    """The slow way, for dice that are wrong or are another kind of integer."""
    dice = []
    for index, value in enumerate(given):
        die = integer(value)
        if die is None or not 1 <= die <= 6:
            raise error(f"A die is a whole number from 1 to 6, not {show(value)}.", (*path, index))
        dice.append(die)
    return tuple(dice)


def read_colors(value: object, path: Path = ()) -> tuple[int, ...]:
    colors: tuple[int, ...] = ()
    for index, name in enumerate(_list(value, "colours", InvalidPosition, path)):
        color = read_color(name, InvalidPosition, (*path, index))
        if color in colors:
            raise InvalidPosition(f"{COLORS[color]} is named twice.", (*path, index))
        colors += (color,)
    return colors


def _read_tokens(value: object, path: Path) -> tuple[bytes, tuple[int, ...]]:
    if not isinstance(value, (dict, Mapping)):
        raise InvalidPosition(f"tokens must give each colour's places, not {show(value)}.", path)
    board = bytearray([ABSENT] * 16)
    colors = []
    for name, places in value.items():
        here = (*path, name)
        color = read_color(name, InvalidPosition, here)
        if color in colors:
            raise InvalidPosition(f"{COLORS[color]} is named twice.", here)
        if len(_list(places, "four places", InvalidPosition, here)) != 4:
            raise InvalidPosition(f"{COLORS[color]} needs four tokens, not {len(places)}.", here)
        colors.append(color)
        for token, place in enumerate(places):
            board[4 * color + token] = read_place(place, InvalidPosition, (*here, token))
    return bytes(board), tuple(sorted(colors))


def _read_captured(value: object, colors: tuple[int, ...], path: Path) -> int:
    captured = 0
    for index, color in enumerate(read_colors(value, path)):
        if color not in colors:
            raise InvalidPosition(
                f"{COLORS[color]} is in has_captured but not on the board.", (*path, index)
            )
        captured |= 1 << color
    return captured


def _finished(rules: Rules, board: bytes, path: Path) -> list[int]:
    """The colours with all four tokens home. No other may have enough there to finish."""
    counts = [tokens_home(board, color) for color in range(4)]
    for name, count in zip(COLORS, counts, strict=True):
        if rules.tokens_to_win <= count < 4:
            raise InvalidPosition(
                f"{name} has {count} home, and tokens_to_win is {rules.tokens_to_win}: it has "
                "finished, so all four of its tokens must be home.",
                path,
            )
    return [color for color, count in enumerate(counts) if count == 4]


def check_players(rules: Rules, colors: Sequence[int], left: Sequence[int], path: Path) -> None:
    if rules.teams and len(colors) < 4:
        raise InvalidPosition("Teams need all four colours on the board.", path)
    if not colors or len(colors) + len(left) < 2:
        raise InvalidPosition("A game needs two to four colours.", path)


def _read_lineup(
    rules: Rules, data: Mapping[str, Any], board: bytes, colors: tuple[int, ...]
) -> Lineup:
    left = read_colors(data.get("left", ()), ("left",))
    for index, color in enumerate(left):
        if color in colors:
            raise InvalidPosition(f"{COLORS[color]} has left but has tokens.", ("left", index))
    check_players(rules, colors, left, ("tokens",))
    finished = read_colors(data.get("finished", ()), ("finished",))
    if sorted(finished) != (home := _finished(rules, board, ("tokens",))):
        listed = ", ".join(names(home)) or "none"
        raise InvalidPosition(
            f"finished must list exactly the colours with four tokens home: {listed}.",
            ("finished",),
        )
    return make_lineup(rules, colors, finished, left)


def _read_turn(lineup: Lineup, value: object) -> int:
    turn = NOBODY if value is None else read_color(value, InvalidPosition, ("turn",))
    if lineup.over and turn != NOBODY:
        raise InvalidPosition("The game is over, so turn must be null.", ("turn",))
    if not lineup.over and turn == NOBODY:
        raise InvalidPosition("The game is not over, so turn must be a colour.", ("turn",))
    if turn not in lineup.after:
        why = "has finished" if turn in lineup.finished else "is not on the board"
        raise InvalidPosition(f"It cannot be {COLORS[turn]}'s turn: it {why}.", ("turn",))
    return turn


def _read_undo(lineup: Lineup, sixes: int, value: object) -> Undo | None:
    if (value is not None) != (sixes > 0 and lineup.rules.three_sixes == "undo_turn"):
        raise InvalidPosition(
            'undo must be set exactly when three_sixes is "undo_turn" and sixes is above 0.',
            ("undo",),
        )
    if value is None:
        return None
    data = read_object(value, "undo", ("tokens", "has_captured"), InvalidPosition, ("undo",))
    board, colors = _read_tokens(data.get("tokens"), ("undo", "tokens"))
    # Otherwise undoing the turn would lead to a position that is not valid.
    finished = _finished(lineup.rules, board, ("undo", "tokens"))
    if colors != lineup.colors or finished != sorted(lineup.finished):
        raise InvalidPosition(
            "undo must hold the same colours as tokens, and the same ones finished.",
            ("undo", "tokens"),
        )
    path = ("undo", "has_captured")
    return Undo(board, _read_captured(data.get("has_captured", ()), colors, path))


def read(rules: Rules, value: object) -> State:
    data = read_object(value, "a position", _FIELDS, InvalidPosition)
    for required in ("tokens", "turn"):
        if required not in data:
            raise InvalidPosition(f"A position needs {required}.", (required,))
    board, colors = _read_tokens(data["tokens"], ("tokens",))
    lineup = _read_lineup(rules, data, board, colors)
    turn = _read_turn(lineup, data["turn"])
    captured = _read_captured(data.get("has_captured", ()), colors, ("has_captured",))
    sixes, extra_roll = integer(data.get("sixes", 0)), data.get("extra_roll", False)
    if sixes is None or not 0 <= sixes <= 2:
        raise InvalidPosition(f"sixes must be 0, 1 or 2, not {show(data['sixes'])}.", ("sixes",))
    if type(extra_roll) is not bool:
        raise InvalidPosition(
            f"extra_roll must be true or false, not {show(extra_roll)}.", ("extra_roll",)
        )
    undo = _read_undo(lineup, sixes, data.get("undo"))
    dice = read_dice(data.get("dice", ()), InvalidPosition, ("dice",))
    if len(dice) > rules.dice:
        raise InvalidPosition(
            f"There are {len(dice)} dice, but these rules roll {rules.dice}.", ("dice",)
        )
    blockades = find_blockades(rules, board)
    state = with_moves(
        State(lineup, board, blockades, captured, turn, sixes, undo, dice, extra_roll)
    )
    if dice and not state.moves:
        raise InvalidPosition("The dice have no legal move, so they would be lost.", ("dice",))
    return state
