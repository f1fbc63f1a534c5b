"""The time and memory of a backup, a restore and `ludo verify`: `python -m benchmarks.backups`."""

import argparse
import json
import subprocess
import tempfile
import time
from pathlib import Path

import psutil

from benchmarks import crowd
from benchmarks.stage import archive_now, machine, service
from tests.support.api import Api
from tests.support.processes import BIN, Postgres, environment, eventually

PLAYED = 10
TABLES = ["games_game", "games_seat", "games_gamearchive"]


def measure(*arguments, **variables):
    """Seconds, and the peak of memory in MB."""
    began, command = time.perf_counter(), [BIN / "ludo", *arguments]
    child = psutil.Popen(command, env=environment(**variables), stdout=subprocess.DEVNULL)
    peak = 0
    while child.poll() is None:
        peak = max(peak, child.memory_info().rss)
        time.sleep(0.02)
    assert child.returncode == 0, arguments
    return time.perf_counter() - began, peak / 2**20


def play(database):
    """Whole games for four. Returns their records."""
    with service(database) as server:
        host = Api(server.url).guest()
        host.patch("/me", {"autoplay": "all"})
        games = [host.create("easy", "easy", "easy") for _ in range(PLAYED)]
        eventually(lambda: all(host.game(game)["ended_at"] for game in games), 600, every=1)
        archive_now(database)
        return [host.get(f"/games/{game['id']}/record") for game in games]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, nargs="+", default=[1000, 3000])
    sizes = parser.parse_args().games
    with Postgres(durable=True) as postgres, tempfile.TemporaryDirectory() as folder:
        print(machine(postgres))
        for games in sizes:
            database, file = postgres.new_database(), Path(folder, f"{games}.jsonl.gz")
            records = play(database)
            crowd.multiply_games(database, TABLES, games // PLAYED)
            where = {"LUDO_DATA_DIR": Path(folder, str(games)), "DATABASE_URL": database}
            results = {"backup": measure("backup", file, **where)}
            for name, url in ("PostgreSQL", postgres.new_database()), ("SQLite", ""):
                results[f"restore into {name}"] = measure(
                    "restore", file, **where | {"DATABASE_URL": url}
                )
            file.write_text(
                "".join(json.dumps(each) + "\n" for each in records) * (games // PLAYED)
            )
            results[f"verify {file.stat().st_size / 1e6:.0f} MB"] = measure("verify", file)
            for name, (seconds, memory) in results.items():
                ratio = seconds / results["backup"][0]
                print(f"{games} games, {name}: {seconds:.1f} s ({ratio:.2f}), {memory:.0f} MB")


if __name__ == "__main__":
    main()
