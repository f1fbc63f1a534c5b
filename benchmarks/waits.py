"""How often a game has to wait for a person: for every choice, with orders, and by key moments.

    OPENBLAS_NUM_THREADS=1 uv run python benchmarks/waits.py [--write]

The service rolls and plays forced moves. Each choice that is left to a person is a question,
answered here as the `medium` bot would. A question for the player who has just answered comes
back in the reply to that move, so it costs no time; a question for anyone else is a wait.

By key moments, the last visitor is present: whoever answered last is offered their small choices
too, until the game waits for someone else. The same games are also played with nobody present.
The run fails if a target is missed.
"""

import argparse
import json
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from random import Random

from games import lengths
from ludo import bots
from ludo.bots import key_moments
from ludo.bots.orders import ORDERS, follow
from ludo.engine import COLORS, PRESETS, Position, Rules

TABLES = COLORS[::2], COLORS[:3], COLORS

# The targets, by key moments with the last visitor present.
MOST_WAITS, MOST_WAITS_IN_QUICK = 20, 13
LEAST_SHARES = {"stakes": 0.55, "choices": 0.35}  # in `standard` for four


def play(
    rules: Rules,
    colors: Sequence[str],
    seed: int,
    orders: Sequence[str] = (),
    key_only: bool = False,
    presence: bool = False,
) -> Counter[str]:
    rng, position, count = Random(seed), Position.start(rules, colors), Counter[str]()
    asked, unasked = dict.fromkeys(colors, 0), dict.fromkeys(colors, 0)
    visitor = asked_in_turn = None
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
                key = key or asked_in_turn == count["turns"] or (presence and mover == visitor)
                stake = choice.stake
            captures = any(move.captures for move in position.legal_moves())
            count.update(stakes=stake, captures=captures)
            if key:
                count.update(choices_asked=1, stakes_asked=stake, captures_asked=captures)
                count["waits"] += mover != visitor
                asked[mover], unasked[mover] = asked[mover] + 1, 0
                visitor, asked_in_turn = mover, count["turns"]
                position = position.play(bots.choose("medium", position, rng))
            else:
                unasked[mover] += 1
                position = position.play(choice.best)
        count["turns"] += position.turn != turn
    count["all_asked"] = min(asked.values()) >= key_moments.FIRST_QUESTIONS
    return count


def average(pool: Executor, games: int, *table: object, **terms: object) -> dict[str, float]:
    total = Counter[str]()
    for count in pool.map(partial(play, *table, **terms), range(games), chunksize=10):
        total.update(count)
    return {name: value / games for name, value in total.items()}


def share(count: dict[str, float], of: str) -> float:
    return count[f"{of}_asked"] / count[of]


def misses(name: str, players: int, key: dict[str, float]) -> Iterator[str]:
    most = MOST_WAITS_IN_QUICK if name == "quick" else MOST_WAITS
    if key["waits"] > most:
        yield f"{name} for {players}: {key['waits']:.2f} waits, over {most}"
    if (name, players) == ("standard", 4):
        for of, least in LEAST_SHARES.items():
            if share(key, of) < least:
                yield f"{name} for {players}: {share(key, of):.1%} of the {of}, under {least:.0%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--preset", choices=PRESETS, action="append")
    parser.add_argument("--write", action="store_true", help="store the lengths for GET /rules")
    arguments = parser.parse_args()
    found, missed = dict(lengths.usual()), list[str]()
    print(f"{'':30}{'waits':^24}{'asked, by key moments':^39}{'nobody present':>17}")
    print(
        f"{'preset':16}{'players':>7}{'turns':>7}{'every':>8}{'orders':>8}{'key':>8}"
        f"{'stakes':>9}{'choices':>9}{'captures':>9}{'all thrice':>12}"
        f"{'waits':>8}{'stakes':>9}{'ms to weigh':>13}"
    )
    with ProcessPoolExecutor() as pool:
        for name in arguments.preset or PRESETS:
            rules, found[name] = PRESETS[name], []
            for colors in [COLORS] if rules.teams else TABLES:
                run = partial(average, pool, arguments.games, rules, colors)
                every, ordered = run(), run(orders=ORDERS)
                key, absent = run(key_only=True, presence=True), run(key_only=True)
                missed += misses(name, len(colors), key)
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
                    f"{share(key, 'stakes'):9.0%}{share(key, 'choices'):9.0%}"
                    f"{share(key, 'captures'):9.0%}{key['all_asked']:12.0%}"
                    f"{absent['waits']:8.1f}{share(absent, 'stakes'):9.0%}"
                    f"{1000 * key['seconds'] / key['choices']:13.2f}",
                    flush=True,
                )
    if arguments.write:
        lengths.FILE.write_text(json.dumps(found, indent=2) + "\n")
    if missed:
        sys.exit("\n".join(["Targets missed:", *missed]))


if __name__ == "__main__":
    main()
