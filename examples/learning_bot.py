"""A bot that learns `quick` by playing it, with a small network and REINFORCE.

    python learning_bot.py
    ludo arena learning_bot:choose easy easy easy --preset quick
    ludo bot learning_bot:choose --queue quick --players 4

The first command trains the policy and saves it as policy.npz, beside this file.
"""

import argparse
from functools import cache
from pathlib import Path

import gymnasium
import numpy as np
from tqdm import trange

from ludo.engine import PRESETS, Move, Position
from ludo.env import legal_actions, observe

POLICY = Path(__file__).with_name("policy.npz")
PLACES, HIDDEN = 59, 32
GAMES_PER_UPDATE = 32
LEARNING_RATE = 0.01

Weights = dict[str, np.ndarray]

# AROUND[place]: the squares from 6 behind to 6 ahead of a track square. Off the track, none.
AROUND = (np.arange(PLACES)[:, None] + np.arange(-6, 7)) % 52
AROUND[52:] = 52


def features(observation: np.ndarray, actions: np.ndarray) -> np.ndarray:
    """A row for each action: its token's place, its die, and the opponents near both ends."""
    tokens = observation[: 16 * PLACES].reshape(16, PLACES)
    own, die = tokens[actions % 4], observation[16 * PLACES :][:12].reshape(2, 6)[actions // 4]
    opponents = np.append(tokens[4:, :52].sum(0), 0)
    origin = own.argmax(1)
    to = np.where(origin < 52, np.minimum(origin + die.argmax(1) + 1, 52), 52)
    near = opponents[AROUND[origin]], opponents[AROUND[to]]
    return np.hstack([own, die, *near, origin[:, None] / 25])


def forward(weights: Weights, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The hidden layer, and the chance with which the policy takes each row's action."""
    hidden = np.tanh(rows @ weights["first"])
    scores = hidden @ weights["second"]
    odds = np.exp(scores - scores.max())
    return hidden, odds / odds.sum()


def play(env: gymnasium.Env, weights: Weights, rng: np.random.Generator) -> tuple[bool, Weights]:
    """Whether one game was won, and the gradient that makes its choices more likely."""
    observation, info = env.reset(seed=int(rng.integers(2**31)))
    steps, done = [], False
    while not done:
        actions = info["action_mask"].nonzero()[0]
        rows = features(observation, actions)
        hidden, chances = forward(weights, rows)
        chosen = (chances / rng.exponential(size=len(chances))).argmax()  # a draw by chance
        surprise = -chances
        surprise[chosen] += 1
        steps.append((rows, hidden, surprise))
        observation, _, done, _, info = env.step(actions[chosen])
    rows, hidden, surprise = map(np.concatenate, zip(*steps, strict=True))
    back = np.outer(surprise, weights["second"]) * (1 - hidden**2)
    return info["rank"] == 1, {"first": rows.T @ back, "second": surprise @ hidden}


def train(preset: str, games: int, seed: int) -> Weights:
    env = gymnasium.make("ludo.env:Ludo-v0", rules=preset, opponents=["easy"] * 3)
    rng = np.random.default_rng(seed)
    inputs = features(env.reset()[0], np.arange(1)).shape[1]
    weights = {"first": rng.normal(0, 0.1, (inputs, HIDDEN)), "second": rng.normal(0, 0.1, HIDDEN)}
    squares = {name: np.zeros_like(array) for name, array in weights.items()}
    updates, history = -(-games // GAMES_PER_UPDATE), []
    progress = trange(updates, unit="game", unit_scale=GAMES_PER_UPDATE)
    for update in progress:
        wins, gradients = zip(
            *(play(env, weights, rng) for _ in range(GAMES_PER_UPDATE)), strict=True
        )
        advantages = np.array(wins) - np.mean(wins)
        for name, array in weights.items():  # RMSProp, with a rate that falls to zero
            gradient = np.tensordot(advantages, [each[name] for each in gradients], 1)
            squares[name] += (gradient**2 - squares[name]) / min(update + 1, 100)
            rate = LEARNING_RATE * (1 - update / updates)
            array += rate * gradient / (np.sqrt(squares[name]) + 1e-8)
        history += wins
        progress.set_postfix(won=f"{np.mean(history[-1000:]):.0%}", refresh=False)
    return weights


@cache
def trained() -> Weights:
    if not POLICY.exists():
        raise FileNotFoundError(f"There is no {POLICY}. Train it with: python {__file__}")
    with np.load(POLICY) as arrays:
        return dict(arrays)


def choose(position: Position) -> Move:
    """The trained policy as a bot, for `ludo arena` and `ludo bot`."""
    moves = legal_actions(position)
    actions = np.array(list(moves))
    _, chances = forward(trained(), features(observe(position), actions))
    return moves[actions[chances.argmax()]]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Train the policy against three easy bots.")
    parser.add_argument("--preset", default="quick", choices=PRESETS)
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.games < 1 or options.seed < 0:
        parser.error("--games must be at least 1, and --seed at least 0")
    np.savez(POLICY, **train(options.preset, options.games, options.seed))
    print(f"Saved {POLICY}")
