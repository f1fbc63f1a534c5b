from random import Random

import numpy as np
import pytest

from ludo.bots import network
from ludo.bots.evaluator import estimate
from tests.engine.tables import placed
from training.evaluator import Course, Phase, save, train
from training.learning import gradient, random_weights
from training.selfplay import Tables


def test_the_gradient_is_the_slope_of_the_loss():
    rng = np.random.default_rng(1)
    weights = random_weights(rng, 8, 6)
    rows, targets = Tables(32, Random(1)).lessons(network.trained(), 20, 0.9, thorough=False)
    weights = network.Weights(*(array.astype(float) + 1e-3 for array in weights))

    def loss():
        shares = network.forward(weights, rows).shares.T
        return -(targets * np.log(shares + 1e-300)).sum() / len(rows)

    for array, slope in zip(weights, gradient(weights, rows, targets), strict=True):
        nudge, before = 1e-7 * rng.normal(size=array.shape), loss()
        array += nudge
        assert loss() - before == pytest.approx((slope * nudge).sum(), rel=0.01)


def test_thorough_lessons_have_less_luck_in_them():
    def noise(thorough):
        rows, targets = Tables(24, Random(1)).lessons(network.trained(), 40, 0.9, thorough)
        assert targets.sum(1) == pytest.approx(1, abs=1e-4)
        return np.abs(network.forward(network.trained(), rows).shares.T - targets).mean()

    assert noise(thorough=True) < 0.6 * noise(thorough=False)


def test_the_same_seed_trains_the_same_weights():
    phases = tuple(Phase("", 1, each, 1, (1e-3, 1e-3), (0.9, 0.9)) for each in (False, True))
    a, b, c = (train(seed, [Course(4, 0, phases), Course(4, 0.5, phases)]) for seed in (1, 1, 5))
    assert np.array_equal(a.own, b.own)
    assert not np.array_equal(a.own, c.own)


def test_a_short_training_learns_that_being_ahead_is_good(tmp_path):
    course = Course(96, 0.2, (Phase("", 10, False, 1, (1e-3, 1e-3), (0.95, 0.95)),))
    save(train(1, [course]), tmp_path / "weights.npz")
    ahead = placed("casual", red="C3 home home home", yellow="T30")
    assert estimate([ahead._state], weights=network.load(tmp_path / "weights.npz"))[0, 0] > 0.7
