"""Whoever a game waits for, or has done with, is told once, in time, and not of their own doing."""

from datetime import UTC, datetime

import pytest
from django.core import mail

from games.models import Heartbeat
from games.play import timeouts
from tests.support.api import seat, started, started_by_host
from tests.support.service import place, tokens, with_mail, work

FORFEIT = {"turn_seconds": 60, "bank_seconds": 0, "on_timeout": "forfeit"}
DAY = {"turn_seconds": 86400, "bank_seconds": 0}


@pytest.fixture
def me(pair, later, load_dice):
    load_dice()
    return with_mail(pair[1])


@pytest.fixture
def other(pair):
    return pair[0]


def told():
    """The first three words of each subject since the last look."""
    work()
    found = [" ".join(letter.subject.split()[:3]) for letter in mail.outbox]
    mail.outbox.clear()
    return found


def test_of_a_forfeit_in_a_game_that_goes_on(me, other, later):
    started_by_host(other, me, "easy", first="green", clock=FORFEIT)
    told()
    later(seconds=61)
    assert told() == ["You have forfeited"]


def test_of_finishing_while_the_others_play_on(me, other):
    game = started(me, other, "easy", first="green", rules={"preset": "casual", "play_on": True})
    me.set_seat(game, autoplay="forced")
    place(game, tokens=tokens(red="home home home C5", green="", yellow=""), turn="red", dice=[1])
    assert told() == ["You have finished"]


@pytest.mark.parametrize(
    "how", ["removed", "dropped", "withdrawn", "started", "cancelled", "lapsed"]
)
def test_of_losing_a_seat_before_the_start(me, other, later, how):
    game = other.create(me, "easy", "open", first="red")
    path = f"/games/{game['id']}/seats/green"
    if how in ("removed", "dropped"):
        me.do(game, "join")
    told()
    match how:
        case "removed" | "withdrawn":
            other.put(path, {"kind": "open"})
        case "dropped":
            other.delete(path)
        case "lapsed":
            later(days=7)
        case _:
            other.do(game, "start" if how == "started" else "cancel")
    assert told() == ["You no longer"]


@pytest.mark.parametrize("moved_on", [False, True])
def test_a_webhook_that_loses_its_seat_is_shown_no_later_play(
    api, other, receiver, settings, moved_on
):
    settings.ALLOW_PRIVATE_WEBHOOKS = True
    bot = api.bot()
    bot.post("/me/channels", {"kind": "webhook", "url": receiver.url, "types": ["unseated"]})
    game = other.create(bot, auto_start=False, first="red")
    other.put(f"/games/{game['id']}/seats/yellow", {"kind": "built_in"})
    if moved_on:
        other.act(other.do(game, "start"))
    work()
    shown = [call.json()["data"]["game"] for call in receiver.received]
    assert [(each["id"], each["you"]) for each in shown] == [(game["id"], None)] * (not moved_on)


def test_not_of_a_forfeit_as_well_as_of_the_end_that_followed(me, other, later):
    game = started_by_host(other, me, "easy", first="green", clock=FORFEIT)
    told()
    later(seconds=61)
    Heartbeat.objects.update(sweep=None)  # The minute that was skipped is no outage.
    timeouts.run_clocks()
    assert seat(other.do(game, "resign"), me)["state"] == "forfeited"
    assert len(told()) == 1
    assert "forfeited" not in [
        n["type"] for n in me.all("/me/deliveries") if n["status"] == "delivered"
    ]


def test_not_of_how_built_in_bots_ended_a_game_that_they_resigned(api):
    me = with_mail(api.person())
    game = me.do(me.create("easy", "easy", "easy", first="red"), "resign")
    assert game["status"] == "active"
    while me.game(game)["status"] == "active":
        work()
    assert told() == []


def test_of_talk_from_before_they_sat_down(me, other, later):
    game = other.create("open", "open", visibility="public")
    other.do(game, "messages", text="Anyone?")
    me.do(game, "join")
    assert told() == []
    later(minutes=5)
    assert told() == ["New talk in"]


def test_a_host_of_a_table_that_is_full_and_of_a_seat_that_is_free_again(me, other):
    game = me.create(other, "easy", auto_start=False)
    for _ in range(2):
        other.do(game, "join")
    assert told() == ["Everyone is seated"]
    other.do(game, "leave")
    assert told() == ["A seat is"]
    me.put(f"/games/{game['id']}/seats/green", {"kind": "built_in"})
    assert told() == []


@pytest.mark.parametrize("how", ["creates", "joins", "starts", "queues"])
def test_not_of_a_turn_in_a_game_just_started_unless_they_walk_away(
    me, other, later, how, red_begins, monkeypatch
):
    monkeypatch.setattr("games.play.actions.rng.shuffle", list.reverse)
    if how == "creates":
        me.create("easy")
    elif how == "joins":
        started(other, me, first="yellow")
    elif how == "starts":
        started_by_host(me, other)
    else:
        other.post("/queue", {})
        later(seconds=1)
        me.post("/queue", {})
    assert (len(me.all("/me/turns")), told()) == (1, [])
    later(minutes=5)
    assert told() == ["Your turn in"]


