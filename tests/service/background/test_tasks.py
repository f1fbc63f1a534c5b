import subprocess
import sys
import time
from unittest.mock import Mock

import pytest
from celery.bootsteps import ConsumerStep
from django.db import OperationalError as DatabaseDown
from kombu.exceptions import OperationalError

from ludo.celery import SleepingScheduler, app
from ludo.operations.sweep import sweep
from ludo.service.background import queues
from tests.support.processes import environment, free_port


@pytest.mark.slow
def test_a_plain_worker_knows_a_task_for_every_queue_and_no_task_is_in_another(tmp_path, settings):
    program = (
        "from ludo.celery import app; app.loader.import_default_modules(); "
        "print(*(name for name in app.tasks if not name.startswith('celery.')))"
    )
    variables = environment(LUDO_DATA_DIR=tmp_path)
    known = subprocess.check_output([sys.executable, "-c", program], env=variables, text=True)
    assert sorted(known.split()) == sorted(settings.CELERY_TASK_ROUTES)
    assert set(settings.CELERY_TASK_QUEUES) == {"sweep", *queues.WORK}


@pytest.mark.parametrize(("error", "counted"), [(KeyError, 1), (DatabaseDown, 0)])
def test_a_kind_of_work_that_cannot_be_started_fails_the_sweep_and_stops_no_other(
    db, monkeypatch, error, counted
):
    starts = [Mock(), Mock(side_effect=error), Mock()]
    monkeypatch.setattr(queues, "WORK", {each: queues.Work(None, each, None) for each in starts})
    monkeypatch.setattr("ludo.operations.sweep._queues_with_work", lambda: lambda now: starts)
    monkeypatch.setattr("ludo.celery.close_old_connections", lambda: None)

    assert isinstance(sweep.apply().result, error)
    assert [each.call_count for each in starts] == [1, 1, 1]
    assert queues.status("sweep").failures == counted


def test_no_fault_hides_another_and_a_database_that_is_down_is_not_logged_as_one(caplog):
    errors = [DatabaseDown, KeyError, DatabaseDown, DatabaseDown, ValueError]
    with pytest.raises(ValueError, match=r"^$"):
        queues.do_each(Mock(side_effect=error) for error in errors)
    assert [record.exc_info[0] for record in caplog.records] == [KeyError]


def test_a_worker_keeps_asking_for_redis_at_short_intervals(monkeypatch):
    pauses = []
    monkeypatch.setattr("kombu.utils.functional.sleep", lambda seconds: None)
    broker = app.connection_for_read(f"redis://127.0.0.1:{free_port()}", transport="redis")
    with broker, pytest.raises(OperationalError):
        broker.ensure_connection(lambda _, pause: pauses.append(pause), max_retries=8)
    assert len(pauses) == 8
    assert max(pauses) <= 2


def test_a_plain_worker_runs_no_step_that_fails_when_redis_is_lost_twice(db):
    worker = app.WorkController(pool_cls="solo")
    steps = worker.consumer.steps
    assert "Tasks" in {step.alias for step in steps}
    assert not [step for step in steps if isinstance(step, ConsumerStep)]


def test_beat_sleeps_until_its_task_is_due_and_does_not_spin():
    scheduler, ticks = SleepingScheduler(app, lazy=True), 0
    scheduler.add(name="often", task=sweep.name, schedule=0.05)
    scheduler.apply_entry = Mock()
    while scheduler.apply_entry.call_count < 3:
        time.sleep(max(scheduler.tick(), 0))
        ticks += 1
    assert ticks < 20
