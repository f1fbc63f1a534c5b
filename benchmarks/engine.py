"""Rolls per second of random four-player play: our engine beside ludo-king-engine.

    uv run --group benchmarks python benchmarks/engine.py

Both play through their public APIs and are timed in CPU time. A shared core's speed wanders, so
each of our bursts is compared with one of theirs just before it.
"""

import argparse
import random
import time
from collections.abc import Callable
from functools import partial
from statistics import median

from ludo_engine.core.game import LudoGame
from ludo_engine.models import PlayerColor

from ludo.engine import COLORS, PRESETS, Position, Rules


def our_game(rules: Rules) -> int:
    position, rolls = Position.start(rules, COLORS), 0
    while not position.over:
        rolls += 1
        if rules.dice == 1:
            position = position.roll([random.randint(1, 6)])
        else:
            position = position.roll([random.randint(1, 6), random.randint(1, 6)])
        while moves := position.legal_moves():
            position = position.play(random.choice(moves))
    return rolls


def their_game() -> int:
    """The shortest way through their API: `play_turn` would list the moves a second time."""
    game, rolls = LudoGame(list(PlayerColor)), 0
    while not game.game_over:
        rolls += 1
        player, die = game.get_current_player(), game.roll_dice()
        moves = game.get_valid_moves(player, die)
        if (
            not moves
            or not game.execute_move(player, random.choice(moves).token_id, die).extra_turn
        ):
            game.next_turn()
    return rolls


def per_second(game: Callable[[], int], seconds: float) -> float:
    """The rate of whatever `game` counts."""
    started, count = time.process_time(), 0
    while (spent := time.process_time() - started) < seconds:
        count += game()
    return count / spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bursts", type=int, default=31)
    bursts = parser.parse_args().bursts
    random.seed(1)
    rates: dict[str, list[tuple[float, float]]] = {preset: [] for preset in PRESETS}
    for _ in range(bursts):
        for preset, pairs in rates.items():
            # Theirs stops at the first winner, so ours does too.
            game = partial(our_game, Rules.from_dict({"preset": preset, "play_on": False}))
            pairs.append((per_second(their_game, 0.1), per_second(game, 0.1)))
    print(f"{'':18}{'rolls/s':>10}{'theirs':>10}{'ratio':>8}")
    for preset, pairs in rates.items():
        theirs, ours = map(median, zip(*pairs, strict=True))
        print(f"{preset:18}{ours:10,.0f}{theirs:10,.0f}{median(b / a for a, b in pairs):8.1f}")


if __name__ == "__main__":
    main()
