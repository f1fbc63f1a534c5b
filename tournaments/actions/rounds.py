"""Moving a tournament on: start, draw, seat, score, and again until it is finished.

Each step is a short transaction, which first checks under the lock that it is still owed. So any
number of processes may do this at once, and the sweep takes up whatever a crash has left.
"""

from uuid import UUID

from django.dispatch import receiver
from django.utils import timezone

from accounts.models import Account
from games.locking import LockedGame
from games.signals import game_ended
from ludo.service.background import claims
from tournaments import draw, queries, scoring
from tournaments.actions import drawing, entries, notices, organising, tables
from tournaments.actions.locking import locked
from tournaments.colors import Seats
from tournaments.models import UNSCORED, Entry, Plan, Table, Tournament
from tournaments.signals import tournament_moved_on


@receiver(game_ended)
def advance_soon(locked: LockedGame, **_: object) -> None:
    if locked.game.tournament:
        claims.start_soon("tournaments", locked.game.tournament["id"])


def start_now(organiser: Account, id: UUID) -> None:
    with claims.held("tournaments", id):  # Or a worker would make the same draw meanwhile.
        organising.start(organiser, id)
        advance(id)


@claims.task("tournaments", queries.due)
def advance(id: UUID) -> None:
    """Does the next part of what is due."""
    if not queries.due(timezone.now()).filter(pk=id).exists():
        return
    tournament = Tournament.objects.get(pk=id)
    organising.cancel_some_games(tournament)
    if tournament.open:
        _start_on_time(id)
    unscored = tournament.tables.filter(status__in=UNSCORED).order_by("number")
    ended = unscored.filter(game__ended_at__isnull=False).select_related("game")
    for table in ended[: organising.TABLES_AT_ONCE]:
        tables.score(table)
    tournament.refresh_from_db()
    if tournament.running and not unscored.exists():
        _end_round(tournament)
    for table in unscored.filter(queries.to_seat(timezone.now()))[: organising.TABLES_AT_ONCE]:
        tables.seat(table)


def _start_on_time(id: UUID) -> None:
    with locked(id) as tournament:
        due = tournament.open and tournament.starts_at and tournament.starts_at <= timezone.now()
        if due and not organising.begin(tournament):
            organising.call_off(tournament, Tournament.CancelReason.TOO_FEW_PLAYERS)


def _end_round(seen: Tournament) -> None:
    """The draw is slow, and so is made before the lock is taken."""
    holders = queries.holders(seen)
    drawn, plan = drawing.next_round(seen, holders)
    if not drawn:
        return _finish(seen)
    new = [
        Table(tournament=seen, round=seen.round + 1, number=number, seats=_seats(seats, holders))
        for number, seats in enumerate(drawn, 1)
    ]
    with locked(seen.id) as tournament:
        if tournament.running and tournament.round == seen.round:
            tournament.round += 1
            Table.objects.bulk_create(new)
            if plan:
                plan.save()
            if not tournament.is_league:
                more = draw.knockout_rounds(len(new), tournament.table_size)
                tournament.rounds = tournament.round + more
            entries.lapse_offers(tournament)
            tournament_moved_on.send(Tournament, tournament=tournament)
    return None


def _seats(colors: Seats, holders: dict[int, Entry]) -> list[scoring.Seat]:
    return [
        scoring.Seat(place=p, entry=holders[p].id, color=color, rank=None, points=None, gone=False)
        for p, color in colors.items()
    ]


def _finish(seen: Tournament) -> None:
    """Worked out before the lock too, and so stored only if nothing at all has changed since."""
    seen.status = Tournament.Status.FINISHED.value
    standings = queries.standings(seen)
    with locked(seen.id) as tournament:
        if tournament.revision == seen.revision:
            tournament.status, tournament.ended_at = seen.status, timezone.now()
            tournament.winner = scoring.winner(tournament, standings)
            Plan.objects.filter(tournament=tournament).delete()
            notices.finished(tournament, standings)
            tournament_moved_on.send(Tournament, tournament=tournament)
