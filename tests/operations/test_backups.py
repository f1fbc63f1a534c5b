import gzip
import json
import shutil
import sqlite3
import subprocess
import uuid
from base64 import b64decode
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime, time, timedelta
from functools import partial

import psycopg
import pytest

from games.packing import unpack
from ludo.engine.rules import LATER_OPTIONS
from ludo.records import BadRecord, verify
from notices.types import names
from tests.operations.commands import ludo
from tests.operations.sample import KEPT, SAMPLES, some_moves
from tests.support.api import PASSWORD, Api, Caller, awaited, seat, started
from tests.support.groups import Club
from tests.support.processes import Postgres, Server, eventually, new_sqlite
from tests.support.tournaments import Cup

pytestmark = pytest.mark.slow

BACKUPS = sorted(SAMPLES.glob("*.jsonl.gz"))


def sign_in(server):
    api = Api(server.url)
    players = []
    for name in ("host", "second", "third", "fourth"):
        token = api.post("/tokens", {"login": name, "password": PASSWORD})["token"]
        players.append(Caller(api.http, token, Caller(api.http, token).get("/me")))
    return players


def from_sqlite(data):
    with closing(sqlite3.connect(data / "ludo.sqlite3")) as database:
        names = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        own = {name for (name,) in names} - {"sqlite_sequence", "django_migrations"}
        return {name: rows(database.execute(f"SELECT * FROM {name}")) for name in own}


def from_postgres(url):
    with psycopg.connect(url) as database:
        names = database.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
        own = {name for (name,) in names} - {"django_migrations"}
        return {name: rows(database.execute(f"SELECT * FROM {name}")) for name in own}


def rows(cursor):
    """As the database's own driver reads them, so that no code under test is trusted."""
    columns = [column[0] for column in cursor.description]
    found = (dict(zip(columns, map(as_in_sqlite, row), strict=True)) for row in cursor)
    return sorted(json.dumps(row, sort_keys=True) for row in found)


def as_in_sqlite(value):
    match value:
        case uuid.UUID():
            return value.hex
        case datetime():
            return str(value.astimezone(UTC).replace(tzinfo=None))
        case time():
            return str(value)
        case timedelta():
            return value // timedelta(microseconds=1)
        case bytes():
            return value.hex()
        case bool():
            return int(value)
        case str() if value.startswith(("{", "[")):
            return json.loads(value)
    return value


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A data folder with games in every state, on SQLite, and with awkward values."""
    data = tmp_path_factory.mktemp("source")
    ludo("restore", BACKUPS[0], data=data)
    with closing(sqlite3.connect(data / "ludo.sqlite3")) as database, database:
        database.execute("UPDATE games_seat SET bank_left = 259199000001")
        database.execute("UPDATE matchmaking_rating SET sigma = 25.0 / 3")
        database.execute("UPDATE accounts_account SET quiet_from = '22:00:00.000001'")
        database.execute("UPDATE accounts_account SET quiet_until = '07:00:00'")
        database.execute("UPDATE accounts_token SET created_at = '2026-01-02 03:04:05.000006'")
    (data / "vapid-key").write_text("A" * 42 + "E")
    return data


@pytest.fixture(scope="module")
def backup(source):
    ludo("backup", source / "backup", data=source)
    return source / "backup"


# What `ludo restore` does before it renews the dice.
READ = "from ludo.operations.backups import read; read(open({!r}, 'rb'))"


@pytest.fixture(scope="module")
def moved(backup, postgres, tmp_path_factory):
    data, url = tmp_path_factory.mktemp("moved"), postgres.new_database()
    ludo("shell", "-c", READ.format(str(backup)), data=data, DATABASE_URL=url)
    return data, url


def test_the_move_to_postgresql_changes_no_value_and_keeps_the_keys(source, backup, moved):
    data, url = moved
    before = from_sqlite(source)
    assert len(before["games_gamelogentry"]) > 50
    assert from_postgres(url) == before
    for key in ("secret-key", "vapid-key"):
        assert (data / key).read_text() == (source / key).read_text()
    assert {path.stat().st_mode & 0o777 for path in (backup, data / "secret-key")} == {0o600}


def test_a_backup_of_postgresql_goes_through_a_pipe_and_a_cut_one_leaves_no_rows(
    source, moved, tmp_path
):
    before = from_sqlite(new_sqlite(tmp_path / "ludo.sqlite3").parent)
    whole = ludo("backup", "-", data=moved[0], DATABASE_URL=moved[1])
    lines = gzip.decompress(whole).splitlines(keepends=True)
    for cut in (whole[:-20], gzip.compress(b"".join(lines[:-1]))):
        assert "not a whole backup" in ludo("restore", "-", data=tmp_path, input=cut, fails=True)
        assert from_sqlite(tmp_path) == before
    (tmp_path / "whole").write_bytes(whole)
    ludo("shell", "-c", READ.format(str(tmp_path / "whole")), data=tmp_path)
    assert from_sqlite(tmp_path) == from_sqlite(source)


# One process for many files, since each start takes seconds.
RESTORE_EACH = """
import pathlib
from django.core.management import CommandError, call_command
for file in sorted(pathlib.Path({!r}).glob("*.gz")):
    try:
        call_command("restore", file)
    except CommandError as error:
        print(repr(error))
