"""Carrying a guest's games over to the account of the same person."""

from typing import Any, NamedTuple
from uuid import UUID

from django.db import transaction

from accounts import people
from accounts.models import Account, Block, Token
from games import queries
from games.clocks import clock
from games.lobby import joining, seating
from games.locking import LockedGame, lock_game
from games.models import Game, Seat
from games.play import leaving
from games.signals import guest_carried_over, guest_checked, seat_carried_over
from ludo.service.api.problems import Problem
from notices import channels


class LeftBehind(NamedTuple):
    """What the guest would give up, because it cannot come along."""

    games: list[queries.Seated]
    tournaments: list[dict[str, Any]]
    devices: int


def left_behind(token: Token, account: Account) -> LeftBehind:
    """`token` is the guest's. Nothing is changed."""
    guest = token.account
    _require_guest(guest)
    tournaments = _tournaments_left(guest, account)
    live = (each for each in queries.games_of(guest, game__ended_at=None) if _plays(*each, guest))
    games = [(game, seats) for game, seats in live if _stays(game, seats, guest, account)]
    return LeftBehind(games, tournaments, len(channels.devices_to_move(token, account)[1]))


def carry_over(token: Token, accounts_token: Token) -> int:
    """Returns the number of games. If it is cut short, asking again carries the rest."""
    guest, account = token.account, accounts_token.account
    with transaction.atomic():
        _lock(guest, account)
        copies = [
            *(Block(account=account, other=b.other, kind=b.kind) for b in guest.blocks.all()),
            *(
                Block(account=b.account, other=account, kind=b.kind)
                for b in Block.objects.filter(other=guest)
            ),
        ]
        others = [each for each in copies if each.account.person_id != each.other.person_id]
        Block.objects.bulk_create(others, ignore_conflicts=True)
        people.lock_token(accounts_token)
        channels.move_devices(token, accounts_token)
    guest_carried_over.send(Account, guest=guest, account=account)
    # A tournament's games stay with their entry, or the account would have two in one round.
    staying = {each["id"] for each in _tournaments_left(guest, account)}
    game_ids = list(guest.seats.values_list("game", flat=True))
    return sum(_carry(game_id, guest, account, staying) for game_id in game_ids)


def _tournaments_left(guest: Account, account: Account) -> list[dict[str, Any]]:
    answers: list[tuple[Any, Any]] = guest_checked.send(Account, guest=guest, account=account)
    return [tournament for _, found in answers for tournament in found]


def _require_guest(guest: Account | None) -> None:
    if not people.require_active(guest).is_guest:
        raise Problem("not_a_guest")


def _lock(guest: Account, account: Account) -> Account:
    accounts = people.lock_all([guest, account])
    _require_guest(accounts.get(guest.id))
    return people.require_active(accounts.get(account.id))


def _plays(game: Game, seats: list[Seat], guest: Account) -> bool:
    own = queries.seat_of(seats, guest)
    return own is not None and (game.waiting or queries.plays_on(seats, own))


def _stays(game: Game, seats: list[Seat], guest: Account, account: Account) -> bool:
    """Whether the account sits there too, or it is yet to start with a blocked player."""
    own, others = queries.seat_of(seats, account), [s for s in seats if s.account != guest]
    return bool(own and own.taken) or (game.waiting and seating.blocked(account, others))


@transaction.atomic
def _carry(game_id: UUID, guest: Account, account: Account, staying: set[str]) -> bool:
    account = _lock(guest, account)
    with lock_game(game_id, account) as locked:
        game, seat = locked.game, queries.seat_of(locked.seats, guest)
        if seat is None:
            return False
        in_staying = game.tournament and game.tournament["id"] in staying
        if in_staying or _stays(game, locked.seats, guest, account):
            _give_up(locked, seat, account)
            return False
        if invitation := queries.seat_of(locked.seats, account):
            joining.free_seat(locked, invitation, "service")
    # Locked anew, so that the invitation has gone before the account gets the other seat.
    with lock_game(game_id, account) as locked:
        _hand_over(locked, guest, account)
    return True


def _give_up(locked: LockedGame, seat: Seat, account: Account) -> None:
    """Nobody would play it again, and the others would wait for it."""
    game, own = locked.game, queries.seat_of(locked.seats, account)
    if game.waiting and own and own.taken:
        if game.creator_id == seat.account_id:
            game.creator_id = account.id
        joining.free_seat(locked, seat, "service")
    elif game.waiting:
        joining.give_up_seat(locked, seat, "service")
    elif game.active:
        leaving.resign_all(locked, seat, "service")


def _hand_over(locked: LockedGame, guest: Account, account: Account) -> None:
    game, seat = locked.game, queries.seat_of(locked.seats, guest)
    assert seat
    if seat.state in Seat.LIVE:
        seating.require_room(account)
    seat.account = account
    if game.creator_id == guest.id:
        game.creator_id = account.id
    if game.waiting_on_id == guest.id:
        game.waiting_on_id, seat.acted_at = account.id, locked.now
        clock.follow_holiday(locked)
    game.messages.filter(sender=guest).update(sender=account)
    game.messages.filter(whispered_to=guest).update(whispered_to=account)
    seat_carried_over.send(Game, locked=locked, guest=guest, account=account)
