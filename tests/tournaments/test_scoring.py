import pytest

from games.models import Seat
from tournaments import scoring
from tournaments.models import Entry, Table, Tournament


@pytest.mark.parametrize(
    ("ranks", "points"),
    [
        ([1, 2], [12, 0]),
        ([1, 2, 3], [12, 6, 0]),
        ([1, 2, 3, 4], [12, 8, 4, 0]),
        ([1, 2, 2], [12, 3, 3]),
        ([1, 2, 2, 4], [12, 6, 6, 0]),
    ],
)
def test_every_table_gives_six_points_a_player(ranks, points):
    seats = [Seat(color=n, rank=rank, state="ended") for n, rank in enumerate(ranks)]
    assert [each["points"] for each in scoring.results(seats, "finished", False).values()] == points


def test_whoever_never_came_is_placed_last_and_the_others_move_up():
    seats = [Seat(color=n, rank=n + 1, state="ended", timeouts=n in (0, 2)) for n in range(4)]
    results = scoring.results(seats, "finished", False).values()
    assert [(each["rank"], each["points"], each["absent"]) for each in results] == [
        (3, 0, True),
        (1, 12, False),
        (3, 0, True),
        (2, 8, False),
    ]


@pytest.mark.parametrize(("time_up", "ranks"), [(False, [1, 2, 3]), (True, [2, 1, 3])])
def test_when_time_runs_out_someone_who_was_never_asked_follows_those_who_played(time_up, ranks):
    seats = [
        Seat(color="red", rank=1, account_id=1),
        Seat(color="green", rank=2, account_id=2, acted_at=1),
        Seat(color="yellow", rank=3, account_id=3, acted_at=1, state="resigned"),
    ]
    results = scoring.results(seats, "finished", time_up).values()
    assert [(each["rank"], each["absent"]) for each in results] == [(n, False) for n in ranks]


def order(*games, status="finished"):
    """From games of two, such as "12": place 1 beat place 2."""

    def seat(place, rank):
        return {"place": int(place), "rank": rank, "points": 24 - 12 * rank, "gone": False}

    tables = [Table(round=1, seats=[seat(won, 1), seat(lost, 2)]) for won, lost in games]
    holders = {int(place): Entry(state="entered") for place in "".join(games)}
    rows = scoring.standings(Tournament(status=status), holders, tables)
    return [(row.place, row.rank) for row in rows]


def test_a_tie_goes_by_the_game_between_them_then_the_opponents_then_the_lot():
    assert order("21", "13", "42", "43")[1:3] == [(2, 2), (1, 3)]
    assert order("13", "24", "45", "46")[1:3] == [(2, 2), (1, 3)]
    assert order("24", "13")[:2] == [(1, 1), (2, 2)]
    assert order("24", "13", status="running")[:2] == [(2, 1), (1, 1)]
