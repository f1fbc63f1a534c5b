"""Seating an account while it is deleted, banned or goes on holiday.

One side is stopped in the middle, and the other starts then: it either ends, or waits for a lock.
Every point at which a side can be stopped is tried, in both orders.
"""

import pytest

from accounts import removal
from accounts.models import Account
from games.models import Game, Seat
from matchmaking import matching
from matchmaking.models import Ticket
from tests.support.api import Caller, started
from tests.support.races import interleaved

pytestmark = [pytest.mark.slow, pytest.mark.django_db(transaction=True)]

DAILY = {"clock": {"turn_seconds": 86400}, "rules": {"preset": "loudoo"}, "first": "red"}


def race(set_up, check):
    """`set_up` returns the two sides. Later stops are tried more sparsely."""
    for order in (1, -1):
        for stop in (0, 1, 2, 3, 5, 8, 12, 18):
            Ticket.objects.all().delete()
            if not interleaved(*set_up()[::order], stop):
                assert stop, "Nothing was interleaved."
                break
            check()


def nobody_gone_plays():
    gone = [account for account in Account.objects.all() if not account.is_active]
    seats = Seat.objects.filter(account__in=gone, game__ended_at=None)
    assert not seats.filter(state__in=[Seat.State.INVITED, *Seat.LIVE]).exists()
    assert not Ticket.objects.filter(account__in=gone, queued=True).exists()
    assert not Account.objects.filter(owner__in=gone, banned=False).exists()


def remove(how, player, owner=None):
    if how == "ban":
        account = Account.objects.get(pk=(owner or player).id)
        return lambda: removal.ban(account)
    path = f"/bots/{player.username}" if owner else "/me"
    return lambda: (owner or player).send("DELETE", path)


def inviting(host, other):
    seats = [{"kind": "me"}, {"kind": "invite", "username": other.username}]
    return lambda: host.send("POST", "/games", {"seats": seats, **DAILY})


def creating(player, other):
    """A game that starts at once, and has a clock: against another's bot."""
    bot = other.post("/bots", {"username": f"{other.username}-bot"})
    return inviting(player, Caller(other.http, **bot))


def joining(player, host):
    game = host.create("open", visibility="public", **DAILY | {"first": "yellow"})
    return lambda: player.send("POST", f"/games/{game['id']}/join")


def queueing(player, other):
    other.post("/queue", {})
    return lambda: player.send("POST", "/queue", {})


def being_matched(player, other):
    for each in (player, other):
        each.post("/queue", {"players": 3})
    Ticket.objects.update(players=2)
    return matching.match_tickets


def rematching(asker, other):
    game = other.do(started(asker, other), "resign")
    return lambda: asker.send("POST", f"/games/{game['id']}/rematch")


def reseating(player, host):
    path = f"/games/{host.create('open', **DAILY)['id']}/seats/yellow"
    return lambda: host.send("PUT", path, {"kind": "invite", "username": player.username})


def carrying(player, other):
    guest = Caller(player.http, **player.post("/guests"))
    started(other, guest)
    return lambda: player.send("POST", "/me/guest-games", {"token": guest.token})


SEATINGS = {
    "is given a seat": reseating,
    "takes a guest's games": carrying,
    "is invited": lambda player, other: inviting(other, player),
    "creates": creating,
    "joins": joining,
    "queues": queueing,
    "is matched": being_matched,
    "asks for a rematch": rematching,
    "is asked for a rematch": lambda player, other: rematching(other, player),
    "makes a bot": lambda player, other: (
        lambda: player.send("POST", "/bots", {"username": f"{player.username}-bot"})
    ),
}


@pytest.mark.parametrize("how", ["delete", "ban"])
@pytest.mark.parametrize("seating", SEATINGS)
def test_a_person_who_is_removed_meanwhile_gets_no_seat_ticket_or_bot(api, how, seating):
    def set_up():
        player, other = api.people(2)
        return SEATINGS[seating](player, other), remove(how, player)

    race(set_up, nobody_gone_plays)


@pytest.mark.parametrize("how", ["delete", "ban"])
@pytest.mark.parametrize("rematch", [False, True])
def test_a_bot_that_is_removed_meanwhile_does_not_play(api, how, rematch):
    def set_up():
        owner, host = api.people(2)
        bot = api.bot(owner)
        return (rematching if rematch else inviting)(host, bot), remove(how, bot, owner)

    race(set_up, nobody_gone_plays)


@pytest.mark.parametrize("seating", ["creates", "joins", "queues", "is matched"])
def test_a_holiday_that_begins_as_a_game_does_stops_its_clock(api, seating, red_begins):

    def set_up():
        player, other = api.people(2)
        for each in (player, other):
            each.patch("/me", {"autoplay": "off"})
        return SEATINGS[seating](player, other), lambda: player.post("/me/holiday", {"days": 3})

    def clocks_wait_for_the_holiday():
        for game in Game.objects.filter(waiting_on__holiday_until__isnull=False):
            assert game.clock_started == game.waiting_on.holiday_until

    race(set_up, clocks_wait_for_the_holiday)
