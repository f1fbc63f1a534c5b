"""What following costs: a follower, a move that has followers, and 10,000 streams that are idle.

    python -m benchmarks.streams

Half of the idle streams are of a game and half of a player's feed. All are compressed, and their
news travels by Redis.
"""

import argparse
import asyncio
import time
from statistics import median

import uvloop

from benchmarks import crowd
from benchmarks.players import Follower, FollowingParty, Party
from benchmarks.stage import cpu_seconds, machine, service
from benchmarks.waiters import FEW, cores_busy, footprint, lone_moves, report, warm_up
from ludo.service.config.open_files import allow_many_files
from tests.support.processes import Postgres

TABLES, ROUNDS = 8, 5


async def whole_games(server, count=5):
    party, moves, read = await FollowingParty(server, 4).sign_up(), 0, 0
    for _ in range(count):
        await party.new_game()
        while party.game["status"] == "active":
            await party.act()
            moves += 1
        read += party.followers[0].bytes_read
    party.close()
    print(f"A follower reads {read / count / 1000:.0f} KB a game, or {read / moves:.0f} B a move.")


class ThreeFollow(FollowingParty):
    async def new_game(self):
        await super().new_game()
        self.followers.pop().close()


async def cost_of_a_move(server, kind, moves=100):
    async def play(party):
        for _ in range(moves):
            await party.act()

    parties = [await kind(server, 4).sign_up() for _ in range(TABLES)]
    for party in parties:
        await party.new_game()
    before = sum(map(cpu_seconds, server.parts.values()))
    await asyncio.gather(*map(play, parties))
    spent = sum(map(cpu_seconds, server.parts.values())) - before
    for party in parties:
        party.close()
    return 1000 * spent / (TABLES * moves)


async def compare_costs(name, server):
    await warm_up(server)
    rounds = [
        [await cost_of_a_move(server, k) for k in (Party, ThreeFollow)] for _ in range(ROUNDS)
    ]
    none, three = map(median, zip(*rounds, strict=True))
    print(
        f"{name}: a move takes {none:.2f} ms, {three:.2f} with three followers: {three / none:.2f}"
    )


async def idle(server, number):
    path = "/me/stream" if number % 2 else f"/games/{crowd.game_id(number)}/stream"
    follower = await Follower(server).open(crowd.token(number), path)
    await follower.next()
    return follower


async def deliveries(server, samples):
    """Seconds from the sending of a move until both players' streams have it."""
    party = await FollowingParty(server).sign_up()
    await party.new_game()
    found = await lone_moves(party, samples)
    party.close()
    return found


async def beside_idle_streams(server, postgres, count, samples):
    await warm_up(server)
    alone = await deliveries(server, samples)
    report("to the opponent, idle", alone, alone)
    followers = [await idle(server, number) for number in range(FEW)]
    with_few, began = footprint(server, FEW), time.perf_counter()
    followers += [await idle(server, number) for number in range(FEW, count)]
    print(f"  opened at {count / (time.perf_counter() - began):.0f} a second")
    own, database = await cores_busy(server, postgres, seconds=50)
    print(f"  {(footprint(server, count) - with_few) / (count - FEW) / 1000:.1f} KB each")
    print(f"  they take {own:.1%} of a core, and {database:.1%} in PostgreSQL")
    report("to the opponent", await deliveries(server, samples), alone)
    assert not any(each.reader.at_eof() for each in followers), "A stream has ended."


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--streams", type=int, default=10_000)
    parser.add_argument("--samples", type=int, default=1000)
    options = parser.parse_args()
    allow_many_files()
    with Postgres(durable=True) as postgres:
        print(machine(postgres))
        with service(postgres.new_database()) as server:
            uvloop.run(whole_games(server))
            uvloop.run(compare_costs("One process", server))
        database = postgres.new_database()
        crowd.fill(database, options.streams, options.streams, active=options.streams)
        with service(database, redis=True) as server:
            uvloop.run(compare_costs("With Redis", server))
            uvloop.run(beside_idle_streams(server, postgres, options.streams, options.samples))


if __name__ == "__main__":
    main()
