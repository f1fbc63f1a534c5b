"""A stream, as a stock client reads it."""

import queue
import socket
import threading
from contextlib import suppress

import httpx
from httpx_sse import connect_sse

from tests.support import contract

ENDED = "ended"
_SHAPES = {"update": "Played", "message": "Message", "change": "Change"}


class Following:
    """`next()` gives each event as it comes, and then ENDED."""

    def __init__(self, caller, path, last_id=None, **params):
        headers = {"Authorization": f"Bearer {caller.token}"} if caller.token else {}
        headers |= {"Last-Event-ID": last_id} if last_id else {}
        self.path, self.last_id, self._events = path, last_id, queue.SimpleQueue()
        self._open = connect_sse(
            caller.http, "GET", f"/api/v1{path}", headers=headers, params=params
        )
        self._source = self._open.__enter__()
        self.response = self._source.response
        assert self.response.status_code == 200, self.response.read()
        self._socket = self.response.extensions["network_stream"].get_extra_info("socket")
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self):
        with suppress(httpx.TransportError):
            for event in self._source.iter_sse():
                self._events.put(event)
        self._events.put(ENDED)

    def next(self, seconds=20):
        event = self._events.get(timeout=seconds)
        if event != ENDED:
            shape = "Tournament" if "tournaments" in self.path else _SHAPES[event.event]
            contract.check_shape(shape, event.json())
            self.last_id = event.id
        return event

    def take(self, name):
        """The data of the next event, which must be of this name."""
        event = self.next()
        assert getattr(event, "event", event) == name, event
        return event.json()

    def until(self, is_last):
        """The data of all events, up to one that meets the condition."""
        found = [self.next().json()]
        while not is_last(found[-1]):
            found.append(self.next().json())
        return found

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)
        self._reader.join()
        self._open.__exit__(None, None, None)
