"""Each kind of fault once. How long an answer took is for the long run to judge."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.faults import faults, harness, services
from tests.support.processes import Postgres, Redis

pytestmark = [pytest.mark.slow, pytest.mark.timeout(600)]


def short_run(service, faults_of):
    with service:
        plan = [fault for fault in faults_of(service) if not fault.target.endswith(" 2")]
        return plan, harness.run(
            service, plan, at_once=4, seconds=(0.5, 1.5), tables=3, timeout=150
        )


@pytest.fixture(scope="module")
def on_sqlite():
    """Beside the other run, since both spend much of their time waiting for retries."""
    with ThreadPoolExecutor() as threads:
        yield threads.submit(short_run, services.Single(), faults.of_single)


def assert_nothing_was_lost(plan, report):
    assert report.problems == []
    assert report.figures["faults"].total() == len(plan)
    assert set(report.figures["games"]) == {"finished"}
    assert report.figures["seats lost on time"] >= 1
    assert set(report.figures["move requests"]) == {"acknowledged", "refused", "unknown"}
    assert report.figures["rated games"] >= 2
    assert report.figures["tournaments"] >= 1
    assert report.figures["stream connections"] > report.figures["games"].total() + 4


@pytest.mark.skipif(not (Postgres.programs and Redis.program), reason="needs PostgreSQL and Redis")
@pytest.mark.usefixtures("on_sqlite")
def test_five_processes_on_postgresql_and_redis_lose_nothing():
    assert_nothing_was_lost(
        *short_run(services.Cluster(LUDO_DATABASE_TIMEOUT=2), faults.of_cluster)
    )


def test_one_process_on_sqlite_loses_nothing(on_sqlite):
    assert_nothing_was_lost(*on_sqlite.result())
