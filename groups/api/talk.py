from uuid import UUID

from rest_framework.request import Request

from accounts.tokens import caller
from games.api.talk import NewMessage, Reading, TalkQuery, page_of_talk
from games.shapes import BaseMessageShape, show_base_message
from groups import queries, talk
from groups.api.groups import shown
from groups.shapes import GroupShape
from ludo.service.api.paging import Page, page_of
from ludo.service.api.permissions import AnyToken
from ludo.service.api.problems import invalid
from ludo.service.api.views import View, operation
from ludo.service.server import long_poll


class GroupMessageShape(BaseMessageShape):
    """As a game's, without a `color` or a `to`."""


class Messages(View):
    @operation(
        "listGroupMessages", AnyToken, {200: page_of(GroupMessageShape)}, refusals="rate_limited"
    )
    def get(self, request: Request, query: TalkQuery, id: UUID) -> Page:
        """List a group's messages in order, or wait for the next."""
        account = caller(request)
        long_poll.listen(request, query.wait, id, account.id)
        queries.membership(id, account)
        return page_of_talk(request, query, talk.readable(id, account), show_base_message)

    @operation(
        "createGroupMessage",
        AnyToken,
        {201: GroupMessageShape},
        limit="message",
        idempotent=True,
        example={"text": "Who is in tonight?"},
    )
    def post(self, request: Request, body: NewMessage, id: UUID) -> BaseMessageShape:
        """Say something to the group. A `reaction` is no one's unread, and sends no notice."""
        if body.to == "partner":
            raise invalid("/to", "no_partners", "A group's talk has no whispers.")
        text = body.text or body.reaction or ""
        return show_base_message(talk.say(caller(request), id, text, bool(body.reaction)))


class ReadMark(View):
    @operation("readGroupMessages", AnyToken, {200: GroupShape})
    def post(self, request: Request, body: Reading, id: UUID) -> GroupShape:
        """Mark a group's messages as read, on all of the caller's devices."""
        talk.read(caller(request), id, body.through)
        return shown(id, request)
