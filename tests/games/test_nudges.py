"""Nudges and reactions."""

from datetime import UTC, datetime

import pytest

from tests.games.test_asking import SMALL, put
from tests.support.api import started
from tests.support.service import mailed, with_mail


@pytest.fixture
def table(api, pair, later, load_dice):
    """Red is awaited, and has been told so."""
    load_dice()
    red, green, yellow = with_mail(pair[0]), pair[1], api.person(display_name="Yan")
    game = started(red, green, yellow, first="red", visibility="public")
    later(hours=1)
    mailed()
    return game, red, green, yellow


def subjects():
    return [letter.subject for letter in mailed()]


def test_there_is_one_nudge_a_turn_and_the_table_sees_whose(api, table):
    game, red, green, yellow = table
    red.do(game, "nudge", "nobody_to_nudge")
    assert yellow.do(game, "nudge")["version"] == game["version"]
    assert subjects() == ["Yan is waiting for your move in Ludo"]
    assert [each.game(game)["nudged_by"] for each in (red, green, api)] == ["yellow"] * 2 + [None]
    for each in green, yellow:
        each.do(game, "nudge", "already_nudged")
    assert red.act(game)["game"]["nudged_by"] is None
    yellow.do(game, "nudge")


@pytest.mark.parametrize("how", ["mutes", "blocks"])
def test_a_silenced_sender_cannot_tell_and_uses_up_nobodys_nudge(table, how):
    game, red, green, yellow = table
    red.put(f"/me/{how}/{green.username}")
    assert green.do(game, "nudge")["nudged_by"] == "green"
    green.do(game, "nudge", "already_nudged")
    assert (subjects(), red.game(game)["nudged_by"]) == ([], None)
    yellow.do(game, "nudge")
    assert (len(subjects()), green.game(game)["nudged_by"]) == (1, "green")


@pytest.mark.parametrize(("meanwhile", "mails"), [("sleeps", 1), ("mutes", 0), ("moves", 0)])
def test_quiet_hours_hold_a_nudge_for_as_long_as_it_is_wanted(table, later, meanwhile, mails):
    game, red, _, yellow = table
    hour = datetime.now(UTC).hour
    quiet = {"start": f"{hour:02}:00", "end": f"{(hour + 2) % 24:02}:00"}
    red.patch("/me", {"quiet_hours": quiet})
    yellow.do(game, "nudge")
    assert subjects() == []
    if meanwhile == "mutes":
        red.put(f"/me/mutes/{yellow.username}")
    elif meanwhile == "moves":
        red.act(game)
    later(hours=2)
    assert len(subjects()) == mails


def test_nobody_is_nudged_on_holiday_over_an_offer_or_outside_play(api, table):
    game, red, green, yellow = table
    red.post("/me/holiday", {"days": 1})
    green.do(game, "nudge", "nobody_to_nudge")
    green.do(green.create("open"), "nudge", "game_not_active")
    game = started(green, yellow, ask="key_moments", first="red")
    green.set_seat(game, present=True)
    put(game, green, SMALL)
    yellow.do(game, "nudge", "nobody_to_nudge")


def test_a_reaction_is_a_message_that_is_not_unread_and_sends_no_notice(api, table, later):
    game, red, green, _ = table
    cursor, reactions = red.get("/me/changes")["cursor"], api.get("/config")["reactions"]
    sent = [green.do(game, "messages", reaction=each) for each in reactions]
    assert [each["reaction"] for each in sent] == [each["text"] for each in sent] == reactions
    assert red.all(f"/games/{game['id']}/messages") == sent
    [change] = red.all("/me/changes", after=cursor)
    assert (change["last_message_seq"], change["game"]["unread"]) == (sent[-1]["seq"], 0)
    assert reactions[0] in red.send("GET", f"/games/{game['id']}/stream?after=0").text
    later(hours=1)
    assert subjects() == []


def test_a_reaction_neither_reads_talk_nor_keeps_it_from_resting(table, later):
    game, red, green, _ = table
    red.post("/me/holiday", {"days": 9})
    for unread in 1, 2:
        green.do(game, "messages", text="Hello?")
        later(days=1)
        assert len(subjects()) == 1
        red.do(game, "messages", reaction="👍")
        assert red.do(game, "messages/read", through=0)["unread"] == unread


def test_a_reaction_is_taken_as_keyboards_type_it_and_nothing_else_is(table):
    game, red, *_ = table
    for typed in " 👍\n", "👍\ufe0f", "👍🏽":
        assert red.do(game, "messages", reaction=typed, text=None)["reaction"] == "👍"
    assert red.do(game, "messages", text="👍")["reaction"] is None
    for body, pointer, code in (
        ({"reaction": "👍👍"}, "/reaction", "invalid_choice"),
        ({"reaction": 1}, "/reaction", "wrong_type"),
        ({"reaction": "👍", "text": "Hi"}, "/reaction", "text_or_reaction"),
        ({}, "/text", "required"),
    ):
        [error] = red.do(game, "messages", "invalid_request", **body)["errors"]
        assert (error["pointer"], error["code"]) == (pointer, code)
