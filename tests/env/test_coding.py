import pytest

from ludo.engine import LudoError, Position
from ludo.env import legal_actions, observe
from tests.engine.tables import placed, random_game, turned


def test_the_observation_is_laid_out_as_the_manual_says():
    position = placed(
        "loudoo",
        [2, 5],
        red="T14 C2 home",
        green="T13 T0",
        turn="green",
        has_captured=["red"],
        extra_roll=True,
    )
    tokens, dice, rest = (
        observe(position)[part] for part in (slice(944), slice(944, 956), slice(956, None))
    )
    places = [list(row.nonzero()[0]) for row in tokens.reshape(16, 59)]
    assert places == [[0], [39], [58], [58], *[[]] * 8, [1], [53], [57], [58]]
    assert list(dice.nonzero()[0]) == [1, 6 + 4]
    assert list(rest) == [0, 0, 1, 0, 0, 0, 1]
    assert list(observe(placed(red="", blue="", sixes=2))[956:958]) == [0, 1]


def test_the_actions_tell_dice_apart_and_a_pair_from_the_odd_token():
    position = placed({"dice": 2}, [4, 3], red="T1 T20 T1 T1", blue="")
    names = {action: str(move) for action, move in legal_actions(position).items()}
    assert names == {0: "T1:4", 2: "T1:4x2", 1: "T20:4", 4: "T1:3", 5: "T20:3"}


@pytest.mark.parametrize("seed", range(6))
def test_every_move_has_an_action_and_every_seat_sees_alike(seed):
    for position, *_ in random_game(seed)[:600:3]:
        assert list(legal_actions(position).values()) == position.legal_moves()
        next_seat = Position.from_dict(position.rules, turned(position.to_dict()))
        assert (observe(next_seat) == observe(position)).all()


def test_a_game_that_is_over_is_observed_by_a_named_colour():
    position = placed(red="T3", blue="").leave("blue")
    assert observe(position, "Red")[3] == 1
    with pytest.raises(LudoError, match="name a colour"):
        observe(position)
