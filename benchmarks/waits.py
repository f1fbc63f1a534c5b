"""How often a game has to wait for a person, with and without standing orders.

    uv run python benchmarks/waits.py

The service rolls and plays forced moves. Each choice that is left is a question, answered here
as the `medium` bot would. A question for the player who has just answered comes back in the
reply to that move, so it costs no time; a question for anyone else is a wait.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from random import Random

from ludo import bots
from ludo.bots.orders import ORDERS, follow
from ludo.engine import COLORS, PRESETS, Position, Rules


def play(rules: Rules, colors: Sequence[str], orders: Sequence[str], rng: Random) -> Counter[str]:
    position, count = Position.start(rules, colors), Counter[str]()
    present = None
    while turn := position.turn:
        if not position.dice:
            position = position.roll([rng.randint(1, 6) for _ in range(rules.dice)])
        elif move := follow(orders, position):
            position = position.play(move)
        else:
            count.update(questions=1, waits=position.mover != present)
            present = position.mover
            position = position.play(bots.choose("medium", position, rng))
        count["turns"] += position.turn != turn
    return count


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    games = parser.parse_args().games
    measures = ("turns", "questions", "waits")
    print(f"{'':24}{'no orders':>30}{'all seven orders':>30}")
    print(f"{'preset':16}{'players':>8}" + "".join(f"{name:>10}" for name in measures * 2))
    for name, rules in PRESETS.items():
        for colors in [COLORS] if rules.teams else [COLORS, COLORS[::2]]:
            row = f"{name:16}{len(colors):8}"
            for orders in (), ORDERS:
                rng = Random(1)
                total = sum(
                    (play(rules, colors, orders, rng) for _ in range(games)), Counter[str]()
                )
                row += "".join(f"{total[measure] / games:10.0f}" for measure in measures)
            print(row)


if __name__ == "__main__":
    main()
