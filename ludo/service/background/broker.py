"""Messages through Redis, sent after the commit: tasks for workers, wake-ups for followers.

Other threads send them, so that no request waits for Redis, and try again through a stall. A
message only announces what is in the database, where the sweep and the web processes find it too.
"""

import logging
import threading
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache, partial
from typing import Any

import redis
from celery import Task
from django.conf import settings
from django.db import transaction
from kombu import Connection, pools
from redis.backoff import NoBackoff
from redis.retry import Retry

from ludo.celery import app

log = logging.getLogger(__name__)

_TIMEOUTS: dict[str, Any] = {"socket_timeout": 1, "socket_connect_timeout": 1}
# By then every web process has noticed that Redis is down, and polls the database instead.
GIVE_UP_AFTER = 8.0
# On a quiet service a task leaves at once. On a busy one, this many seconds' arguments share one.
# Without Redis they gather for longer, because the task takes the interpreter from the moves.
GATHERING_SECONDS, MOST_TOGETHER = 0.02 if settings.REDIS_URL else 0.06, 25

# One each, since a Redis that is full refuses tasks but still passes wake-ups on.
_tasks, _wake_ups = ThreadPoolExecutor(1, "tasks"), ThreadPoolExecutor(1, "wake-ups")
_gathering = threading.Lock()
_gathered: defaultdict["Task[Any, Any]", dict[str, None]] = defaultdict(dict)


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


def enqueue_together(task: "Task[Any, Any]", argument: str) -> None:
    """For a task that takes any number of arguments. One that is waiting here is not doubled."""

    def gather() -> None:
        with _gathering:
            if not (waiting := _gathered[task]):
                _tasks.submit(_send_gathered, task)
            waiting[argument] = None

    transaction.on_commit(gather, robust=True)


def _send_gathered(task: "Task[Any, Any]") -> None:
    with _gathering:
        arguments = tuple(_gathered.pop(task))
    until = time.monotonic() + GIVE_UP_AFTER
    for start in range(0, len(arguments), MOST_TOGETHER):
        _keep_trying(partial(_send, task, arguments[start : start + MOST_TOGETHER]), until)
    time.sleep(GATHERING_SECONDS)
