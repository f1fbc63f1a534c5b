import pytest

from accounts import bots, removal
from accounts.models import Account
from tests.support.api import PASSWORD, Caller, at_once, seat
from tests.support.world import stored


def test_a_bot_is_labelled_wherever_it_appears(api):
    owner, other = api.people(2)
    bot = api.bot(owner, display_name="রোবট")
    game = other.create(bot, "open")
    said = bot.post(f"/games/{game['id']}/messages", {"text": "Hello"})
    profile = api.get(f"/players/{bot.username.upper()}")
    shown = [
        bot.get("/me"),
        profile,
        said["sender"],
        owner.all("/bots")[0],
        seat(game, bot)["player"],
        seat(api.get(f"/invites/{game['invite_code']}"), bot)["player"],
        seat(other.get(f"/games/{game['id']}/record"), bot)["player"],
    ]
    assert {(each["kind"], each["display_name"]) for each in shown} == {("bot", "রোবট")}
    assert profile["owner"]["username"] == owner.username


def test_a_bots_token_plays_and_manages_nothing(api):
    bot = api.bot()
    for method, path, body in [
        ("POST", "/bots", {"username": "offspring"}),
        ("GET", "/bots", None),
        ("GET", "/tokens", None),
        ("PATCH", "/me", {"autoplay": "off"}),
        ("DELETE", "/me", None),
        ("GET", "/me/export", None),
        ("POST", "/me/holiday", {"days": 1}),
        ("POST", f"/bots/{bot.username}/token", None),
        ("DELETE", f"/bots/{bot.username}", None),
        ("PATCH", f"/bots/{bot.username}", {"display_name": "Me"}),
    ]:
        bot.call(method, path, body, refused="insufficient_scope")
    game = bot.create("easy")
    bot.set_seat(game, autoplay="off", refused="invalid_request")
    changed = bot.patch(f"/bots/{bot.username}", {"accepts": {"max_games": 3}})
    assert changed["accepts"]["max_games"] == 3
    api.post("/tokens", {"login": bot.username, "password": "!"}, refused="invalid_credentials")


def test_a_new_token_revokes_the_old_one(api):
    owner = api.person()
    bot = api.bot(owner)
    renewed = Caller(api.http, **owner.post(f"/bots/{bot.username}/token"))
    bot.get("/me", refused="invalid_token")
    assert renewed.get("/me")["id"] == bot.id
    renewed.get("/bots", refused="insufficient_scope")


def test_a_bot_is_managed_by_nobody_but_its_owner(api):
    owner, stranger = api.people(2)
    bot, sibling = api.bot(owner), api.bot(owner)
    path = f"/bots/{bot.username}"
    for caller in (stranger, sibling):
        caller.get(path, refused="not_found")
        caller.get(f"{path}/deliveries", refused="not_found")
        caller.patch(path, {"accepts": {"max_games": 0}}, refused="not_found")
    stranger.post(f"{path}/token", refused="not_found")
    stranger.delete(path, refused="not_found")
    owner.post(f"/bots/{owner.username}/token", refused="not_found")
    assert bot.get("/me")["accepts"]["max_games"] == 500


def test_a_refused_bot_is_not_made(api, monkeypatch):
    monkeypatch.setattr(bots, "MAX_BOTS", 1)
    owner = api.person()
    api.guest().post("/bots", {"username": "guests-bot"}, refused="guest_not_allowed")
    owner.post("/bots", {"username": owner.username.upper()}, refused="username_taken")
    for accepts in (
        {"min_turn_seconds": 100, "max_turn_seconds": 99},
        {"presets": ["chess"]},
        {"max_game": 1},
        {"max_games": -1},
        "all",
    ):
        owner.post("/bots", {"username": "fussy", "accepts": accepts}, refused="invalid_request")
    assert owner.all("/bots") == []
    api.bot(owner)
    owner.post("/bots", {"username": "one-more"}, refused="limit_reached")


