"""The running score. docs/groups.md has the rules in words."""

from itertools import combinations
from uuid import UUID

from django.db.models import Count, F, Q, Sum
from django.dispatch import receiver
from django.utils import timezone

from accounts.models import Account
from games import grouping
from games.locking import LockedGame
from games.models import Game, Seat
from games.signals import game_ended
from games.taking_part import who_played
from groups.models import Score, Season, Standing
from ludo.engine import partner
from ludo.service.api.problems import Problem, invalid
from tournaments import scoring


def find(group_id: UUID, number: int | None) -> Season:
    """Without a number, the present one."""
    seasons = Season.objects.filter(group=group_id).order_by("-number")
    present = seasons.first()
    if present is None:
        raise grouping.no_such_group()
    if number and number > present.number:
        raise invalid("/season", "no_such_season", last=present.number)
    return (seasons.filter(number=number).first() if number else None) or present


def rename(group_id: UUID, number: int, name: str) -> None:
    if not Season.objects.filter(group=group_id, number=number).update(name=name):
        raise Problem("not_found", "The group has no season of this number.")


def lock(group_id: UUID) -> Season:
    """Locks a group's scores, and returns its present season.

    The lock is the first season's row, since another season may begin while this waits.
    """
    seasons = Season.objects.filter(group=group_id)
    first = seasons.select_for_update(no_key=True).get(number=1)
    return seasons.get(ended_at=None) if first.ended_at else first


@receiver(game_ended)
def count(locked: LockedGame, **_: object) -> None:
    game = locked.game
    if not (game.group_id and game.status == Game.Status.FINISHED):
        return
    players = [seat for seat in locked.seats if seat.account_id and not seat.local]
    if not _was_contested(locked, players):
        return
    season = lock(game.group_id)
    Season.objects.filter(pk=season.pk).update(games=F("games") + 1)
    results = scoring.results(locked.seats, game.status, game.time_up)
    for seat in players:
        assert seat.account
        result = results[seat.color]
        points, won = result["points"], result["rank"] == 1 and not result["gone"]
        season.scores.create(
            game=game, account=seat.account, color=seat.color, points=points, won=won
        )
        row, _new = season.standings.get_or_create(account=seat.account)
        row.points, row.games, row.wins = row.points + points, row.games + 1, row.wins + won
        row.save()


def _was_contested(locked: LockedGame, players: list[Seat]) -> bool:
    """Whether two members really played each other. Nobody climbs by beating bots of their own."""
    played, teams = who_played(locked), locked.game.rules["teams"]
    came = [seat for seat in players if seat.color in played and not seat.never_came]
    owners = {seat.color: seat.account.person_id for seat in came if seat.account}
    return any(
        owners[one] != owners[other] and not (teams and partner(one) == other)
        for one, other in combinations(owners, 2)
    )


def ranked(rows: list[Standing]) -> list[tuple[int, Standing]]:
    """Best first, by points and then by wins. Those who are level share a rank."""
    by_name = sorted(
        rows, key=lambda row: (row.account.display_name or row.account.username).lower()
    )
    rows = sorted(by_name, key=lambda row: (-row.points, -row.wins, -row.games))
    ranks: dict[tuple[int, int], int] = {}
    return [(ranks.setdefault((row.points, row.wins), n), row) for n, row in enumerate(rows, 1)]


def leaders(season: Season) -> list[Standing]:
    rows = ranked(list(season.standings.select_related("account")))
    return [row for rank, row in rows if rank == 1 and row.points]


def begin_next(season: Season, name: str) -> Season:
    """The present `season`, which is locked, ends. A game under way counts towards the next."""
    season.ended_at = timezone.now()
    season.save()
    season.standings.filter(pk__in=[row.pk for row in leaders(season)]).update(won_season=True)
    return Season.objects.create(
        group_id=season.group_id, number=season.number + 1, name=name, started_at=season.ended_at
    )


def carry_over(group_id: UUID, guest: Account, account: Account) -> None:
    """The score of a game in which both sat stays with the guest, as that seat does."""
    lock(group_id)
    scores = Score.objects.filter(season__group=group_id)
    played = scores.filter(account=account).values("game")
    scores.filter(account=guest).exclude(game__in=played).update(account=account)
    for theirs in Standing.objects.filter(season__group=group_id, account=guest):
        own = _add_up(theirs.season, account)
        if theirs.won_season and own:
            Standing.objects.filter(pk=own.pk).update(won_season=True)
        theirs.delete()
        _add_up(theirs.season, guest)


def _add_up(season: Season, account: Account) -> Standing | None:
    sums = season.scores.filter(account=account).aggregate(
        points=Sum("points"), games=Count("id"), wins=Count("id", filter=Q(won=True))
    )
    if not sums["games"]:
        return None
    return season.standings.update_or_create(account=account, defaults=sums)[0]
