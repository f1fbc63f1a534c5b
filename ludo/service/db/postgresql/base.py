"""Django's PostgreSQL backend, with a time limit for the web process.

With STATEMENT_TIMEOUT, in seconds, among the database's settings, the server cancels a slower
statement. A server that fails to do even that is frozen or cut off. Then one thread at a time
tries to connect and the others fail at once, so that requests do not pile up behind it.
"""

import selectors
import socket
import threading
import time
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import psycopg
from django.db import InternalError, OperationalError
from django.db.backends.postgresql import base

from ludo.service.db.postgresql.watchdog import Watchdog

_reconnecting = threading.Lock()
_frozen_at = 0.0  # When the server last failed to answer; 0 once it has answered again.


def _note_frozen() -> None:
    global _frozen_at
    _frozen_at = time.monotonic()


_watchdog = Watchdog(on_cut=_note_frozen)


class DatabaseWrapper(base.DatabaseWrapper):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.statement_timeout: float | None = None
        self._read_only = False
        self.execute_wrappers += [self._watched, self._dropped_if_read_only]

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        global _frozen_at
        if not _frozen_at:
            return self._connect(conn_params)
        if time.monotonic() < _frozen_at + 0.5 or not _reconnecting.acquire(blocking=False):
            raise psycopg.OperationalError("the server does not answer")
        try:
            connection = self._connect(conn_params)
            _frozen_at = 0.0
            return connection
        finally:
            _reconnecting.release()

    def _connect(self, conn_params: dict[str, Any]) -> Any:
        self.statement_timeout = self.settings_dict.get("STATEMENT_TIMEOUT")
        self._read_only = False
        try:
            connection = super().get_new_connection(conn_params)
        except psycopg.errors.ConnectionTimeout:
            if self.statement_timeout:
                _note_frozen()
            raise
        # A duplicate, because the number of psycopg's own socket may be reused once it is closed.
        self._socket = socket.fromfd(connection.fileno(), socket.AF_INET, socket.SOCK_STREAM)
        self._unread = selectors.DefaultSelector()
        self._unread.register(self._socket, selectors.EVENT_READ)
        # Whatever the server's default: after waiting for a lock, we must see what was committed.
        connection.isolation_level = psycopg.IsolationLevel.READ_COMMITTED
        # This affects only `execute_prepared`: Django's own cursors cannot prepare a statement.
        connection.prepare_threshold = 2
        # A cursor keeps its converters while it is given the identical string, so both are kept.
        self._cursor_for = lru_cache(100)(lambda sql: (self._new_cursor(), sql))
        return connection

    def _new_cursor(self) -> Any:
        cursor, oid = psycopg.Cursor(self.connection), psycopg.adapters.types["timestamptz"].oid
        # psycopg's own reader of times is in C; the one that Django puts in its place is not.
        if loader := psycopg.adapters.get_loader(oid, psycopg.pq.Format.TEXT):
            cursor.adapters.register_loader(oid, loader)
        return cursor

    def execute_prepared(self, sql: str, values: list[Any]) -> Any:
        """For `compiled.py`: the server keeps the plan of a statement that is run this way."""
        self.close_if_health_check_failed()
        self.ensure_connection()
        cursor, sql = self._cursor_for(sql)
        wrap: Any = self.make_debug_cursor if self.queries_logged else self.make_cursor
        return wrap(cursor).execute(sql, values)

    def init_connection_state(self) -> None:
        self._watched(super().init_connection_state)
        # A process that froze or was cut off must not keep others waiting for its locks.
        limits = "SET idle_in_transaction_session_timeout = '10s'"
        limits += f"; SET statement_timeout = '{self.statement_timeout or 0}s'"
        self._watched(self.connection.execute, limits)

    def _watched(self, call: Callable[..., Any], *args: Any) -> Any:
        if not self.statement_timeout:
            return call(*args)
        return _watchdog.run(self._socket, self.statement_timeout + 1, call, *args)

    def _dropped_if_read_only(self, execute: Callable[..., Any], *args: Any) -> Any:
        """After a failover this server is a standby, and only a new connection finds the other."""
        try:
            return execute(*args)
        except InternalError as error:
            if not isinstance(error.__cause__, psycopg.errors.ReadOnlySqlTransaction):
                raise
            self._read_only = True
            raise OperationalError("the server is read-only") from error

    def commit(self) -> None:
        self._watched(super().commit)

    def rollback(self) -> None:
        self._watched(super().rollback)

    def close(self) -> None:
        if self.connection:
            self._unread.close()
            self._socket.close()
        super().close()

    def is_usable(self) -> bool:
        if self._read_only or _frozen_at or self.connection is None or self.connection.closed:
            return False
        # A server that ends a connection says so, and a silent one needs no round trip to check it.
        return not self._unread.select(0) or self._watched(super().is_usable)
