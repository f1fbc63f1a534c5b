"""Steps per second of random play in `ludo.env`, beside the bare engine and Connect Four.

    uv run --extra env --group benchmarks python -m benchmarks.environments

A step is a choice among two or more moves, with the rolls and forced moves that follow it. The
environments build an observation and a mask for each. All take turns, timed in CPU time.
"""

import argparse
import random
from collections.abc import Callable
from functools import partial
from statistics import median

import gymnasium
import pettingzoo

import ludo.env
from benchmarks.engine import per_second
from ludo.engine import COLORS, PRESETS, Position, Rules

CONNECT_FOUR = "Connect Four", "AEC"
TITLES = "bare", "AEC", "/ bare", "/ theirs", "one seat"


def bare_game(rules: Rules) -> int:
    position, steps, dice = Position.start(rules, COLORS), 0, range(rules.dice)
    while not position.over:
        position = position.roll([random.randrange(6) + 1 for _ in dice])
        while moves := position.legal_moves():
            steps += len(moves) > 1
            position = position.play(random.choice(moves) if len(moves) > 1 else moves[0])
    return steps


def aec_game(env: pettingzoo.AECEnv) -> int:
    env.reset()
    steps = 0
    for _ in env.agent_iter():
        observation, _, done, _, _ = env.last()
        steps += not done
        env.step(None if done else random.choice(observation["action_mask"].nonzero()[0]))
    return steps


def one_seat_game(env: gymnasium.Env) -> int:
    (_, info), steps, done = env.reset(), 0, False
    while not done:
        steps += 1
        _, _, done, _, info = env.step(random.choice(info["action_mask"].nonzero()[0]))
    return steps


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bursts", type=int, default=31)
    bursts = parser.parse_args().bursts
    random.seed(1)
    games: dict[tuple[str, str], Callable[[], int]] = {
        CONNECT_FOUR: partial(aec_game, pettingzoo.make("aec", "classic/connect_four-v3"))
    }
    for preset, rules in PRESETS.items():
        one_seat = gymnasium.make("Ludo-v0", rules=rules, opponents=["easy"] * 3)
        games[preset, "bare"] = partial(bare_game, rules)
        games[preset, "AEC"] = partial(aec_game, ludo.env.env(rules))
        games[preset, "one seat"] = partial(one_seat_game, one_seat)
    rounds = [{key: per_second(game, 0.05) for key, game in games.items()} for _ in range(bursts)]

    def rate(*key: str) -> str:
        return f"{median(each[key] for each in rounds):10,.0f}"

    def ratio(ours: tuple[str, str], other: tuple[str, str]) -> str:
        return f"{median(each[ours] / each[other] for each in rounds):10.2f}"

    print(f"{'':16}", *(f"{title:>10}" for title in TITLES))
    print(f"{'Connect Four':27}", rate(*CONNECT_FOUR))
    for preset in PRESETS:
        ratios = (ratio((preset, "AEC"), other) for other in ((preset, "bare"), CONNECT_FOUR))
        rates = rate(preset, "bare"), rate(preset, "AEC")
        print(f"{preset:16}", *rates, *ratios, rate(preset, "one seat"))


if __name__ == "__main__":
    main()
