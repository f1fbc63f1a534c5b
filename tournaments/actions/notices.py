"""What entrants are told, and in which words."""

from collections.abc import Iterable
from typing import Any
from uuid import UUID

from django.conf import settings

from accounts.models import Account
from notices import messages, outbox, sentences, types
from notices.transports.transport import Sentence
from tournaments.models import Entry, Table, Tournament
from tournaments.scoring import Standing

say = sentences.register(
    tournament_invitation="{0} invites you to a Ludo tournament",
    tournament_started="{0} has begun",
    tournament_round="{0}: round {1} has begun",
    tournament_absent="{0}: you are no longer being seated",
    tournament_removed="{0}: you are no longer entered",
    tournament_finished="{0} is over",
    tournament_cancelled="{0} is cancelled",
    tournament_changed="{0} has changed",
    tournament_new_start="It now starts on {0}.",
    tournament_no_start="It now starts when its organiser says so.",
    tournament_new_terms="It is now played on other terms. You can leave until it starts.",
    tournament_new_start_and_terms="It now starts on {0}, and is played on other terms.",
    tournament_cancelled_organiser="Its organiser has called it off.",
    tournament_cancelled_operator="Whoever runs this service has called it off.",
    tournament_cancelled_too_few_players="Fewer than two players had entered by its start.",
    tournament_cancelled_organiser_gone="Its organiser left this service before its start.",
    tournament_join="If you join, its games start by themselves, and take no holidays.",
    tournament_seated="Your table is ready.",
    tournament_bye="You have nobody to play in this round, and go on to the next.",
    tournament_rejoin="Your time ran out in your game. Join again to play the next rounds.",
    tournament_by_organiser="The organiser has changed the players.",
    tournament_you_won="You won!",
    tournament_result="{0} won. You are number {1} of {2}.",
    tournament_winner="{0} won.",
    tournament_no_winner="It has no winner.",
)
types.register(types.NoticeType("tournament", "Tournaments", "tournament", messages.prepared))


def _notice(
    tournament: Tournament, event: str, title: Sentence, line: Sentence, **data: Any
) -> messages.Prepared:
    url = f"{settings.PUBLIC_URL}/t/{tournament.id}"
    about = {"event": event, "tournament": tournament.summary(), **data}
    return {"data": about, "title": title, "line": line, "url": url}


def _owe(tournament: Tournament, by_account: dict[UUID, messages.Prepared]) -> None:
    outbox.owe_many("tournament", tournament.id, by_account)


def _titled(tournament: Tournament, event: str, line: Sentence, **data: Any) -> messages.Prepared:
    return _notice(tournament, event, say(f"tournament_{event}", tournament.name), line, **data)


def invited(tournament: Tournament, accounts: list[Account]) -> None:
    """Without its name, which could carry a stranger's link into somebody's mail."""
    title = say("tournament_invitation", sentences.stranger(tournament.organiser))
    notice = _notice(tournament, "invitation", title, say("tournament_join"))
    _owe(tournament, {account.id: notice for account in accounts})


def changed(tournament: Tournament, fields: list[str], accounts: list[Account]) -> None:
    start, terms_too = tournament.starts_at, fields != ["starts_at"]

    def notice(account: Account) -> messages.Prepared:
        if start and "starts_at" in fields:
            name = "tournament_new_start_and_terms" if terms_too else "tournament_new_start"
            line = say(name, sentences.time(start, account))
        else:
            line = say("tournament_new_terms" if terms_too else "tournament_no_start")
        return _titled(tournament, "changed", line, changed=fields)

    _owe(tournament, {account.id: notice(account) for account in accounts})


def absent(tournament: Tournament, account: Account) -> None:
    _owe(tournament, {account.id: _titled(tournament, "absent", say("tournament_rejoin"))})


def removed(tournament: Tournament, account: Account) -> None:
    _owe(tournament, {account.id: _titled(tournament, "removed", say("tournament_by_organiser"))})


def seated(tournament: Tournament, table: Table, entries: Iterable[Entry]) -> None:
    event, title = "started", say("tournament_started", tournament.name)
    if table.round > 1:
        event, title = "round", say("tournament_round", tournament.name, table.round)
    line = say("tournament_seated" if table.game_id else "tournament_bye")
    notice = _notice(tournament, event, title, line, game_id=table.game_id and str(table.game_id))
    _owe(tournament, {entry.account_id: notice for entry in entries})


def cancelled(tournament: Tournament, by: Account | None) -> None:
    why = tournament.cancel_reason
    entered = tournament.entries.filter(state=Entry.State.ENTERED).values_list("account", flat=True)
    told = {*entered, tournament.organiser_id} - ({by.id} if by else set())
    notice = _titled(tournament, "cancelled", say(f"tournament_cancelled_{why}"), cancel_reason=why)
    _owe(tournament, dict.fromkeys(told, notice))


def finished(tournament: Tournament, standings: list[Standing]) -> None:
    winner = tournament.winner

    def notice(row: Standing | None) -> messages.Prepared:
        if winner is None:
            line = say("tournament_no_winner")
        elif row is None:
            line = say("tournament_winner", sentences.player(winner.account))
        elif row.entry == winner:
            line = say("tournament_you_won")
        else:
            name = sentences.player(winner.account)
            line = say("tournament_result", name, row.rank, len(standings))
        return _titled(tournament, "finished", line, rank=row and row.rank)

    stayed = (row for row in standings if row.entry.state != Entry.State.REMOVED)
    told = {row.entry.account_id: notice(row) for row in stayed}
    _owe(tournament, {tournament.organiser_id: notice(None), **told})
