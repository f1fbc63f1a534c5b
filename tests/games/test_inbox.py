"""GET /me/turns and GET /me/changes."""

import itertools
import threading

import pytest
from django.db import connection, transaction

from accounts import people, removal
from accounts.models import Account
from games.play import moves
from tests.support.api import at_once, started
from tests.support.processes import eventually


def ids(games):
    return [game.get("game_id") or game["id"] for game in games]


def test_all_of_250_waiting_games_are_listed_nearest_deadline_first(pair, later):
    red = pair[0]
    games = []
    for index in range(250):
        games.append(red.create("easy", first="red"))
        later(seconds=-(index % 3 == 2))  # In threes, each due before those made earlier.
    started(*pair, first="yellow")

    listed = red.all("/me/turns")
    assert sorted(ids(listed)) == sorted(ids(games))
    deadlines = [game["waiting_for"]["deadline"] for game in listed]
    assert deadlines == sorted(deadlines)

    # The cursor covers the games beyond the first page too.
    cursor = red.get("/me/turns")["cursor"]
    assert red.get("/me/turns")["cursor"] == cursor
    red.act(listed[-1])
    assert red.get("/me/turns")["cursor"] != cursor


def test_the_feed_gives_each_changed_game_once_as_it_is_now(pair, later):
    red, yellow = pair
    quiet, busy, talked = (started(*pair, first="red") for _ in range(3))
    first = yellow.get("/me/changes")
    assert sorted(ids(first["results"])) == sorted(ids([quiet, busy, talked]))
    assert yellow.get("/me/changes", after=first["cursor"]) == first | {"results": []}

    red.act(busy)
    red.do(busy, "resign")
    later(days=7)
    red.do(talked, "messages", text="Hello")
    for _ in range(2):  # Reading uses nothing up: another device has the same cursor.
        changes = yellow.all("/me/changes", after=first["cursor"], limit=1)
        assert ids(changes) == ids([busy, talked])
        assert changes[0]["game"] == yellow.game(busy)


def _five_old_and_four_live(host):
    games = [host.create("open") for _ in range(9)]
    old, live = games[::2], games[1::2]
    for game in old:
        host.do(game, "cancel")
    return ids(old), ids(live)


@pytest.mark.parametrize("limit", [1, 2, 3, 4, 9, 50])
@pytest.mark.parametrize("second_device", [False, True])
def test_a_first_sync_brings_the_live_games_first_and_each_game_once(api, limit, second_device):
    host = api.guest()
    old, live = _five_old_and_four_live(host)
    if second_device:  # The first has put the feed in the order of the changes.
        host.all("/me/changes", after="0")

    pages = [host.get("/me/changes", limit=limit)]
    while pages[-1]["next"]:
        pages.append(host.get("/me/changes", limit=limit, after=pages[-1]["cursor"]))
    assert [each["game_id"] for page in pages for each in page["results"]] == live + old
    assert host.get("/me/changes", after=pages[-1]["cursor"])["results"] == []


def test_a_stored_cursor_from_the_middle_of_a_first_sync_begins_it_again(api):
    host = api.guest()
    old, live = _five_old_and_four_live(host)
    found = host.all("/me/changes", after="912345678901234567")
    assert [each["game_id"] for each in found] == live + old


@pytest.mark.parametrize("pages_before", range(1, 9))
def test_a_first_sync_misses_nothing_that_changes_on_the_way(api, pages_before):
    host, seen, after = api.guest(), {}, {}
    _, live = _five_old_and_four_live(host)
    for count in itertools.count(1):
        page = host.get("/me/changes", limit=1, **after)
        seen |= {each["game_id"]: each["game"] for each in page["results"]}
        after = {"after": page["cursor"]}
        if count == pages_before:
            for game_id in live[0], live[3]:
                host.do({"id": game_id}, "cancel")
            host.set_seat({"id": live[1]}, orders=["home"])
            host.create("open")
        elif not page["next"]:
            break
    assert seen == {game["id"]: game for game in host.all("/games")}


def test_the_feed_of_an_account_that_is_deleted_meanwhile_is_refused(pair, monkeypatch):
    def deleted_first(accounts, lock=people.lock_all):
        monkeypatch.undo()
        removal.delete(*accounts)
        return lock(accounts)

    started(*pair)
    monkeypatch.setattr(people, "lock_all", deleted_first)
    pair[0].get("/me/changes", "invalid_token")


def test_the_feed_tells_of_a_seat_that_was_lost(api, pair):
    game = pair[0].create(pair[1], "easy")
    cursor = pair[1].get("/me/changes")["cursor"]
    pair[0].do(game, "start")

    lost = {"game_id": game["id"], "game": None, "last_message_seq": 0}
    assert pair[1].all("/me/changes", after=cursor) == [lost]
    pair[1].get("/me/changes", "invalid_request", after="yesterday")


@pytest.mark.django_db(transaction=True)
def test_a_change_that_commits_late_is_not_missed(pair):
    red, yellow = pair
    slow, quick = (started(*pair, first="red") for _ in range(2))
    cursor = yellow.get("/me/changes")["cursor"]
    account, written, overtaken = Account.objects.get(pk=red.id), threading.Event(), []

    def commit_late():
        with transaction.atomic():
            moves.post(account, slow["id"], slow["version"], None)
            written.set()
            # SQLite has one writer at a time, so there nothing can overtake.
            eventually(lambda: overtaken or connection.vendor == "sqlite")

    def overtake():
        written.wait()
        red.act(quick)
        overtaken.append(yellow.get("/me/changes", after=cursor))

    at_once(commit_late, overtake)
    seen = overtaken[0]["results"] + yellow.all("/me/changes", after=overtaken[0]["cursor"])
    assert sorted(ids(seen)) == sorted(ids([slow, quick]))
    assert all(change["game"]["version"] > slow["version"] for change in seen)


@pytest.mark.django_db(transaction=True)
def test_readers_who_race_writers_end_with_every_game_as_it_is(pair, load_dice):
    load_dice()
    games, done = [started(*pair, first="red") for _ in range(3)], []

    def play(game):
        try:
            for turn in range(12):
                game = pair[turn % 2].act(game)["game"]
        finally:
            done.append(game)

    def follow():
        known, after = {}, {}
        while True:
            last = len(done) == len(games)
            page = pair[1].get("/me/changes", **after)
            known |= {each["game_id"]: each["game"]["revision"] for each in page["results"]}
            after = {"after": page["cursor"]}
            if last:
                return known

    *_, one, other = at_once(*[lambda game=game: play(game) for game in games], follow, follow)
    assert one == other == {game["id"]: game["revision"] for game in done}
