"""How long reading a player's record and a group's standings takes, at 10,000 games against 100.

    python -m benchmarks.records

Each size has its own database and service. One player finishes ten games, against five others and
by five presets, in their group. These are copied with their scores, and the service
counts the copies for the record as it does after an upgrade.
"""

import time
from contextlib import ExitStack
from statistics import median

import uvloop

from benchmarks import crowd
from benchmarks.players import Line
from benchmarks.stage import archive_now, machine, one, service, sql
from ludo.engine import PRESETS
from tests.support.api import Api, started
from tests.support.processes import Postgres, eventually

SIZES, ORIGINALS, SAMPLES = (100, 10_000), 10, 500
COUNT_ALL = """INSERT INTO players_statsbacklog (id, after, through, due_at)
    VALUES (gen_random_uuid(), repeat('0', 32)::uuid, repeat('f', 32)::uuid, now())"""
ADD_UP_SCORES = """UPDATE groups_standing s SET (points, games, wins) = (
    SELECT sum(points), count(*), count(*) FILTER (WHERE won) FROM groups_score
    WHERE account_id = s.account_id)"""


def play_originals(player, rivals, group):
    for each in player, *rivals:
        each.post(f"/groups/{group['id']}/join", {"invite_code": group["invite_code"]})
        each.patch("/me", {"autoplay": "all"})
    presets = list(PRESETS)
    for number in range(ORIGINALS):
        turn = number % len(rivals)
        terms = {"rules": {"preset": presets[turn]}, "group_id": group["id"]}
        started(player, rivals[turn], "easy", "easy", **terms)
    eventually(lambda: player.get("/me/stats")["games"] == ORIGINALS, 300)


def copy_and_count(database, games):
    archive_now(database)
    tables = ["games_game", "games_seat", "games_gamearchive", "groups_score"]
    crowd.multiply_games(database, tables, games // ORIGINALS)
    sql(database, ADD_UP_SCORES)
    sql(database, "ANALYZE")
    began = time.perf_counter()
    sql(database, COUNT_ALL)
    eventually(lambda: not one(database, "SELECT count(*) FROM players_statsbacklog"), 1800)
    print(f"Counted {games - ORIGINALS:,} older games in {time.perf_counter() - began:.0f} s")


def prepare(server, games):
    """Returns the reads to time: for each name, a token and a path."""
    player, *rivals = Api(server.url).people(6)
    group = player.post("/groups", {"name": "Club"})
    play_originals(player, rivals, group)
    copy_and_count(server.database, games)
    assert player.get("/me/stats")["games"] == games
    path = f"/groups/{group['id']}"
    assert max(row["games"] for row in player.all(f"{path}/standings")) == games
    return {
        "one's own": (player.token, "/me/stats"),
        "with an opponent": (player.token, f"/me/stats?opponent={rivals[0].username}"),
        "on a profile": (rivals[0].token, f"/players/{player.username}/stats"),
        "standings": (player.token, f"{path}/standings"),
        "a group's results": (player.token, f"{path}/games?ended=true&limit=5"),
    }


async def seconds(line, token, path):
    began = time.perf_counter()
    await line.call(token, "GET", path)
    return time.perf_counter() - began


async def measure(servers, reads):
    lines = [Line(server) for server in servers]
    print(f"{'median ms':18}{SIZES[0]:8,}{SIZES[1]:8,}  ratio")
    for name in reads[0]:
        asked = [(line, *each[name]) for line, each in zip(lines, reads, strict=True)]
        rounds = [[await seconds(*each) for each in asked] for _ in range(SAMPLES)]
        few, many = (1000 * median(each) for each in zip(*rounds, strict=True))
        print(f"{name:18}{few:8.1f}{many:8.1f}{many / few:7.2f}")


def main():
    with Postgres(durable=True) as postgres, ExitStack() as stack:
        print(machine(postgres))
        servers = [
            stack.enter_context(service(postgres.new_database(), redis=True, workers=1))
            for _ in SIZES
        ]
        reads = [prepare(server, games) for server, games in zip(servers, SIZES, strict=True)]
        uvloop.run(measure(servers, reads))


if __name__ == "__main__":
    main()
