"""Someone who is at the table is offered their small choices, at no cost."""

from datetime import datetime

import pytest
from django.utils import timezone

from games.models import Game, Seat
from tests.games.test_asking import BIG, SMALL, put
from tests.support.api import local, seat, started
from tests.support.service import mailed, place, tokens, with_mail, work
from tests.support.streams import Following

DAY = {"turn_seconds": 86400, "bank_seconds": 100}


@pytest.fixture
def table(api, later):
    """Red is present, and has a key moment."""
    red, yellow = api.people(2)
    game = started(red, yellow, ask="key_moments", clock=DAY, visibility="public")
    put(game, red, BIG)
    return red.set_seat(game, present=True)["game"], red, yellow


def presence(viewer, game):
    return [each.get("present") for each in viewer.game(game)["seats"]]


def seconds_on_offer(game):
    at = game["waiting_for"]["assistant_at"]
    return at and (datetime.fromisoformat(at) - timezone.now()).total_seconds()


def first_after(viewer, game):
    return viewer.events(game, after=game["version"])[0]


def test_presence_is_shown_to_those_seated_and_its_lapse_is_a_revision(api, table, later):
    game, red, yellow = table
    revision = yellow.set_seat(game, present=True)["game"]["revision"]
    assert (presence(yellow, game), presence(api, game)) == ([True, True], [None, None])
    later(seconds=89)
    work()
    assert presence(red, game) == [True, True]
    etag = red.send("GET", f"/games/{game['id']}").headers["ETag"]
    later(seconds=1)
    assert red.send("GET", f"/games/{game['id']}", headers={"If-None-Match": etag}).is_success
    work()
    assert presence(red, game) == [False, False]
    assert red.game(game)["revision"] == revision + 1


def test_a_renewal_tells_nobody_and_an_action_renews_but_begins_nothing(table, later):
    game, red, yellow = table
    cursors = {each: each.get("/me/changes")["cursor"] for each in (red, yellow)}
    later(seconds=60)
    assert red.set_seat(game, present=True) == {"game": game, "events": []}
    assert not any(each.all("/me/changes", after=cursor) for each, cursor in cursors.items())
    for expected in True, True, False:
        later(seconds=60 if expected else 90)
        put(game, red, BIG)
        assert seat(red.act(red.game(game))["game"], red)["present"] is expected


def test_presence_in_the_lobby_lasts_into_the_game_but_not_for_a_seat_given_up(api, later):
    host, guest, other = api.people(3)
    game = host.create("open", "open", visibility="public")
    guest.do(game, "join")
    for each in host, guest:
        each.set_seat(game, present=True)
    guest.do(game, "leave")
    other.do(game, "join")
    host.do(game, "start")
    assert presence(host, game) == [True, False]
    assert [each["present"] for each in other.do(game, "resign")["seats"]] == [False, False]


def test_presence_alone_does_not_forgive_timeouts(table):
    game, red, _ = table
    Seat.objects.update(timeouts=2)
    for settings, timeouts in ({}, 2), ({"orders": []}, 0):
        assert (
            seat(red.set_seat(game, present=True, **settings)["game"], red)["timeouts"] == timeouts
        )


@pytest.mark.parametrize("present", ["true", 1, []])
def test_present_is_true_or_false(table, present):
    game, red, _ = table
    problem = red.set_seat(game, present=present, refused="invalid_request")
    assert problem["errors"][0]["pointer"] == "/present"


def test_an_answered_offer_costs_no_time_and_counts_as_asked(table, later, load_dice):
    game, red, _ = table
    board = tokens(red="T1 T3 home home", yellow="T30")
    assert put(game, red, SMALL | {"tokens": board, "dice": [6], "extra_roll": True}) is None
    game = red.game(game)
    assert seconds_on_offer(game) == 20
    later(seconds=19)
    work()
    load_dice(1)
    played = red.act(game, lambda moves: moves[-1])
    assert played["events"][0]["by"] == "player"
    assert seconds_on_offer(played["game"]) == 20.5  # One roll is to be watched first.
    assert Game.objects.get().turn_left.total_seconds() == 86400
    assert Seat.objects.get(color="red").times_asked == 6


