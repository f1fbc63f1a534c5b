import pytest

from ludo.bots.orders import ORDERS, follow
from tests.engine.tables import placed, random_game

CAPTURED = {"has_captured": ["red"]}


def followed(orders, position):
    move = follow(orders.split(), position)
    return move and str(move)


def test_the_orders_keep_their_names_and_their_order():
    assert ORDERS == ("capture", "column", "home", "enter", "escape", "safe", "no_risk")


@pytest.mark.parametrize(
    ("order", "position", "move"),
    [
        ("capture", placed("casual", [3], red="T1 T9", blue="T12"), "T9:3"),
        ("capture", placed("casual", [3], red="T1 T10", blue="T13"), None),
        ("column", placed("casual", [3], red="C1 T49 T1", blue=""), "T49:3"),
        ("column", placed("casual", [6], red="T50 T1", blue=""), "T50:6"),
        ("column", placed("standard", [3], red="T49 T1", blue=""), None),
        ("column", placed("standard", [3], red="T49 T1", blue="", **CAPTURED), "T49:3"),
        ("column", placed("loudoo-one-die", [3], red="T1 T9", blue="T12"), "T9:3"),
        ("column", placed("loudoo-one-die", [6], red="T9", blue="T0"), None),
        ("home", placed("casual", [3], red="T49 C3", blue=""), "C3:3"),
        ("home", placed("loudoo-one-die", [3], red="T1 T9", blue="T12"), "T9:3"),
        ("enter", placed("casual", [6], red="T1", blue=""), "yard:6"),
        ("safe", placed("casual", [3], red="T1 T5", blue=""), "T5:3"),
        ("safe", placed("casual", [6], red="T1", blue=""), "yard:6"),
        ("safe", placed("casual", [3], red="T1 T49", blue=""), None),
        ("safe", placed("loudoo-one-die", [3], red="T1 T5", blue=""), None),
    ],
)
def test_an_order_matches_what_it_says(order, position, move):
    assert followed(order, position) == move


@pytest.mark.parametrize(
    ("position", "exposed"),
    [
        pytest.param(placed("casual", [1], red="T40 T10", blue="T4"), True, id="six behind"),
        pytest.param(placed("casual", [1], red="T40 T10", blue="T3"), False, id="seven behind"),
        pytest.param(placed("casual", [1], red="T40 T10", blue="T11"), False, id="ahead"),
        pytest.param(placed("casual", [1], red="T40 T10", blue="T10"), False, id="same square"),
        pytest.param(placed("casual", [1], red="T40 T1", blue="T50"), True, id="round T0"),
        pytest.param(placed("casual", [1], red="T40 T8", blue="T4"), False, id="safe"),
        pytest.param(placed("loudoo-one-die", [1], red="T40 T8", blue="T4"), True, id="no safe"),
        pytest.param(placed("casual", [1], red="T40 T10 T10", blue="T4"), False, id="not alone"),
        pytest.param(placed("casual", [1], red="T40 T12", green="T10"), False, id="past its gate"),
        pytest.param(placed("standard", [1], red="T40 T12", green="T10"), True, id="it laps"),
        pytest.param(placed("loudoo-one-die", [1], red="T40 T13", green=""), False, id="yard"),
        pytest.param(placed("partners", [1], red="T40 T10", yellow="T7"), False, id="partner"),
        pytest.param(
            placed("partners", [1], red="T40 T10", yellow="T10", blue="T7"), True, id="with partner"
        ),
        pytest.param(
            placed("partners", [1], red="T40 T10", yellow="T6 T6", blue="T4"), True, id="blockade"
        ),
    ],
)
def test_escape_moves_only_an_exposed_token(position, exposed):
    assert followed("escape", position) == (f"{position.tokens['red'][1]}:1" if exposed else None)


def test_no_risk_avoids_landing_in_reach():
    assert followed("no_risk", placed("casual", [3], red="T1 T30", blue="T2")) == "T30:3"


def test_no_risk_is_judged_after_the_move():
    joins = placed("casual", [2], red="T3 T5", blue="T2")
    assert followed("no_risk", joins) == "T3:2"
    captures_the_only_threat = placed("casual", [2], red="T2 T3", blue="T4")
    assert followed("no_risk", captures_the_only_threat) == "T2:2"


def test_orders_narrow_in_turn_and_one_that_matches_nothing_is_skipped():
    position = placed("casual", [3], red="T1 T30 T5", blue="T4 T33 T2")
    assert followed("capture", position) is None
    assert followed("home capture escape no_risk", position) == "T30:3"
    assert followed("safe capture", position) == "T5:3"
    assert followed("capture safe", position) is None


def test_a_lone_move_needs_no_order_and_a_due_roll_has_no_move():
    assert followed("", placed("casual", [3], red="T1", blue="")) == "T1:3"
    assert followed("", placed("casual", [3], red="T1 T2", blue="")) is None
    assert followed("capture", placed("casual", red="T1", blue="")) is None


def test_a_finished_colours_turn_follows_the_partners_tokens():
    position = placed(
        "partners", [1], red="home home home home", yellow="T30 T10", blue="T7", finished=["red"]
    )
    assert followed("escape", position) == "T10:1"


@pytest.mark.parametrize("seed", range(6))
def test_orders_give_only_legal_moves(seed):
    for position, *_ in random_game(seed):
        assert follow(ORDERS, position) in [None, *position.legal_moves()]
