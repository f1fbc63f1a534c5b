"""An ended game's log is packed into one row, and nobody can tell."""

from base64 import b64decode
from datetime import timedelta
from unittest.mock import Mock

import pytest
from django.db import OperationalError, connection
from django.utils import timezone

from games import archiving, log, packing
from games.models import Change, Game, GameArchive, GameLogEntry, Review
from games.packing import Entry
from ludo.operations import monitoring
from ludo.service.background import queues
from tests.games.test_queries import statements
from tests.support.api import awaited, play_out, started
from tests.support.processes import ON_POSTGRES
from tests.support.service import work


def ended(person):
    return person.do(person.create("easy"), "resign")


def archived():
    return {str(each) for each in GameArchive.objects.values_list("game", flat=True)}


def played(players, posts):
    """A game that ends by resignation, and who posted what to where."""
    game, made = started(*players), []
    for number in range(posts):
        player, route, body = awaited(game, players), "rolls", {"version": game["version"]}
        if number % 5 == 4:
            route = "caretaker"
        elif game["legal_moves"]:
            route, body["move"] = "moves", game["legal_moves"][0]["move"]
        made.append((player, f"/games/{game['id']}/{route}", body))
        game = player.post(*made[-1][1:])["game"]
    return players[0].do(game, "resign"), made


@pytest.mark.parametrize("events_a_part", [packing.EVENTS_A_PART, 10])
def test_every_answer_is_the_same_to_the_byte(pair, later, monkeypatch, events_a_part):
    monkeypatch.setattr(packing, "EVENTS_A_PART", events_a_part)
    game, posts = played(pair, 20)
    path = f"/games/{game['id']}"
    reads = [path, f"{path}/record", f"{path}/events", "/me/records", "/me/export"]
    reads += [f"{path}/events?after={n}&limit=3" for n in range(game["version"] + 2)]
    by_the_other = [(pair[pair[0] is who], route, body) for who, route, body in posts[:3]]
    versions = [{"version": n} for n in (0, 1, 2, 3, 4, game["version"], 2**31 - 1)]
    posts += by_the_other + [(pair[0], f"{path}/rolls", body) for body in versions]

    def answers():
        found = [pair[0].send("GET", each) for each in reads]
        found += [who.send("POST", route, body) for who, route, body in posts]
        return [(each.status_code, each.content) for each in found]

    later(seconds=19)
    work()
    assert not archived()
    later(seconds=1)
    before, feeds = answers(), list(Change.objects.order_by("pk").values())
    work()
    assert (archived(), GameLogEntry.objects.count()) == ({game["id"]}, 0)
    assert list(Change.objects.order_by("pk").values()) == feeds
    assert answers() == before
    assert [status for status, _ in before[len(reads) :]][:23] == [200] * 20 + [409] * 3


def test_a_review_is_the_same_from_the_archive(pair, later):
    game, _ = played(pair, 20)

    def review():
        pair[0].get(f"/games/{game['id']}/review")
        work()
        return pair[0].get(f"/games/{game['id']}/review")

    before = review()
    Review.objects.all().delete()
    later(seconds=20)
    work()
    assert archived()
    assert (review(), before["status"]) == (before, "ready")


def test_a_whole_game_for_four_takes_a_few_kilobytes(api, later):
    players = api.people(4)
    game = play_out(started(*players, rules={"preset": "standard"}), players, work)
    later(seconds=20)
    work()
    assert len(GameArchive.objects.get().packed) < 10_000
    assert not GameLogEntry.objects.exists()
    assert len(players[0].events(game)) == game["version"]
    if ON_POSTGRES:  # benchmarks/storage.py counts pages and indexes too.
        sizes = [
            f"(SELECT sum(pg_column_size(t.*)) FROM games_{table} t)"
            for table in ("game", "seat", "change", "gamearchive")
        ]
        with connection.cursor() as cursor:
            cursor.execute(f"SELECT {' + '.join(sizes)}")
            assert cursor.fetchone()[0] < 15_000


def test_a_reader_with_an_old_copy_of_the_game_misses_nothing(pair, later):
    game = started(*pair)
    game = awaited(game, pair).act(game)["game"]
    copy = Game.objects.get()
    with statements() as made:
        before = log.events_after(copy, 1, 2), log.actions_of(copy), log.all_events(copy)
    assert len(made) == 3
    pair[0].do(game, "resign")
    later(seconds=20)
    work()
    assert archived()
    assert (log.events_after(copy, 1, 2), log.actions_of(copy)) == before[:2]
    assert log.all_events(copy)[: copy.version] == before[2]


@pytest.mark.parametrize("queries_before", [0, 1])
def test_archiving_between_any_two_queries_of_a_read_changes_nothing(api, queries_before):
    ended(api.person())
    game, seen = Game.objects.get(), []
    whole = log.all_events(game)

    def meanwhile(execute, *query):
        seen.append(query)
        if len(seen) == queries_before + 1:
            archiving.archive(game)
        return execute(*query)

    with connection.execute_wrapper(meanwhile):
        assert log.events_after(game, 0, 1000) == whole
        assert log.all_events(game) == whole
    assert archived()


