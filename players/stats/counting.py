"""Every write to the stats. Their locks come last, after those of the games concerned."""

from django.db.models import Q, QuerySet
from django.dispatch import receiver

from accounts.models import Account
from accounts.signals import account_erased
from games.locking import LockedGame
from games.models import Game, Seat
from games.signals import game_ended, seat_carried_over
from players.models import CountedGame, Stats
from players.stats import scoring


@receiver(game_ended)
def count_ending(locked: LockedGame, **_: object) -> None:
    if locked.game.status == Game.Status.FINISHED:
        count(locked.game, locked.seats, scoring.play_of(locked.all_events))


def count(game: Game, seats: list[Seat], play: scoring.Play) -> None:
    """Adds a finished game, unless it has been added. It must be locked."""
    if CountedGame.objects.get_or_create(game=game)[1]:
        _change(game, scoring.gains(game, scoring.players_of(seats), play), {})


@receiver(seat_carried_over)
def count_for_the_account(
    locked: LockedGame, guest: Account, account: Account, **_: object
) -> None:
    """A game that is yet to be counted will find the account in the seat."""
    game = locked.game
    if CountedGame.objects.filter(game=game).exists():
        play, now = scoring.play_of(locked.all_events), scoring.players_of(locked.seats)
        before = {guest.id if id == account.id else id: seat for id, seat in now.items()}
        _change(game, scoring.gains(game, now, play), scoring.gains(game, before, play))


@receiver(account_erased)
def erase(account: Account, **_: object) -> None:
    """The app `games` has locked all the account's games, so none of them is being counted."""
    rows = Stats.objects.filter(Q(account=account) | Q(other=account))
    list(_locking(rows).values_list("pk"))
    rows.delete()


def _locking(rows: QuerySet[Stats]) -> QuerySet[Stats]:
    return rows.select_for_update().order_by("account", "other", "preset", "public")


def _change(game: Game, added: scoring.Gains, removed: scoring.Gains) -> None:
    kind = {"preset": game.rules["preset"], "public": game.visibility == "public"}
    # Rows are made in one order and then locked in one, so games that end together cannot deadlock.
    pairs = sorted(added.keys() | removed.keys())
    blank = [Stats(account_id=account, other_id=other, **kind) for account, other in pairs]
    Stats.objects.bulk_create(blank, ignore_conflicts=True)
    accounts = {account for account, _ in pairs}
    rows = list(_locking(Stats.objects.filter(account__in=accounts, other__in=accounts, **kind)))
    for row in rows:
        for gains, times in (added, 1), (removed, -1):
            if gain := gains.get((row.account_id, row.other_id)):
                row.add(gain, times)
    # It takes `bulk_update` several times as long to build its statement.
    Stats.objects.bulk_create(
        rows, update_conflicts=True, unique_fields=["id"], update_fields=Stats.TOTALS
    )
