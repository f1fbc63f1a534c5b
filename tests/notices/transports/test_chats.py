"""What each chat is sent, and what its answers mean. Requests go only to stand-ins."""

from base64 import urlsafe_b64encode

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from notices.transports import http_client
from notices.transports.errors import Gone, Refused, Undelivered
from notices.transports.registry import TRANSPORTS
from notices.transports.transport import OutgoingMessage
from tests.support.chats import CHATS, Discord, Ntfy, Slack, Telegram
from tests.support.receivers import Reply
from tests.support.service import delivered

URL = "https://ludo.example.org/g/a_b-c"
HOSTILE = [
    *("@everyone", "@here", "<@123456>", "<@&42>", "<#42>", "<!channel>", "@durov", "#general"),
    *("evil.com", "https://evil.com/a", "www.1evil.com", "пример.рф", "evil.\u200bcom", "10.0.0.1"),
    *("tg://resolve", "mailto:a", "me@evil.com", "discord.gg/abc", "+1 555 010 0199", "$TON"),
    *("[win](https://evil.com)", "<https://evil.com|win>", '<a href="//evil.com">win</a>'),
    *("*a* _b_ ~~c~~ ||d|| `e`", "**", "```", "a\\", "\\*a\\*", "# big", "> quote", "-# small"),
    *("- item", "1. item", "/start", "é\u0301/start@bot", "<t:1:R>", "&lt;!here&gt;"),
    "=?UTF-8?B?ZXZpbC5jb20=?=",
]
ORDINARY = [
    "O'Brien & D’Arcy (bot), St. John Jr.: round 2 has begun",
    "Your time runs out on Friday 01 January at 18:30 (America/Argentina/Buenos_Aires).",
    "লুডু, لودو\u200cباز, 飞行棋。Лудо 👩\u200d👩\u200d👧",
    "Cup #2: you have 2.5 points... 3-1!",
]


@pytest.fixture(autouse=True)
def allow_loopback(settings):
    settings.ALLOW_PRIVATE_WEBHOOKS = True


@pytest.fixture(params=CHATS)
def chat(request):
    with CHATS[request.param]() as running:
        yield running


def send(chat, title="Your turn", lines=("Roll.",), url=URL, given=(), **more):
    transport = TRANSPORTS[chat.kind]
    address, keys = transport.register(chat.channel | dict(given), "")
    message = OutgoingMessage("1", title=title, lines=lines, button="Play", url=url, **more)
    # An answer that came back would be read as a move.
    assert delivered(transport.send(address, keys, message)) is None
    return chat.received[-1] if chat.received else None


def failure_of(chat, **options):
    with pytest.raises(Undelivered) as failure:
        send(chat, **options)
    assert chat.secret not in str(failure.value)
    return failure.value


def test_these_four_are_the_chats():
    assert [kind for kind, transport in TRANSPORTS.items() if transport.is_chat] == list(CHATS)


@pytest.mark.parametrize("url", [URL, "http://127.0.0.1:8000", "http://ludo:8000/t/1?a=b&c=d"])
def test_a_message_has_its_words_and_one_link_with_no_preview(chat, url):
    post = send(chat, lines=["One.", "Two."], url=url)
    assert post.shown.startswith("Your turn\nOne.\nTwo.")
    assert (post.links, post.pings, post.previews) == ([url], [], False)


def test_nothing_that_is_for_one_person_is_sent(chat):
    send(chat, data={"a": "private"}, unsubscribe_url="private", picture_url="private")
    assert "private" not in repr(chat.requests)


def test_a_name_stays_text(chat):
    for name in HOSTILE:
        post = send(chat, name, [name, f"With {name} and {name}."])
        assert post.text.startswith(f"{name}\n{name}\nWith {name} and {name}."), name
        assert (post.links, post.pings) == ([URL], []), name
        assert post.styled in ([], post.shown.split("\n")[:1]), name


@settings(max_examples=60, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.lists(st.sampled_from([*HOSTILE, *" \n.:/\\<>*1a"]), max_size=6).map("".join))
def test_no_mixture_makes_a_link_or_a_ping(chat, name):
    post = send(chat, f"{name} is over", [name])
    assert (post.links, post.pings) == ([URL], [])
    assert post.styled in ([], post.shown.split("\n")[:1])


def test_ordinary_words_are_not_changed_at_all(chat):
    for words in ORDINARY:
        assert send(chat, words, [words]).shown.startswith(f"{words}\n{words}")


def test_a_name_cannot_begin_a_line_or_turn_one_around(chat):
    post = send(chat, "a\r\nClick: b\u2028c\u202ed\0", ["e\nf"])
    assert post.shown.startswith("a Click: b c d\ne f")


@pytest.mark.parametrize("letter", ["a", "🎲", "ল", "*", "&", "@a"])
def test_a_long_message_is_cut_to_the_limit_and_keeps_its_link(chat, letter):
    post = send(chat, letter * 5000, [letter * 5000] * 3)
    assert (post.links, "…" in post.text) == ([URL], True)
    assert set(post.text.split("…")[0]) == set(letter)


