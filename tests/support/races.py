"""Stopping one request in the middle, so that another runs just then."""

import threading
from concurrent.futures import ThreadPoolExecutor, wait
from itertools import count

from django.db import connection, connections

STOPS = ("UPDATE", "INSERT", "DELETE", "WITH", "BEGIN")


def interleaved(first, second, stop):
    """Runs `second` before `first`'s write or lock of this number. False if it has fewer."""
    statements, other = count(), []

    def run(call):
        try:
            answer = call()
            assert getattr(answer, "status_code", 200) < 500, answer.text
        finally:
            if threading.current_thread() is not threading.main_thread():
                connections.close_all()

    def stopping(execute, sql, *arguments):
        # On SQLite nothing else can write within a transaction, so there is nothing to try there.
        alone = connection.vendor == "sqlite" and connection.in_atomic_block
        if (sql.startswith(STOPS) or " FOR " in sql) and not alone and next(statements) == stop:
            other.append(threads.submit(run, second))
            wait(other, timeout=0.15)
        return execute(sql, *arguments)

    connection.execute_wrappers.insert(0, stopping)  # Ahead of SQLite's, which takes the lock.
    with ThreadPoolExecutor(1) as threads:
        try:
            run(first)
        finally:
            connection.execute_wrappers.remove(stopping)
        for each in other:
            each.result()
    return bool(other)
