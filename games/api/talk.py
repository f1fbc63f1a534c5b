import re
from collections.abc import Callable
from datetime import datetime
from typing import Any, Self, TypedDict
from uuid import UUID

from django.db.models import QuerySet
from rest_framework.request import Request

from accounts.tokens import caller
from games import queries
from games.api.games import shown
from games.api.play import LogQuery
from games.queries import Said
from games.shapes import GameShape, MessageShape, show_game, show_message
from games.talk import messages, nudges, unread
from ludo.service.api import paging
from ludo.service.api.fields import (
    Body,
    Id,
    Integer,
    QueryBoolean,
    QueryInteger,
    Text,
    Word,
    optional,
)
from ludo.service.api.paging import Page, page_of
from ludo.service.api.permissions import AnyToken, FullToken
from ludo.service.api.reasons import refusal
from ludo.service.api.views import View, operation
from ludo.service.server import long_poll

MAX_TEXT = 1000
# What keyboards put after an emoji: a variation selector or a skin tone.
_VARIANTS = re.compile("[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]")


class ReportShape(TypedDict):
    id: UUID
    created_at: datetime


class Reaction(Text):
    """Not an enum in the schema, since a generated client could not name its members."""

    def to_internal_value(self, data: Any) -> str:
        emoji = _VARIANTS.sub("", super().to_internal_value(data))
        if emoji not in messages.REACTIONS:
            raise refusal("invalid_choice", choices=list(messages.REACTIONS))
        return emoji


class NewMessage(Body):
    text = optional(Text, max_length=MAX_TEXT, trim_whitespace=False)
    reaction = optional(
        Reaction, help_text="In place of `text`: one of `reactions` in GET /config."
    )
    to = Word(["table", "partner"], default="table")

    def validate(self, message: Self) -> Self:
        if message.text and message.reaction:
            raise refusal("text_or_reaction", at="reaction")
        if not (message.text or message.reaction):
            raise refusal("required", at="text")
        return message

    def validate_text(self, text: str | None) -> str | None:
        if text and text.isspace():
            raise refusal("blank")
        return text


class TalkQuery(LogQuery):
    latest = optional(
        QueryBoolean, help_text="The last `limit` of them. `next` then leads to earlier ones."
    )
    before = optional(
        QueryInteger, min_value=0, max_value=2**53, help_text="Only those with a lower `seq`."
    )


class Reading(Body):
    through = optional(
        Integer, min_value=0, help_text="A message's `seq`; the latest if not given."
    )


class NewReport(Body):
    username = Text(max_length=100)
    reason = Text(max_length=MAX_TEXT)
    game_id = optional(Id)
    message_id = optional(
        Id, help_text="A game's or a group's. The operator is shown it, even if a whisper."
    )


def page_of_talk(
    request: Request, query: TalkQuery, readable: QuerySet[Said], show: Callable[[Said], object]
) -> Page:
    """An empty one is held back, if the request is a long poll."""
    wanted, limit = readable.filter(seq__gt=query.after), query.limit
    if query.before is not None:
        wanted = wanted.filter(seq__lt=query.before)
    found = list(wanted.order_by("-seq" if query.latest else "seq")[: limit + 1])
    if not found:
        long_poll.hold(request)
    following = None
    if len(found) > limit:
        following = paging.link(request, **{"before" if query.latest else "after": found[-2].seq})
    in_order = sorted(found[:limit], key=lambda message: message.seq)
    return {"results": [show(each) for each in in_order], "next": following}


class Messages(View):
    @operation(
        "listMessages", AnyToken, {200: page_of(MessageShape)}, refusals="not_seated rate_limited"
    )
    def get(self, request: Request, query: TalkQuery, id: UUID) -> Page:
        """List a game's messages in order, or wait for the next. Only for those seated."""
        account = caller(request)
        long_poll.listen(request, query.wait, id, account.id)
        game, seats = queries.visible(id, account)
        queries.own_seat(game, seats, account)
        return page_of_talk(request, query, queries.messages_for(game, account), show_message)

    @operation(
        "createMessage",
        AnyToken,
        {201: MessageShape},
        refusals="not_seated seat_finished blocked",
        limit="message",
        idempotent=True,
        example={"text": "Good luck!", "to": "table"},
    )
    def post(self, request: Request, body: NewMessage, id: UUID) -> MessageShape:
        """Say something to the table, or whisper to your partner.

        A `reaction` is a message that counts as no one's unread, and sends no notice.
        """
        text = body.text or body.reaction or ""
        return show_message(messages.say(caller(request), id, text, body.to, bool(body.reaction)))


class Nudge(View):
    @operation(
        "nudge",
        AnyToken,
        {200: GameShape},
        refusals="not_seated game_not_active seat_finished nobody_to_nudge already_nudged",
        limit="message",
    )
    def post(self, request: Request, id: UUID) -> GameShape:
        """Remind whoever is awaited, at most once a turn."""
        return shown(nudges.nudge(caller(request), id), request)


class ReadMark(View):
    @operation("readMessages", AnyToken, {200: GameShape}, refusals="not_seated")
    def post(self, request: Request, body: Reading, id: UUID) -> GameShape:
        """Mark a game's messages as read, on all of the caller's devices."""
        unread.read(caller(request), id, body.through)
        return show_game(*queries.visible(id, caller(request)), caller(request))


class Reports(View):
    @operation("createReport", FullToken, {201: ReportShape}, refusals="not_found", limit="report")
    def post(self, request: Request, body: NewReport) -> ReportShape:
        """Report a player, or one of their messages, to the operator."""
        report = messages.report(
            caller(request), body.username, body.reason, body.game_id, body.message_id
        )
        return {"id": report.id, "created_at": report.created_at}
