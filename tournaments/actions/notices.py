"""What entrants are told, and in which words."""

from collections.abc import Iterable
from typing import Any

from django.conf import settings

from accounts.models import Account
from games.actions import notices
from games.notify import sentences
from games.notify.sentences import say
from ludo.service.delivery.transport import Sentence
from tournaments.models import Entry, Table, Tournament
from tournaments.scoring import Standing

sentences.SENTENCES |= {
    "ludo_tournament_invitation": "{0} invites you to a Ludo tournament",
    "ludo_tournament_started": "{0} has begun",
    "ludo_tournament_round": "{0}: round {1} has begun",
    "ludo_tournament_absent": "{0}: you are no longer being seated",
    "ludo_tournament_removed": "{0}: you are no longer entered",
    "ludo_tournament_finished": "{0} is over",
    "ludo_tournament_cancelled": "{0} is cancelled",
    "ludo_tournament_join": "If you join, its games start by themselves, and take no holidays.",
    "ludo_tournament_seated": "Your table is ready.",
    "ludo_tournament_bye": "You have nobody to play in this round, and go on to the next.",
    "ludo_tournament_rejoin": "Your time ran out in your game. Join again to play the next rounds.",
    "ludo_tournament_by_organiser": "The organiser has changed the players.",
    "ludo_tournament_you_won": "You won!",
    "ludo_tournament_result": "{0} won. You are number {1} of {2}.",
    "ludo_tournament_winner": "{0} won.",
    "ludo_tournament_no_winner": "It has no winner.",
}


def _notice(
    tournament: Tournament, event: str, title: Sentence, line: Sentence, **data: Any
) -> notices.Prepared:
    url = f"{settings.PUBLIC_URL}/t/{tournament.id}"
    about = {"event": event, "tournament": tournament.summary(), **data}
    return {"about": str(tournament.id), "data": about, "title": title, "line": line, "url": url}


def _tell(account: Account, tournament: Tournament, event: str, line: Sentence) -> None:
    title = say(f"tournament_{event}", tournament.name)
    notices.owe_prepared("tournament", {account.id: _notice(tournament, event, title, line)})


def invited(tournament: Tournament, account: Account) -> None:
    """Without its name, which could carry a stranger's link into somebody's mail."""
    title = say("tournament_invitation", tournament.organiser.username)
    notice = _notice(tournament, "invitation", title, say("tournament_join"))
    notices.owe_prepared("tournament", {account.id: notice})


def absent(tournament: Tournament, account: Account) -> None:
    _tell(account, tournament, "absent", say("tournament_rejoin"))


def removed(tournament: Tournament, account: Account) -> None:
    _tell(account, tournament, "removed", say("tournament_by_organiser"))


def seated(tournament: Tournament, table: Table, entries: Iterable[Entry]) -> None:
    event, title = "started", say("tournament_started", tournament.name)
    if table.round > 1:
        event, title = "round", say("tournament_round", tournament.name, table.round)
    line = say("tournament_seated" if table.game_id else "tournament_bye")
    notice = _notice(tournament, event, title, line, game_id=table.game_id and str(table.game_id))
    notices.owe_prepared("tournament", {entry.account_id: notice for entry in entries})


def cancelled(tournament: Tournament, by: Account | None) -> None:
    title, line = say("tournament_cancelled", tournament.name), say("tournament_no_winner")
    entered = tournament.entries.filter(state=Entry.State.ENTERED).values_list("account", flat=True)
    told = {*entered, tournament.organiser_id} - {by and by.id}
    notice = _notice(tournament, "cancelled", title, line)
    notices.owe_prepared("tournament", dict.fromkeys(told, notice))


def finished(tournament: Tournament, standings: list[Standing]) -> None:
    title, winner = say("tournament_finished", tournament.name), tournament.winner

    def notice(row: Standing | None) -> notices.Prepared:
        if winner is None:
            line = say("tournament_no_winner")
        elif row is None:
            line = say("tournament_winner", winner.account.username)
        elif row.entry == winner:
            line = say("tournament_you_won")
        else:
            line = say("tournament_result", winner.account.username, row.rank, len(standings))
        return _notice(tournament, "finished", title, line, rank=row and row.rank)

    stayed = (row for row in standings if row.entry.state != Entry.State.REMOVED)
    told = {row.entry.account_id: notice(row) for row in stayed}
    notices.owe_prepared("tournament", {tournament.organiser_id: notice(None), **told})
