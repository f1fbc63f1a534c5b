import subprocess
import sys

import pytest

from ludo.engine import PRESETS, IllegalAction, InvalidPosition, Position, opening, step
from tests.engine.tables import placed

YARD, HOME = ["yard"] * 4, ["home"] * 4
TWO = {"red": YARD, "blue": YARD}
UNDO = {"sixes": 1, "undo": {"tokens": TWO, "has_captured": []}}


def test_the_engine_loads_no_django_celery_or_numpy():
    code = "import sys, ludo.engine; print({'django', 'celery', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_a_game_starts_with_every_token_in_its_yard():
    position = Position.start(PRESETS["standard"], [" Blue", "RED"], first="red ")
    assert position == Position.from_dict(PRESETS["standard"], {"tokens": TWO, "turn": "red"})
    assert list(position.tokens) == ["red", "blue"]


@pytest.mark.parametrize(
    ("preset", "colors", "first", "why"),
    [
        ("standard", ["red"], None, "two to four"),
        ("standard", "red", None, "Expected a list"),
        ("standard", ["red", "Red"], None, "named twice"),
        ("standard", ["red", "pink"], None, '"pink" is not a colour'),
        ("standard", ["red", "blue"], "green", "not playing"),
        ("partners", ["red", "blue"], None, "all four"),
    ],
)
def test_a_bad_start_is_refused(preset, colors, first, why):
    with pytest.raises(InvalidPosition, match=why):
        Position.start(PRESETS[preset], colors, first)


def test_nothing_that_a_position_hands_out_changes_it():
    position = placed("standard", [3], red="T1", blue="")
    before = position.to_dict()
    position.legal_moves().clear()
    position.tokens.clear()
    position.to_dict()["tokens"]["red"].clear()
    position.play("T1:3")
    with pytest.raises(AttributeError):
        position.turn = "blue"
    assert position.to_dict() == before
    assert len(position.legal_moves()) == 1


def test_the_same_board_under_other_rules_is_another_position():
    assert placed("standard", red="T1", blue="") != placed("casual", red="T1", blue="")


@pytest.mark.parametrize(
    ("preset", "fields", "path"),
    [
        ("standard", {"tokns": {}}, ("tokns",)),
        ("standard", {"tokens": {"red": YARD}}, ("tokens",)),
        ("standard", {"tokens": TWO | {"RED": YARD}}, ("tokens", "RED")),
        ("standard", {"tokens": TWO | {"red": YARD[:3]}}, ("tokens", "red")),
        ("standard", {"tokens": TWO | {"red": [*YARD[:3], "C6"]}}, ("tokens", "red", 3)),
        ("standard", {"tokens": TWO | {"green": HOME}}, ("finished",)),
        ("standard", {"finished": ["blue"]}, ("finished",)),
        ("standard", {"tokens": TWO | {"blue": HOME}, "finished": ["blue"]}, ("turn",)),
        (
            "standard",
            {"tokens": TWO | {"green": HOME}, "finished": ["green"], "turn": "green"},
            ("turn",),
        ),
        ("standard", {"turn": None}, ("turn",)),
        ("standard", {"turn": "green"}, ("turn",)),
        ("standard", {"left": ["blue"]}, ("left", 0)),
        ("standard", {"has_captured": ["green"]}, ("has_captured", 0)),
        ("standard", {"dice": [3]}, ("dice",)),
        ("standard", {"dice": [6, 6]}, ("dice",)),
        ("loudoo", {"dice": [1, True]}, ("dice", 1)),
        ("standard", {"sixes": 3}, ("sixes",)),
        ("standard", {"extra_roll": 1}, ("extra_roll",)),
        ("standard", UNDO, ("undo",)),
        ("competitive", {"sixes": 1}, ("undo",)),
        ("competitive", UNDO | {"sixes": 0}, ("undo",)),
        ("competitive", UNDO | {"undo": {"tokens": {"red": YARD}}}, ("undo", "tokens")),
        ("competitive", UNDO | {"undo": {"tokens": TWO | {"red": HOME}}}, ("undo", "tokens")),
        ("partners", {}, ("tokens",)),
        ("quick", {"tokens": TWO | {"red": ["home", *YARD[:3]]}}, ("tokens",)),
    ],
)
def test_an_impossible_position_is_refused_at_the_faulty_part(preset, fields, path):
    with pytest.raises(InvalidPosition) as refusal:
        Position.from_dict(PRESETS[preset], {"tokens": TWO, "turn": "red"} | fields)
    assert refusal.value.path == path


def test_a_position_that_play_could_not_reach_is_accepted():
    position = placed("standard", red=" t51 c3 HOME", blue="", extra_roll=True)
    assert position.roll([2]).play("T51:2").tokens["red"] == ("T1", "C3", "home", "yard")


THREE = placed("casual", red="T1", green="home home home home", blue="", finished=["green"])


@pytest.mark.parametrize(
    ("position", "action", "path", "why"),
    [
        (THREE, {}, (), "exactly one"),
        (THREE, {"roll": [1], "move": "T1:1"}, (), "exactly one"),
        (THREE, {"pass": True}, ("pass",), "not a field"),
        (THREE, {"roll": 6}, ("roll",), "Expected a list"),
        (THREE, {"roll": [7]}, ("roll", 0), "from 1 to 6"),
        (THREE, {"roll": [1, 2]}, ("roll",), "one die, not 2"),
        (THREE.roll([1]), {"roll": [1]}, ("roll",), "has to move"),
        (THREE, {"leave": "green"}, ("leave",), "has finished"),
        (THREE, {"leave": "yellow"}, ("leave",), "not in this game"),
        (placed(red="", green="", blue="").leave("blue"), {"leave": "blue"}, ("leave",), "already"),
        (placed("partners"), {"leave": "red"}, ("leave",), "With teams"),
        (THREE.leave("blue"), {"roll": [1]}, ("roll",), "over"),
        (THREE.leave("blue"), {"leave": "red"}, ("leave",), "over"),
    ],
)
def test_a_bad_action_is_refused_with_the_place_and_the_reason(position, action, path, why):
    with pytest.raises(IllegalAction, match=why) as refusal:
        step(position, action)
    assert refusal.value.path == path


def test_a_finished_partners_roll_is_told_in_the_movers_colour():
    position = placed("partners", red="home home home home", finished=["red"])
    assert step(position, {"roll": [2]})[1] == [
        {"type": "rolled", "color": "yellow", "dice": [2]},
        {"type": "dice_lost", "color": "yellow", "dice": [2], "reason": "no_legal_move"},
        {"type": "turn_passed", "color": "green"},
    ]


def test_those_tied_for_the_highest_opening_roll_roll_again():
    rolls, first = opening(["blue", "red", "green"], iter([5, 2, 5, 3, 3, 1, 4]).__next__)
    assert [roll["color"] for roll in rolls] == ["red", "green", "blue", *["red", "blue"] * 2]
    assert [roll["die"] for roll in rolls] == [5, 2, 5, 3, 3, 1, 4]
    assert first == "blue"
