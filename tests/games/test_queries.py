"""How many queries the busy routes make, and that none of them reads a whole table."""

import re
from contextlib import contextmanager
from datetime import timedelta

import pytest
from django.db import connection

from games import queries
from tests.support.api import awaited, started
from tests.support.processes import ON_POSTGRES
from tests.support.service import work

# The token, the game, its seats and the next player's channels; then the game, the log's entry
# and the feed are written, on PostgreSQL by one statement.
A_MOVE = 5 if ON_POSTGRES else 7
# Partial indexes that hold only work still to be done, and a table of one row.
MAY_BE_READ_WHOLE = {
    "games_heartbeat",
    "tables_unscored",
    "notices_due",
    "notices_owed",
    "one_ticket_a_pool",
    "tickets_in_order",
}


@contextmanager
def statements():
    made = []

    def note(execute, sql, values, *rest):
        if "SAVEPOINT" not in sql:
            made.append((sql, values))
        return execute(sql, values, *rest)

    with connection.execute_wrapper(note):
        yield made


def test_a_move_makes_the_same_few_queries_however_long_the_game(api, later):
    players = api.people(4)
    game = started(*players, rules={"preset": "standard"})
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
    assert set(counts) == {A_MOVE}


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


def unindexed(sql, values):
    """The tables and indexes that this statement would read from end to end."""
    if not ON_POSTGRES:
        steps = connection.cursor().execute(f"EXPLAIN QUERY PLAN {sql}", values).fetchall()
        scans = (re.match(r"SCAN (?:\w+ USING .*INDEX )?(\w+_\w+)", step[-1]) for step in steps)
        return [found[1] for found in scans if found]
    link = connection.connection
    # Tables this small are best read whole, so the planner is told to do so only if it must.
    for way in ("seqscan", "mergejoin", "hashjoin"):
        link.execute(f"SET LOCAL enable_{way} = off")
    nodes = [link.execute(f"EXPLAIN (FORMAT JSON) {sql}", values).fetchone()[0][0]["Plan"]]
    for node in nodes:
        nodes += node.get("Plans", [])
    scans = [node for node in nodes if node["Node Type"].endswith("Scan")]
    return [
        node.get("Index Name") or node["Relation Name"]
        for node in scans
        if ("Index Name" in node and "Index Cond" not in node) or node["Node Type"] == "Seq Scan"
    ]


def test_a_query_with_no_index_is_found_out(db):
    assert unindexed("SELECT * FROM games_game WHERE dice_drawn = %s", [1]) == ["games_game"]


@pytest.fixture
def no_statistics(db):
    """Otherwise the plans would depend on the tests before, and on when autovacuum last ran."""
    if ON_POSTGRES:
        tables = connection.introspection.table_names()
        with connection.cursor() as cursor:
            cursor.execute(f"TRUNCATE {', '.join(tables)}")  # Until this test is rolled back.
            cursor.execute(
                "DELETE FROM pg_statistic WHERE starelid = ANY(%s::regclass[])", [tables]
            )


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
