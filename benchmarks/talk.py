"""How long posting a message takes, as a game's talk grows and nobody reads it.

python -m benchmarks.talk
"""

import time
from statistics import median

import uvloop

from benchmarks.players import Party
from benchmarks.stage import machine, service, sql
from tests.support.processes import Postgres

LENGTHS, SAMPLES = (10, 10_000, 100_000), 50
FILL = """INSERT INTO games_message (id, game_id, seq, version, sender_id, color, text, created_at)
    SELECT gen_random_uuid(), game_id, n, version, sender_id, color, text, created_at
    FROM games_message, generate_series(2, %s) n WHERE game_id = %s"""


async def post(party):
    began, path = time.perf_counter(), f"/games/{party.game['id']}/messages"
    await party.line.call(party.tokens["red"], "POST", path, {"text": "Hello"})
    return time.perf_counter() - began


async def measure(server):
    parties = [await Party(server, 4).sign_up() for _ in LENGTHS]
    for party, length in zip(parties, LENGTHS, strict=True):
        await party.new_game()
        await post(party)
        sql(server.database, FILL, length, party.game["id"])
    sql(server.database, "ANALYZE")
    rounds = [[await post(party) for party in parties] for _ in range(SAMPLES)]
    times = [median(each) for each in zip(*rounds, strict=True)]
    for length, seconds in zip(LENGTHS, times, strict=True):
        print(f"{length:7,} messages: {1000 * seconds:.1f} ms, {seconds / times[0]:.2f} times")


if __name__ == "__main__":
    with Postgres(durable=True) as postgres, service(postgres.new_database()) as server:
        print(machine(postgres))
        uvloop.run(measure(server))
