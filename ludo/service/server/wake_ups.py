"""Tells the long polls and streams of every process that something has changed.

They listen to topics, such as a game's id. A wake-up may carry news, from which a stream can write
without asking the database. It may also be lost, late or doubled.
"""

import asyncio
import threading
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

import orjson
from django.conf import settings
from django.db import transaction

from ludo.service.api import bodies
from ludo.service.api.problems import Problem
from ludo.service.background import broker

CHANNEL = "ludo:wake"


class Waiter:
    """One request that may wait."""

    def __init__(self) -> None:
        self.loop = asyncio.get_running_loop()
        self.woken = asyncio.Event()
        self.topics: list[str] = []
        self.who = ""

    def wake(self, news: Any = None) -> None:
        """On the event loop only."""
        self.woken.set()

    def before_view(self) -> None:
        """The view is about to read all that this has been woken for so far."""
        self.woken.clear()


class Waiters:
    """The waiters of this process, by topic. Safe to use from any thread."""

    def __init__(self) -> None:
        self.closed = False
        self._lock = threading.Lock()
        self._topics: dict[str, set[Waiter]] = {}
        self._callers: Counter[str] = Counter()

    def __len__(self) -> int:
        with self._lock:
            return self._callers.total()

    def enter(self, waiter: Waiter, topics: Iterable[object], who: object) -> None:
        with self._lock:
            if self._callers[str(who)] >= settings.MAX_WAITERS:
                detail = f"The limit waiters allows {settings.MAX_WAITERS} waits at once."
                raise Problem("rate_limited", detail, limit="waiters", retry_after=1)
            waiter.topics, waiter.who = [str(topic) for topic in topics], str(who)
            self._callers[waiter.who] += 1
            for topic in waiter.topics:
                self._topics.setdefault(topic, set()).add(waiter)

    def leave(self, waiter: Waiter) -> None:
        if not waiter.topics:
            return
        with self._lock:
            self._callers[waiter.who] -= 1
            if not self._callers[waiter.who]:
                del self._callers[waiter.who]
            for topic in waiter.topics:
                self._topics[topic].remove(waiter)
                if not self._topics[topic]:
                    del self._topics[topic]

    def on(self, topics: Iterable[str]) -> set[Waiter]:
        with self._lock:
            return {waiter for topic in topics for waiter in self._topics.get(topic, ())}

    def wake(self, topics: Iterable[str], news: bytes = b"") -> None:
        if found := self.on(topics):
            parsed = orjson.loads(news) if news else None
            next(iter(found)).loop.call_soon_threadsafe(_wake_each, found, parsed)

    def close(self) -> None:
        """Answers every waiter now, and holds no more."""
        self.closed = True
        self.wake(list(self._topics))


def _wake_each(found: Iterable[Waiter], news: Any) -> None:
    for waiter in found:
        waiter.wake(news)


waiters = Waiters()


def wake(topics: Iterable[object], news: Callable[[], object] | None = None) -> None:
    """After the commit, wakes those who wait on these topics. `news` is called at once or never."""
    names = [str(topic) for topic in topics]
    # Whoever begins to listen between now and the commit gets no news, and so reads the database.
    text = bodies.dumps(news()) if news and (settings.REDIS_URL or waiters.on(names)) else b""
    if settings.REDIS_URL:
        broker.publish(CHANNEL, b"%s\n%s" % (" ".join(names).encode(), text))
    else:
        transaction.on_commit(lambda: waiters.wake(names, text))


def receive(published: bytes) -> None:
    """A wake-up that has come through Redis."""
    names, _, news = published.partition(b"\n")
    waiters.wake(names.decode().split(), news)
