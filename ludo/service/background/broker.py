"""Messages through Redis, sent after the commit: tasks for workers, wake-ups for followers.

Other threads send them, so that no request waits for Redis, and try again through a stall. A
message only announces what is in the database, where the sweep and the web processes find it too.
"""

import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import lru_cache, partial
from typing import Any

import redis
from celery import Task
from django.conf import settings
from django.core.cache import cache
from django.db import transaction
from kombu import Connection, pools
from redis.backoff import NoBackoff
from redis.retry import Retry

from ludo.celery import app

log = logging.getLogger(__name__)

_TIMEOUTS: dict[str, Any] = {"socket_timeout": 1, "socket_connect_timeout": 1}
# By then every web process has noticed that Redis is down, and polls the database instead.
GIVE_UP_AFTER = 8.0
TAKEN_AS_LOST_AFTER = 2  # Seconds for which a waiting task keeps its double from being sent.

# One each, since a Redis that is full refuses tasks but still passes wake-ups on.
_tasks, _wake_ups = ThreadPoolExecutor(1, "tasks"), ThreadPoolExecutor(1, "wake-ups")


@lru_cache
def _redis(url: str) -> redis.Redis:
    return redis.Redis.from_url(url, retry=Retry(NoBackoff(), 0), **_TIMEOUTS)


@lru_cache
def _celery(url: str) -> Connection:
    options = {**settings.CELERY_BROKER_TRANSPORT_OPTIONS, "max_retries": 0, **_TIMEOUTS}
    return app.connection_for_write(url, transport_options=options)


def _keep_trying(send: Callable[[], object], until: float) -> None:
    warned = False
    while time.monotonic() < until:
        try:
            send()
            return
        except Exception as error:
            if not warned and until - time.monotonic() > 1:  # The rest of a backlog goes quietly.
                log.warning("Redis is unavailable: %s", error)
            warned = True
            time.sleep(0.1)


def _after_commit(thread: ThreadPoolExecutor, send: Callable[[], object]) -> None:
    transaction.on_commit(
        lambda: thread.submit(_keep_trying, send, time.monotonic() + GIVE_UP_AFTER), robust=True
    )


def publish(channel: str, text: bytes) -> None:
    _after_commit(_wake_ups, partial(_redis(settings.REDIS_URL).publish, channel, text))


def _send(task: "Task[Any, Any]", arguments: tuple[str, ...]) -> None:
    with pools.producers[_celery(settings.CELERY_BROKER_URL)].acquire(block=False) as producer:
        task.apply_async(arguments, producer=producer, retry=False)


def enqueue(task: "Task[Any, Any]", *arguments: str) -> None:
    """Use this, not `task.delay`."""
    _after_commit(_tasks, partial(_send, task, arguments))


def enqueue_once(task: "Task[Any, Any]", argument: str) -> None:
    """Unless the same is waiting in its queue already. The task must first call `has_begun`."""

    def send() -> None:
        if cache.add(f"{task.name}:{argument}", True, TAKEN_AS_LOST_AFTER):
            _send(task, (argument,))

    _after_commit(_tasks, send)


def has_begun(task: "Task[Any, Any]", argument: str) -> None:
    with suppress(redis.RedisError):
        cache.delete(f"{task.name}:{argument}")
