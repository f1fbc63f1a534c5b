"""Adding up a match."""

from collections import Counter
from collections.abc import Iterable
from math import sqrt
from typing import Any

from ludo.arena.match import Game, Match, Result
from ludo.engine import PRESETS
from ludo.terminal import columns


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays honest for few games and for rates near 0 or 1."""
    z = 1.959964
    middle = wins + z * z / 2
    spread = z * sqrt(wins * (games - wins) / games + z * z / 4)
    low, high = ((middle + side * spread) / (games + z * z) for side in (-1, 1))
    return max(0.0, low), min(1.0, high)


def _par(match: Match, player: str) -> float:
    """The share of games that a player would win if all were equally good."""
    players = match.players
    sides = [players[::2], players[1::2]] if match.rules.teams else [(name,) for name in players]
    return sum(player in side for side in sides) / len(sides)


def summarise(match: Match, games: Iterable[Game]) -> dict[str, Any]:
    """One row for each different player. A player wins a game if any of its seats does."""
    wins: Counter[str] = Counter()
    totals = {player: Result(player) for player in match.players}
    for results, _ in games:
        wins.update({result.player for result in results if result.rank == 1})
        for result in results:
            total = totals[result.player]
            total.rank += result.rank
            total.choices += result.choices
            total.seconds += result.seconds
    return {
        "rules": match.rules.to_dict(),
        "games": match.games,
        "seed": match.seed,
        "players": [
            {
                "player": player,
                "seats": match.players.count(player),
                "wins": wins[player],
                "win_rate": round(wins[player] / match.games, 4),
                "interval": [round(end, 4) for end in interval(wins[player], match.games)],
                "par": round(_par(match, player), 4),
                "mean_rank": round(total.rank / match.games / match.players.count(player), 3),
                "ms_per_choice": round(1000 * total.seconds / max(1, total.choices), 3),
            }
            for player, total in totals.items()
        ],
    }


def as_table(summary: dict[str, Any]) -> str:
    rules = summary["rules"]
    usual = PRESETS[rules["preset"]].to_dict()
    changes = [f"{name}={str(rules[name]).lower()}" for name in rules if rules[name] != usual[name]]
    games = f"{summary['games']} game{'s' * (summary['games'] != 1)}"
    title = ", ".join([rules["preset"], *changes, games, f"seed {summary['seed']}"])
    rows = [
        ["player", "seats", "wins", "win rate", "95% interval", "par", "mean rank", "ms/choice"]
    ]
    rows += [
        [
            row["player"],
            str(row["seats"]),
            str(row["wins"]),
            f"{row['win_rate']:.1%}",
            "{:.1%} to {:.1%}".format(*row["interval"]),
            f"{row['par']:.0%}",
            f"{row['mean_rank']:.2f}",
            f"{row['ms_per_choice']:.2f}",
        ]
        for row in summary["players"]
    ]
    return "\n".join([title, "", *columns(rows)])
