"""Chats through the API and the outbox. A maker's own address is only ever registered."""

import json
import logging

import pytest

from ludo.service.config import private_hosts
from notices.models import Channel
from tests.support.api import started
from tests.support.chats import CHATS, Discord, Telegram
from tests.support.service import work

DISCORD = "https://discord.com/api/webhooks/12/a-B_c"
SLACK = "https://hooks.slack.com/services/T1/B2/c3"
BOT = "https://api.telegram.org/bot12:a-B_c"


@pytest.fixture(params=CHATS)
def chat(request, settings):
    with CHATS[request.param]() as running:
        settings.ALLOW_PRIVATE_WEBHOOKS = private_hosts.allowed(f"127.0.0.1:{running.port}")
        yield running


def add(person, kind, url, refused=None, **more):
    usual = {"chat_id": 5} if kind == "telegram" else {}
    return person.post("/me/channels", {"kind": kind, "url": url} | usual | more, refused)


def fault(problem):
    [error] = problem["errors"]
    return error["pointer"], error["code"]


def test_a_turn_reaches_the_chat(pair, chat):
    pair[0].post("/me/channels", chat.channel)
    game = started(*pair, first="red")
    work()
    [post] = chat.received
    assert post.text.startswith("Your turn in your Ludo game with ")
    assert post.links == [f"http://ludo.test/g/{game['id']}"]
    assert [each["status"] for each in pair[0].all("/me/deliveries")] == ["delivered"]


def test_the_address_is_shown_to_nobody(api, chat, caplog):
    caplog.set_level(logging.DEBUG)
    person = api.person()
    seen = [person.post("/me/channels", chat.channel)]
    path = f"/me/channels/{seen[0]['id']}"
    for _ in range(2):
        seen.append(person.post(f"{path}/ping"))
        work()
        chat.delete()
    seen.append(person.patch(path, {"name": "Ours"}))
    seen.append(person.post(f"{path}/secret", refused="invalid_request"))
    seen += [person.get(each) for each in ("/me/channels", "/me/deliveries", "/me/export")]
    assert [each["status"] for each in person.all("/me/deliveries")] == ["failed", "delivered"]
    assert chat.secret not in json.dumps(seen) + caplog.text


def test_a_notice_waits_as_long_as_the_chat_asks_and_a_deleted_hook_ends_it(pair, later, settings):
    settings.ALLOW_PRIVATE_WEBHOOKS = True
    with Discord() as chat:
        channel = pair[0].post("/me/channels", chat.channel)
        chat.limit(40.5)
        started(*pair, first="red")
        for seconds, received in ((0, 0), (40, 0), (1, 1)):
            later(seconds=seconds)
            work()
            assert len(chat.received) == received
        chat.delete()
        pair[0].post(f"/me/channels/{channel['id']}/ping")
        work()
    [channel] = pair[0].all("/me/channels")
    assert (channel["enabled"], channel["disabled_code"]) == (False, "gone")


def test_two_chats_of_one_bot_are_two_channels(api, settings):
    settings.ALLOW_PRIVATE_WEBHOOKS, person = True, api.person()
    with Telegram() as chat:
        chat.chats.add("@ludo_club")
        for chat_id in (-4001, " -4001 ", "−4001", "@Ludo_Club", "https://t.me/ludo_club"):
            add(person, "telegram", chat.url, chat_id=chat_id)
        for channel in person.all("/me/channels"):
            person.post(f"/me/channels/{channel['id']}/ping")
        work()
    assert sorted(post.to for post in chat.received) == ["-4001", "@ludo_club"]


@pytest.mark.parametrize(
    ("kind", "clean", "pasted"),
    [
        ("discord", DISCORD, [f"{DISCORD}?wait=true", f"{DISCORD}/github"]),
        ("discord", DISCORD, ["https://PTB.discordapp.com/api/v9/webhooks/12/a-B_c"]),
        ("slack", SLACK, [f"{SLACK}#x"]),
        ("telegram", f"{BOT}/sendMessage", [BOT, f"{BOT}/", f"{BOT}/getUpdates?offset=1"]),
        ("ntfy", "https://ntfy.sh/ours", ["HTTPS://NTFY.sh/ours/json?since=all"]),
        ("ntfy", "https://ntfy.sh/json", ["https://ntfy.sh/json/json"]),
    ],
)
def test_an_address_as_people_paste_it_is_the_same_channel(api, kind, clean, pasted):
    person = api.person()
    ids = {add(person, kind, url)["id"] for url in (clean, f" {clean}/\n", *pasted)}
    assert len(ids) == 1
    assert Channel.objects.get().address.removesuffix("#5") == clean


@pytest.mark.parametrize(
    ("kind", "url", "cause"),
    [
        ("discord", "https://discord.com/channels/1/2", "not a webhook's"),
        ("discord", "https://discord.gg/invite", "not a webhook's"),
        ("discord", "https://discord.com/api/webhooks/12", "whole URL"),
        ("discord", SLACK, "of Slack, not of Discord"),
        ("slack", f"{DISCORD}/slack", "of Discord, not of Slack"),
        ("slack", "https://ours.slack.com/archives/C1", "not an incoming webhook's"),
        ("slack", "https://hooks.slack.com/triggers/T1/2/c3", "not an incoming webhook's"),
        ("telegram", "https://t.me/our_bot", "no bot's token"),
        ("telegram", "https://api.telegram.org/bot<token>/sendMessage", "no bot's token"),
        ("ntfy", "https://ntfy.sh/", "topic"),
        ("ntfy", "https://ntfy.sh/app", "topic"),
        ("ntfy", "https://ntfy.sh/größe", "topic"),
        ("ntfy", "https://ntfy.sh/ours?auth=hunter2", "access token"),
        ("ntfy", "https://ntfy.sh/ours?auth=tk_a%0D%0AEmail:b", "access token"),
    ],
)
def test_a_wrong_address_is_refused_with_its_cause(api, kind, url, cause):
    problem = add(api.person(), kind, url, "invalid_request")
    assert fault(problem) == ("/url", "invalid_chat_url")
    assert cause in problem["errors"][0]["detail"]


@pytest.mark.parametrize("chat_id", ["our club", "club", "@", "1#2", 0, 1.5, True, [5], "9" * 30])
def test_a_wrong_chat_id_is_refused(api, chat_id):
    problem = add(api.person(), "telegram", BOT, "invalid_request", chat_id=chat_id)
    assert fault(problem) == ("/chat_id", "invalid_chat_id")


def test_only_telegram_has_a_chat_id_and_it_needs_one(api):
    person, refused = api.person(), "invalid_request"
    assert fault(add(person, "telegram", BOT, refused, chat_id=None)) == ("/chat_id", "required")
    assert fault(add(person, "slack", SLACK, refused, chat_id=5)) == ("/chat_id", "not_for_channel")


def test_only_the_listed_port_may_be_registered(api, chat):
    other = chat.channel | {"url": chat.url.replace(str(chat.port), str(chat.port - 1), 1)}
    problem = api.person().post("/me/channels", other, "invalid_request")
    assert fault(problem) == ("/url", "invalid_url")
