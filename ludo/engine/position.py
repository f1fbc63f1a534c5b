"""The public face of a game: names instead of numbers, and every input checked."""

from collections.abc import Callable, Iterable
from typing import Any, SupportsIndex

from ludo.engine import notation
from ludo.engine.board import ABSENT, COLORS, STARTS, YARD, read_color
from ludo.engine.errors import IllegalAction, InvalidPosition, InvalidRules, show
from ludo.engine.moves import Move, find_blockades
from ludo.engine.refusals import GAME_OVER, find_move
from ludo.engine.rules import Rules
from ludo.engine.state import State, leave, make_lineup, play, ranks, roll


class Position:
    """One moment of a game. Immutable and hashable; make one with `start` or `from_dict`."""

    __slots__ = ("_state",)

    def __init__(self, state: State) -> None:
        self._state = state

    @staticmethod
    def start(rules: Rules, colors: Iterable[str], first: str | None = None) -> "Position":
        """The board before the first roll. Without `first`, the first of `colors` begins."""
        playing = _read_players(colors)
        notation.check_players(_checked(rules), playing, (), ("colors",))
        turn = playing[0] if first is None else read_color(first, InvalidPosition, ("first",))
        if turn not in playing:
            raise InvalidPosition(f"{COLORS[turn]} cannot begin: it is not playing.", ("first",))
        board = bytes(
            (STARTS[color] if token < rules.start_out else YARD) if color in playing else ABSENT
            for color in range(4)
            for token in range(4)
        )
        lineup = make_lineup(rules, tuple(sorted(playing)), (), ())
        return Position(State(lineup, board, find_blockades(rules, board), 0, turn))

    @staticmethod
    def from_dict(rules: Rules, data: object) -> "Position":
        return Position(notation.read(_checked(rules), data))

    def to_dict(self) -> dict[str, Any]:
        return notation.write(self._state)

    @property
    def rules(self) -> Rules:
        return self._state.lineup.rules

    @property
    def tokens(self) -> dict[str, tuple[str, ...]]:
        """The places of tokens 0 to 3 of each colour on the board."""
        tokens = notation.write_tokens(self._state.lineup, self._state.board)
        return {color: tuple(places) for color, places in tokens.items()}

    @property
    def turn(self) -> str | None:
        state = self._state
        return None if state.lineup.over else COLORS[state.turn]

    @property
    def mover(self) -> str | None:
        """Whose tokens move: `turn`, or its partner once `turn` has finished."""
        state = self._state
        return None if state.lineup.over else COLORS[state.lineup.movers[state.turn]]

    @property
    def dice(self) -> tuple[int, ...]:
        """Rolled and not yet played. With none, a roll is due."""
        return self._state.dice

    @property
    def sixes(self) -> int:
        return self._state.sixes

    @property
    def extra_roll(self) -> bool:
        return self._state.extra_roll

    @property
    def has_captured(self) -> tuple[str, ...]:
        return tuple(notation.write_captured(self._state.captured))

    @property
    def finished(self) -> tuple[str, ...]:
        return tuple(notation.names(self._state.lineup.finished))

    @property
    def left(self) -> tuple[str, ...]:
        return tuple(notation.names(self._state.lineup.left))

    @property
    def over(self) -> bool:
        return self._state.lineup.over

    def legal_moves(self) -> list[Move]:
        """By die in the order rolled, then by token. Empty when a roll is due."""
        return [*self._state.moves]

    def roll(self, dice: Iterable[SupportsIndex]) -> "Position":
        state = self._state
        if state.lineup.over:
            raise IllegalAction(GAME_OVER)
        if state.dice:
            raise IllegalAction(f"{self.mover} has to move before rolling again.")
        rolled = notation.read_dice(dice, IllegalAction)
        if len(rolled) != state.lineup.rules.dice:
            wanted = "one die" if self.rules.dice == 1 else "two dice"
            raise IllegalAction(f"These rules roll {wanted}, not {len(rolled)}.")
        return Position(roll(state, rolled))

    def play(self, move: Move | str) -> "Position":
        state = self._state
        for legal in state.moves:
            if legal is move:
                return Position(play(state, legal))
        name = move.name if isinstance(move, Move) else move
        return Position(play(state, find_move(state, name)))

    def leave(self, color: str) -> "Position":
        leaver, lineup = read_color(color, IllegalAction), self._state.lineup
        if lineup.over:
            raise IllegalAction(GAME_OVER)
        if lineup.rules.teams:
            raise IllegalAction("With teams, no colour leaves the board.")
        if leaver in lineup.finished:
            raise IllegalAction(f"{COLORS[leaver]} has finished, so it cannot leave.")
        if leaver not in lineup.colors:
            why = "has already left" if leaver in lineup.left else "is not in this game"
            raise IllegalAction(f"{COLORS[leaver]} {why}.")
        return Position(leave(self._state, leaver))

    def ranks(self) -> dict[str, int] | None:
        """Each colour's rank from 1, or None while the game goes on."""
        if not self.over:
            return None
        return {COLORS[color]: rank for color, rank in ranks(self._state).items()}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._state == other._state

    def __hash__(self) -> int:
        return hash(self._state)

    def __repr__(self) -> str:
        return f"<Position {self.rules.preset} {self.to_dict()}>"


def _checked(rules: object) -> Rules:
    if not isinstance(rules, Rules):
        raise InvalidRules(f"Expected Rules, as Rules.from_dict makes them, not {show(rules)}.")
    return rules


def _read_players(colors: object) -> tuple[int, ...]:
    if isinstance(colors, Iterable) and not isinstance(colors, str):
        colors = list(colors)
    playing = notation.read_colors(colors, ("colors",))
    if len(playing) < 2:
        raise InvalidPosition("A game needs two to four colours.", ("colors",))
    return playing


def opening(
    colors: Iterable[str], draw: Callable[[], SupportsIndex]
) -> tuple[list[dict[str, Any]], str]:
    """Roll for who starts, taking each die from `draw`. Gives every roll, and the first colour."""
    tied = notation.names(sorted(_read_players(colors)))
    rolls: list[dict[str, Any]] = []
    while len(tied) > 1:
        dice = notation.read_dice([draw() for _ in tied], IllegalAction)
        rolls += [{"color": color, "die": die} for color, die in zip(tied, dice, strict=True)]
        tied = [color for color, die in zip(tied, dice, strict=True) if die == max(dice)]
    return rolls, tied[0]
