"""Each kind of fault once. How long an answer took is for the long run to judge."""

import pytest

from tests.faults import faults, harness, services
from tests.support.processes import Postgres, Redis

BRIEF = {"seconds": (0.5, 1.5), "tables": 3, "patience": 120}


def assert_nothing_was_lost(report, plan):
    assert report.problems == []
    assert report.figures["faults"].total() == len(plan)
    assert set(report.figures["games"]) == {"finished", "expired"}
    assert set(report.figures["move requests"]) == {"acknowledged", "refused", "unknown"}
    assert report.figures["rated games"] >= 2


@pytest.mark.timeout(600)
@pytest.mark.skipif(not (Postgres.programs and Redis.program), reason="needs PostgreSQL and Redis")
def test_five_processes_on_postgresql_and_redis_lose_nothing():
    with services.Cluster(LUDO_DATABASE_TIMEOUT=2) as service:
        plan = [fault for fault in faults.of_cluster(service) if not fault.target.endswith(" 2")]
        assert_nothing_was_lost(harness.run(service, plan, at_once=4, **BRIEF), plan)


@pytest.mark.timeout(600)
def test_one_process_on_sqlite_loses_nothing():
    with services.Single() as service:
        plan = faults.of_single(service)
        assert_nothing_was_lost(harness.run(service, plan, **BRIEF), plan)
