"""A table's game: making it, and scoring it when it has ended."""

from datetime import datetime
from uuid import UUID

from django.db import transaction

from accounts import people
from games import queries as game_queries
from games.lobby import creation, seating
from games.models import Game
from ludo.service.api import limits
from tournaments import queries, scoring
from tournaments.actions import entries, notices
from tournaments.actions.locking import locked
from tournaments.models import Entry, Table, Tournament


@transaction.atomic
def seat(table: Table) -> None:
    """With whoever has its places now. Someone who has gone since the draw leaves no gap."""
    accounts = people.lock_all(entry.account for entry in queries.holders_at(table).values())
    with locked(table.tournament_id) as tournament:
        table.refresh_from_db()
        holders = queries.holders_at(table)
        if table.status != Table.Status.WAITING:
            return
        if any(entry.account_id not in accounts for entry in holders.values()):
            return  # A substitute has just come, and is not locked. The sweep tries again.
        present = {}
        for each in table.seats:
            entry = holders[each["place"]]
            entry.account, each["entry"] = accounts[entry.account_id], entry.id
            if entry.entered and entry.account.is_active:
                present[each["color"]] = entry
            else:
                each |= {"gone": True, "color": "", "points": 0}
        if len(present) > 1:
            players = [entry.account_id for entry in present.values()]
            if waits := limits.used_up("new_game", players):
                table.seat_at = max(waits.values())
                table.save(update_fields=["seat_at"])
                return
            limits.count("new_game", players)
            table.status, table.game = Table.Status.ACTIVE.value, _new_game(tournament, present)
        else:
            table.status = Table.Status.BYE.value
            for each in table.seats:
                each |= {"color": "", "points": 0 if each["gone"] else scoring.AVERAGE}
        table.save()
        notices.seated(tournament, table, present.values())


def _new_game(tournament: Tournament, present: dict[str, Entry]) -> Game:
    game = Game(
        creator=next(iter(present.values())).account,
        tournament=tournament.summary(),
        holidays=False,
        **{name: getattr(tournament, name) for name in Tournament.TERMS},
    )
    seats = [
        seating.take(game, seating.new(game, c), entry.account) for c, entry in present.items()
    ]
    return creation.set_up(game, seats, None).game


def score(table: Table) -> None:
    """Its game has ended, and so can no longer change."""
    assert table.game
    began, time_up = table.game.created_at, table.game.time_up
    status, played = table.game.status, game_queries.seats_at(table.game)
    with locked(table.tournament_id) as tournament:
        table.refresh_from_db()
        if table.status != Table.Status.ACTIVE:
            return
        results = scoring.results(played, status, time_up)
        for each in table.seats:
            each |= results.get(each["color"], {})
        table.status = status
        table.save()
        absent = [seat.account_id for seat in played if results[seat.color]["absent"]]
        _stop_seating(tournament, absent, began)
        entries.lapse_offers(tournament)


def _stop_seating(tournament: Tournament, account_ids: list[UUID | None], began: datetime) -> None:
    """Someone who has stopped answering would hold up every later round.

    Joining again, at any time since their game began, shows that they are back.
    """
    silent = tournament.entries.filter(account__in=account_ids, joined_at__lte=began)
    for entry in silent.filter(state=Entry.State.ENTERED):
        entry.state = Entry.State.ABSENT.value
        entry.save()
        if tournament.is_league and tournament.round != tournament.rounds:
            notices.absent(tournament, entry.account)
