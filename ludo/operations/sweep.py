"""The sweep: beat sends it every second, and it starts all work that is due.

Because of it, any other task may be lost or run twice.
"""

from functools import cache
from typing import Any

from django.db.models import DateTimeField
from django.utils import timezone

from games.clocks import outages
from ludo.celery import app
from ludo.service.background import queues
from ludo.service.db.compiled import AnyRows, Param


@cache
def _queues_with_work() -> AnyRows:
    """One query for them all, which is all that an idle service does."""
    now: Any = Param(DateTimeField())
    return AnyRows({name: work.due(now) for name, work in queues.WORK.items()})


# The sweep that ends an outage changes every live game, which can take minutes.
@app.task(expires=5, soft_time_limit=600, time_limit=610)
def sweep() -> None:
    outages.heartbeat("sweep")
    queues.do_each(queues.WORK[name].start for name in _queues_with_work()(timezone.now()))