@pytest.mark.parametrize(
    ("terms", "reason"),
    [
        ({}, None),
        ({"clock": {"turn_seconds": 60}}, None),
        ({"rules": {"preset": "standard", "dice": 1}}, None),
        ({"rules": {"preset": "casual"}}, "does not play the preset casual"),
        ({"rules": {"preset": "standard", "dice": 2}}, "does not play house rules"),
        ({"clock": {"turn_seconds": 59}}, "only turns of 60 to 86400 seconds"),
        ({"clock": {"turn_seconds": 86401}}, "only turns of 60 to 86400 seconds"),
    ],
)
def test_an_invitation_is_accepted_if_it_fits_and_else_declined_with_the_reason(api, terms, reason):
    turns = {"min_turn_seconds": 60, "max_turn_seconds": 86400}
    bot = api.bot(accepts={"presets": [" Standard"], "house_rules": False, **turns})
    game = api.person().create(bot, **terms)
    if reason:
        assert reason in seat(game, "yellow")["decline_reason"]
        assert (game["status"], bot.all("/games")) == ("waiting", [])
    else:
        assert (game["status"], seat(game, bot)["state"]) == ("active", "playing")


def test_a_full_bot_has_room_again_when_a_game_ends(api):
    person, bot = api.person(), api.bot(accepts={"max_games": 1})
    first = person.create(bot)
    assert "busy" in seat(person.create(bot), "yellow")["decline_reason"]
    person.do(first, "resign")
    assert person.do(first, "rematch")["status"] == "active"


@pytest.mark.django_db(transaction=True)
def test_racing_invitations_and_matches_keep_to_max_games(api):
    one, other = (api.bot(accepts={"max_games": 3}) for _ in range(2))
    for bot in (one, other):
        bot.post("/queue", {"stay": True, "players": 3})
    calls = []
    for index, person in enumerate(api.people(9)):
        invite = lambda p=person, step=(1, -1)[index % 2]: p.create(*[one, other][::step])  # noqa: E731
        ask = lambda p=person: p.post("/queue", {"players": 3, "accept_bots": True})  # noqa: E731
        calls.append(invite if index % 3 else ask)
    at_once(*calls)
    assert [len(bot.all("/games")) for bot in (one, other)] == [3, 3]


@pytest.mark.django_db(transaction=True)
def test_racing_rotations_leave_one_token(api):
    owner = api.person()
    bot = api.bot(owner)
    answers = at_once(*[lambda: owner.post(f"/bots/{bot.username}/token")] * 4)
    statuses = [Caller(api.http, **each).send("GET", "/me").status_code for each in answers]
    assert sorted(statuses) == [200, 401, 401, 401]


def test_making_a_bot_can_be_repeated_and_its_token_is_not_stored(api):
    owner, once = api.person(), {"headers": {"Idempotency-Key": "1"}}
    made = owner.post("/bots", {"username": "robot"}, **once)
    assert owner.post("/bots", {"username": "robot"}, **once) == made
    assert made["token"] not in str(stored())
    signed_in = api.post("/tokens", {"login": owner.username, "password": PASSWORD})
    elsewhere = Caller(api.http, signed_in["token"])
    elsewhere.post("/bots", {"username": "robot"}, "idempotency_key_reused", **once)


def test_an_owner_sees_that_a_bot_is_banned_and_can_only_delete_it(api):
    owner = api.person()
    bot = api.bot(owner, username="robot")
    removal.ban(Account.objects.get(pk=bot.id))
    assert [each["banned"] for each in (owner.get("/bots/robot"), *owner.all("/bots"))] == [
        True
    ] * 2
    owner.patch("/bots/robot", {"display_name": "Reformed"}, "forbidden")
    owner.post("/bots/robot/token", refused="forbidden")
    api.person().delete("/bots/robot", "not_found")
    owner.delete("/bots/robot")
    assert owner.all("/bots") == []
    owner.post("/bots", {"username": "robot"}, "username_taken")
