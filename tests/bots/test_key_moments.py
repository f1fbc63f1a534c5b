import pytest

from ludo.bots.key_moments import MOST_UNASKED, is_key, weigh
from ludo.engine import PRESETS, Position
from tests.support.service import tokens

STANDARD = PRESETS["standard"]


def position(dice, **fields):
    colors = {color: fields.pop(color) for color in ("red", "green", "yellow") if color in fields}
    given = {"tokens": tokens(**colors), "turn": "red", "dice": dice, **fields}
    return Position.from_dict(STANDARD, given)


def test_capturing_a_token_at_its_gate_is_a_key_moment():
    choice = weigh(position([3], red="T20 T1", yellow="T23 home home home"))
    assert choice.best.name == "T20:3"
    assert choice.stake > 0.1
    assert is_key(choice, STANDARD, asked=5, unasked=0)


def test_places_after_the_first_matter_as_much():
    home = "home home home"
    board = {"red": "T20 T1", "green": f"home {home}", "yellow": f"T23 {home}"}
    choice = weigh(position([3], **board, finished=["green"], has_captured=["green", "yellow"]))
    assert choice.best.name == "T20:3"
    assert is_key(choice, STANDARD, asked=5, unasked=0)


@pytest.mark.parametrize(
    ("asked", "unasked", "key"),
    [(5, MOST_UNASKED - 1, False), (5, MOST_UNASKED, True), (0, 0, False), (2, 12, True)],
)
def test_a_small_choice_is_asked_only_of_someone_long_left_out(asked, unasked, key):
    choice = weigh(position([1], red="T2 T4", yellow="T30"))
    assert is_key(choice, STANDARD, asked, unasked) == key


def test_nobody_is_asked_which_of_two_dice_their_only_token_takes_first():
    given = {"tokens": tokens(red="T2", yellow="T30"), "turn": "red", "dice": [1, 2]}
    choice = weigh(Position.from_dict(PRESETS["loudoo"], given))
    assert not is_key(choice, PRESETS["loudoo"], asked=0, unasked=MOST_UNASKED)
