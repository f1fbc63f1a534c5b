"""The engine's tables and shortcuts, against the rules of moving written out the slow way."""

import re
from random import Random

import pytest

from ludo.engine import COLORS, IllegalAction, Position, partner, refusals
from tests.engine.tables import placed, random_rules

SAFE = {"T0", "T8", "T13", "T21", "T26", "T34", "T39", "T47"}
START = {"red": "T0", "green": "T13", "yellow": "T26", "blue": "T39"}
GATE = {"red": "T50", "green": "T11", "yellow": "T24", "blue": "T37"}
COLUMN = ["C1", "C2", "C3", "C4", "C5", "home"]


def walk(color, place, steps, lapping, entering):
    if place == "yard":
        return [START[color]] if steps in entering else None
    path = []
    for _ in range(steps):
        if place == "home":
            return None
        if place in COLUMN:
            place = COLUMN[COLUMN.index(place) + 1]
        elif place == GATE[color] and not lapping:
            place = "C1"
        else:
            place = f"T{(int(place[1:]) + 1) % 52}"
        path.append(place)
    return path


def slow_moves(position, die):
    rules, tokens, color = position.rules, position.tokens, position.mover
    lapping = rules.capture_required and color not in position.has_captured
    others = [other for other in tokens if other != color]
    friend = partner(color) if rules.teams else None

    def in_the_open(place):
        return place.startswith("T") and not (rules.safe_squares and place in SAFE)

    def blockades(place):
        stacks = [other for other in others if tokens[other].count(place) > 1]
        return stacks if rules.blockade != "off" and in_the_open(place) else []

    moves = []
    for place in dict.fromkeys(tokens[color]):
        here = [token for token in range(4) if tokens[color][token] == place]
        paired = rules.blockade == "pair" and in_the_open(place) and len(here) > 1
        ways = [(here[:1], die, "")] if not paired or len(here) == 3 else []
        ways += [(here[:2], die // 2, "x2")] if paired and die % 2 == 0 else []
        for going, steps, suffix in ways:
            if not (
                path := walk(color, place, steps, lapping, (1, 6) if rules.enter_on_one else (6,))
            ):
                continue
            if any(map(blockades, path[:-1])) and (rules.blockade, die) != ("six_passes", 6):
                continue
            if rules.blockade != "pair" and set(blockades(path[-1])) - {friend}:
                continue
            captures = [
                {"color": other, "token": tokens[other].index(path[-1])}
                for other in others
                if other != friend and in_the_open(path[-1]) and tokens[other].count(path[-1]) == 1
            ]
            to = "home" if captures and rules.capture_goes_home else path[-1]
            moves.append(
                {"move": f"{place}:{die}{suffix}", "color": color, "die": die, "tokens": going}
                | {"from": place, "to": to, "path": path, "captures": captures}
            )
    entering = [move for move in moves if move["from"] == "yard"]
    return entering if entering and rules.must_enter else moves


def crowded(rng):
    """All the tokens within a few squares, so that nearly every move meets another token."""
    rules = random_rules(rng)
    near = rng.randrange(52)
    places = [f"T{(near + n) % 52}" for n in range(rng.randint(3, 9))] * 2 + ["yard", "C1", "C4"]
    colors = rng.sample(COLORS, 4 if rules.teams else rng.randint(2, 4))
    tokens = {color: rng.choices(places, k=4) for color in colors}
    captured = [color for color in colors if rng.random() < 0.5]
    return Position.from_dict(
        rules, {"tokens": tokens, "turn": colors[0], "has_captured": captured}
    )


@pytest.mark.parametrize("seed", range(8))
def test_crowded_boards_have_the_moves_that_the_rules_give(seed):
    rng = Random(seed)
    for _ in range(300):
        position = crowded(rng)
        for _ in range(6):
            if position.over or position.sixes == 2:
                break
            dice = position.dice or [rng.randint(1, 6) for _ in range(position.rules.dice)]
            expected = [move for die in dict.fromkeys(dice) for move in slow_moves(position, die)]
            if position.rules.must_capture and any(move["captures"] for move in expected):
                expected = [move for move in expected if move["captures"]]
            position = position if position.dice else position.roll(dice)
            assert [move.to_dict() for move in position.legal_moves()] == expected
            if expected:
                position = position.play(rng.choice(expected)["move"])


def test_every_other_name_is_refused_and_a_duty_is_named_only_where_it_binds():
    rng = Random(1)
    for _ in range(300):
        position = crowded(rng)
        position = position.roll([rng.randint(1, 6) for _ in range(position.rules.dice)])
        legal = set(map(str, position.legal_moves()))
        entering = {move["move"] for die in position.dice for move in slow_moves(position, die)}
        for place in set(position.tokens[position.mover]):
            for name in {f"{place}:{d}{x}" for d in position.dice for x in ("", "x2")} - legal:
                with pytest.raises(IllegalAction) as refusal:
                    position.play(name)
                code, params = refusal.value.code, refusal.value.params
                assert set(re.findall(r"{(\w+)}", refusals.SENTENCES[code])) == set(params)
                if "must enter" in str(refusal.value):
                    assert f"yard:{name.partition(':')[2][0]}" in entering
                    assert position.rules.must_enter
                if "capture must" in str(refusal.value):
                    assert all(move.captures for move in position.legal_moves())
                    assert position.rules.must_capture


WALL = {"preset": "loudoo-one-die", "blockade": "wall"}
ON_ONE, MUST_CAPTURE = {"enter_on_one": True}, {"preset": "casual", "must_capture": True}


@pytest.mark.parametrize(
    ("position", "move", "why"),
    [
        (placed(red="T1", blue=""), "T1:3", "red has to roll first"),
        (placed("standard", [3], red="T1", blue=""), "T1:4", "no 4 to play, only 3"),
        (placed("standard", [3], red="T1", blue="T2"), "T2:3", "red has no token at T2"),
        (placed("standard", [3], red="T1 home", blue=""), "home:3", "home never moves"),
        (placed("standard", [3], red="T1", blue=""), "yard:3", "only a 6 brings"),
        (placed("standard", [6], red="T1", blue=""), "T1:6", "a 6 must enter"),
        (placed(ON_ONE, [3], red="T1", blue=""), "yard:3", "only a 1 or a 6 brings"),
        (placed(ON_ONE, [1], red="T1", blue=""), "T1:1", "a 1 must enter"),
        (placed(MUST_CAPTURE, [3], red="T1 T9", blue="T4"), "T9:3", "capture must be made.*T1:3"),
        (placed("casual", [3], red="T1 C4", blue=""), "C4:3", "pass home, which takes exactly 2"),
        (placed("standard", [3], red="T1 T9", blue="T2 T2"), "T1:3", "cross blue's blockade at T2"),
        (placed(WALL, [3], red="T1 T9", green="T4 T4"), "T1:3", "land on green's blockade at T4"),
        (placed(WALL, [6], red="T9", green="T0 T0"), "yard:6", "land on green's blockade at T0"),
        (placed("standard", [4], red="T1 T1", blue=""), "T1:4", "as a pair, written T1:4x2"),
        (placed("standard", [3], red="T1 T1 T9", blue=""), "T1:3", "as a pair, only on an even"),
        (placed("standard", [3], red="T1 T1 T9", blue=""), "T1:3x2", "only on an even die"),
        (placed("standard", [4], red="T8 T8", blue=""), "T8:4x2", "not safe move as a pair"),
        (placed("casual", [4], red="T1 T1", blue=""), "T1:4x2", "one at a time"),
        (placed("casual", [4], red="T1", blue=""), "T52:4", "not a move's name"),
        (placed("casual", [4], red="T1", blue="").leave("blue"), "T1:4", "The game is over"),
    ],
)
def test_a_refused_move_says_why(position, move, why):
    with pytest.raises(IllegalAction, match=why):
        position.play(move)


def test_a_move_is_played_as_itself_or_by_its_name_in_any_case():
    position = placed("standard", [4], red="T1 T1", blue="")
    [move] = position.legal_moves()
    assert position.play(move) == position.play(" t1:4X2 ") == position.play(str(move))


def test_a_move_from_another_position_is_refused():
    [move] = placed("casual", [4], red="T1", blue="").legal_moves()
    with pytest.raises(IllegalAction, match="no token at T1"):
        placed("casual", [4], red="T2", blue="").play(move)
