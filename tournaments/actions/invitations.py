"""Inviting many players at once: a group's members, a former field, or a pasted list."""

import re
import unicodedata
from contextlib import suppress
from typing import NamedTuple
from uuid import UUID

from django.db.models import QuerySet

from accounts import blocks
from accounts.models import Account
from games import grouping
from games.models import Seat
from ludo.service.api.problems import Problem, invalid
from tournaments import queries
from tournaments.actions import entries, notices
from tournaments.actions.locking import require_open, require_organiser
from tournaments.models import Entry, Tournament

MOST_KNOWN = 2000  # Entries, and seats, that are read for the players whom an organiser knows.
# A line's number, bullet or tick, the quotes around it, and the punctuation after it.
_TRIMMINGS = re.compile(r"^[^\w@]*(\d+([.):]|\s+-)[^\w@]*)?|[\s,;.\"'”*]+$")
# A username after an @ or in a profile's link. In a chat's "@Ann Lee", it is a display name.
_MENTION = re.compile(r"(?:(?<![\w.])@|/p/)([a-z0-9_-]+)(?![\w-]| \w)")
_SEVERAL = re.compile(r"[,;&|]| and ")


class Line(NamedTuple):
    """What came of one line of a list."""

    text: str
    account: Account | None
    outcome: str
    refusal: Problem | None = None


def invite_all(tournament: Tournament, accounts: list[Account]) -> None:
    """To one that is new. The bots are locked, and whoever could not enter is left out."""
    organiser = tournament.organiser
    apart = blocks.blocked_either_way(organiser) if accounts else set()
    invited = []
    for account in (each for each in accounts if each.is_active and each.id not in apart):
        entry = Entry(tournament=tournament, account=account, state=Entry.State.INVITED.value)
        with suppress(Problem):
            entries.check_kind(tournament, account)
            if account.is_bot:
                entries.offer(entry)
            else:
                invited.append(entry)
    Entry.objects.bulk_create(invited)
    notices.invited(tournament, [each.account for each in invited if each.account != organiser])


def invite_list(organiser: Account, id: UUID, texts: list[str]) -> list[Line]:
    """Each line stands alone, so that one typo costs the others nothing."""
    tournament = queries.visible(id, organiser)
    require_organiser(tournament, organiser)
    require_open(tournament)
    by_name: dict[str, list[Account]] = {}
    for known in _known(tournament, organiser).exclude(banned=True):
        by_name.setdefault(_plain(known.display_name or known.default_name), []).append(known)

    def invite(text: str) -> Line:
        account = None
        try:
            account = _meant(text, by_name, tournament.group_id)
            own = tournament.entries.filter(account=account, state__in=entries.WILLING)
            if state := own.values_list("state", flat=True).first():
                return Line(text, account, f"already_{state}")
            entries.invite(organiser, id, account.username, None)
        except Problem as refusal:
            return Line(text, account, "refused", refusal)
        return Line(text, account, "entered" if account.is_bot else "invited")

    return [invite(text) for text in texts if _plain(text)]


def _known(tournament: Tournament, organiser: Account) -> QuerySet[Account]:
    """Those whom the organiser may call by their display names."""
    if tournament.group_id:
        return grouping.find(tournament.group_id, organiser).members
    entered = Entry.objects.filter(tournament__organiser=organiser, place__isnull=False)
    games = organiser.seats.order_by("-id").values("game")[:MOST_KNOWN]
    met = Seat.objects.filter(game__in=games, game__started_at__isnull=False)
    ids = {
        id
        for rows in (entered, met)
        for id in rows.order_by("-id").values_list("account", flat=True)[:MOST_KNOWN]
    }
    return Account.objects.filter(pk__in=ids - {None}).exclude(kind=Account.Kind.DELETED)


def _plain(name: str) -> str:
    """Chats put marks that cannot be seen around the names that are copied from them."""
    seen = "".join(each for each in name if unicodedata.category(each) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", seen).casefold().replace("’", "'").split())


def _meant(text: str, by_name: dict[str, list[Account]], group_id: UUID | None) -> Account:
    """A name with an @ is a username. Any other may also be a known player's display name."""
    line = _plain(text)
    mentions = [name for cell in text.split("\t") for name in _MENTION.findall(_plain(cell))]
    if len(set(mentions)) > 1:
        raise invalid("/names", "one_name_a_line")
    trimmed = _TRIMMINGS.sub("", line)
    for name in mentions or (line, trimmed, trimmed.removeprefix("@")):
        found = _called(name, [] if mentions else by_name.get(name, []), group_id)
        if len(found) > 1:
            usernames = sorted(f"@{each.username}" for each in found)
            raise invalid("/names", "several_players", usernames=usernames)
        if found:
            return found.pop()
    if not mentions and (_SEVERAL.search(trimmed) or "\t" in text):
        raise invalid("/names", "one_name_a_line")
    hint = " An e-mail address finds nobody." if re.search(r"\w@", line) else ""
    raise invalid("/names", "unknown_player", f"Nobody of this name was found.{hint}")


def _called(name: str, known: list[Account], group_id: UUID | None) -> set[Account]:
    """In a group, a stranger's username does not make a member's name ambiguous."""
    named = Account.objects.named(name if name.isprintable() else "")
    rivals = (each for each in named if not (known and group_id) or grouping.role(group_id, each))
    return {*known, *(each for each in rivals if each.is_active)}
