"""Clients that read streams through the faults, and write down what they were sent."""

import random
import socket
import threading
from contextlib import suppress

import httpx
from httpx_sse import connect_sse

from ludo.client.streams import SILENCE

HANGS_UP = 0.02  # After an event, so that every fault meets some who are resuming.


class Follower:
    """`connections` has the data of each connection's events. It reads until `is_last` says so."""

    def __init__(self, players, who, path, is_last=lambda _: False):
        self.players, self.who, self.path, self.is_last = players, who, path, is_last
        self.connections, self.last_id = [], None
        self._random = random.Random(players.random.random())
        self._stopped, self._socket = threading.Event(), None
        self._thread = threading.Thread(target=self._follow, daemon=True)
        self._thread.start()

    def resume(self, is_last):
        """For one that has had its last event, or is about to."""
        self._thread.join(30)
        self.is_last = is_last
        if not self._thread.is_alive():
            self._thread = threading.Thread(target=self._follow, daemon=True)
            self._thread.start()

    def stop(self):
        self._stopped.set()
        while self._thread.is_alive():
            with suppress(OSError, AttributeError):
                self._socket.shutdown(socket.SHUT_RDWR)
            self._thread.join(0.05)

    def _follow(self):
        with httpx.Client(timeout=SILENCE, verify=False, trust_env=False) as http:
            while not self._stopped.is_set():
                with suppress(httpx.TransportError):
                    if self._read_one_connection(http):
                        return
                self._stopped.wait(0.3)

    def _read_one_connection(self, http):
        url = f"{self._random.choice(self.players.service.webs).url}/api/v1{self.path}"
        headers = {"Authorization": f"Bearer {self.who.token}"}
        headers |= {"Last-Event-ID": self.last_id} if self.last_id else {}
        with connect_sse(http, "GET", url, headers=headers) as source:
            if (status := source.response.status_code) != 200:
                if status != 503:
                    self.players.journal.surprises.append(f"{self.path} got a {status}.")
                return False
            self._socket = source.response.extensions["network_stream"].get_extra_info("socket")
            self.connections.append(heard := [])
            for event in source.iter_sse():
                heard.append(event.json())
                self.last_id = event.id
                if self.is_last(heard[-1]):
                    return True
                if self._random.random() < HANGS_UP:
                    break
        return False


def has_ended(update):
    return bool(update["game"]["ended_at"])
