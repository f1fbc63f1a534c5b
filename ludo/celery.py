"""The Celery application: `celery -A ludo.celery worker`, and `beat`.

Each task is declared beside its work, in a module that its app's `AppConfig.ready` imports.
"""

import os
from typing import Any

from celery import Celery, Task
from celery.app.amqp import AMQP
from celery.beat import Scheduler
from celery.signals import worker_init
from celery.worker.consumer import Consumer
from django.db import InterfaceError, OperationalError, close_old_connections
from kombu import Connection

from ludo.service.config.open_files import allow_many_files

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ludo.settings")

DATABASE_DOWN = (OperationalError, InterfaceError)


class DatabaseTask(Task):  # type: ignore[type-arg]
    throws = DATABASE_DOWN  # Still a failure, but one that is logged without a traceback.

    def before_start(self, *_: Any, **__: Any) -> None:
        close_old_connections()  # Only if it is broken: a sound one is kept for the next task.


class QuickReconnection(Connection):
    def ensure_connection(self, *arguments: Any, **named: Any) -> Any:
        # Celery's own pauses grow to half a minute, and no game is attended to meanwhile.
        soon: dict[str, Any] = {"interval_start": 1, "interval_step": 1, "interval_max": 1}
        return super().ensure_connection(*arguments, **soon | named)


class Messaging(AMQP):
    Connection = QuickReconnection


class WithoutGossip(Consumer):
    """Workers need not know of each other, and gossip ends one that loses Redis twice in a row."""

    def __init__(self, *arguments: Any, **named: Any) -> None:
        named.update(without_gossip=True, without_mingle=True)
        super().__init__(*arguments, **named)


class SleepingScheduler(Scheduler):
    def adjust(self, n: Any, drift: float = 0) -> Any:
        """Celery's own wakes 10 ms early and spins until the time, which takes 1% of a core."""
        return n


def new_app() -> "Celery[Any]":
    made = Celery("ludo", task_cls=DatabaseTask, amqp=Messaging, set_as_current=False)
    made.config_from_object("django.conf:settings", namespace="CELERY")
    return made


app = new_app()
app.set_default()
worker_init.connect(allow_many_files)
