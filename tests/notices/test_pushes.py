"""Web Push and FCM from the outbox, to local servers that check the wire format."""

import json
from collections import defaultdict
from datetime import datetime, timedelta

import pytest

from tests.support import fcm_rules
from tests.support.api import PASSWORD, Caller, started
from tests.support.chats import CHATS
from tests.support.receivers import FcmServer, PushService, Reply
from tests.support.service import work


@pytest.fixture
def push(settings):
    settings.ALLOW_PRIVATE_WEBHOOKS = True
    with PushService() as service:
        yield service


@pytest.fixture
def fcm(settings):
    with FcmServer() as server:
        settings.FCM_CREDENTIALS, settings.FCM_URL = server.credentials_file, server.base_url
        yield server


def subscribe(person, push):
    subscription = push.subscribe(server_key=person.get("/config")["vapid_public_key"])
    person.post("/me/channels", {"kind": "web_push", "expirationTime": None, **subscription})
    return subscription


def data_of(game, person):
    return {
        "type": "turn",
        "account_id": person.get("/me")["id"],
        "game_id": game["id"],
        "version": str(game["version"]),
        "url": f"http://ludo.test/g/{game['id']}",
    }


def on_android(message):
    return message["android_v2"]["remote_notification"]["notification"]


def on_ios(message):
    return message["apns"]["payload"]["aps"]["alert"]


def test_a_turn_is_pushed_until_its_deadline(pair, push):
    subscribe(pair[0], push)
    game = started(*pair, first="red", clock={"turn_seconds": 600, "bank_seconds": 0})
    work()

    (received,) = push.received
    assert received.message.items() >= data_of(game, pair[0]).items()
    assert 500 < int(received.headers["ttl"]) <= 600


def test_a_pushs_picture_needs_no_token_and_shows_the_board_as_it_was(api, pair, push, later):
    subscribe(pair[0], push)
    game = started(*pair, first="red")
    work()
    link = push.received[0].message["image"]
    picture = api.send("GET", link)
    assert (picture.headers["content-type"], picture.content[:4]) == ("image/png", b"\x89PNG")

    pair[0].do(game, "resign")
    assert api.send("GET", link).content == picture.content
    assert api.send("GET", link.replace(".png", "A.png")).status_code == 404
    later(days=61)
    assert api.send("GET", link).status_code == 404


def test_a_dead_subscription_is_removed_and_a_busy_service_is_tried_again(pair, push, later):
    subscription = subscribe(pair[0], push)
    push.reply = Reply(503, headers={"Retry-After": "100"})
    started(*pair, first="red")
    work()
    push.unsubscribe(subscription)
    push.reply = None

    later(seconds=99)
    work()
    assert len(pair[0].all("/me/channels")) == 1
    later(seconds=1)
    work()
    assert pair[0].all("/me/channels") == []


def test_each_account_on_a_device_gets_its_pushes_while_it_is_signed_in_there(api, pair, push):
    host, tablet = api.guest(), {"kind": "web_push", **subscribe(pair[0], push)}
    for person in pair:
        person.post("/me/channels", tablet)
    assert [len(person.all("/me/channels")) for person in pair] == [1, 1]

    def invite_both():
        push.received.clear()
        games = [host.create(person)["id"] for person in pair]
        work()
        return [sum(each.message["game_id"] == id for each in push.received) for id in games]

    assert invite_both() == [1, 1]
    pair[1].delete("/tokens/current")
    assert invite_both() == [1, 0]


def test_revoking_a_token_removes_the_devices_that_it_registered(api, pair, push):
    login = {"login": pair[0].username, "password": PASSWORD}
    phone = Caller(api.http, api.post("/tokens", login)["token"])
    subscribe(phone, push)
    started(*pair, first="red")

    phone.delete("/tokens/current")
    work()
    assert (pair[0].all("/me/channels"), push.received) == ([], [])


def test_a_private_endpoint_or_bad_keys_are_refused(pair, push, settings):
    body = {"kind": "web_push", **push.subscribe()}
    bad_keys = body | {"keys": {"p256dh": "AAAA", "auth": "AAAA"}}
    assert (
        pair[0].post("/me/channels", bad_keys, "invalid_request")["errors"][0]["pointer"] == "/keys"
    )
    settings.ALLOW_PRIVATE_WEBHOOKS = False
    assert (
        pair[0].post("/me/channels", body, "invalid_request")["errors"][0]["pointer"] == "/endpoint"
    )


@pytest.mark.parametrize("target", ["token", "fid"])
def test_a_turn_goes_to_fcm(pair, fcm, target):
    pair[0].post("/me/channels", {"kind": "fcm", target: "device-1"})
    game = started(*pair, first="red")
    work()

    (message,) = fcm.received
    translatable = {
        "title_loc_key": "ludo_turn",
        "title_loc_args": f'["{pair[1].username}"]',
        "body_loc_key": "ludo_your_roll",
        "body_loc_args": "[]",
    }
    data = data_of(game, pair[0]) | translatable | {"tag": on_android(message)["tag"]}
    assert (message[target], message["data"]) == ("device-1", data)
    assert on_android(message)["title"].startswith("Your turn")
    assert "loc" not in str([*on_android(message), *on_ios(message)])


