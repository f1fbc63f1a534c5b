"""What a finished four-player `standard` game takes in PostgreSQL, as rows and as an archive.

    python -m benchmarks.storage

Random players post every choice of a few games, which are then copied. One `ludo serve` archives
them all as a backlog, while two others play on. Sizes include indexes and TOAST.
"""

import argparse
import asyncio
import time
from statistics import median

import uvloop

from benchmarks import crowd
from benchmarks.players import Line, Party
from benchmarks.stage import cpu_seconds, machine, one, p99, service, sql
from tests.support.processes import Postgres

PLAYED = 5
TABLES = [*crowd.TABLES, "games_gamearchive"]
OWED = "SELECT count(*) FROM games_game WHERE archive_at <= now()"


async def play(server):
    """Returns the last game, with a player's token."""
    party = await Party(server, 4).sign_up()
    for _ in range(PLAYED):
        await party.new_game()
        while party.game["status"] == "active":
            await party.act()
    return party.game["id"], party.tokens["red"]


def print_sizes(name, database):
    sql(database, "VACUUM FULL")
    games = one(database, "SELECT count(*) FROM games_game")
    sizes = {each: one(database, "SELECT pg_total_relation_size(%s)", each) for each in TABLES}
    each = ", ".join(f"{table[6:]} {size / games / 1000:.1f}" for table, size in sizes.items())
    print(f"{name}: {sum(sizes.values()) / games / 1000:.1f} KB a game ({each})")


async def print_reads(server, game_id, token):
    line, times = Line(server), []
    for path in ("events?after=700&limit=10", "events?after=500", "record"):
        seconds = []
        for _ in range(30):
            began = time.perf_counter()
            await line.call(token, "GET", f"/games/{game_id}/{path}")
            seconds.append(time.perf_counter() - began)
        times.append(f"{path} {1000 * median(seconds):.1f} ms")
    print(f"  GET {', '.join(times)}")


async def drain(server, postgres):
    party = await Party(server).sign_up()

    async def move():
        await asyncio.sleep(0.03)
        return 1000 * await party.act()

    def cpu():
        return cpu_seconds(server) + cpu_seconds(postgres)

    began, cpu_before = time.perf_counter(), cpu()
    calm = [await move() for _ in range(100)]
    cpu_of_play = (cpu() - cpu_before) / (time.perf_counter() - began)
    sql(server.database, "UPDATE games_game SET archive_at = now() WHERE ended_at IS NOT NULL")
    games, began, cpu_before, busy = one(server.database, OWED), time.perf_counter(), cpu(), []
    while one(server.database, OWED):
        busy += [await move() for _ in range(20)]
    seconds = time.perf_counter() - began
    spent = cpu() - cpu_before - cpu_of_play * seconds
    print(
        f"Archiving: {games / seconds:.0f} a second, {1000 * spent / games:.0f} ms of CPU each\n"
        f"  a move meanwhile: median {median(busy):.1f} ms, p99 {p99(busy):.1f} ms "
        f"(before: {median(calm):.1f} and {p99(calm):.1f})"
    )
    return party.game["creator_id"]


def forget_games_of(database, creator):
    theirs = f"SELECT id FROM games_game WHERE creator_id = '{creator}'"
    for table in TABLES[1:]:
        sql(database, f"DELETE FROM {table} WHERE game_id IN ({theirs})")
    sql(database, f"DELETE FROM games_game WHERE id IN ({theirs})")


def print_reuse(database):
    """Writes as many entries as were archived, after what autovacuum does by itself."""
    size = "SELECT pg_total_relation_size('games_gamelogentry') / 1e6"
    sql(database, "VACUUM games_gamelogentry")
    emptied = one(database, size)
    sql(
        database,
        """INSERT INTO games_gamelogentry (game_id, version, color, posted, actions, events)
        SELECT game_id, version, color, posted, actions, events FROM saved ORDER BY id""",
    )
    print(f"The log's table: {emptied:.0f} MB emptied, {one(database, size):.0f} MB filled again")
    sql(database, "TRUNCATE games_gamelogentry")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    copies = parser.parse_args().games // PLAYED
    with Postgres(durable=True) as postgres:
        print(machine(postgres))
        database = postgres.new_database()
        with service(database, redis=True) as server:  # With no worker, nothing is archived.
            game = uvloop.run(play(server))
        sql(database, "UPDATE games_game SET archive_at = NULL")
        crowd.multiply_games(database, crowd.TABLES, copies)
        sql(database, "CREATE UNLOGGED TABLE saved AS TABLE games_gamelogentry")
        print_sizes("As rows", database)
        with service(database) as server:
            uvloop.run(print_reads(server, *game))
            bystander = uvloop.run(drain(server, postgres))
            uvloop.run(print_reads(server, *game))
        forget_games_of(database, bystander)
        print_reuse(database)
        print_sizes("As archives", database)


if __name__ == "__main__":
    main()
