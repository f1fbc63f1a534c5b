from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import Account
from games.models import Game, Seat
from matchmaking import matching
from matchmaking.models import Rating, Ticket
from tests.support.api import at_once, on_the_clock, started
from tests.support.service import work


def ask(player, refused=None, **wish):
    return player.post("/queue", wish, refused)


def now(player, ticket):
    return player.get(f"/queue/{ticket['id']}")


def seated(player, ticket):
    game = player.get(f"/games/{now(player, ticket)['game_id']}")
    return {seat["player"]["id"] for seat in game["seats"]}


@pytest.mark.parametrize(
    ("wish", "size", "seconds"),
    [
        ({}, 2, 86400),
        ({"preset": " Loudoo", "players": 3, "pace": "live"}, 3, 60),
        ({"preset": "partners", "pace": "hourly"}, 4, 3600),
    ],
)
def test_the_last_to_ask_fills_the_table(api, wish, size, seconds):
    players = api.people(size)
    tickets = [ask(player, **wish) for player in players]
    assert [each["status"] for each in tickets] == ["queued"] * (size - 1) + ["matched"]
    assert seated(players[0], tickets[0]) == {player.id for player in players}
    [game] = players[0].all("/games")
    assert (game["status"], game["rated"]) == ("active", True)
    assert (game["rules"]["preset"], game["clock"]["turn_seconds"]) == (
        tickets[0]["preset"],
        seconds,
    )
    assert players[0].all("/queue") == []


def test_those_who_ask_for_different_games_are_not_matched(api):
    for wish in ({}, {"preset": "casual"}, {"players": 3}, {"pace": "live"}, {"rated": False}):
        ask(api.person(), **wish)
    matching.match_tickets()
    assert not Game.objects.exists()


def test_wishes_that_cannot_be_met_are_refused(api):
    person, guest, bot = api.person(), api.guest(), api.bot(accepts={"presets": ["casual"]})
    for wish in ({"preset": "partners", "players": 2}, {"stay": True}, {"players": 5}, {"pase": 1}):
        ask(person, "invalid_request", **wish)
    ask(guest, "guest_not_allowed", rated=True)
    assert "preset standard" in ask(bot, "invalid_request")["detail"]
    assert not Ticket.objects.exists()
    assert ask(guest)["rated"] is False


def test_people_meet_bots_only_if_they_say_so(api):
    person, bot = api.person(), api.bot()
    ask(bot)
    ticket = ask(person)
    assert ticket["status"] == "queued"
    again = ask(person, accept_bots=True)
    assert (again["id"], again["status"]) == (ticket["id"], "matched")


def test_one_owners_accounts_and_those_who_block_each_other_are_kept_apart(api):
    owner, enemy = api.people(2)
    enemy.put(f"/me/blocks/{owner.username}")
    for player in (owner, api.bot(owner), api.bot(owner), enemy):
        ask(player, accept_bots=True)
    matching.match_tickets()
    assert not Game.objects.exists()


def test_a_person_who_refuses_bots_is_not_seated_with_one_through_a_third(api):
    bot, (open_minded, *purists) = api.bot(), api.people(3)
    ask(bot, players=3)
    tickets = [ask(player, players=3) for player in purists]
    ask(open_minded, players=3, accept_bots=True)
    assert seated(purists[0], tickets[0]) == {each.id for each in (open_minded, *purists)}


def test_the_nearest_rating_is_chosen(api):
    owner, person = api.people(2)
    waiting = {rating: api.bot(owner) for rating in (900, 1450, 2100)}
    for rating, player in [*waiting.items(), (1500, person)]:
        Rating.objects.create(account_id=player.id, preset="standard", rating=rating)
        ticket = ask(player, accept_bots=True)
    assert seated(person, ticket) == {person.id, waiting[1450].id}


def test_a_crowd_of_waiting_bots_keeps_no_people_from_meeting(api, django_assert_max_num_queries):
    owner, one, other = api.people(3)
    crowd = [Account(kind="bot", username=f"bot{n}", owner_id=owner.id) for n in range(250)]
    pool = {"preset": "standard", "players": 2, "pace": "daily", "rated": True}
    Ticket.objects.bulk_create(
        Ticket(account=bot, accept_bots=True, stay=True, **pool)
        for bot in Account.objects.bulk_create(crowd)
    )
    with django_assert_max_num_queries(10):
        matching.match_tickets()
    ask(one)
    assert seated(other, ask(other)) == {one.id, other.id}


def test_a_ticket_is_withdrawn_unless_it_was_matched_first(api):
    one, other = api.people(2)
    ticket = ask(one)
    other.delete(f"/queue/{ticket['id']}", refused="not_found")
    assert [one.delete(f"/queue/{ticket['id']}")["status"] for _ in range(2)] == ["closed"] * 2
    waiting = ask(other)
    assert waiting["status"] == "queued"
    ask(one)
    assert other.delete(f"/queue/{waiting['id']}")["status"] == "matched"


def test_an_expired_ticket_is_never_matched(api, later):
    one, other = api.people(2)
    ticket = ask(one, pace="live")
    later(minutes=15)
    assert ask(other, pace="live")["status"] == "queued"
    matching.match_tickets()
    assert (now(one, ticket)["status"], Game.objects.count()) == ("closed", 0)


