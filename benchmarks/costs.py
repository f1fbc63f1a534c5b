"""What each thing that a player does costs in CPU time and disk, and so a million a day.

    python -m benchmarks.costs

One web process, one worker, beat, Redis and PostgreSQL; eight clients at once.
"""

import argparse
import asyncio
from functools import partial
from statistics import mean

import uvloop

from benchmarks.players import Party
from benchmarks.receiver import Receiver
from benchmarks.stage import archive_now, cpu_seconds, machine, one, service, sql
from games import packing
from tests.support.processes import Postgres

CLIENTS = 8
LOGIN = {"password": "four tokens home"}
WAL = "SELECT (pg_current_wal_lsn() - '0/0')::bigint"

# The assumptions of the estimate, for a million daily players.
PLAYERS, PEAK = 1_000_000, 3  # The busiest hour has three times the average.
MOVES, TURN_LISTS, GAME_LISTS, SIGN_INS = 30, 20, 5, 1 / 30  # For each player, each day.
WAITERS, WAIT = 50_000, 50  # At the peak.


async def price(server, postgres, name, clients, times):
    """Calls each client so many times, and prints the cost of one call."""

    def meters():
        web, *others = map(cpu_seconds, server.parts.values())
        cpu = [1000 * seconds for seconds in (web, sum(others), cpu_seconds(postgres))]
        return [*cpu, one(server.database, WAL) / 1000]

    async def repeat(client, count):
        for _ in range(count):
            await client()

    await asyncio.gather(*(repeat(client, 1 + times // 20) for client in clients))
    before, calls = meters(), times * len(clients)
    await asyncio.gather(*(repeat(client, times) for client in clients))
    spent = [(now - then) / calls for now, then in zip(meters(), before, strict=True)]
    print(f"{name:36}" + "".join(f"{each:12.2f}" for each in spent))
    return spent


def getting(parties, path):
    return [partial(each.line.call, each.tokens["red"], "GET", path) for each in parties]


async def notified(party, **receiving):
    """A client whose every move is followed by the webhook for the next turn."""
    receiver = await Receiver(**receiving).start()
    await party.new_game()
    for token in party.tokens.values():
        await receiver.register(party.line, token)
    await receiver.calls.get()

    async def move():
        await party.act()
        if party.game["status"] != "active":
            await party.new_game()
        await asyncio.wait_for(receiver.calls.get(), 60)

    return move


async def signing_in(party, name):
    await party.line.call("", "POST", "/accounts", {"username": name, **LOGIN})
    return partial(party.line.call, "", "POST", "/tokens", {"login": name, **LOGIN})


def moves_per_game(database):
    archive_now(database)
    archives = sql(database, "SELECT packed FROM games_gamearchive")
    logs = (packing.unpack(packed, 0, 2**31) for (packed,) in archives)
    return round(mean(sum(entry.posted != "" for entry in log) for log in logs))


def print_disk(database, length):
    def row(table):
        return one(database, f"SELECT pg_total_relation_size('{table}') / count(*) FROM {table}")

    sql(database, "VACUUM FULL")
    move, notice = row("games_gamelogentry"), row("notices_notice")
    game = row("games_game") + 2 * (row("games_seat") + row("games_change"))
    game += row("games_gamearchive")
    print(f"Bytes with indexes: {game:,} an archived game, {notice:,} a notice.")
    print(f"Until its game is archived, a move takes {move:,}.")
    print(f"A game of two random players takes {length} posted moves.")
    kept, pruned = (PLAYERS * MOVES * size / 1e9 for size in (game / length, notice))
    print(f"A day adds {kept:.0f} GB of games and {pruned:.0f} GB of notices.")


def print_peak(demands):
    """Each demand is a name, how many a second, and the cost of one."""
    print(f"{'At the peak':28}{'a second':>8}{'cores: web':>12}{'others':>12}{'database':>12}")
    for name, rate, cost in demands:
        print(f"{name:28}{rate:8.0f}" + "".join(f"{rate * ms / 1000:12.1f}" for ms in cost[:3]))


async def measure(server, postgres, times):
    async def parties():
        return [await Party(server).sign_up() for _ in range(CLIENTS)]

    cost, players = partial(price, server, postgres), await parties()
    print(f"{'':36}{'web ms':>12}{'others ms':>12}{'database ms':>12}{'WAL KB':>12}")
    empty = await cost("/me/turns, empty", getting(players, "/me/turns"), 5 * times)
    await cost("a move", [each.act for each in players], 10 * times)
    length = moves_per_game(server.database)
    told = await cost("a move and its webhook", [await notified(p) for p in await parties()], times)
    closing = [await notified(each, keep_alive=False) for each in await parties()]
    await cost("the same, on a new connection", closing, times)
    new = await cost("creating and joining a game", [p.new_game for p in await parties()], times)
    players = await parties()
    for each in players * 10:
        await each.new_game()
    turns = await cost("/me/turns, about 5 games", getting(players, "/me/turns"), times)
    games = await cost("the game list, 10 games", getting(players, "/games"), times)
    logins = [await signing_in(each, f"player{n}") for n, each in enumerate(players[:2])]
    login = await cost("signing in with a password", logins, times // 10)
    daily = PEAK * PLAYERS / 86400
    print_peak(
        [
            ("moves, each with a notice", daily * MOVES, told),
            ("lists of turns", daily * TURN_LISTS, turns),
            ("lists of games", daily * GAME_LISTS, games),
            ("renewed waits", WAITERS / WAIT, empty),
            ("new games", daily * MOVES / length, new),
            ("sign-ins", daily * SIGN_INS, login),
        ]
    )
    return length


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--times", type=int, default=100)
    times = parser.parse_args().times
    with Postgres(durable=True) as postgres:
        print(machine(postgres))
        with service(postgres.new_database(), redis=True, workers=1) as server:
            length = uvloop.run(measure(server, postgres, times))
        print_disk(server.database, length)


if __name__ == "__main__":
    main()
