"""What is new for the caller, across all their games."""

from typing import Annotated, TypedDict

from rest_framework.request import Request

from accounts import bots
from accounts.tokens import caller
from games import changes, queries
from games.api.games import shown_all
from games.shapes import ChangeShape, GameShape, show_change
from ludo.service.api import paging
from ludo.service.api.fields import QueryInteger, Text, WaitQuery, matching, optional
from ludo.service.api.paging import PageQuery
from ludo.service.api.permissions import AnyToken
from ludo.service.api.views import View, operation
from ludo.service.server import long_poll


class TurnsShape(TypedDict):
    results: list[GameShape]
    next: str | None
    cursor: Annotated[str, "Pass it as `after` to wait until the waiting games differ."]


class ChangesShape(TypedDict):
    results: list[ChangeShape]
    next: str | None
    cursor: Annotated[str, "Keep it, and pass it as `after` next time."]


class TurnsQuery(WaitQuery, PageQuery):
    after = optional(Text, help_text="The `cursor` of an earlier answer.")


class ChangesQuery(WaitQuery):
    after = optional(
        Text,
        max_length=changes.LONGEST_CURSOR,
        validators=[matching(changes.CURSOR, "invalid_cursor")],
        help_text="The `cursor` of an earlier answer. Without it all games come, live ones first.",
    )
    limit = QueryInteger(default=50, min_value=1, max_value=250)


class Turns(View):
    @operation("listTurns", AnyToken, {200: TurnsShape}, refusals="rate_limited")
    def get(self, request: Request, query: TurnsQuery) -> TurnsShape:
        """List the games that wait for the caller, nearest deadline first."""
        account = caller(request)
        bots.note_poll(account)
        long_poll.listen(request, query.wait, account.id, account.id)
        games = None if query.page else queries.few_turns(account, query.limit)
        # The cursor first: one that is older than the list costs a needless wake, never a turn.
        cursor, following = queries.turns_cursor(account, games), None
        if games is None:
            games, following = paging.rows_of_page(
                request, query, queries.turns(account), "deadline", "id"
            )
        nothing_new = query.after == cursor if query.after else not games
        if nothing_new:
            long_poll.hold(request)
        return {"results": shown_all(games, request), "next": following, "cursor": cursor}


class Changes(View):
    @operation("listChanges", AnyToken, {200: ChangesShape}, refusals="rate_limited")
    def get(self, request: Request, query: ChangesQuery) -> ChangesShape:
        """List the caller's games that have changed, or have new messages, since a cursor.

        Each game comes once, as it is now. No change is ever missed, however old the cursor.
        """
        account = caller(request)
        bots.note_poll(account)
        long_poll.listen(request, query.wait, account.id, account.id)
        rows, cursor, more = changes.read(account, changes.Cursor.parse(query.after), query.limit)
        if not (rows or more):
            long_poll.hold(request)
        seated = queries.with_seats([row.game for row, _ in rows])
        return {
            "results": [show_change(game, seats, account) for game, seats in seated],
            "next": paging.link(request, after=str(cursor)) if more else None,
            "cursor": str(cursor),
        }