def test_bots_that_stay_play_each_other_one_game_at_a_time(api):
    one, other = api.bot(), api.bot()
    ask(one, stay=True)
    ticket = ask(other, stay=True)
    ask(other, stay=True)
    matching.match_tickets()
    [game] = one.all("/games")
    assert (ticket["status"], ticket["game_id"]) == ("queued", game["id"])
    one.do(game, "resign")
    matching.match_tickets()
    matching.match_tickets()
    assert [each["status"] for each in one.all("/games")] == ["active", "finished"]


def test_a_bot_that_stays_takes_people_until_it_is_full(api):
    bot, strangers = api.bot(accepts={"max_games": 2}), api.people(3)
    ask(bot, stay=True)
    tickets = [ask(person, accept_bots=True) for person in strangers]
    assert [each["status"] for each in tickets] == ["matched", "matched", "queued"]
    strangers[0].post(f"/games/{tickets[0]['game_id']}/resign")
    matching.match_tickets()
    assert seated(strangers[2], tickets[2]) == {bot.id, strangers[2].id}


def test_a_bot_that_stops_staying_is_not_told_of_a_former_game(api):
    bot = api.bot()
    ask(bot, stay=True)
    ask(api.person(), accept_bots=True)
    ticket = ask(bot)
    assert (ticket["status"], ticket["game_id"]) == ("queued", None)
    assert bot.delete(f"/queue/{ticket['id']}")["status"] == "closed"


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("size", [2, 3])
def test_racing_requests_and_sweeps_seat_everybody_once(api, size):
    players = api.people(12)

    def asking(player):
        key = {"Idempotency-Key": "one wish"}
        return lambda: player.post("/queue", {"players": size}, headers=key)

    at_once(*map(asking, players + players[:4]), *[matching.match_tickets] * 3)
    at_once(*[matching.match_tickets] * 3)
    matching.match_tickets()
    seats = Counter(str(each) for each in Seat.objects.values_list("account", flat=True))
    assert seats == {player.id: 1 for player in players}
    assert Game.objects.filter(status="active").count() == 12 // size


@pytest.mark.django_db(transaction=True)
def test_racing_sweeps_give_two_staying_bots_one_new_game(api):
    one, other = api.bot(), api.bot()
    ask(one, stay=True)
    ask(other, stay=True)
    for played in range(1, 4):
        [game] = one.all("/games", status="active")
        one.do(game, "resign")
        at_once(*[matching.match_tickets] * 4)
        matching.match_tickets()
        assert Game.objects.count() == played + 1


@pytest.mark.django_db(transaction=True)
def test_whoever_is_told_that_they_left_the_queue_is_not_seated(api):
    for pace in Ticket.PACES:
        one, other = api.people(2)
        path = f"/queue/{ask(one, pace=pace)['id']}"
        left, _ = at_once(lambda: one.delete(path), lambda: ask(other, pace=pace))  # noqa: B023
        assert len(one.all("/games")) == {"matched": 1, "closed": 0}[left["status"]]


def test_a_wait_on_a_ticket_ends_with_the_match(live):
    one, other = live.people(2)
    wish = {"preset": "competitive", "pace": "hourly", "rated": False}
    ticket = ask(one, **wish)
    with ThreadPoolExecutor() as threads:
        waited = threads.submit(one.get, f"/queue/{ticket['id']}", wait=50)
        assert one.get(f"/queue/{ticket['id']}", wait=0.2)["status"] == "queued"
        game_id = ask(other, **wish)["game_id"]
        assert waited.result(30)["game_id"] == game_id


@pytest.mark.parametrize("order", [1, -1])
def test_a_guest_and_a_member_who_take_the_defaults_meet_in_an_unrated_game(api, order):
    players = [api.guest(), api.person()][::order]
    assert [ask(player)["status"] for player in players] == ["queued", "matched"]
    assert [game["rated"] for game in players[0].all("/games")] == [False]


def test_a_rated_game_is_given_up_only_for_a_guest_and_only_by_choice(api):
    guest, (strict, easy, casual) = api.guest(), api.people(3)
    ask(guest, pace="live")
    assert ask(strict, pace="live", rated=True)["status"] == "queued"
    assert ask(api.bot(), pace="live")["accept_guests"] is False
    assert seated(easy, ask(easy, pace="live")) == {strict.id, easy.id}

    for player in (guest, easy):
        ask(player, players=3)
    ask(casual, players=3, rated=False)
    ticket = ask(strict, players=4, rated=True, accept_guests=True)
    Ticket.objects.filter(pk=ticket["id"]).update(players=3)
    matching.match_tickets()
    assert seated(strict, ticket) == {guest.id, easy.id, strict.id}


def test_a_ticket_waits_out_a_holiday(api):
    away, other = api.people(2)
    ticket = ask(away)
    ends_at = away.post("/me/holiday", {"days": 3})["ends_at"]
    ask(other)
    matching.match_tickets()
    assert (now(away, ticket)["paused_until"], Game.objects.count()) == (ends_at, 0)
    away.delete("/me/holiday")
    matching.match_tickets()
    assert seated(away, ticket) == {away.id, other.id}


