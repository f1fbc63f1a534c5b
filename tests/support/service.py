"""Reaching behind the API, for tests that run the views in their own process."""

import re
from collections import deque
from concurrent.futures import Executor, Future

from django.conf import settings
from django.core import mail
from django.core.cache import cache
from django.test import TestCase
from django.utils import timezone

from games.clocks import clock
from games.locking import lock_game
from games.models import Heartbeat
from games.play import autoplay
from ludo.celery import app
from ludo.engine import Position
from ludo.operations.sweep import sweep
from ludo.service.background import broker
from ludo.service.models import QueueStatus
from notices import event_loop


class Outcomes(Executor):
    """In place of the event loop's threads, which could not see the test's own transaction."""

    def __init__(self):
        self.waiting = deque()

    def submit(self, call):
        self.waiting.append((call, future := Future()))
        return future

    def run_next(self):
        call, future = self.waiting.popleft()
        try:
            future.set_result(call())
        except Exception as error:
            future.set_exception(error)


def next_task():
    """Takes a message from Celery's broker, which here is the one in memory."""
    broker._tasks.submit(int).result()  # By now, it has sent all that it was given.
    with app.pool.acquire(block=True) as connection:
        for queue in settings.CELERY_TASK_QUEUES:
            if message := connection.default_channel.basic_get(queue, no_ack=True):
                return app.tasks[message.headers["task"]].s(*message.decode()[0])
    return None


def tasks_sent():
    return list(iter(next_task, None))


def committing():
    """What waits for a commit runs as the block ends, though the test's transaction goes on."""
    return TestCase.captureOnCommitCallbacks(execute=True)


def work(failing=False):
    """Runs the sweep, and every task that follows from it, here and now.

    A task's failure is raised or, with `failing`, returned in a list. What an earlier request
    would have sent at its commit is lost, as any task may be.
    """
    # The time that a test skips is no outage, and brings no pruning.
    Heartbeat.objects.update(web=None, sweep=None)
    cache.clear()
    QueueStatus.objects.update_or_create({"worked_at": timezone.now()}, queue="pruning")
    task, failures, outcomes = sweep.s(), [], event_loop.database_threads
    while task or outcomes.waiting or not event_loop.wait_until_idle(0.002):
        with committing():
            if task and (result := task.apply()).failed():
                failures.append(result.result)
            elif outcomes.waiting:
                outcomes.run_next()
        if failures and not failing:
            raise failures[0]
        task = next_task()
    return failures


def delivered(sending):
    """What a transport's coroutine returns."""
    return event_loop.run(sending).result(30)


def place(game, **position):
    """Puts a running game in a position, and plays on from it. Its record will not verify."""
    with lock_game(game["id"]) as locked:
        clock.stop(locked)
        locked.set_position(Position.from_dict(locked.game.read_rules(), position))
        locked.game.asked_this_turn = False
        autoplay.play_on(locked)


def tokens(**colors):
    """Tokens by colour, from places such as "T1 T9"; the rest are in the yard."""
    return {color: [*places.split(), *["yard"] * 4][:4] for color, places in colors.items()}


def offer_choice(game, turn="red"):
    """Gives a colour of a two-player game a 3 to play, with two tokens that can."""
    place(game, tokens=tokens(red="T1 T9", yellow="T27 T35"), turn=turn, dice=[3])


def mailed_token():
    """The token in the link of the latest e-mail."""
    work()
    return re.search(r"\?token=(\S+)", mail.outbox[-1].body)[1]


def with_mail(person):
    """Gives a person a verified address."""
    person.patch("/me", {"email": f"{person.username}@example.org"})
    person.post("/email-verifications", {"token": mailed_token()})
    mail.outbox.clear()
    return person


def mailed():
    """The mails since the last look."""
    work()
    found, mail.outbox[:] = list(mail.outbox), []
    return found
