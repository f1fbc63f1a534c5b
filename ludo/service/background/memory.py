"""Kombu's broker in memory, but a worker waits for a message instead of polling for one."""

import threading
from contextlib import suppress
from typing import Any

from kombu.transport import memory

_arrivals: dict["Transport", threading.Event] = {}  # One for each worker.


class Channel(memory.Channel):
    def basic_publish(self, *arguments: Any, **named: Any) -> None:
        super().basic_publish(*arguments, **named)
        for arrival in list(_arrivals.values()):
            arrival.set()


class Transport(memory.Transport):
    Channel = Channel

    def drain_events(self, connection: Any, **named: Any) -> None:
        arrival = _arrivals.get(self) or _arrivals.setdefault(self, threading.Event())
        arrival.clear()
        with suppress(TimeoutError):
            return super().drain_events(connection, timeout=0)
        arrival.wait(named.get("timeout"))
        return super().drain_events(connection, timeout=0)
