"""Schemathesis over every route in the schema, signed in and with real things to hit.

LUDO_TEST_EXAMPLES and LUDO_TEST_SEED make it a long campaign. The views run in this process,
where no worker does, so nothing is ever sent to an address that the fuzzer makes up, and
a stream ends after its first events.
"""

import os
from collections import Counter
from copy import deepcopy

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from tests.support import world as worlds
from tests.support.contract import SCHEMA, parameters
from tests.support.world import ROUTES, stored, undone

pytestmark = pytest.mark.slow

EXAMPLES = int(os.environ.get("LUDO_TEST_EXAMPLES", "12"))
SEED = int(os.environ.get("LUDO_TEST_SEED", "1"))
CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]
# Schemathesis holds each event of a stream against the schema that OpenAPI 3.0 gives the whole.
EVENT = {
    "type": "object",
    "required": ["event", "id", "data"],
    "properties": {"event": {"enum": ["update", "message", "change"]}},
}


def for_fuzzing(route):
    route = deepcopy(route) | {"security": []}
    if stream := route["responses"].get("200", {}).get("content", {}).get("text/event-stream"):
        stream["schema"] = EVENT
    return route


def cases(operation):
    """Good and bad requests. The token is ours, so the fuzzer spends nothing on making one up."""
    good = operation.as_strategy(GenerationMode.POSITIVE)
    can_be_bad = operation.body or operation.query
    return good | operation.as_strategy(GenerationMode.NEGATIVE) if can_be_bad else good


def fuzz(operation, world, statuses):
    games = [world.private, world.lobby, world.ended]
    # Schemathesis asks for gzip, but in this process it does not unpack it.
    headers = {"Authorization": f"Bearer {world.callers['host'].token}", "Accept-Encoding": ""}

    @seed(SEED)
    @settings(
        max_examples=EXAMPLES,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(cases(operation), st.sampled_from([*games, None]))
    def run(case, game):
        if game:  # Otherwise the path stays as it was made up.
            case.path_parameters = parameters(operation.path, world.things | {"games": game["id"]})
            if isinstance(case.body, dict) and type(case.body.get("version")) is int:
                case.body["version"] = game["version"]
        with undone():
            answer = case.call(headers=headers)
            case.validate_response(answer, checks=CHECKS)
            if answer.status_code >= 400:
                assert stored() == before, "A refused request changed something."
        statuses[answer.status_code] += 1

    before = stored()
    run()


def test_no_request_gets_a_500_or_an_undeclared_answer_and_a_refusal_changes_nothing(api, views):
    unsigned = {
        path: {method: for_fuzzing(each) for method, each in item.items()}
        for path, item in SCHEMA["paths"].items()
    }
    schema = schemathesis.openapi.from_dict(SCHEMA | {"paths": unsigned})
    schema.app = views
    world, statuses = worlds.build(api), Counter()
    for route in ROUTES:
        method, path = route.split()
        fuzz(schema[path][method], world, statuses)

    print(sorted(statuses.items()), statuses.total())
    assert statuses.keys() >= {200, 201, 400, 404, 409, 422}
