"""Reviewing one recorded game, with each mistake's player, kind and position."""

from dataclasses import dataclass
from typing import Any

from ludo.bots.orders import matching
from ludo.bots.review import review
from ludo.engine import Position, steps_to_go
from ludo.engine.errors import word
from ludo.records.record import replay

# By standing order: what to call a mistake in which only the better move fits the order.
MISSED = {
    "capture": "missed a capture",
    "home": "did not go home",
    "column": "did not enter the column",
    "escape": "left a token exposed",
    "no_risk": "moved within an opponent's reach",
    "safe": "passed up a safe square",
    "enter": "did not bring a token out",
}
# The same, where only the move that was played fits it.
NEEDLESS = {"capture": "made a poor capture", "enter": "brought a token out too soon"}


@dataclass(frozen=True)
class Game:
    number: int  # in the file, from 1
    record: dict[str, Any]
    players: dict[str, str]  # by colour, the names of those to be reviewed


def read_game(number: int, record: Any) -> Game | None:
    """None for a game that never started. Raises BadRecord."""
    if not replay(record):
        return None
    players = {}
    for seat in record["seats"]:
        color, name = word(seat["color"]), _name(seat.get("player"))
        players[color] = name if word(name) and name.isprintable() else color
    return Game(number, record, players)


def _name(player: Any) -> Any:
    if not isinstance(player, dict):
        return None
    return player.get("display_name" if player.get("kind") == "local" else "username")


def _kind(position: Position, played: str, better: str) -> str:
    moves = {move.name: move for move in position.legal_moves()}
    for words, only in ((MISSED, better), (NEEDLESS, played)):
        for order, kind in words.items():
            if matching(order, position, [moves[played], moves[better]]) == [moves[only]]:
                return kind
    played_to_go, better_to_go = (
        steps_to_go(moves[name].color, moves[name].origin) for name in (played, better)
    )
    if played_to_go == better_to_go:
        return "chose the wrong move from the right place"
    if played_to_go < better_to_go:
        return "should have moved a token further back"
    return "should have moved a token further on"


def review_game(game: Game) -> dict[str, Any]:
    positions, actions = replay(game.record), game.record["actions"]
    result = review(positions[0], actions, most_mistakes=len(actions))
    return {
        "game": game.number,
        "id": game.record.get("id"),
        "chances": result["chances"],
        "players": [
            {"player": game.players[each["color"]], **each}
            for each in result["players"]
            if each["color"] in game.players
        ],
        "mistakes": [
            {
                "game": game.number,
                "player": game.players[each["color"]],
                **each,
                "kind": _kind(before, each["played"]["move"], each["better"]["move"]),
                "rules": before.rules.to_dict(),
                "position": before.to_dict(),
            }
            for each in result["mistakes"]
            if each["color"] in game.players
            for before in [positions[each["step"]]]
        ],
    }
