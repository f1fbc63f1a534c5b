"""The queue: seats those who asked for the same kind of game."""

from typing import Any

from django.db import transaction
from django.db.models import Count
from django.utils import timezone

from accounts import bots, people, shuns
from accounts.models import Account
from games import clocks, queries
from games.actions import creation, seating
from games.actions.play import chance
from games.models import Game, Rating, Seat, Ticket
from games.ratings import Skill
from ludo.engine import PRESETS
from ludo.site import nudges
from ludo.site.problems import Problem, invalid

MOST_CONSIDERED = 200


def ask(account: Account, pool: dict[str, Any], accept_bots: bool, stay: bool) -> Ticket:
    """Asking again while queued for the same kind of game gives the same ticket."""
    if PRESETS[pool["preset"]].teams and pool["players"] != 4:
        raise invalid("/players", "Teams need four players.")
    if pool["rated"] and account.is_guest:
        raise Problem("guest_not_allowed", "Guests play no rated games.")
    if stay and not account.is_bot:
        raise invalid("/stay", "Only a bot can stay in the queue.")
    turn_seconds = Ticket.PACES[pool["pace"]]
    if account.is_bot and (
        why := bots.objection(account, PRESETS[pool["preset"]], turn_seconds, 0)
    ):
        raise invalid("", why)
    seating.require_room(account)
    expires_at = None if stay else timezone.now() + clocks.time_to_start(turn_seconds)
    with transaction.atomic():
        _lock(pool)  # Before our own ticket, to keep the one order of locks.
        wishes = {"accept_bots": accept_bots, "stay": stay, "expires_at": expires_at}
        ticket, _ = account.tickets.update_or_create(wishes, queued=True, **pool)
        _match(pool)
    ticket.refresh_from_db()
    return ticket


def withdraw(ticket: Ticket) -> None:
    Ticket.objects.filter(pk=ticket.pk).update(queued=False)
    nudges.wake([str(ticket.account_id)])
    ticket.refresh_from_db()


def match_all() -> None:
    """For what `ask` cannot see: requests that raced, and bots that have become free."""
    queued = Ticket.objects.filter(queued=True)
    if not queued.exists():
        return
    queued.filter(expires_at__lte=timezone.now()).update(queued=False)
    for pool in queued.values(*Ticket.POOL).annotate(size=Count("id")):
        kind: dict[str, Any] = dict(pool)
        if kind.pop("size") >= kind["players"]:
            with transaction.atomic():
                _match(kind)


def _lock(pool: dict[str, Any]) -> list[Ticket]:
    """A ticket that another transaction has just seated is no longer queued when we get it."""
    tickets = Ticket.objects.filter(queued=True, **pool).order_by("created_at", "id")
    locking = tickets.select_for_update(of=["self"]).select_related("account")
    return list(locking[:MOST_CONSIDERED])


def _match(pool: dict[str, Any]) -> None:
    tickets = _lock(pool)
    # Read apart from the lock, whose query would still see the games as before it waited.
    live = Game.objects.filter(pk__in=[t.game_id for t in tickets if t.game_id], ended_at=None)
    busy = set(live.values_list("id", flat=True))
    # A bot that stays joins others' games while it has room, but begins one only when its last
    # has ended. Otherwise two of them would fill up with each other.
    seekers = [ticket for ticket in tickets if ticket.game_id not in busy]
    if len(tickets) < pool["players"] or not seekers:
        return
    # Locked, in the order that invitations use, so that none goes over its number of games.
    for ticket in sorted(tickets, key=lambda ticket: str(ticket.account_id)):
        if ticket.account.is_bot and not _has_room(ticket):
            tickets.remove(ticket)
    accounts = [ticket.account for ticket in tickets]
    rated = Rating.objects.filter(account__in=accounts, preset=pool["preset"])
    ratings = dict(rated.values_list("account", "rating"))
    blocks = shuns.blocked_pairs(accounts)

    def rating(ticket: Ticket) -> int:
        return ratings.get(ticket.account_id, Skill().rating)

    def suits(one: Ticket, other: Ticket) -> bool:
        return (
            one.account.keeper_id != other.account.keeper_id
            and (one.accept_bots or not other.account.is_bot)
            and (other.accept_bots or not one.account.is_bot)
            and not shuns.apart(one.account, other.account, blocks)
        )

    # The newcomer first: it is the one with a choice among those who wait.
    for seeker in reversed(seekers):
        if seeker not in tickets:
            continue
        group = [seeker]
        for other in sorted(tickets, key=lambda t: abs(rating(t) - rating(group[0]))):
            if len(group) < seeker.players and all(suits(other, each) for each in group):
                group.append(other)
        if len(group) == seeker.players:
            _seat(group)
            tickets = [ticket for ticket in tickets if ticket not in group]


def _has_room(ticket: Ticket) -> bool:
    bot, rules = people.locked(ticket.account), PRESETS[ticket.preset]
    return not bots.objection(bot, rules, Ticket.PACES[ticket.pace], queries.playing(bot))


def _seat(group: list[Ticket]) -> None:
    first = group[0]
    turn_seconds = Ticket.PACES[first.pace]
    game = Game(
        creator=first.account,
        rules=PRESETS[first.preset].to_dict(),
        turn_seconds=turn_seconds,
        bank_seconds=3 * turn_seconds,
        visibility="public",
        rated=first.rated,
    )
    colors = creation.colors_for([None] * len(group))
    chance.shuffle(colors)
    seats = [seating.take(Seat(color=colors.pop()), ticket.account) for ticket in group]
    creation.set_up(game, seats)
    for ticket in group:
        ticket.game, ticket.queued = game, ticket.stay
        ticket.save(update_fields=["game", "queued"])
