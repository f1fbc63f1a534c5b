"""What a service costs while nobody plays: its share of a core, and what it writes in a day.

    python -m benchmarks.idle

Each has 20 games that wait for a move, and a player whose stream is open. They idle side by side.
"""

import argparse
import asyncio
from contextlib import ExitStack, suppress

import psutil
import uvloop

from benchmarks.players import Follower, Party
from benchmarks.stage import cpu_seconds, machine, service, sql
from tests.support.processes import Postgres

GAMES, SETTLING_SECONDS = 20, 160


def bytes_written(process):
    """Both counts are too high: one has sockets too, the other whole blocks of the page cache."""
    parent, total = psutil.Process(process.child.pid), 0
    for each in parent, *parent.children():
        with suppress(psutil.NoSuchProcess):
            counts = each.io_counters()
            total += min(counts.write_chars, counts.write_bytes)
    return total


async def finish_setting_up(postgres, database):
    """Or PostgreSQL's work on the new tables would be taken for idling."""
    for (name,) in sql(database, "SELECT datname FROM pg_database WHERE datallowconn"):
        sql(postgres.url(name), "VACUUM ANALYZE")
    await asyncio.sleep(SETTLING_SECONDS)  # For autovacuum.
    sql(database, "SELECT pg_switch_wal()")  # Or it may soon fill a spare file of 16 MB.
    sql(database, "CHECKPOINT")


async def measure(name, server, postgres, seconds):
    party = await Party(server).sign_up()
    for _ in range(GAMES):
        await party.new_game()
    follower = await Follower(server).open(party.tokens["red"], "/me/stream")
    if postgres:
        await finish_setting_up(postgres, server.database)
    else:
        await asyncio.sleep(SETTLING_SECONDS)
    parts = server.parts | ({"database": postgres} if postgres else {})

    def spent():
        return {part: (cpu_seconds(each), bytes_written(each)) for part, each in parts.items()}

    before = spent()
    await asyncio.sleep(seconds)
    after = spent()
    cores = {part: (after[part][0] - before[part][0]) / seconds for part in parts}
    written = sum(after[part][1] - before[part][1] for part in parts) * 86400 / seconds
    each = ", ".join(f"{part} {share:.2%}" for part, share in cores.items())
    print(f"{name:24}{sum(cores.values()):7.2%} of a core, {written / 1e6:4.0f} MB a day ({each})")
    follower.close()


async def compare(contenders, seconds):
    await asyncio.gather(*(measure(name, *each, seconds) for name, each in contenders.items()))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=300, help="PostgreSQL's checkpoints' period")
    options = parser.parse_args()
    with ExitStack() as stack:
        start = stack.enter_context
        one, other = start(Postgres(durable=True)), start(Postgres(durable=True))
        print(machine(one))
        contenders = {
            "on SQLite": (start(service(None)), None),
            "on PostgreSQL": (start(service(one.new_database())), one),
            "with Redis and a worker": (
                start(service(other.new_database(), redis=True, workers=1)),
                other,
            ),
        }
        uvloop.run(compare(contenders, options.seconds))


if __name__ == "__main__":
    main()
