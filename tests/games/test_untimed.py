"""A game that begins with only one account has no turn clock."""

from datetime import datetime, timedelta

import pytest
from django.utils import timezone

from tests.support.api import local, seat, started
from tests.support.service import mailed, with_mail, work

FAST = {"turn_seconds": 30, "bank_seconds": 10, "on_timeout": "forfeit"}


@pytest.fixture
def me(pair, later):
    return pair[0]


def days_left(game):
    deadline = datetime.fromisoformat(game["waiting_for"]["deadline"])
    return (deadline - timezone.now()) / timedelta(days=1)


def test_what_counts_is_who_is_there_at_the_start(me, pair):
    assert started(me, pair[1], "easy")["timed"]
    assert not me.do(me.create("easy", pair[1]), "start")["timed"]


@pytest.mark.parametrize("other", ["easy", local("Nani")])
def test_it_rests_for_90_days_with_one_reminder_and_then_expires(me, later, other):
    game = with_mail(me).create(other, first="red", clock=FAST)
    later(days=80)
    work()
    game = me.act(game)["game"]
    assert (days_left(game), seat(game, "red")["bank_seconds_left"]) == (90, 10)
    later(days=82)
    mailed()
    for days, subjects in (1, ["Reminder:"]), (6, []), (1, ["Game"]):
        later(days=days)
        assert [letter.subject.split()[0] for letter in mailed()] == subjects
    [last] = me.events(game, after=game["version"])
    assert (last["type"], last["reason"]) == ("expired", "abandoned")


def test_a_limit_on_the_whole_game_still_holds(me, later):
    game = me.create("easy", rules={"preset": "quick"}, clock={"game_seconds": 600})
    later(seconds=600)
    work()
    assert me.game(game)["status"] == "finished"


def test_a_holiday_does_not_move_its_end(me):
    game = me.create("easy")
    me.post("/me/holiday", {"days": 9})
    assert me.game(game) == game
    assert days_left(me.act(game)["game"]) == 90


def test_on_autoplay_it_keeps_waiting_for_someone_who_has_been_present(me, later):
    game = me.create("easy", clock=FAST)
    me.set_seat(game, present=True, autoplay="all")
    later(days=30)
    work()
    assert days_left(me.game(game)) == 60


def test_it_keeps_nobody_from_live_matchmaking(me, pair):
    me.create("easy", clock=FAST)
    assert [each.post("/queue", {"pace": "live"})["status"] for each in pair][1] == "matched"


def test_on_one_phone_only_a_bots_program_is_told_of_turns(api, me, later, receiver, settings):
    settings.ALLOW_PRIVATE_WEBHOOKS = True
    with_mail(me).create(local("Nani"))
    later(hours=1)
    assert mailed() == []
    me.create("easy")
    later(hours=1)
    assert len(mailed()) == 1

    bot = api.bot()
    bot.post("/me/channels", {"kind": "webhook", "url": receiver.url, "types": ["turn"]})
    bot.create(local("Itself"))
    work()
    assert len(receiver.received) == 1