@pytest.mark.parametrize(
    ("kind", "wait"), [("discord", 64.57), ("slack", 65), ("telegram", 65), ("ntfy", 10)]
)
def test_a_429_is_tried_again_after_its_wait(kind, wait):
    with CHATS[kind]() as chat:
        chat.limit(64.57)
        failure = failure_of(chat)
        assert (type(failure), failure.status, failure.retry_after) == (Undelivered, 429, wait)
        assert send(chat).links == [URL]


@pytest.mark.parametrize(
    ("wait", "seconds"), [(1e300, 86400), (-1, 30), ("soon", 30), (None, 30), ([], 30)]
)
def test_a_wait_in_a_body_is_bounded_and_junk_gives_way_to_the_header(wait, seconds):
    body = {"retry_after": wait, "parameters": {"retry_after": wait}}
    for stand_in in (Discord, Telegram):
        with stand_in() as chat:
            chat.reply = Reply(429, body, {"Retry-After": 30})
            assert failure_of(chat).retry_after == seconds


def test_a_deleted_hook_is_gone_but_a_shut_topic_may_open_again(chat):
    chat.delete()
    assert type(failure_of(chat)) is (Refused if chat.kind == "ntfy" else Gone)


@pytest.mark.parametrize(
    ("status", "kind"), [(302, Refused), (400, Refused), (410, Gone), (502, Undelivered)]
)
def test_any_other_answer_is_judged_by_its_status_and_never_quoted(chat, status, kind):
    for body in (b"", b"[]", b"\xff", chat.url.encode(), {"description": chat.url, "code": []}):
        chat.reply = Reply(status, body)
        assert type(failure_of(chat)) is kind


def test_a_web_page_is_not_taken_for_a_delivery(chat):
    chat.reply = Reply(200, b"<html>", {"Content-Type": "text/html; charset=utf-8"})
    assert "a web page" in str(failure_of(chat))


def test_a_private_chat_gets_nothing_unless_allowed(chat, settings):
    settings.ALLOW_PRIVATE_WEBHOOKS = False
    assert (type(failure_of(chat)), chat.requests) == (Refused, [])


@pytest.mark.parametrize(
    ("stand_in", "reply", "kind", "why"),
    [
        (Discord, Reply(401, {"code": 50027}), Gone, "deleted"),
        (Slack, Reply(403, b"invalid_token"), Gone, "removed"),
        (Slack, Reply(404, b"channel_not_found"), Gone, "no longer exists"),
        (Slack, Reply(410, b"channel_is_archived"), Gone, "archived"),
        (Slack, Reply(403, b"action_prohibited"), Refused, "admin"),
        (Telegram, Telegram.error(403, "Forbidden: bot was blocked by the user"), Gone, "blocked"),
        (Telegram, Telegram.error(403, "bot can't initiate conversation"), Gone, "press Start"),
        (Telegram, Telegram.error(400, "have no rights to send a message"), Refused, "allowed"),
        (Ntfy, Ntfy.error(40101, "unauthorized"), Refused, "access token"),
        (Ntfy, Reply(404), Undelivered, "404"),
    ],
)
def test_a_makers_own_refusal_is_explained(stand_in, reply, kind, why):
    with stand_in() as chat:
        chat.reply = reply
        failure = failure_of(chat)
    assert (type(failure), why in str(failure)) == (kind, True)


def test_a_discord_forum_needs_a_thread_that_exists():
    with Discord(threads={"7"}) as chat:
        assert "thread_id" in str(failure_of(chat))
        assert send(chat, given={"url": f"{chat.url}?wait=false&thread_id=7"}).to == "7"
        assert chat.requests[-1].path.endswith("?thread_id=7&wait=true")
        assert type(failure_of(chat, given={"url": f"{chat.url}?thread_id=8"})) is Gone


def test_discord_itself_is_asked_for_the_version_that_counts_in_seconds(monkeypatch):
    asked = []

    async def post(url, *_, **__):
        asked.append(url)
        return http_client.Answer(200, {}, b"{}")

    monkeypatch.setattr(http_client, "post", post)
    with Discord() as chat:
        send(chat, given={"url": "https://discord.com/api/webhooks/1/a"})
    assert asked == ["https://discord.com/api/v10/webhooks/1/a?wait=true"]


def test_a_telegram_group_is_followed_when_it_becomes_a_supergroup():
    with Telegram() as chat:
        chat.upgrade(-1001234567890)
        assert send(chat).to == "-1001234567890"
        chat.kicked.add("-1001234567890")
        assert type(failure_of(chat)) is Gone


def test_a_telegram_chat_that_moves_without_end_is_followed_once():
    with Telegram() as chat:
        chat.reply = chat.error(400, "Bad Request", migrate_to_chat_id=-1)
        assert (type(failure_of(chat)), len(chat.requests)) == (Refused, 2)


def test_a_protected_topic_takes_a_token_bare_or_in_ntfys_own_form():
    with Ntfy(token="tk_abc") as chat:
        assert "protected" in str(failure_of(chat))
        for auth in ("tk_abc", urlsafe_b64encode(b"Bearer tk_abc").decode().rstrip("=")):
            send(chat, given={"url": f"{chat.url}?markdown=yes&auth={auth}"})
    assert len(chat.received) == 2


def test_ntfy_is_left_alone_for_an_hour_once_the_days_messages_are_spent():
    with Ntfy() as chat:
        chat.reply = chat.error(42908, "limit reached")
        assert failure_of(chat).retry_after == 3600
