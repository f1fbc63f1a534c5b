"""How many queries the busy routes make, and that none of them reads a whole table."""

from datetime import timedelta

import pytest

from games import queries
from tests.support.api import awaited, started
from tests.support.groups import Club
from tests.support.processes import ON_POSTGRES
from tests.support.queries import MAY_BE_READ_WHOLE, statements, unindexed
from tests.support.service import work

# The token, the game, its seats and the next player's channels; then the game, the log's entry
# and the feed are written, on PostgreSQL by one statement.
A_MOVE = 5 if ON_POSTGRES else 7


@pytest.mark.parametrize("in_the_group", [False, True])
def test_a_move_makes_the_same_few_queries_however_long_the_game(api, later, in_the_group):
    players = api.people(4)
    club = Club(api, players)
    game = started(
        *players, rules={"preset": "standard"}, group_id=club.id if in_the_group else None
    )
    for player in players:
        game = player.set_seat(game, autoplay="off")["game"]
    counts, seen = [], set()
    for _ in range(150):
        player = awaited(game, players)
        with statements() as made:
            game = player.act(game)["game"]
        if player.id in seen:  # A player's first move of the minute is also noted on the seat.
            counts.append(len(made))
        seen.add(player.id)
        assert not [
            sql for sql, _ in made if sql.startswith("SELECT") and "games_gamelogentry" in sql
        ]
    assert set(counts) == {A_MOVE + in_the_group}  # A group's channels are looked for too.


@pytest.mark.parametrize("path", ["/me/turns", "/games", "/me/changes"])
def test_a_list_makes_no_more_queries_for_more_games(api, path):
    red, yellow = api.people(2)
    red.patch("/me", {"autoplay": "off"})
    counts = []
    for total, more in ((1, 1), (3, 2), (9, 6)):
        for _ in range(more):
            started(red, yellow, first="red")
        with statements() as made:
            assert len(red.get(path)["results"]) == total
        counts.append(len(made))
    assert len(set(counts)) == 1


def test_a_query_with_no_index_is_found_out(db):
    assert unindexed("SELECT * FROM games_game WHERE dice_drawn = %s", [1]) == ["games_game"]


@pytest.mark.usefixtures("no_statistics")
def test_the_busy_routes_and_the_sweep_find_their_rows_by_index(api, later, monkeypatch):
    red, yellow = api.people(2)
    game = started(red, yellow, visibility="public")
    monkeypatch.setattr("games.clocks.outages.DOWN_AFTER", timedelta(days=10))
    with statements() as made:
        game = awaited(game, [red, yellow]).act(game)["game"]
        for player in (red, yellow):
            player.get("/me/turns")
            player.all("/me/turns", limit=1)
        red.get("/me/changes")
        yellow.do(game, "messages", text="Hello")
        for path in ("/me/stream", f"/games/{game['id']}/stream?after=1"):
            assert "event:" in red.send("GET", path).text
        red.events(game, after=1)
        red.game(game)
        for scope in ("mine", "invited", "open", "public"):
            red.get("/games", scope=scope)
            red.get("/games", scope=scope, status="active")
        queries.recent_changes()
        over = red.do(red.create("easy"), "resign")
        later(days=5)
        work()
        red.events(over)
    assert "timed_out" in [event["type"] for event in red.events(game)]
    reads = [(sql, values) for sql, values in made if not sql.startswith(("SET", "INSERT"))]
    for sql, values in reads:
        assert set(unindexed(sql, values)) <= MAY_BE_READ_WHOLE, sql
