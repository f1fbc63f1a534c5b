"""LUDO_SIGN_UP and LUDO_LIMITS: a service for a club."""

import pytest

from ludo.service.api import limits
from ludo.service.config.limits import USUAL, with_overrides
from tests.support.api import PASSWORD, Api
from tests.support.tournaments import Cup


def test_by_code_a_newcomer_needs_a_live_one_of_a_game_or_a_tournament(api, settings):
    member, cup = api.guest(), Cup(api)
    game = member.create("open")
    settings.SIGN_UP = "code"
    for code in None, "", "wrong", "a b":
        api.post("/guests", {"invite_code": code}, "invitation_required")
    api.post("/accounts", {"username": "stranger", "password": PASSWORD}, "invitation_required")
    api.person(invite_code=f" {cup.code.upper()}")
    api.post("/guests", {"invite_code": game["invite_code"]})

    member.do(game, "cancel")
    cup.organiser.post(f"{cup.path}/cancel")
    for code in game["invite_code"], cup.code:
        api.post("/guests", {"invite_code": code}, "invitation_required")


def test_a_closed_service_serves_only_those_who_are_in(api, settings):
    guest, cup = api.guest(), Cup(api)
    settings.SIGN_UP = "closed"
    api.post("/guests", {"invite_code": cup.code}, "sign_up_closed")
    api.post("/accounts", {"username": "stranger", "password": PASSWORD}, "sign_up_closed")
    guest.post("/me/upgrade", {"username": "member", "password": PASSWORD})
    api.bot(guest)
    assert api.get("/config")["sign_up"] == "closed"


def test_a_live_code_gets_a_club_past_the_limit_of_its_address_up_to_a_bound(
    api, settings, monkeypatch
):
    invited = {"invite_code": Cup(api).code}
    settings.RATE_LIMITS = True
    guests = [api.guest() for _ in range(20)]
    for body in {}, {"invite_code": "wrong"}:
        assert api.post("/guests", body, "rate_limited")["limit"] == "sign_up"
    monkeypatch.setitem(limits.LIMITS, "sign_up_invited", (3, 3600))
    api.post("/guests", invited)
    api.person(**invited)
    guests[0].post("/me/upgrade", {"username": "member", "password": PASSWORD, **invited})
    assert api.post("/guests", invited, "rate_limited")["limit"] == "sign_up_invited"


def test_limits_are_read_as_an_operator_types_them():
    changed = with_overrides(" Sign_Up = 100/hour, sign_in=20 / 5 minutes,report=3/d,SEARCH=off,")
    expected = USUAL | {"sign_up": (100, 3600), "sign_in": (20, 300), "report": (3, 86400)}
    assert changed == {name: limit for name, limit in expected.items() if name != "search"}
    assert with_overrides("") == USUAL


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("signup=5/hour", "not 'signup'"),
        ("sign_up=5", "give sign_up a rate"),
        ("sign_up=5/month", "not '5/month'"),
        ("sign_up=5/0hours", "give sign_up a rate"),
    ],
)
def test_a_slip_in_the_limits_is_named(text, cause):
    with pytest.raises(ValueError, match=cause):
        with_overrides(text)


def test_a_real_service_takes_one_limit_from_its_environment(new_server):
    overrides = "sign_up=2/day,new_game=off"
    with new_server(LUDO_RATE_LIMITS="on", LUDO_LIMITS=overrides) as server:
        api = Api(server.url)
        api.guest().create("open")
        api.guest()
        api.post("/guests", refused="rate_limited")
        listed = {each["name"]: each["count"] for each in api.get("/config")["rate_limits"]}
    assert (listed["sign_up"], listed["message"], "new_game" in listed) == (2, 30, False)