@pytest.mark.parametrize(
    ("pace", "minutes", "status"),
    [("hourly", 10, "matched"), ("hourly", 20, "queued"), ("daily", 20, "matched")],
)
def test_a_sleeper_is_dealt_no_game_of_short_turns(api, later, pace, minutes, status):
    sleeper, other = api.people(2)
    start, end = (f"{timezone.now() + timedelta(hours=hours):%H:%M}" for hours in (-1, 8))
    sleeper.patch("/me", {"quiet_hours": {"start": start, "end": end}})
    ticket = ask(sleeper, pace=pace)
    later(minutes=minutes)
    assert ask(other, pace=pace)["status"] == status
    later(hours=8)
    matching.match_tickets()
    assert now(sleeper, ticket)["status"] == "matched"


def test_neither_a_guest_who_signed_out_nor_someone_who_let_a_game_lapse_is_dealt_one(api, later):
    guest, absent = api.guest(), api.person()
    ask(guest)
    guest.delete("/tokens/current")
    ticket = ask(absent)
    later(seconds=1)
    clock = {"turn_seconds": 5, "bank_seconds": 0, "on_timeout": "forfeit"}
    on_the_clock(api, absent, clock=clock, rules={"preset": "loudoo"})
    later(seconds=6)
    work()
    assert (now(absent, ticket)["status"], ask(api.person())["status"]) == ("closed", "queued")


def test_a_ticket_that_is_asked_for_again_outlives_a_game_that_was_let_go(api, later):
    person = api.person()
    ticket = ask(person)
    later(seconds=1)
    clock = {"turn_seconds": 5, "bank_seconds": 0, "on_timeout": "forfeit"}
    on_the_clock(api, person, clock=clock, rules={"preset": "loudoo"})
    later(seconds=3)
    ask(person)
    later(seconds=3)
    work()
    assert (person.all("/me/turns"), now(person, ticket)["status"]) == ([], "queued")


def test_a_game_that_a_holiday_has_paused_does_not_fill_a_bot(api):
    bot, (away, host, seeker) = api.bot(accepts={"max_games": 1}), api.people(3)
    away.patch("/me", {"autoplay": "off"})
    away.create(bot, first="red")
    assert host.create(bot)["status"] == "waiting"
    away.post("/me/holiday", {"days": 3})
    host.do(host.create(bot), "resign")
    ask(bot, stay=True)
    assert ask(seeker, accept_bots=True)["status"] == "matched"


def test_a_table_that_cannot_be_seated_holds_up_no_other(api, monkeypatch):
    seat, players = matching._seat, api.people(4)
    monkeypatch.setattr(matching, "_seat", lambda *_: None)
    tickets = [ask(each, pace=("live", "daily")[n % 2]) for n, each in enumerate(players)]
    seats = iter([lambda _: 1 / 0, seat])
    monkeypatch.setattr(matching, "_seat", lambda group: next(seats)(group))
    with pytest.raises(ZeroDivisionError):
        matching.match_tickets()
    states = Counter(now(*each)["status"] for each in zip(players, tickets, strict=True))
    assert states == {"matched": 2, "queued": 2}


def test_a_person_with_two_live_tickets_is_seated_once(api):
    me, first, second = api.people(3)
    tickets = [me.post("/queue", {"pace": "live", "preset": each}) for each in ("quick", "casual")]
    daily = me.post("/queue", {})
    first.post("/queue", {"pace": "live", "preset": "quick"})
    assert second.post("/queue", {"pace": "live", "preset": "casual"})["status"] == "queued"
    statuses = [me.get(f"/queue/{each['id']}")["status"] for each in (*tickets, daily)]
    assert statuses == ["matched", "closed", "queued"]


@pytest.mark.parametrize("begun", [False, True])
def test_a_live_ticket_waits_for_a_friends_fast_game(api, begun):
    me, friend, stranger = api.people(3)
    on_the_clock(api, me)  # A slow game is no hindrance.
    ticket = me.post("/queue", {"pace": "live"})
    game = started(friend, me, clock={"turn_seconds": 300}, auto_start=begun)
    stranger.post("/queue", {"pace": "live"})
    work()
    assert [(each["id"], each["busy"]) for each in me.all("/queue")] == [(ticket["id"], True)]
    me.do(game, "resign" if begun else "leave")
    work()
    assert me.get(f"/queue/{ticket['id']}")["status"] == "matched"


def test_a_guest_who_signs_in_while_their_table_is_planned_is_seated_as_the_account(
    api, monkeypatch
):
    guest, (account, other), seat = api.guest(), api.people(2), matching._seat

    def sign_in_first(*planned):
        monkeypatch.setattr(matching, "_seat", seat)
        account.post("/me/guest-games", {"token": guest.token})
        seat(*planned)

    guest.post("/queue", {})
    monkeypatch.setattr(matching, "_seat", sign_in_first)
    other.post("/queue", {"rated": False})
    work()
    assert (len(account.all("/games")), guest.all("/games")) == (1, [])
