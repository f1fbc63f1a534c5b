"""How often each built-in level comes first against the levels below it, in the arena.

uv run python benchmarks/strength.py
"""

import argparse
import os

from ludo.arena.match import Match, play_match
from ludo.arena.report import summarise
from ludo.engine import PRESETS, Rules

# (level, its opponents, preset, games)
MATCHES = [
    *(("medium", "easy", preset, 4000 if preset == "casual" else 1000) for preset in PRESETS),
    ("hard", "easy", "casual", 2000),
    *(("hard", "medium", preset, 2000) for preset in PRESETS),
]


def report(level: str, other: str, preset: str, games: int, seed: int, jobs: int) -> None:
    """One seat faces three of the other player; with teams, two face two."""
    rules = Rules.from_dict({"preset": preset, "play_on": False})
    match = Match(rules, (level, other, level if rules.teams else other, other), games, seed)
    row = summarise(match, play_match(match, jobs))["players"][0]
    low, high = row["interval"]
    print(
        f"{level:6} against {other:6} {preset:14} {games} games  {row['win_rate']:.1%} "
        f"({low:.1%} to {high:.1%}), par {row['par']:.0%}, {row['ms_per_choice']:.2f} ms",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", choices=("medium", "hard"), help="only this level's matches")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    parser.add_argument("--seed", type=int, default=2026)
    arguments = parser.parse_args()
    for level, other, preset, games in MATCHES:
        if arguments.level in (None, level):
            report(level, other, preset, games, arguments.seed, arguments.jobs)


if __name__ == "__main__":
    main()
