"""Wherever the engine wants an integer, it takes any kind, and keeps a plain `int`."""

import json
from dataclasses import replace

import numpy as np
import pytest

from ludo.engine import PRESETS, LudoError, Position, Rules, opening, square_ahead, step

START = Position.start(PRESETS["quick"], ["red", "blue"])
USES = [
    lambda n: START.roll([n]).to_dict(),
    lambda n: step(START, {"roll": (n,)})[1],
    lambda n: Position.from_dict(START.rules, START.to_dict() | {"dice": [n]}).to_dict(),
    lambda n: Position.from_dict(START.rules, START.to_dict() | {"sixes": n}).to_dict(),
    lambda n: Rules.from_dict({"dice": n, "start_out": n, "tokens_to_win": n}).to_dict(),
    lambda n: replace(START.rules, dice=n).to_dict(),
    lambda n: opening(["red", "blue"], iter([n, 6]).__next__),
    lambda n: square_ahead(START, "red", "T0", n),
]


class One:
    def __index__(self):
        return 1


@pytest.mark.parametrize("use", USES)
def test_any_integer_does_what_an_int_does(use):
    for one in (np.int64(1), np.uint8(1), np.array(1), One()):
        assert json.dumps(use(one)) == json.dumps(use(1))


@pytest.mark.parametrize("use", USES)
def test_booleans_and_floats_are_not_integers(use):
    for other in (True, np.True_, 1.0, np.float32(1), np.array([1, 1])):
        with pytest.raises(LudoError):
            use(other)


def test_an_array_is_a_roll():
    position = Position.start(PRESETS["loudoo"], ["red", "blue"])
    assert position.roll(np.array([6, 3])) == position.roll([6, 3])
    with pytest.raises(LudoError, match="from 1 to 6, not 7"):
        position.roll([np.int8(6), np.int8(7)])
