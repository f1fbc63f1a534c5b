"""Fills a database with copies of two games that were really played: one ended, one under way."""

from contextlib import contextmanager
from hashlib import md5
from uuid import UUID

import psycopg
import uvloop

from benchmarks.players import Party
from benchmarks.stage import service, sql

GAMES_PER_ACCOUNT = 40
TABLES = ["games_game", "games_seat", "games_gamelogentry", "games_change"]
ENTRIES_OF_ACTIVE, ENTRIES_OF_ENDED = 10, 1  # Of each log, only the end is copied.


def token(number):
    return f"ludo_crowd{number}"


def game_id(number):
    return UUID(md5(b"game%d" % number, usedforsecurity=False).hexdigest())


def accounts_for(games):
    return 2 * games // GAMES_PER_ACCOUNT


async def _play_originals(server):
    party = await Party(server).sign_up()
    await party.new_game()
    while party.game["status"] == "active":
        await party.act()
    ended = party.game["id"]
    for _ in range(30):
        await party.act()
    while party.game["waiting_for"]["color"] != "red":
        await party.act()
    party.line.close()
    return ended, party.game["id"], party.game["creator_id"]


def _copy(connection, table, originals, numbers, **changes):
    """A copy of each original row `t` for each `n` in `numbers`, with these SQL changes."""
    described = connection.execute(f"SELECT * FROM {table} LIMIT 0").description
    columns = {column.name: f't."{column.name}"' for column in described if column.name != "id"}
    columns |= changes
    connection.execute(
        f"""WITH t AS MATERIALIZED (SELECT * FROM {table} WHERE {originals})
        INSERT INTO {table} ("{'", "'.join(columns)}")
        SELECT {", ".join(columns.values())}
        FROM generate_series({numbers.start}, {numbers.stop - 1}) n,
        LATERAL (SELECT * FROM t WHERE n IS NOT NULL OFFSET 0) t"""
    )


def _copy_accounts(connection, original, numbers):
    account, hashed = "md5('account' || n)::uuid", f"sha256(('{token('')}' || n)::bytea)"
    where = f"id = '{original}'"
    _copy(connection, "accounts_account", where, numbers, id=account, username="'crowd' || n")
    changes = {"id": account, "account_id": account, "digest": f"encode({hashed}, 'hex')"}
    # A token that has lain unused costs its first request a write.
    changes["last_used_at"] = "now() + interval '1 year'"
    _copy(connection, "accounts_token", f"account_{where}", numbers, **changes)


def _copy_games(connection, original, red, numbers, accounts, entries):
    def account(column):
        number = f"(n + (t.{column} <> '{red}')::int) % {accounts}"
        return f"md5('account' || {number})::uuid"

    game, its = "md5('game' || n)::uuid", f"game_id = '{original}'"
    changes = {name: account(name) for name in ("creator_id", "waiting_on_id")}
    changes |= {name: f"t.{name} + n * interval '1 s'" for name in ("deadline", "due_at")}
    changes["created_at"] = f"t.created_at - ({numbers.stop} - n) * interval '1 s'"
    _copy(connection, "games_game", f"id = '{original}'", numbers, id=game, **changes)
    for table in ("games_seat", "games_change"):
        _copy(connection, table, its, numbers, game_id=game, account_id=account("account_id"))
    last = f"{its} ORDER BY version DESC LIMIT {entries}"
    _copy(connection, "games_gamelogentry", last, numbers, game_id=game)


@contextmanager
def _indexing_afterwards(connection):
    indexes = connection.execute(
        """SELECT indexname, indexdef FROM pg_indexes
        WHERE tablename = ANY(%s) AND indexname NOT IN (SELECT conname FROM pg_constraint)""",
        [TABLES],
    ).fetchall()
    for name, _ in indexes:
        connection.execute(f'DROP INDEX "{name}"')
    yield
    for _, definition in indexes:
        connection.execute(definition)


def fill(database, accounts, games=0, active=0):
    """Accounts 0, 1, 2 and so on, whose games lie scattered. The newest games are active."""
    with service(database) as server:
        ended, under_way, red = uvloop.run(_play_originals(server))
    with psycopg.connect(database, autocommit=True) as connection:
        connection.execute("SET session_replication_role = replica")  # No foreign key checks.
        connection.execute("SET maintenance_work_mem = '256MB'")
        connection.execute("UPDATE games_game SET archive_at = NULL")  # Or all would be a backlog.
        _copy_accounts(connection, red, range(accounts))
        with _indexing_afterwards(connection):
            old, new = range(games - active), range(games - active, games)
            _copy_games(connection, ended, red, old, accounts, ENTRIES_OF_ENDED)
            _copy_games(connection, under_way, red, new, accounts, ENTRIES_OF_ACTIVE)
        # Or the service would take the time until its next start for an outage.
        connection.execute("DELETE FROM games_heartbeat")
        connection.execute("VACUUM ANALYZE")
        connection.execute("CHECKPOINT")


def multiply_games(database, tables, times):
    """Copies every game's rows in these tables, until it is there so many times."""
    with psycopg.connect(database) as connection:
        for table in tables:
            key = "id" if table == "games_game" else "game_id"
            copy = {key: f"md5(t.{key}::text || n)::uuid"}
            _copy(connection, table, "true", range(1, times), **copy)


def run_out_clocks(database, numbers):
    """Makes the deadlines of these games pass now."""
    statement = """UPDATE games_game
        SET clock_started = now() - interval '4 days', deadline = now(), due_at = now()
        WHERE status = 'active'
        AND id = ANY(ARRAY(SELECT md5('game' || n)::uuid FROM unnest(%s::int[]) n))"""
    sql(database, statement, list(numbers))
