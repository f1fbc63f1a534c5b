"""What becomes of webhooks when tokens go, and of bots when a ban is lifted."""

import pytest

from accounts import removal, tokens
from accounts.models import Account
from tests.support.api import PASSWORD, Caller
from tests.support.processes import eventually
from tests.support.service import work


def add_webhook(caller, url="https://bot.invalid/hook"):
    return caller.post("/me/channels", {"kind": "webhook", "url": url, "types": ["turn"]})


def another_device(person):
    token = person.post("/tokens", {"login": person.username, "password": PASSWORD})
    return Caller(person.http, token["token"], token["account"]), f"/tokens/{token['id']}"


def states(caller):
    return {c["url"]: (c["enabled"], c["disabled_code"]) for c in caller.all("/me/channels")}


def test_a_thiefs_webhook_plays_no_move_after_its_token_is_revoked(api, receiver, settings):
    settings.ALLOW_PRIVATE_WEBHOOKS = True
    owner = api.person()
    thief, token = another_device(owner)
    own = add_webhook(owner, f"{receiver.origin}/own")
    owner.patch(f"/me/channels/{own['id']}", {"types": []})
    add_webhook(thief, receiver.url)
    owner.delete(token)
    owner.create("easy", rules={"preset": "loudoo"})
    work()
    assert receiver.received == []
    assert states(owner) == {own["url"]: (True, None), receiver.url: (False, "token_revoked")}
    assert "revoked" in owner.all("/me/channels")[0]["disabled_reason"]


def test_an_answer_that_is_on_its_way_is_not_played_either(live, receiver):
    owner = live.person()
    thief, token = another_device(owner)

    def revoked_then_moved(request):
        owner.delete(token)
        return {"move": request.json()["data"]["game"]["legal_moves"][0]["move"]}

    receiver.answer, game = revoked_then_moved, owner.create("easy", rules={"preset": "loudoo"})
    add_webhook(thief, receiver.url)
    eventually(lambda: owner.all("/me/deliveries")[0]["status"] == "bad_answer")
    assert owner.game(game) == game


def test_a_webhook_answers_to_the_token_that_last_turned_it_on(api):
    owner = api.person()
    channel = add_webhook(owner)
    path, (thief, token) = f"/me/channels/{channel['id']}", another_device(owner)
    owner.patch(path, {"enabled": False})
    thief.patch(path, {"enabled": True})
    owner.delete(token)
    assert states(owner) == {channel["url"]: (False, "token_revoked")}
    assert owner.patch(path, {"enabled": True})["disabled_reason"] is None


@pytest.mark.parametrize("by_id", [False, True])
def test_signing_out_turns_off_that_tokens_webhooks_and_no_others(api, by_id):
    owner = api.person()
    device, token = another_device(owner)
    kept, channel = add_webhook(owner, "https://own.invalid/"), add_webhook(device)
    device.delete(token if by_id else "/tokens/current")
    assert states(owner) == {kept["url"]: (True, None), channel["url"]: (False, "token_revoked")}


def test_a_token_that_makes_room_for_a_newer_one_takes_its_webhook_along(api, monkeypatch):
    monkeypatch.setattr(tokens, "MAX_TOKENS", 1)
    first = api.person()
    channel = add_webhook(first)
    second, _ = another_device(first)
    first.get("/me", "invalid_token")
    assert states(second) == {channel["url"]: (False, "token_revoked")}


def test_a_new_password_turns_off_the_webhooks_of_the_tokens_that_it_revokes(api):
    owner = api.person()
    kept = add_webhook(owner, "https://own.invalid/")
    channel = add_webhook(another_device(owner)[0])
    owner.post("/me/password", {"current_password": PASSWORD, "new_password": "other words here"})
    assert states(owner) == {kept["url"]: (True, None), channel["url"]: (False, "password_changed")}


def test_rotating_a_bots_token_turns_its_webhooks_off_until_it_adds_them_again(api):
    owner = api.person()
    bot = api.bot(owner)
    channel, path = add_webhook(bot), f"/bots/{bot.username}/token"
    owner.post(path, {"disable_webhooks": False}, "invalid_request")
    rotated = Caller(api.http, **owner.post(path))
    assert states(rotated) == {channel["url"]: (False, "token_rotated")}
    add_webhook(rotated)
    assert states(rotated) == {channel["url"]: (True, None)}


@pytest.mark.parametrize("order", [1, -1])
def test_unbanning_an_owner_leaves_banned_a_bot_that_was_banned_for_its_own_sake(api, order):
    owner = api.person()
    innocent, guilty = api.bot(owner), api.bot(owner)
    for each in (guilty, owner)[::order]:
        removal.ban(Account.objects.get(pk=each.id))
    innocent.get("/me", "account_banned")
    removal.unban(Account.objects.get(pk=owner.id))
    assert innocent.get("/me")["id"] == innocent.id
    guilty.get("/me", "account_banned")


def add_chat(caller, name):
    caller.post(
        "/me/channels", {"kind": "ntfy", "url": f"https://ntfy.invalid/{name}", "name": name}
    )


def chats(caller):
    return {each["name"]: each["disabled_code"] for each in caller.all("/me/channels")}


def test_a_chat_outlives_a_sign_out_but_not_a_revoked_token_or_a_new_password(api):
    person = api.person()
    (thief, stolen), (laptop, _) = another_device(person), another_device(person)
    for caller, name in (person, "own"), (thief, "thief"), (laptop, "laptop"):
        add_chat(caller, name)
    laptop.delete("/tokens/current")
    assert chats(person) == {"own": None, "thief": None, "laptop": None}

    person.delete(stolen)
    assert chats(person) == {"own": None, "thief": "token_revoked", "laptop": None}

    person.post("/me/password", {"current_password": PASSWORD, "new_password": "sixes all the way"})
    assert chats(person) == {"own": None, "thief": "token_revoked", "laptop": "password_changed"}