"""


@pytest.mark.parametrize("on_postgres", [False, True], ids=["sqlite", "postgresql"])
def test_a_damaged_backup_is_named_and_leaves_no_rows(backup, on_postgres, postgres, tmp_path):
    url = postgres.new_database(migrated=True) if on_postgres else ""
    new_sqlite(tmp_path / "ludo.sqlite3")
    rows_now = partial(from_postgres, url) if url else partial(from_sqlite, tmp_path)
    before, lines = rows_now(), gzip.decompress(backup.read_bytes()).splitlines()
    at = next(n for n, line in enumerate(lines) if line.startswith(b'{"table":"games.seat"')) + 1
    row = dict(zip(json.loads(lines[at - 1])["fields"], json.loads(lines[at]), strict=True))
    cases = [
        (at, [*row.values()][:-1], f"line {at + 1}: a row has"),
        (at, ["x" * 2**24], f"line {at + 1} is too long"),
        (at, [*(row | {"id": {}}).values()], f"line {at + 1}"),
        (at, [*(row | {"game_id": str(uuid.uuid4())}).values()], "damaged"),
        (at, json.loads(lines[at + 1]), "damaged"),
        (at - 1, {"table": "games.nothing", "fields": []}, "games.nothing"),
        (0, {"format": "ludo-backup/1", "migrations": [[]], "keys": {}}, "not a file that"),
    ]
    for number, (index, damage, _) in enumerate(cases):
        damaged = b"\n".join([*lines[:index], json.dumps(damage).encode(), *lines[index + 1 :]])
        (tmp_path / f"{number}.gz").write_bytes(gzip.compress(damaged, 1))
    script = RESTORE_EACH.format(str(tmp_path))
    said = ludo("shell", "-v0", "-c", script, data=tmp_path, DATABASE_URL=url).decode()
    for line, (_, _, complaint) in zip(said.splitlines(), cases, strict=True):
        assert complaint in line
    assert rows_now() == before


def test_postgresqls_own_tools_copy_the_database(moved, postgres):
    url, copy = moved[1], postgres.new_database()
    dump = subprocess.check_output([Postgres.programs / "pg_dump", "--format=custom", url])
    restore = [Postgres.programs / "pg_restore", "--single-transaction", "--dbname", copy]
    subprocess.run(restore, input=dump, check=True)
    assert from_postgres(copy) == from_postgres(url)


def test_nothing_is_overwritten_and_a_backup_from_a_later_version_is_refused(source, backup):
    before = from_sqlite(source), backup.read_bytes()
    assert "has accounts" in ludo("restore", backup, data=source, fails=True)
    assert "exists already" in ludo("backup", backup, data=source, fails=True)
    head = {"format": "ludo-backup/1", "migrations": [["games", "9999_later"]], "keys": {}}
    later = gzip.compress(json.dumps(head).encode())
    assert "later version" in ludo("restore", "-", data=source, input=later, fails=True)
    assert (from_sqlite(source), backup.read_bytes()) == before


@pytest.mark.parametrize("on_postgres", [False, True], ids=["sqlite", "postgresql"])
@pytest.mark.parametrize("old", BACKUPS, ids=lambda path: path.name)
def test_an_old_backup_is_migrated_verifies_and_plays_on(old, on_postgres, request, tmp_path):
    where = (
        {"DATABASE_URL": request.getfixturevalue("postgres").new_database()} if on_postgres else {}
    )
    ludo("restore", old, data=tmp_path, **where)
    with Server(tmp_path, **where) as server, ThreadPoolExecutor() as meanwhile:
        players = sign_in(server)
        host, then = players[0], json.loads(old.with_suffix("").with_suffix(".json").read_text())
        games = [host.game(game) for game in then]
        statuses = {"waiting", "active", "finished", "expired", "cancelled"}
        assert {game["status"] for game in games} == statuses
        for game, was in zip(games, then, strict=True):
            renewed = not was["ended_at"]
            assert len(game["dice"]["renewals"]) == renewed
            was["version"] += renewed
            assert all(still(was[name], game[name]) for name in KEPT), (was, game)
            # However old the backup is, nobody has been charged for the time since.
            if game["waiting_for"]:
                left = datetime.fromisoformat(game["waiting_for"]["deadline"]) - datetime.now(UTC)
                assert left > timedelta(days=3)

        live = meanwhile.submit(ludo, "backup", "-", data=tmp_path, **where)
        active = [game for game in games if game["status"] == "active"]
        while not live.done() or active[0] in games:
            active = [move_on(game, players) for game in active]
        assert_is_of_one_moment(live.result())

        for game in games:
            for player in players if game["status"] == "active" else ():
                player.send("POST", f"/games/{game['id']}/resign")
            if game["status"] != "waiting":
                # A partner who is home cannot resign, and then a worker plays the game out.
                eventually(lambda game=game: host.game(game)["ended_at"])
                verify(host.get(f"/games/{game['id']}/record"))


def logs_of(server, games):
    host = sign_in(server)[0]
    return [(host.events(game), host.get(f"/games/{game['id']}/record")) for game in games]


@pytest.mark.parametrize("old", BACKUPS, ids=lambda path: path.name)
def test_old_games_are_archived_and_a_backup_carries_the_archives(old, postgres, tmp_path):
    then = json.loads(old.with_suffix("").with_suffix(".json").read_text())
    ended, data = [game for game in then if game["ended_at"]], tmp_path / "old"
    ludo("restore", old, data=data)
    with closing(sqlite3.connect(data / "ludo.sqlite3")) as database:
        log = "SELECT actions, events FROM games_gamelogentry WHERE game_id = ? ORDER BY version"
        before = [database.execute(log, [uuid.UUID(game["id"]).hex]).fetchall() for game in ended]
        with Server(data) as server:
            owed = "SELECT count(archive_at) FROM games_game"
            eventually(lambda: database.execute(owed).fetchall() == [(0,)])
            after = logs_of(server, ended)
    for entries, (events, record) in zip(before, after, strict=True):
        assert record["actions"] == [each for entry in entries for each in json.loads(entry[0])]
        assert events == [each for entry in entries for each in json.loads(entry[1])]

    archives = from_sqlite(data)["games_gamearchive"]
    assert len(archives) == len(ended)
    if old == BACKUPS[-1]:  # Once is enough, as each command takes seconds.
        url, there = postgres.new_database(migrated=True), ludo("backup", "-", data=data)
        ludo("restore", "-", data=tmp_path, input=there, DATABASE_URL=url)
        assert from_postgres(url)["games_gamearchive"] == archives
        back = ludo("backup", "-", data=tmp_path, DATABASE_URL=url)
        new_sqlite(tmp_path / "ludo.sqlite3")
        ludo("restore", "-", data=tmp_path, input=back)
        assert from_sqlite(tmp_path)["games_gamearchive"] == archives


def played_out(club):
    game = club.game(*club.members, rules={"preset": "loudoo"})
    for each in club.members:
        each.set_seat(game, autoplay="all")
    eventually(lambda: club.admin.game(game)["ended_at"])


def all_of(club):
    parts = "members", "messages", "seasons", "standings", "games", "channels"
    rows = [club.get(), *(row for part in parts for row in club.admin.all(f"{club.path}/{part}"))]
    return [row | {"revision": None} for row in rows]


def test_a_tournament_in_mid_round_and_a_group_are_restored_and_go_on(postgres, tmp_path):
    with Server(tmp_path / "old") as server:
        api = Api(server.url)
        cup = Cup(api, 3, table_size=2, rounds=2).start()
        before = cup.get(), cup.tables()

        club = Club(api, cup.players)
        club.remove(gone := club.members[-1])
        played_out(club)
        club.admin.post(f"{club.path}/seasons", {"name": "Winter"})
        club.say(club.admin, "Well played")
        chat = {"kind": "ntfy", "url": "https://chat.invalid/topic", "enabled": False}
        club.admin.post(f"{club.path}/channels", chat)
        revision, kept = club.get()["revision"], all_of(club)
        ludo("backup", tmp_path / "backup", data=tmp_path / "old")
    where = {"DATABASE_URL": postgres.new_database(migrated=True)}
    ludo("restore", tmp_path / "backup", data=tmp_path, **where)
    with Server(tmp_path, **where) as server:
        api.http.base_url = server.url
        assert (cup.get()["revision"] > before[0]["revision"], cup.tables()) == (True, before[1])
        cup.play_round(then=lambda: eventually(lambda: len(cup.games()) == 2))
        cup.play_round(then=lambda: eventually(lambda: cup.get()["winner"]))
        assert sum(row["points"] for row in cup.standings()) == 2 * (12 + 6)

        assert (club.get()["revision"] > revision, all_of(club)) == (True, kept)
        club.join(gone, "forbidden")
        played_out(club)
        assert sorted(club.points().values()) == sorted(club.points(season=1).values()) == [0, 12]


def test_a_game_that_ended_after_the_backup_is_live_again_with_dice_that_nobody_knows(tmp_path):
    with Server(tmp_path / "old") as server:
        host, friend = players = Api(server.url).people(2)
        game = some_moves(started(host, friend), players)
        ludo("backup", tmp_path / "backup", data=tmp_path / "old")
        cursor = host.get("/me/changes")["cursor"]
        ended = host.do(some_moves(game, players), "resign")
        cursor = host.get("/me/changes", after=cursor)["cursor"]

    new_sqlite(tmp_path / "ludo.sqlite3")
    said = ludo("restore", "-", data=tmp_path, input=(tmp_path / "backup").read_bytes())
    assert b"Tokens, passwords, bans and deleted accounts are as they were" in said
    with Server(tmp_path) as server:
        host.http.base_url = server.url
        [change] = host.get("/me/changes", after=cursor)["results"]
        restored, [renewal] = change["game"], change["game"]["dice"]["renewals"]
        assert (restored["status"], restored["position"]) == ("active", game["position"])
        assert restored["revision"] > ended["revision"]
        assert (renewal["secret"], restored["dice"]["secret"]) == (None, None)
        last = host.events(game)[-1]
        assert (last["type"], last["commitment"]) == ("dice_renewed", renewal["commitment"])
        friend.do(some_moves(some_moves(restored, players), players), "resign")
        record = host.get(f"/games/{game['id']}/record")

    verify(record)
    assert record["dice"]["secret"] == ended["dice"]["secret"]
    with pytest.raises(BadRecord, match="the secret gives"):
        verify(record | {"dice": ended["dice"]})


def tables_of(backup):
    tables, table = {}, None
    for line in map(json.loads, gzip.decompress(backup).splitlines()):
        if isinstance(line, list):
            tables[table["table"]].append(dict(zip(table["fields"], line, strict=True)))
        elif "table" in line:
            table, tables[line["table"]] = line, []
    return tables


def test_the_rows_of_tables_that_were_renamed_or_moved_are_kept(backup):
    then, now = tables_of(BACKUPS[0].read_bytes()), tables_of(backup.read_bytes())
    moved = {
        "accounts.channel": "notices.channel",
        "accounts.shun": "accounts.block",
        "games.notice": "notices.notice",
        "games.rating": "matchmaking.rating",
        "games.ticket": "matchmaking.ticket",
    }
    # The restore renews the dice, which may owe a notice of its own.
    latest = max(row["created_at"] for row in then["games.notice"])
    now["notices.notice"] = [row for row in now["notices.notice"] if row["created_at"] <= latest]
    for old, new in moved.items():
        assert [row["id"] for row in now[new]] == [row["id"] for row in then[old]] != []
    [channel] = now["notices.channel"]
    assert [(row["subject_id"], row["owner_id"]) for row in now["notices.notice"]] == [
        (row["game_id"], channel["account_id"]) for row in then["games.notice"]
    ]
    types = {f"{row['app_label']}.{row['model']}" for row in now["contenttypes.contenttype"]}
    assert types >= set(moved.values())
    assert not types & set(moved)


def test_the_first_releases_channels_get_the_later_notices_and_its_talk_is_read(source):
    with closing(sqlite3.connect(source / "ludo.sqlite3")) as database:
        [[types]] = database.execute("SELECT types FROM notices_channel")
        marks = database.execute("SELECT read_through, unread FROM games_seat").fetchall()
    assert set(json.loads(types)) == set(names()) - {"declined"}  # It had all but this.
    assert (marks.count((1, 0)), set(marks)) == (4, {(0, 0), (1, 0)})


def test_the_first_releases_declines_get_codes_and_its_names_can_be_searched(tmp_path):
    declines = {
        "The invitation was declined.": ("declined", {}),
        "The bot does not play the preset casual.": ("bot_preset", {"preset": "casual"}),
        "The bot does not play house rules.": ("bot_house_rules", {}),
        "The bot plays only turns of 5 to 60 seconds.": (
            "bot_turn_seconds",
            {"min_seconds": 5, "max_seconds": 60},
        ),
        "The bot is busy: it plays at most 0 games at once.": ("bot_busy", {"max_games": 0}),
    }
    # The sample has none of these, so they are written into it in that release's words.
    written = {"decline_reason": iter(declines), "display_name": iter(["Zoë  ÅBERG"])}
    lines = list(map(json.loads, gzip.decompress(BACKUPS[0].read_bytes()).splitlines()))
    for line in lines:
        if isinstance(line, dict):
            fields = line.get("fields", [])
            continue
        for name in written.keys() & fields:
            line[fields.index(name)] = next(written[name], "")
    (tmp_path / "old").write_bytes(gzip.compress("\n".join(map(json.dumps, lines)).encode()))

    ludo("restore", tmp_path / "old", data=tmp_path)
    with closing(sqlite3.connect(tmp_path / "ludo.sqlite3")) as database:
        seats = "SELECT decline_reason, decline_code, decline_params FROM games_seat"
        coded = {said: (code, json.loads(values)) for said, code, values in database.execute(seats)}
        names = {word for (word,) in database.execute("SELECT word FROM accounts_searchword")}
    assert coded == declines | {"": ("", {})}
    assert names >= {b"zoe", b"aberg", b"host", b"robot"}


def test_the_first_releases_games_show_every_option_and_its_bots_meet_no_new_one(source, tmp_path):
    shutil.copytree(source, tmp_path, dirs_exist_ok=True)
    with Server(tmp_path) as server:
        host = sign_in(server)[0]
        assert all(game["rules"].items() >= LATER_OPTIONS.items() for game in host.all("/games"))
        robot = Caller(host.http, **host.post("/bots/robot/token"))

        def refusal(**rules):
            return seat(host.create(robot, rules=rules), "yellow").get("decline_reason")

        assert refusal(preset="casual", dice=2) is None
        assert refusal(preset="quick") == "The bot does not play the preset quick."
        assert refusal(start_out=1) == "The bot does not play the house rule start_out."
        robot.post("/queue", {"preset": "quick"}, "invalid_request")
        # This is what its program may say each time that it starts.
        robot.patch("/bots/robot", {"accepts": {"house_rules": True, "max_games": 50}})
        assert refusal(must_capture=True)

        accepts = {"presets": ["standard", "quick"], "options": ["start_out"]}
        robot.patch("/bots/robot", {"accepts": accepts})
        assert refusal(preset="quick") is refusal(start_out=1) is None


def still(was, now):
    """Equal, but for fields that have been added since."""
    if isinstance(was, dict):
        return all(still(value, now[name]) for name, value in was.items())
    return was == now


def move_on(game, players):
    return awaited(game, players).act(game)["game"] if game["waiting_for"] else game


def assert_is_of_one_moment(backup):
    tables = tables_of(backup)
    for game in tables["games.game"]:
        log = [move for move in tables["games.gamelogentry"] if move["game_id"] == game["id"]]
        packed = [
            row["packed"] for row in tables["games.gamearchive"] if row["game_id"] == game["id"]
        ]
        archived = [entry for each in packed for entry in unpack(b64decode(each), 0, 2**31)]
        events = [*(move["events"] for move in log), *(entry.events for entry in archived)]
        assert sum(map(len, events)) == game["version"]
