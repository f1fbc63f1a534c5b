"""Committed moves a second, in 16 games at once: the service beside boardgame.io.

    npm ci --prefix benchmarks/peer
    python -m benchmarks.moves

The contenders take turns on one PostgreSQL server, and their moves are counted in the database.
"""

import argparse
import asyncio
import os
import time
from contextlib import ExitStack, contextmanager
from functools import partial
from statistics import median
from typing import NamedTuple

import aiohttp
import uvloop

from benchmarks.players import FollowingParty, NotifiedParty, Party
from benchmarks.race import Peer, Race
from benchmarks.receiver import TurnReceiver
from benchmarks.stage import cpu_seconds, machine, one, p99, service
from tests.support.processes import Postgres

GAMES = 16


class Row(NamedTuple):
    server: object
    way: str  # How a player learns of their turn: by the move's "answer", "following" or "webhook".

    @property
    def peers_way(self):
        return "following" if self.way == "following" else "answer"


def committed(server):
    """Ours are counted by the log's last id, since an ended game's entries are soon archived."""
    if isinstance(server, Peer):
        return server.committed()
    ids = one(server.database, "SELECT pg_get_serial_sequence('games_gamelogentry', 'id')")
    entries = one(server.database, f"SELECT last_value FROM {ids}")
    return entries - one(server.database, "SELECT count(*) FROM games_game")  # Each has one join.


def notices(server, which):
    rows = f"SELECT count(*) FROM notices_notice WHERE {which}"
    return 0 if isinstance(server, Peer) else one(server.database, rows)


async def seat_players(row, http, receiver, moves):
    server = row.server
    if isinstance(server, Peer):
        return [
            await Race().start(http, server, moves, row.way == "following") for _ in range(GAMES)
        ]
    new = {
        "answer": Party,
        "following": FollowingParty,
        "webhook": partial(NotifiedParty, receiver=receiver),
    }[row.way]
    parties = [await new(server).sign_up() for _ in range(GAMES)]
    for party in parties:
        await party.new_game()
    return parties


async def play_round(row, postgres, receiver, moves):
    """Ludo games that end are replaced, in the measured time; a race lasts the whole round."""
    server = row.server

    async def play(table):
        return [await table.act() for _ in range(moves)]

    def cpu():
        return sum(map(cpu_seconds, server.parts.values())), cpu_seconds(postgres)

    async with aiohttp.ClientSession() as http:
        tables = await seat_players(row, http, receiver, moves)
        total = GAMES * moves
        goal, cpu_before, started = committed(server) + total, cpu(), time.perf_counter()
        waits = [wait for each in await asyncio.gather(*map(play, tables)) for wait in each]
        # The peer answers before it stores, and a notice is recorded after it has arrived.
        while committed(server) != goal or notices(server, "due_at IS NOT NULL"):
            await asyncio.sleep(0.01)
            assert time.perf_counter() - started < 600, "Moves were answered but not stored."
        seconds = time.perf_counter() - started
        spent = [(now - before) / total for now, before in zip(cpu(), cpu_before, strict=True)]
    assert not notices(server, "status <> 'delivered'"), "A notice was not sent."
    for table in () if isinstance(server, Peer) else tables:
        table.close()
    return [total / seconds, *(1000 * each for each in (*spent, median(waits), p99(waits)))]


async def compare(rows, postgres, rounds, moves):
    results, receiver = {name: [] for name in rows}, await TurnReceiver().start()
    for row in rows.values():
        await play_round(row, postgres, receiver, 30)  # To warm up.
    for _ in range(rounds):
        for name, row in rows.items():
            results[name].append(await play_round(row, postgres, receiver, moves))
    theirs = {
        row.way: median(result[0] for result in results[name])
        for name, row in rows.items()
        if isinstance(row.server, Peer)
    }
    print(f"{'':26} moves/s  ratio  CPU ms: service  database  wait ms: median    p99  rounds")
    for name, measured in results.items():
        rate, own, database, usual, worst = map(median, zip(*measured, strict=True))
        print(
            f"{name:26}{rate:8.0f}{rate / theirs[rows[name].peers_way]:7.2f}{own:17.2f}"
            f"{database:10.2f}{usual:17.0f}{worst:7.0f} ",
            *(f"{result[0]:.0f}" for result in measured),
        )


@contextmanager
def on_one_core():
    """What is started meanwhile stays there, as under `taskset`."""
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {max(cores)})
    yield
    os.sched_setaffinity(0, cores)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--moves", type=int, default=300, help="in a round, at each table")
    options = parser.parse_args()
    with ExitStack() as stack:
        start = stack.enter_context
        postgres = start(Postgres(durable=True))
        print(machine(postgres))
        peer, alone = start(Peer(postgres.new_database())), start(service(postgres.new_database()))
        with_redis = start(service(postgres.new_database(), redis=True, workers=1))
        with on_one_core():
            pinned = start(service(postgres.new_database()))
        ours = {"one process": alone, "one core": pinned, "Redis": with_redis}
        rows = {
            f"{name}, {way}": Row(server, way)
            for way in ("following", "answer", "webhook")
            for name, server in ({"boardgame.io": peer} | ours).items()
            if server is not peer or way != "webhook"
        }
        uvloop.run(compare(rows, postgres, options.rounds, options.moves))


if __name__ == "__main__":
    main()
