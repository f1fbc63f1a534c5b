"""Adding a chat in the settings, and seeing how its test went."""

import pytest
from playwright.sync_api import expect

from tests.support.chats import Discord, Ntfy, Slack, Telegram

TOKEN = "123456:" + "Ab_-" * 8


@pytest.fixture
def me(live):
    return live.person()


@pytest.fixture
def phone(visit, me):
    return visit("/settings", me, expects=["400"]).press("Add a chat")


def add(phone, service, **fields):
    phone.press(service, "radio")
    for name, value in fields.items():
        phone.page.get_by_role("dialog").locator(f"[name={name}]").fill(value)
    return phone.press("Add and send a test")


def test_a_chat_is_added_tested_narrowed_and_removed(phone, me):
    with Slack() as chat:
        add(phone, "Slack", url=f" {chat.url}/ ", name="Office").sees("The test was delivered.")
    assert chat.received[0].text.startswith("A test from Ludo")
    assert chat.secret not in phone.sees("Slack · Office").is_accessible().page.content()
    phone.press("Talk", "switch").sees("Saved.")
    assert "message" not in me.all("/me/channels")[0]["types"]
    phone.press("Remove").sees("Nothing tells you yet")
    assert me.all("/me/channels") == []


def test_a_wrong_link_is_explained_and_a_busy_chat_is_shown_as_failing(phone):
    add(phone, "Discord", url="discord.com/channels/1/2").sees("not a webhook's whole URL")
    with Discord() as chat:
        chat.limit(5)
        add(phone.is_accessible(), "Discord", url=chat.url).sees("Discord · failing")
    phone.sees("It takes no more messages just now.")


def test_a_bot_that_was_not_started_is_turned_on_by_a_test_that_arrives(phone, me):
    with Telegram() as chat:
        add(phone, "Telegram", url=chat.url, chat_id="77").sees("Telegram · off")
        phone.sees("press Start").is_accessible()
        chat.chats.add("77")
        phone.press("Send a test").sees("Notices are on again.")
    assert (chat.received[0].to, me.all("/me/channels")[0]["enabled"]) == ("77", True)


def test_a_bots_token_is_enough(phone):
    """The request is answered here, or the service would send its test to Telegram itself."""
    refusal = {"code": "limit_reached", "detail": "No room."}
    phone.page.route("**/me/channels", lambda route: route.fulfill(status=400, json=refusal))
    with phone.page.expect_request(lambda request: request.method == "POST") as sent:
        add(phone, "Telegram", url=f"Use this token: {TOKEN} Keep it safe.", chat_id="-5")
    bot = f"https://api.telegram.org/bot{TOKEN}"
    assert sent.value.post_data_json["url"] == f"{bot}/sendMessage"
    link = phone.sees("No room.").is_accessible().page.get_by_role("link", name="bot’s messages")
    expect(link).to_have_attribute("href", f"{bot}/getUpdates")


def test_a_protected_topic_takes_its_token(phone):
    with Ntfy(token="tk_abc") as chat:
        add(phone, "ntfy", url=chat.url).sees("The topic is protected")
        add(phone.press("Add a chat"), "ntfy", url=chat.url, token="tk_abc")
        phone.sees("The test was delivered.")
    assert len(chat.received) == 1
