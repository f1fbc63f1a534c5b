import pytest

from tests.support.groups import Club


@pytest.fixture
def family(api):
    """Mum is the admin, and the kid is a guest."""
    people = [api.person(name.lower(), display_name=name) for name in ("Mum", "Dad", "Gran")]
    kid = api.guest()
    kid.patch("/me", {"display_name": "Kid"})
    return Club(api, [*people, kid])
