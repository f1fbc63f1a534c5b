"""Worked games, each with the position and the legal moves after every action."""

import json
from pathlib import Path

import pytest

from ludo.engine import Position, Rules, step

CASES = json.loads(Path(__file__).with_name("cases.json").read_text())


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_the_engine_plays_a_worked_case(case):
    position = Position.from_dict(Rules.from_dict(case["rules"]), case["position"])
    for expected in case["steps"]:
        position, _ = step(position, expected["action"])
        assert position.to_dict() == expected["position"]
        assert sorted(map(str, position.legal_moves())) == expected["legal_moves"]
    assert position.ranks() == case.get("ranks")
