"""Adding up the reviews of one game or many."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any

from ludo.engine import Position, Rules, text_board
from ludo.terminal import columns


def _kinds(mistakes: list[dict[str, Any]]) -> list[dict[str, Any]]:
    costs = defaultdict(list)
    for mistake in mistakes:
        costs[mistake["kind"]].append(mistake["cost"])
    kinds = sorted(costs, key=lambda kind: -sum(costs[kind]))
    return [
        {"kind": kind, "count": len(costs[kind]), "cost": round(sum(costs[kind]), 4)}
        for kind in kinds
    ]


def summarise(reviews: Iterable[dict[str, Any]], most_mistakes: int) -> dict[str, Any]:
    """One row for each different player, summed over all of its seats."""
    games, mistakes = [], []
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    for review in reviews:
        games.append({key: review[key] for key in ("game", "id", "chances", "players")})
        mistakes += review["mistakes"]
        for seat in review["players"]:
            sums = {key: seat[key] for key in ("choices", "luck", "thrown_away")}
            totals[seat["player"]].update(seats=1, **sums)
    return {
        "players": [
            {
                "player": player,
                **{key: round(value, 4) for key, value in total.items()},
                "kinds": _kinds([each for each in mistakes if each["player"] == player]),
            }
            for player, total in totals.items()
        ],
        "mistakes": sorted(mistakes, key=lambda mistake: -mistake["cost"])[:most_mistakes],
        "games": games,
    }


def _points(chance: float) -> str:
    return f"{100 * chance:.1f}"


def _players(players: list[dict[str, Any]]) -> list[str]:
    rows = [["player", "seats", "choices", "mistakes", "thrown away a game", "luck a game"]]
    for each in players:
        counts = each["seats"], each["choices"], sum(kind["count"] for kind in each["kinds"])
        means = (each[key] / each["seats"] for key in ("thrown_away", "luck"))
        rows.append([each["player"], *map(str, counts), *map(_points, means)])
    return columns(rows)


def _kinds_of(player: dict[str, Any]) -> list[str]:
    rows = [[f"mistakes of {player['player']}", "times", "cost a game"]]
    for kind in player["kinds"]:
        rows.append([kind["kind"], str(kind["count"]), _points(kind["cost"] / player["seats"])])
    return columns(rows)


def _mistake(mistake: dict[str, Any], board: bool) -> list[str]:
    played, better = (
        "{move} to {to}".format(**mistake[key]) + " (captures)" * bool(mistake[key]["captures"])
        for key in ("played", "better")
    )
    line = (
        f"{_points(mistake['cost']):>5}  game {mistake['game']}, step {mistake['step']}: "
        f"{mistake['player']} as {mistake['color']} played {played}; better was {better}"
    )
    if not board:
        return [line]
    position = Position.from_dict(Rules.from_dict(mistake["rules"]), mistake["position"])
    return [line, "", text_board(position), ""]


def as_text(summary: dict[str, Any], boards: bool) -> str:
    count = len(summary["games"])
    lines = [f"{count} game{'s' * (count != 1)}. Costs and luck are in points of chance to win."]
    lines += ["", *_players(summary["players"])]
    for player in summary["players"]:
        if player["kinds"]:
            lines += ["", *_kinds_of(player)]
    lines += ["", "The costliest mistakes:" if summary["mistakes"] else "No mistakes were found."]
    for mistake in summary["mistakes"]:
        lines += _mistake(mistake, boards)
    return "\n".join(lines).rstrip()