def test_an_event_that_comes_after_the_archive_follows_it(api, later):
    guest, account = api.guest(), api.person()
    game = guest.do(guest.create(account), "cancel")
    later(seconds=20)
    work()
    before = guest.events(game)
    account.post("/me/guest-games", {"token": guest.token})
    *earlier, late = whole = account.events(game)
    assert (earlier, late["type"], archived()) == (before, "seat_freed", {game["id"]})
    assert account.events(game, limit=1) == whole

    Game.objects.update(archive_at=timezone.now())
    work()
    assert (account.events(game), GameLogEntry.objects.count()) == (whole, 0)


@pytest.mark.parametrize("at", ['INSERT INTO "games_gamearchive"', 'DELETE FROM "games_gamelog'])
def test_a_crash_in_mid_archiving_loses_nothing_and_is_made_up_for(api, later, at):
    person = api.person()
    game = ended(person)
    before = person.events(game)
    later(seconds=20)

    def crash(execute, sql, *rest):
        result = execute(sql, *rest)
        if sql.startswith(at):
            raise OperationalError("the connection is lost")
        return result

    with connection.execute_wrapper(crash), pytest.raises(OperationalError):
        archiving.archive_games()
    assert (archived(), person.events(game)) == (set(), before)
    later(minutes=1)
    work()
    assert (archived(), person.events(game)) == ({game["id"]}, before)


def test_a_worker_that_was_overtaken_writes_nothing(api, later, monkeypatch):
    person = api.person()
    game = ended(person)
    before, pack = person.events(game), packing.pack

    def frozen(entries):
        monkeypatch.setattr(packing, "pack", pack)
        later(minutes=1)
        archiving.archive_games()
        return pack(entries)

    monkeypatch.setattr(packing, "pack", frozen)
    with statements() as made:
        archiving.archive(Game.objects.get())
    assert sum(sql.startswith("DELETE") for sql, _ in made) == 1
    assert (archived(), person.events(game)) == ({game["id"]}, before)


def test_a_game_that_would_not_unpack_keeps_its_rows_and_holds_up_no_other(api, later, monkeypatch):
    person = api.person()
    good = ended(person)
    later(seconds=1)
    bad = person.do(person.create("open"), "cancel")
    later(seconds=20)
    pack = packing.pack
    with monkeypatch.context() as broken:
        broken.setattr(packing, "pack", lambda rows: pack(rows if len(rows) > 1 else []))
        [failure] = work(failing=True)
        assert failure.exceptions[0].__notes__ == [f"Game {bad['id']} is put off."]
        work()
    assert archived() == {good["id"]}
    assert GameLogEntry.objects.filter(game=bad["id"]).exists()
    later(minutes=1)
    work()
    assert archived() == {good["id"], bad["id"]}


def test_a_backlog_is_no_stall_and_a_game_that_has_just_ended_goes_first(api, later, monkeypatch):
    person = api.person()
    old, live = [ended(person) for _ in range(3)], person.create("open")
    Game.objects.update(archive_at=timezone.now() - timedelta(hours=1))  # As the migration does.
    new = ended(person)
    later(seconds=20)
    with monkeypatch.context() as hurried:
        hurried.setattr(archiving, "time", Mock(monotonic=iter([0, 0, 60]).__next__))
        archiving.archive_games()
    assert archived() == {new["id"]}
    assert not queues.is_stalled("archives")
    work()
    assert archived() == {game["id"] for game in (*old, new)}
    assert not archiving.due(timezone.now() + timedelta(days=1))

    person.do(live, "cancel")
    later(seconds=20)
    work()
    assert live["id"] in archived()


def test_the_count_of_moves_does_not_fall(api, later):
    def count():
        [metric] = (each for each in monitoring.Service().collect() if each.name == "ludo_moves")
        return metric.samples[0].value

    person = api.person()
    ended(person)
    before = count()
    later(seconds=20)
    work()
    assert (GameLogEntry.objects.count(), count()) == (0, before)
    person.do(person.create("open"), "cancel")
    assert count() == before + 1 > 1


ODD = [
    Entry(0, "", "", [], [{"type": "new", "at": "x", "seq": 1, "é": [1.5, None]}, {"seq": 9}]),
    Entry(7, "red", "ROLL", [{"roll": [6]}], [{"seq": 8, "at": "y"}, {"seq": 9, "at": "z"}]),
]


def test_entries_that_follow_no_pattern_are_packed_whole():
    assert repr(list(packing.unpack(packing.pack(ODD), 0, 100))) == repr(ODD)


def test_the_first_format_is_read_for_ever_and_an_unknown_one_is_refused():
    packed = b64decode(
        "AQAAAAAAAAAJAAAAk0JaaDkxQVkmU1kbj0M5AAAtH5QQBWMwAASQCiYF/voAIAgAIABqGmVMo2ppgjaT0aGSDU8p"
        "MjIANAACDjlGU1Pxi9wjCvL7GFNUggtKLP20StE0gSAQkJQYJGIeBfpq2p5IJL0iYFkyB9USGuWJcNntLnqgHUBS"
        "tuHnf0A4NVjCxCZytG2buz/F3JFOFCQG49DOQA=="
    )
    assert repr(list(packing.unpack(packed, 0, 100))) == repr(ODD)
    with pytest.raises(ValueError, match="unknown format 2"):
        list(packing.unpack(b"\2" + packed[1:], 0, 100))
