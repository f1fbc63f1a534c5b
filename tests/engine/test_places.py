import pytest

from ludo.engine import LudoError, is_exposed, is_safe, square_ahead, steps_to_go, text_board
from tests.engine.tables import placed, random_game

CASUAL, STANDARD = (placed(preset, red="", green="") for preset in ("casual", "standard"))


def test_steps_to_go_count_the_shortest_way_home():
    places = ["yard", "T13", "T11", "T12", " c5", "home"]
    assert [steps_to_go("Green", place) for place in places] == [62, 56, 6, 57, 1, 0]


@pytest.mark.parametrize(
    ("position", "place", "steps", "square"),
    [
        (CASUAL, "T50", 3, "T1"),
        (CASUAL, "T10", 3, "C2"),
        (STANDARD, "T10", 3, "T13"),
        (CASUAL, "T13", 56, "home"),
        (CASUAL, "C4", 3, None),
        (CASUAL, "home", 1, None),
        (CASUAL, "yard", 6, "T13"),
        (CASUAL, "yard", 1, None),
    ],
)
def test_the_square_ahead(position, place, steps, square):
    assert square_ahead(position, "green", place, steps) == square


@pytest.mark.parametrize("seed", range(4))
def test_the_square_ahead_is_where_each_legal_move_leads(seed):
    for position, *_ in random_game(seed)[:500]:
        for move in position.legal_moves():
            steps = move.die // len(move.tokens)
            assert square_ahead(position, move.color, move.origin, steps) == move.path[-1]
            assert not (move.captures and is_safe(position, move.path[-1]))


def test_what_is_safe_depends_on_the_rules():
    places, loudoo = ["T7", "T8", "T13", "C1", "home", "yard"], placed("loudoo", red="", blue="")
    assert [place for place in places if not is_safe(CASUAL, place)] == ["T7"]
    assert [place for place in places if not is_safe(loudoo, place)] == ["T7", "T8", "T13"]


@pytest.mark.parametrize(
    ("preset", "tokens", "place", "exposed"),
    [
        ("casual", {"red": "T7", "blue": "T1"}, "T7", True),
        ("casual", {"red": "T7", "blue": "T0"}, "T7", False),
        ("casual", {"red": "T7 T7", "blue": "T1"}, "T7", False),
        ("casual", {"red": "T8", "blue": "T4"}, "T8", False),
        ("casual", {"red": "T38", "blue": "T36"}, "T38", False),
        ("standard", {"red": "T38", "blue": "T36"}, "T38", True),
        ("partners", {"red": "T7", "yellow": "T4"}, "T7", False),
    ],
)
def test_what_is_exposed(preset, tokens, place, exposed):
    assert is_exposed(placed(preset, **tokens), "red", place) is exposed


@pytest.mark.parametrize(
    ("ask", "why"),
    [
        (lambda: steps_to_go("pink", "T1"), "not a colour"),
        (lambda: is_safe(CASUAL, "T52"), "not a place"),
        (lambda: square_ahead(CASUAL, "red", "T1", 0), "from 1 to 62"),
        (lambda: square_ahead(CASUAL, "red", "T1", True), "not true"),
    ],
)
def test_a_bad_question_is_refused(ask, why):
    with pytest.raises(LudoError, match=why):
        ask()


def test_the_text_board_keeps_a_crowd_within_its_square_and_names_the_winner():
    lines = text_board(placed("casual", red="T1 T1 T1", blue="T1 T2 T2")).splitlines()
    assert lines[6].startswith("51  0*  RR+ BB  3 ")
    assert lines[-1] == "red to roll"
    assert text_board(CASUAL.leave("red")).endswith("game over: 1 green, 2 red")
