from datetime import datetime, timedelta

import pytest
from django.utils import timezone

from games.clocks import outages
from games.models import Game
from ludo import records
from ludo.operations.sweep import sweep
from ludo.records.dice import die as fair_die
from ludo.service.background import queues
from tests.support.api import seat, started
from tests.support.service import committing, tasks_sent, work

DAY = 86400


@pytest.fixture(autouse=True)
def still(later, load_dice):
    """Time stands still, and every roll is a dead 1 unless a test says otherwise."""
    load_dice()


def timed(*players, turn=60, bank=100, on_timeout="autoplay", **terms):
    clock = {"turn_seconds": turn, "bank_seconds": bank, "on_timeout": on_timeout}
    return started(*players, first="red", clock=clock, **terms)


def seconds_left(game):
    return (
        datetime.fromisoformat(game["waiting_for"]["deadline"]) - timezone.now()
    ).total_seconds()


def let_time_out(person, game, later):
    later(seconds=seconds_left(person.game(game)))
    work()
    return person.game(game)


def test_one_allowance_covers_a_whole_turn_and_then_the_bank_is_drawn_on(pair, later, load_dice):
    red, yellow = pair
    game = timed(*pair)
    assert seconds_left(game) == 160
    load_dice(6, 2)

    for left in (130, 100, 70):  # The six, entering, the extra roll.
        later(seconds=30)
        game = red.act(game)["game"]
        assert seconds_left(game) == left
    game = red.act(game)["game"]
    assert [each["bank_seconds_left"] for each in game["seats"]] == [70, 100]
    assert seconds_left(game) == 160
    later(seconds=10)
    assert seconds_left(yellow.act(game)["game"]) == 130


def test_neither_seat_settings_nor_anothers_leaving_refill_the_clock(api, pair, later):
    third = api.person()
    game = timed(*pair, third)
    later(seconds=90)

    assert seconds_left(pair[0].set_seat(game, orders=["home"])["game"]) == 70
    assert seconds_left(third.do(game, "resign")) == 70


def test_a_timeout_comes_at_the_deadline_and_the_caretaker_plays_that_turn(pair, later, load_dice):
    game = timed(*pair)
    load_dice(6, 2)
    later(seconds=159)
    work()
    assert pair[0].game(game)["version"] == game["version"]

    after = let_time_out(pair[0], game, later)
    events = pair[0].events(game, after=game["version"])
    assert (events[0]["type"], {event["by"] for event in events}) == ("timed_out", {"timeout"})
    assert after["position"]["tokens"]["red"][0] == "T2"
    assert (seat(after, "red")["timeouts"], seat(after, "red")["bank_seconds_left"]) == (1, 0)
    assert pair[1].act(after)["game"]["waiting_for"]["color"] == "red"


def test_a_move_that_comes_before_the_timeout_is_recorded_counts(pair, later):
    game = timed(*pair)
    later(seconds=500)
    after = pair[0].act(game)["game"]
    work()
    assert pair[0].game(game) == after


def test_the_third_timeout_in_a_row_forfeits(pair, later):
    game = timed(*pair)
    for _ in range(2):
        pair[1].act(let_time_out(pair[0], game, later))

    ended = let_time_out(pair[0], game, later)
    assert [(each["state"], each["rank"]) for each in ended["seats"]] == [
        ("forfeited", 2),
        ("ended", 1),
    ]


@pytest.mark.parametrize("sign_of_life", ["roll", "settings"])
def test_the_players_own_action_resets_the_count(pair, later, sign_of_life):
    game = timed(*pair)
    game = pair[1].act(let_time_out(pair[0], game, later))["game"]
    assert seat(game, "red")["timeouts"] == 1

    answer = pair[0].act(game) if sign_of_life == "roll" else pair[0].set_seat(game, orders=[])
    assert seat(answer["game"], "red")["timeouts"] == 0


def test_with_forfeit_the_first_timeout_does(pair, later):
    ended = let_time_out(pair[0], timed(*pair, on_timeout="forfeit"), later)
    assert (ended["status"], seat(ended, "yellow")["rank"]) == ("finished", 1)


def test_a_game_that_everybody_abandons_expires_unranked(pair, later, monkeypatch):
    monkeypatch.setattr("ludo.records.dice.die", fair_die)
    game = timed(*pair)
    for _ in range(5):
        game = let_time_out(pair[0], game, later)

    assert (game["status"], [each["rank"] for each in game["seats"]]) == ("expired", [None, None])
    assert records.verify(pair[0].get(f"/games/{game['id']}/record"))


def test_a_game_against_built_in_bots_expires_at_the_forfeit(pair, later):
    game = timed(pair[0], "easy", on_timeout="forfeit")
    assert let_time_out(pair[0], game, later)["status"] == "expired"


def test_once_somebody_has_left_a_forfeit_is_a_loss(pair, later):
    game = timed(*pair, "easy", on_timeout="forfeit")
    pair[1].do(game, "resign")
    assert [each["rank"] for each in let_time_out(pair[0], game, later)["seats"]] == [2, 3, 1]


