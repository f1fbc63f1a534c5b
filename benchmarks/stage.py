"""What the service's benchmarks share: private servers on loopback, and their CPU time."""

import os
import platform
import tempfile
from contextlib import ExitStack, contextmanager, suppress
from statistics import quantiles

import psutil
import psycopg
from redis import Redis as Client

from tests.support.processes import BIN, Process, Redis, Server, eventually


class Celery(Process):
    def __init__(self, server, part):
        command = [BIN / "celery", "-A", "ludo.celery", part]
        super().__init__(command, env=server.environment, cwd=server.options["cwd"])


@contextmanager
def service(database, redis=False, workers=0, limits="off"):
    """`ludo serve` with its own settings, but for the rate limits, which stop most set-ups.

    `server.parts` are all the processes of the service but the database, by name. With no
    `database`, it is on SQLite.
    """
    with ExitStack() as stack:
        start, parts, variables = stack.enter_context, {}, {"DATABASE_URL": database or ""}
        if redis:
            parts["redis"] = start(Redis())
            variables["REDIS_URL"] = parts["redis"].url
        server = start(
            Server(start(tempfile.TemporaryDirectory()), LUDO_RATE_LIMITS=limits, **variables)
        )
        for number in range(workers):
            parts[f"worker {number + 1}"] = start(Celery(server, "worker"))
        if workers:
            parts["beat"] = start(Celery(server, "beat"))
            with Client.from_url(variables["REDIS_URL"]) as client:  # Workers block for tasks.
                eventually(lambda: client.info()["blocked_clients"] == workers, 120)
            eventually(lambda: one(database, "SELECT max(sweep) FROM games_heartbeat"), 120)
        server.database, server.parts = database, {"server": server, **parts}
        yield server


def sql(database, statement, *values):
    with psycopg.connect(database, autocommit=True) as connection:
        cursor = connection.execute(statement, values or None)
        return cursor.fetchall() if cursor.description else []


def one(database, statement, *values):
    return sql(database, statement, *values)[0][0]


def archive_now(database):
    """Has a running service archive every game that has ended, and waits for it."""
    sql(database, "UPDATE games_game SET archive_at = now() WHERE archive_at IS NOT NULL")
    eventually(lambda: not one(database, "SELECT count(archive_at) FROM games_game"), 600)


def cpu_seconds(process):
    """Of a process and its children, living or ended."""
    parent = psutil.Process(process.child.pid)
    total = sum(parent.cpu_times()[:4])
    for child in parent.children():
        with suppress(psutil.NoSuchProcess):
            total += sum(child.cpu_times()[:4])
    return total


def resident_bytes(process):
    """Of the largest, among a process and its children."""
    parent = psutil.Process(process.child.pid)
    return max(each.memory_info().rss for each in (parent, *parent.children()))


def p99(values):
    return quantiles(values, n=100, method="inclusive")[-1]


def machine(postgres):
    version = one(postgres.url(), "SHOW server_version").split()[0]
    syncing = one(postgres.url(), "SHOW fsync")
    return (
        f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}, "
        f"Python {platform.python_version()}, PostgreSQL {version} with fsync {syncing}"
    )