def test_not_of_an_end_of_their_own_making_though_their_webhook_is(me, other, receiver, settings):
    settings.ALLOW_PRIVATE_WEBHOOKS = True
    me.post("/me/channels", {"kind": "webhook", "url": receiver.url, "types": ["game_over"]})
    me.do(started(other, me, first="red"), "resign")
    game = started(me, other, first="red", rules={"preset": "casual"})
    place(game, tokens=tokens(red="home home home C5", yellow=""), turn="red", dice=[1])
    assert me.act(me.game(game))["game"]["status"] == "finished"
    assert (told(), len(receiver.received)) == ([], 2)


def test_of_talk_once_for_a_run_of_messages_and_without_their_text(me, other, later):
    game = started_by_host(other, me, first="yellow", clock={"turn_seconds": 7 * 86400})
    for _ in range(3):
        other.do(game, "messages", text="See evil.example")
    assert told() == ["Your turn in"]
    later(minutes=5)
    work()
    assert "3 unread messages" in mail.outbox[0].body
    assert "evil" not in mail.outbox[0].message().as_string()
    assert told() == ["New talk in"]

    for hours, read, expected in (
        (1, False, []),
        (0, True, ["New talk in"]),
        (25, False, ["New talk in"]),
    ):
        later(hours=hours)
        if read:
            me.do(game, "messages/read")
        other.do(game, "messages", text="Hello?")
        later(minutes=5)
        assert told() == expected


@pytest.mark.parametrize("why", ["read", "muted before", "muted after"])
def test_not_of_talk_that_is_read_or_muted(me, other, later, why):
    game = started(other, me, first="red")
    if why == "muted before":
        me.put(f"/me/mutes/{other.username}")
    other.do(game, "messages", text="Hello")
    me.do(game, "messages/read") if why == "read" else me.put(f"/me/mutes/{other.username}")
    later(minutes=5)
    assert told() == []


@pytest.fixture
def at(time_machine):
    """What is told at this hour of 10 January, in UTC, which may run on past 24."""

    def go(hour):
        time_machine.move_to(
            datetime(2027, 1, 10, tzinfo=UTC).timestamp() + hour * 3600, tick=False
        )
        return told()

    return go


def sleep(person, start="22:00", end="08:00"):
    person.patch("/me", {"quiet_hours": start and {"start": start, "end": end}})


@pytest.mark.parametrize("set_late", [False, True])
def test_of_a_deadline_before_quiet_hours_that_would_hide_it(me, other, at, set_late):
    at(20)
    sleep(me, None if set_late else "22:00")
    started_by_host(other, me, first="yellow", clock=DAY | {"turn_seconds": 8 * 3600})
    assert at(21) == ["Your turn in"]
    sleep(me)
    assert (at(21.49), at(21.5)) == ([], ["Reminder: time is"])
    sleep(me, None)
    assert at(27) == []  # There is only one.


def test_a_reminder_that_can_wait_for_the_morning_does(me, other, at):
    at(-5)
    sleep(me)
    started_by_host(other, me, first="yellow", clock=DAY)
    assert [at(hour) for hour in (-4, -2.4, 7.5, 8)] == [
        ["Your turn in"],
        [],
        [],
        ["Reminder: time is"],
    ]


def test_of_a_games_end_before_quiet_hours_too(me, other, at):
    at(12)
    sleep(me)
    started(other, me, first="red", clock={"game_seconds": 16 * 3600})
    assert (at(21.49), at(21.5)) == ([], ["Reminder: your Ludo"])


@pytest.mark.parametrize(
    ("change", "hour"),
    [
        (None, 23),
        ({"time_zone": "Asia/Dhaka"}, 26),
        ({"quiet_hours": {"start": "22:00", "end": "09:00"}}, 33),
    ],
)
def test_what_is_held_follows_a_change_of_quiet_hours(me, other, at, change, hour):
    sleep(me)
    at(23)
    other.create(me)
    assert told() == []
    me.patch("/me", change) if change else me.delete("/me/quiet-hours")
    assert [at(each) for each in (23, hour - 0.01) if 23 <= each < hour] in ([], [[], []])
    assert at(hour) == [f"{other.username} invites you"]


@pytest.mark.parametrize("watching", [False, True])
@pytest.mark.parametrize("minute", [30, 45, 58])
def test_of_a_turn_that_starts_just_before_quiet_hours_and_ends_in_them(
    me, other, at, minute, watching
):
    at(21 + minute / 60)
    sleep(me)
    players, first = ((me, other), "red") if watching else ((other, me), "yellow")
    started_by_host(*players, first=first, clock={"turn_seconds": 3600})
    heard = [each for half in range(2 * minute, 120) for each in at(21 + half / 120)]
    assert (heard[-1], at(23.9)) == ("Reminder: time is", [])
