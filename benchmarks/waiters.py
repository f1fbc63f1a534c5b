"""10,000 idle long polls in one web process: what they take, and how soon a move gets through.

    python -m benchmarks.waiters

Each waiter is an account that holds /me/turns for 50 s and then asks again, as a client does. They
arrive evenly, so the timed moves compete with 200 renewals a second. News travels by Redis.
"""

import argparse
import asyncio
import resource
import time
from statistics import median

import psutil
import uvloop

from benchmarks import crowd
from benchmarks.players import Line, Party
from benchmarks.stage import cpu_seconds, machine, one, p99, resident_bytes, service
from tests.support.processes import Postgres

WAIT, FEW = 50, 100
PAUSE = 0.02  # Before a timed move, so that its waiter is being held by then.
CONNECTIONS = """SELECT count(*) - 1 FROM pg_stat_activity
    WHERE datname = current_database() AND backend_type = 'client backend'"""


async def idle(server, number, delay):
    await asyncio.sleep(delay)
    line = Line(server)
    try:
        while True:
            asked = time.perf_counter()
            await line.call(crowd.token(number), "GET", f"/me/turns?wait={WAIT}")
            assert time.perf_counter() - asked > WAIT - 1, "A waiter was not held."
    finally:
        line.close()


async def lone_moves(party, samples):
    async def move():
        await asyncio.sleep(PAUSE)
        return await party.act()

    return [await move() for _ in range(samples)]


async def deliveries(server, party, route, samples):
    """Seconds from the sending of a move until the other player, who waits, has it."""

    async def hear(token, path):
        answer = await line.call(token, "GET", path)
        return answer["results"], time.perf_counter()

    line, found = Line(server), []
    while len(found) < samples:
        if party.game["status"] != "active":
            await party.new_game()
        game, mover = party.game, party.game["waiting_for"]["color"]
        token = party.tokens[next(color for color in party.colors if color != mover)]
        path = f"{route.format(**game)}wait={WAIT}"
        heard = asyncio.create_task(hear(token, path))
        await asyncio.sleep(PAUSE)
        await party.act()
        # The same player may be asked again, and then the other has no turn to hear of.
        while "turns" in route and (party.game["waiting_for"] or {}).get("color") == mover:
            await asyncio.sleep(PAUSE)
            await party.act()
        if party.game["status"] == "active":
            results, at = await heard
            assert results
            found.append(at - party.sent_at)
        else:
            heard.cancel()
            line.close()
    line.close()
    return found


async def warm_up(server):
    """Sixteen games at once, which start every thread that the pool may have."""

    async def play():
        party = await Party(server).sign_up()
        for _ in range(10):
            await party.act()
        party.line.close()

    await asyncio.gather(*(play() for _ in range(16)))


def footprint(server, waiters):
    threads = psutil.Process(server.child.pid).num_threads()
    memory, connections = resident_bytes(server), one(server.database, CONNECTIONS)
    print(
        f"{waiters:,} waiters: {memory / 1e6:.0f} MB, {threads} threads, {connections} connections"
    )
    return memory


def report(name, seconds, alone):
    usual, worst = median(seconds), p99(seconds)
    print(
        f"  {name:24}median {1000 * usual:.1f} ms, p99 {1000 * worst:.1f} ms, which is "
        f"{worst / p99(alone):.1f} times the idle p99 and {worst / median(alone):.1f} its median"
    )


async def cores_busy(*processes, seconds=5):
    before = [cpu_seconds(each) for each in processes]
    await asyncio.sleep(seconds)
    return [(cpu_seconds(p) - then) / seconds for p, then in zip(processes, before, strict=True)]


async def measure(server, postgres, count, samples):
    await warm_up(server)
    party = await Party(server).sign_up()
    await party.new_game()
    alone = await lone_moves(party, samples)
    report("idle move, no waiters", alone, alone)
    async with asyncio.TaskGroup() as group:
        waiters = [group.create_task(idle(server, n, n * WAIT / count)) for n in range(FEW)]
        await asyncio.sleep(FEW * WAIT / count + 0.5)
        with_few = footprint(server, FEW)
        waiters += [group.create_task(idle(server, n, n * WAIT / count)) for n in range(FEW, count)]
        await asyncio.sleep(WAIT + 1)

        own, database = await cores_busy(server, postgres)
        print(f"  {(footprint(server, count) - with_few) / (count - FEW) / 1000:.1f} KB each")
        print(f"  renewals take {own:.0%} of a core, and {database:.0%} in PostgreSQL")
        report("a move's own answer", await lone_moves(party, samples), alone)
        for route in ("/games/{id}/events?after={version}&", "/me/turns?"):
            name = route.partition("?")[0]
            report(f"to {name}", await deliveries(server, party, route, samples), alone)
        for waiter in waiters:
            waiter.cancel()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--waiters", type=int, default=10_000)
    parser.add_argument("--samples", type=int, default=500)
    options = parser.parse_args()
    resource.setrlimit(
        resource.RLIMIT_NOFILE,
        (options.waiters + 1000, resource.getrlimit(resource.RLIMIT_NOFILE)[1]),
    )
    with Postgres(durable=True) as postgres:
        print(machine(postgres))
        database = postgres.new_database()
        crowd.fill(database, options.waiters)
        with service(database, redis=True) as server:
            uvloop.run(measure(server, postgres, options.waiters, options.samples))


if __name__ == "__main__":
    main()