def test_a_device_that_was_offline_hears_of_every_game(pair, push, fcm):
    subscribe(pair[0], push)
    pair[0].post("/me/channels", {"kind": "fcm", "token": "device-1"})
    games = {started(*pair, first="red")["id"] for _ in range(fcm_rules.COLLAPSE_KEYS + 2)}
    work()

    in_chrome = fcm_rules.kept_while_offline(push.received, lambda each: each.headers.get("topic"))
    assert {each.message["game_id"] for each in in_chrome} == games
    for collapse_key in fcm_rules.android_collapse_key, fcm_rules.web_collapse_key:
        kept = fcm_rules.kept_while_offline(fcm.received, collapse_key)
        assert {each["data"]["game_id"] for each in kept} == games


def test_a_tag_is_shared_only_by_one_accounts_notices_of_one_game(api, pair, fcm, later):
    host = api.person()
    for person in pair:
        person.post("/me/channels", {"kind": "fcm", "token": "tablet"})
    game = host.create(*pair)
    host.create(pair[0])
    work()
    for person in pair:
        person.do(game, "join")
    host.post(f"/games/{game['id']}/messages", {"text": "Good luck"})
    later(seconds=30)
    work()
    host.do(game, "resign")
    pair[1].do(game, "resign")
    later(seconds=30)
    work()

    tags = defaultdict(list)
    for data in (message["data"] for message in fcm.received):
        tags[data["account_id"], data["game_id"], data["type"] == "message"].append(data["tag"])
    assert len(tags[pair[0].get("/me")["id"], game["id"], False]) > 1
    assert [len(set(each)) for each in tags.values()] == [1] * 5
    assert len({each[0] for each in tags.values()}) == 5


@pytest.mark.usefixtures("later")  # A picture's link is signed with the time.
def test_a_turn_with_long_names_fits_in_a_push_with_its_link_and_picture(api, push, fcm, settings):
    settings.PUBLIC_URL = f"https://{'a' * 60}.{'b' * 60}.test"
    people = [api.person(letter * 30) for letter in "abcd"]
    people[0].patch("/me", {"autoplay": "off"})
    subscribe(people[0], push)
    people[0].post("/me/channels", {"kind": "fcm", "token": "device-1"})
    game = started(*people, first="red")
    work()

    (message,), link = fcm.received, f"{settings.PUBLIC_URL}/g/{game['id']}"
    assert message["webpush"]["fcm_options"]["link"] == push.received[0].message["url"] == link
    assert message["apns"]["fcm_options"]["image"] == push.received[0].message["image"]


def test_a_device_translates_only_the_keys_that_its_app_has(pair, fcm):
    for token, keys in (("all", list(pair[0].get("/strings")["pushes"])), ("old", ["ludo_turn"])):
        pair[0].post("/me/channels", {"kind": "fcm", "token": token, "loc_keys": keys})
    started(*pair, first="red")
    work()

    whole, part = sorted(fcm.received, key=lambda message: message["token"])
    rival = [pair[1].username]
    android = {"title_loc_key": "ludo_turn", "title_loc_args": rival}
    body = {"body_loc_key": "ludo_your_roll", "body_loc_args": []}
    assert on_android(whole).items() > (android | body).items()
    assert [on_android(each).keys() & {"title", "body"} for each in (whole, part)] == [
        set(),
        {"body"},
    ]
    alert = {"title-loc-key": "ludo_turn", "title-loc-args": rival}
    assert on_ios(whole) == alert | {"loc-key": "ludo_your_roll", "loc-args": []}
    assert on_ios(part) == alert | {"body": on_android(part)["body"]}
    # A browser has no keys of its own to look up.
    assert whole["webpush"]["notification"].keys() > {"title", "body"}


def test_a_pushs_arguments_fill_its_keys_sentence_and_hold_no_english(api, push, later):
    person = api.person(display_name="Ama")
    person.patch("/me", {"autoplay": "off", "time_zone": "Africa/Lagos"})
    subscribe(person, push)
    clock = {"turn_seconds": 7200, "bank_seconds": 0}
    game = started(person, "easy", api.person(display_name="Kofi"), first="red", clock=clock)
    later(hours=1)
    work()

    message, english = push.received[-1].message, api.get("/strings")["pushes"]
    title, body = (json.loads(message[f"{part}_loc_args"]) for part in ("title", "body"))
    deadline = datetime.fromisoformat(game["waiting_for"]["deadline"]) + timedelta(hours=1)
    assert (title, body) == (["Kofi, easy"], [f"{deadline:%Y-%m-%d %H:%M}"])
    assert english[message["title_loc_key"]].format("Kofi and the easy bot") == message["title"]
    assert english[message["body_loc_key"]] == "Your time runs out on {0}."


def test_an_unregistered_fcm_device_is_removed(pair, fcm):
    pair[0].post("/me/channels", {"kind": "fcm", "token": "device-1"})
    fcm.unregistered.add("device-1")
    started(*pair, first="red")
    work()
    assert pair[0].all("/me/channels") == []


def test_fcm_is_offered_only_where_it_is_set_up(pair):
    assert pair[0].get("/config")["channels"] == ["email", "webhook", "web_push", *CHATS]
    pair[0].post("/me/channels", {"kind": "fcm", "token": "device-1"}, "invalid_request")


def test_a_device_that_is_registered_again_keeps_the_settings_that_are_not_given(pair, fcm):
    device, chosen = {"kind": "fcm", "token": "device-1"}, {"types": ["turn"], "enabled": False}
    first = pair[0].post("/me/channels", device | chosen)
    assert pair[0].post("/me/channels", device) == first
    assert pair[0].post("/me/channels", device | {"enabled": True}) == first | {"enabled": True}
