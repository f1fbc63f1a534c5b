"""Cuts the connection to a server that does not answer: psycopg would wait for it for ever."""

import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any


class Watchdog:
    def __init__(self, on_cut: Callable[[], None]) -> None:
        self._on_cut = on_cut
        self._deadlines: dict[socket.socket, float] = {}
        self._first_use = threading.Lock()

    def run(self, link: socket.socket, seconds: float, call: Callable[..., Any], *args: Any) -> Any:
        """Shuts the socket down if the call lasts longer, which makes the call fail."""
        if self._first_use.acquire(blocking=False):
            threading.Thread(target=self._watch, name="watchdog", daemon=True).start()
        self._deadlines[link] = time.monotonic() + seconds
        try:
            return call(*args)
        finally:
            self._deadlines.pop(link, None)

    def _watch(self) -> None:
        while True:
            # No call is given less than a second, so none that begins meanwhile is cut late.
            time.sleep(0.1 if self._deadlines else 1)
            now = time.monotonic()
            for link, deadline in self._deadlines.copy().items():
                if deadline < now:
                    self._on_cut()
                    with suppress(OSError):
                        link.shutdown(socket.SHUT_RDWR)