@pytest.mark.parametrize("how", ["unanswered", "left", "lapsed"])
def test_the_assistant_makes_an_offer_that_is_not_taken_at_no_cost(table, later, how):
    game, red, _ = table
    with_mail(red)
    later(seconds=80 if how == "lapsed" else 0)
    put(game, red, SMALL)
    game = red.game(game)
    Seat.objects.filter(color="yellow").update(autoplay="off")
    if how == "left":
        red.set_seat(game, present=False)
    later(seconds=10 if how == "lapsed" else 20)
    work()
    assert first_after(red, game)["by"] == "assistant"
    own = seat(red.game(game), red)
    assert (own["present"], own["timeouts"], own["bank_seconds_left"]) == (False, 0, 100)
    assert Seat.objects.values_list("times_asked", "unasked").get(color="red") == (5, 1)
    later(hours=1)
    assert mailed() == []


def test_an_offer_sends_no_notice_even_to_a_webhook(table, receiver, settings):
    settings.ALLOW_PRIVATE_WEBHOOKS = True
    game, red, _ = table
    put(game, red, SMALL)
    red.post("/me/channels", {"kind": "webhook", "url": receiver.url, "types": ["turn"]})
    put(game, red, SMALL)
    work()
    assert receiver.received == []


def test_orders_come_before_an_offer_and_can_settle_one(table):
    game, red, _ = table
    safe = SMALL | {"tokens": tokens(red="T2 T7", yellow="T30")}
    assert put(game, red, safe) is None
    assert red.set_seat(game, orders=["safe"])["events"][0]["by"] == "order"
    assert put(game, red, safe)["by"] == "order"


def test_a_key_moment_waits_as_before_and_says_what_is_at_stake(api, table, later):
    game, red, _ = table
    later(hours=1)
    work()
    waiting = api.game(game)["waiting_for"]
    assert (waiting, waiting["assistant_at"]) == (game["waiting_for"], None)
    assert waiting["at_stake"][0] == {"code": "can_capture", "params": {"colors": ["yellow"]}}
    red.set_seat(game, present=True)
    put(game, red, BIG | {"tokens": tokens(red="T20 T1", yellow="T17")})
    [stake] = red.game(game)["waiting_for"]["at_stake"]
    assert api.get("/strings")["stakes"][stake["code"]] == "Your leading token is in danger."


def test_a_holiday_does_not_pause_an_offer(table, later):
    game, red, _ = table
    put(game, red, SMALL)
    red.post("/me/holiday", {"days": 3})
    assert red.game(game)["waiting_for"]["paused_until"] is None
    put(game, red, SMALL)
    assert seconds_on_offer(red.game(game)) == 20


def test_local_seats_share_presence_but_not_orders(api, later):
    host = api.person()
    game = host.create(local("Nani"), ask="key_moments")
    host.set_seat(game, present=True, orders=["safe"])
    place(game, tokens=tokens(red="T4", yellow="T28 T33"), turn="yellow", dice=[1])
    game = host.game(game)
    assert (game["you"], presence(host, game)) == ("yellow", [True, True])
    assert [each["orders"] for each in game["seats"]] == [["safe"], []]


def test_on_a_real_server_a_stream_shows_an_offer_and_its_lapse(live):
    red, yellow = live.people(2)
    clock = {"turn_seconds": 5, "bank_seconds": 600}
    game = started(red, yellow, ask="key_moments", clock=clock, auto_start=False)
    for each in red, yellow:
        each.set_seat(game, present=True)
    game = red.do(game, "start")
    while not game["waiting_for"]["assistant_at"]:
        game = (red if game["waiting_for"]["color"] == "red" else yellow).act(game)["game"]
    color = game["waiting_for"]["color"]
    with Following(red, f"/games/{game['id']}/stream") as stream:
        assert stream.take("update")["game"] == red.game(game)
        update = stream.take("update")
    assert (update["events"][0]["color"], update["events"][0]["by"]) == (color, "assistant")
    lapsed = seat(update["game"], color)
    assert (lapsed["present"], lapsed["timeouts"], lapsed["bank_seconds_left"]) == (False, 0, 600)


def test_a_joiner_is_present_from_the_start_and_a_late_renewal_is_no_error(api):
    host, friend = api.people(2)
    game = friend.do(host.create(friend, ask="key_moments"), "join", present=True)
    assert presence(host, game) == [False, True]
    game = friend.do(game, "resign")
    assert friend.set_seat(game, present=True) == {"game": game, "events": []}
    friend.set_seat(game, present=True, orders=[], refused="game_not_active")


def test_a_start_square_is_not_counted_as_a_safe_square_to_reach(api):
    red = api.person()
    game = red.create("easy", rules={"preset": "casual"})
    place(game, tokens=tokens(red="T3", yellow="T30"), turn="red", dice=[6])
    assert red.game(game)["waiting_for"]["at_stake"] == [{"code": "can_enter", "params": {}}]