def test_a_game_that_fails_is_put_off_and_holds_up_no_other(pair, later):
    broken = timed(*pair)
    later(seconds=1)
    sound = timed(*pair)
    Game.objects.filter(pk=broken["id"]).update(position={"tokens": "damaged"})
    later(seconds=200)

    assert len(work(failing=True)) == queues.status("clocks").failures == 1
    assert seat(pair[0].game(sound), "red")["timeouts"] == 1
    assert Game.objects.get(pk=broken["id"]).due_at > timezone.now()


def test_each_sweep_starts_one_more_task_for_as_long_as_a_clock_is_overdue(pair, later):
    timed(*pair)
    later(seconds=200)

    def swept():
        with committing():
            sweep()
        return [task for task in tasks_sent() if task.task.endswith("run_clocks")]

    [first], [_] = swept(), swept()
    assert first.apply().successful()
    assert swept() == []


def test_a_holiday_pauses_the_clock_and_neither_adds_nor_loses_time(pair, later):
    red = pair[0]
    game = timed(*pair, turn=DAY, bank=DAY)
    later(seconds=DAY + 100)

    assert red.post("/me/holiday", {"days": 10})["seconds_left"] == 20 * DAY
    red.post("/me/holiday", {"days": 1}, "on_holiday")
    paused = red.game(game)
    assert paused["waiting_for"]["paused_until"] == red.get("/me/holiday")["ends_at"]
    assert seconds_left(paused) == 11 * DAY - 100
    later(days=4)
    work()
    assert red.delete("/me/holiday") == {"ends_at": None, "seconds_left": 26 * DAY}
    assert seconds_left(red.game(game)) == DAY - 100
    for _ in range(3):
        red.post("/me/holiday", {"days": 1})
        red.delete("/me/holiday")
    assert seconds_left(red.game(game)) == DAY - 100


def test_a_turn_that_comes_during_a_holiday_starts_at_its_end(pair, later):
    game = timed(*pair, turn=DAY, bank=0)
    pair[1].post("/me/holiday", {"days": 3})
    game = pair[0].act(game)["game"]
    assert seconds_left(game) == 4 * DAY

    later(days=3, hours=1)
    assert pair[0].game(game)["waiting_for"]["paused_until"] is None
    assert seat(let_time_out(pair[0], game, later), "yellow")["timeouts"] == 1


@pytest.mark.parametrize("terms", [{"turn": DAY // 2 - 1}, {"turn": DAY, "holidays": False}])
def test_some_games_take_no_holidays(pair, terms):
    game = timed(*pair, **terms)
    pair[0].post("/me/holiday", {"days": 3})
    assert pair[0].game(game) == game


def test_there_are_thirty_days_in_a_year(pair, later):
    red = pair[0]
    red.post("/me/holiday", {"days": 29})
    later(days=29)
    red.post("/me/holiday", {"days": 2}, "invalid_request")
    assert red.post("/me/holiday", {"days": 1})["seconds_left"] == 0
    later(days=2)
    red.post("/me/holiday", {"days": 1}, "invalid_request")
    later(days=364)
    assert red.get("/me/holiday")["seconds_left"] == 30 * DAY


def alive(*parts):
    for part in parts:
        outages.heartbeat(part)
    return not outages.ongoing()


def test_deadlines_are_pushed_back_by_an_outage(pair, later):
    game, lobby = timed(*pair), pair[0].create("open", clock={"turn_seconds": 60})
    alive("web", "sweep")
    later(seconds=5)
    alive("web", "sweep")
    cursor = pair[0].get("/me/changes")["cursor"]

    later(hours=6)
    assert not alive("web")
    later(seconds=2)
    assert alive("sweep")
    work()
    assert seconds_left(pair[0].game(game)) == 155
    expires_at = datetime.fromisoformat(pair[0].game(lobby)["expires_at"])
    assert expires_at - timezone.now() == timedelta(minutes=15, seconds=-5)
    assert len(pair[0].all("/me/changes", after=cursor)) == 2


def test_no_timeout_is_due_while_only_the_web_is_down(pair, later):
    game = timed(*pair)
    alive("web", "sweep")
    for _ in range(40):
        later(seconds=6)
        sweep()
    assert outages.ongoing()

    assert alive("web")
    assert seconds_left(pair[0].game(game)) == 160


def test_a_clock_that_started_during_an_outage_gets_back_only_what_it_lost(pair, later):
    alive("web", "sweep")
    for step in range(20):
        later(seconds=6)
        alive("web")
        if step == 10:
            game = timed(*pair)

    assert alive("sweep")
    assert seconds_left(pair[0].game(game)) == 160


def test_a_holiday_that_a_crash_cuts_short_pauses_and_resumes_all_the_same(
    pair, later, monkeypatch
):
    game = timed(*pair, turn=DAY, bank=DAY)
    monkeypatch.setattr("games.clocks.holidays._reset_clocks", lambda account: account)
    pair[0].post("/me/holiday", {"days": 5})
    later(minutes=1)
    work()
    assert Game.objects.get().clock_started == timezone.now() + timedelta(days=5, minutes=-1)
    pair[0].delete("/me/holiday")
    later(minutes=1)
    work()
    assert Game.objects.get(pk=game["id"]).clock_started == timezone.now()
