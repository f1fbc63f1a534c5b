"""How often a game has to wait for a person: for every choice, with orders, and by key moments.

    OPENBLAS_NUM_THREADS=1 uv run python benchmarks/waits.py [--write]

The service rolls and plays forced moves. Each choice that is left to a person is a question,
answered here as the `medium` bot would. A question for the player who has just answered comes
back in the reply to that move, so it costs no time; a question for anyone else is a wait.
"""

import argparse
import json
import time
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from random import Random

from games import lengths
from ludo import bots
from ludo.bots import key_moments
from ludo.bots.orders import ORDERS, follow
from ludo.engine import COLORS, PRESETS, Position, Rules

TABLES = COLORS[::2], COLORS[:3], COLORS


def play(
    rules: Rules, colors: Sequence[str], orders: Sequence[str], key_only: bool, seed: int
) -> Counter[str]:
    rng, position, count = Random(seed), Position.start(rules, colors), Counter[str]()
    asked, unasked = dict.fromkeys(colors, 0), dict.fromkeys(colors, 0)
    present = asked_in_turn = None
    while (turn := position.turn) and (mover := position.mover):
        if not position.dice:
            position = position.roll([rng.randint(1, 6) for _ in range(rules.dice)])
        elif move := follow(orders, position):
            position = position.play(move)
        else:
            key, stake = True, 0.0
            if key_only:
                started = time.process_time()
                choice = key_moments.weigh(position)
                count.update(choices=1, seconds=time.process_time() - started)
                key = key_moments.is_key(choice, rules, asked[mover], unasked[mover])
                key, stake = key or asked_in_turn == count["turns"], choice.stake
            captures = any(move.captures for move in position.legal_moves())
            count.update(stakes=stake, captures=captures)
            if key:
                count.update(waits=mover != present, stakes_asked=stake, captures_asked=captures)
                asked[mover], unasked[mover] = asked[mover] + 1, 0
                present, asked_in_turn = mover, count["turns"]
                position = position.play(bots.choose("medium", position, rng))
            else:
                unasked[mover] += 1
                position = position.play(choice.best)
        count["turns"] += position.turn != turn
    count["all_asked"] = min(asked.values()) >= key_moments.FIRST_QUESTIONS
    return count


def average(pool: Executor, games: int, *terms: object) -> dict[str, float]:
    total = Counter[str]()
    for count in pool.map(partial(play, *terms), range(games), chunksize=10):
        total.update(count)
    return {name: value / games for name, value in total.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--preset", choices=PRESETS, action="append")
    parser.add_argument("--write", action="store_true", help="store the lengths for GET /rules")
    arguments = parser.parse_args()
    found = dict(lengths.usual())
    print(f"{'':30}{'waits':^24}{'asked, by key moments':^30}")
    print(
        f"{'preset':16}{'players':>7}{'turns':>7}{'every':>8}{'orders':>8}{'key':>8}"
        f"{'stakes':>9}{'captures':>9}{'all thrice':>12}{'ms to weigh':>13}"
    )
    with ProcessPoolExecutor() as pool:
        for name in arguments.preset or PRESETS:
            rules, found[name] = PRESETS[name], []
            for colors in [COLORS] if rules.teams else TABLES:
                every, ordered, key = (
                    average(pool, arguments.games, rules, colors, orders, key_only)
                    for orders, key_only in (((), False), (ORDERS, False), ((), True))
                )
                found[name].append(
                    {
                        "players": len(colors),
                        "turns": round(every["turns"]),
                        "waits": round(every["waits"]),
                        "key_moment_waits": round(key["waits"]),
                    }
                )
                print(
                    f"{name:16}{len(colors):7}{every['turns']:7.0f}{every['waits']:8.0f}"
                    f"{ordered['waits']:8.0f}{key['waits']:8.1f}"
                    f"{key['stakes_asked'] / key['stakes']:9.0%}"
                    f"{key['captures_asked'] / key['captures']:9.0%}{key['all_asked']:12.0%}"
                    f"{1000 * key['seconds'] / key['choices']:13.2f}",
                    flush=True,
                )
    if arguments.write:
        lengths.FILE.write_text(json.dumps(found, indent=2) + "\n")


if __name__ == "__main__":
    main()
