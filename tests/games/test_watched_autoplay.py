"""A game that is all on autoplay goes at the pace of those who have been at the table."""

import pytest

from tests.support.api import seat, started
from tests.support.service import mailed, with_mail, work

DAY = {"turn_seconds": 86400, "bank_seconds": 100}


@pytest.fixture
def table(pair, later):
    """Both are on autoplay, and red is present."""
    red, yellow = pair
    game = started(red, yellow, first="red", clock=DAY)
    red.set_seat(game, present=True, autoplay="all")
    yellow.set_seat(game, autoplay="all")
    return red.game(game), red, yellow


def test_it_waits_for_each_action_of_the_watcher_at_no_cost_and_with_no_notice(table, later):
    game, red, _ = table
    with_mail(red)
    for _ in range(5):
        assert game["waiting_for"]["color"] == "red"
        later(hours=23)
        assert mailed() == []
        played = red.do(game, "caretaker", version=game["version"])
        game = played["game"]
        assert {event["by"] for event in played["events"]} == {"caretaker"}
    assert (seat(game, red)["bank_seconds_left"], seat(game, red)["timeouts"]) == (100, 0)


def test_taking_over_begins_an_ordinary_turn_with_the_earlier_setting(table, later):
    game, red, _ = table
    with_mail(red)
    later(hours=23)
    before = seat(red.set_seat(game, autoplay="all")["game"], red)["autoplay_before"]
    game = red.set_seat(game, autoplay=before)["game"]
    assert (seat(game, red)["autoplay"], "autoplay_before" in seat(game, red)) == ("off", False)
    later(hours=2)
    assert [letter.subject[:9] for letter in mailed()] == ["Your turn"]
    assert red.game(game)["version"] == game["version"]


def test_whoever_is_present_sets_the_pace_before_one_who_was(table, later):
    game, red, yellow = table
    later(seconds=90)
    work()
    assert red.game(game)["waiting_for"] == game["waiting_for"]
    assert yellow.set_seat(game, present=True)["game"]["waiting_for"]["color"] == "yellow"


def test_it_does_not_wait_for_autoplay_while_someone_else_plays(table):
    game, _, yellow = table
    assert yellow.set_seat(game, autoplay="off")["game"]["waiting_for"]["color"] == "yellow"


def test_it_is_played_out_after_a_turns_allowance_even_on_holiday(table, later):
    game, red, _ = table
    red.post("/me/holiday", {"days": 9})
    red.do(game, "caretaker", version=game["version"])
    later(days=1)
    work()
    assert red.game(game)["status"] == "finished"
    assert "timed_out" not in {event["type"] for event in red.events(game)}


def test_it_is_not_played_out_when_the_only_friend_resigns(pair, later):
    red, green = pair
    game = started(red, green, "easy", first="green")
    red.set_seat(game, present=True, autoplay="all")
    green.do(game, "resign")
    work()
    assert red.game(game)["waiting_for"]["color"] == "red"
