"""The Celery application: `celery -A ludo.celery worker`, and `beat`."""

import logging
import os
from typing import Any

from celery import Celery, Task
from django.db import InterfaceError, OperationalError, close_old_connections

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ludo.settings")

log = logging.getLogger(__name__)


class Chore(Task):  # type: ignore[type-arg]
    """A task that keeps its thread's connection, and leaves to the next sweep what it cannot do."""

    def __call__(self, *arguments: Any, **named: Any) -> None:
        try:
            if not self.request.called_directly:
                close_old_connections()
            self.run(*arguments, **named)
        except (OperationalError, InterfaceError) as error:
            log.warning("The database is unavailable: %s", error)


app = Celery("ludo", include=["games.tasks"], task_cls=Chore)
app.config_from_object("django.conf:settings", namespace="CELERY")
app.set_default()
