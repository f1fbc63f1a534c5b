from functools import partial
from typing import Any

from rest_framework.request import Request

from accounts import bots, removal
from accounts.api.fields import Name, NewUsername
from accounts.shapes import AccountShape, NewAccountShape, show_account
from accounts.tokens import caller, token_of
from ludo.engine import PRESETS
from ludo.engine.wording import OPTIONS
from ludo.service.api.fields import Body, Boolean, Integer, Words, optional
from ludo.service.api.paging import Page, PageQuery, page, page_of
from ludo.service.api.permissions import AnyToken, FullToken
from ludo.service.api.problems import Problem
from ludo.service.api.views import View, operation

TurnSeconds = partial(Integer, min_value=bots.SHORTEST_TURN, max_value=bots.LONGEST_TURN)


class Accepts(Body):
    presets = optional(Words, list(PRESETS))
    house_rules = optional(Boolean)
    options = optional(Words, list(OPTIONS))
    min_turn_seconds = optional(TurnSeconds)
    max_turn_seconds = optional(TurnSeconds)
    max_games = optional(Integer, min_value=0, max_value=1000)


class BotChange(Body):
    display_name = optional(Name)
    accepts = optional(Accepts)

    @property
    def accepted(self) -> dict[str, Any]:
        return self.accepts.given if self.accepts else {}


class NewBot(BotChange):
    username = NewUsername()


class Bots(View):
    @operation(
        "createBot",
        FullToken,
        {201: NewAccountShape},
        refusals="guest_not_allowed username_taken limit_reached",
        limit="new_bot",
        idempotent=True,
        example={"username": "my-bot", "accepts": {"presets": ["standard"], "max_games": 50}},
    )
    def post(self, request: Request, body: NewBot) -> NewAccountShape:
        """Create a bot that the caller owns."""
        bot, token = bots.create(caller(request), body.username, body.display_name, body.accepted)
        return {"account": show_account(bot), "token": token}

    @operation("listBots", FullToken, {200: page_of(AccountShape)})
    def get(self, request: Request, query: PageQuery) -> Page:
        """List the caller's bots."""
        return page(request, query, caller(request).bots.all(), show_account)


class BotProfile(View):
    @operation("getBot", AnyToken, {200: AccountShape})
    def get(self, request: Request, username: str) -> AccountShape:
        """Get a bot, as its owner or itself."""
        return show_account(bots.find_own(caller(request), username))

    @operation("updateBot", AnyToken, {200: AccountShape}, refusals="insufficient_scope forbidden")
    def patch(self, request: Request, body: BotChange, username: str) -> AccountShape:
        """Change a bot. The bot's own token may change only `accepts`."""
        bot = bots.find_own(caller(request), username)
        stating_its_terms = bot == caller(request) and body.display_name is None
        if token_of(request).scope != "full" and not stating_its_terms:
            raise Problem("insufficient_scope", "This needs the owner's token of scope `full`.")
        return show_account(bots.update(bot, body.display_name, body.accepted))

    @operation("deleteBot", FullToken, {204: None})
    def delete(self, request: Request, username: str) -> None:
        """Delete a bot, for good. It leaves its live games."""
        removal.delete(bots.find_own(caller(request), username))


class BotToken(View):
    @operation("rotateBotToken", FullToken, {201: NewAccountShape}, refusals="forbidden")
    def post(self, request: Request, username: str) -> NewAccountShape:
        """Give a bot a new token, and revoke the old one.

        Its webhooks are turned off, until the new token adds them again or turns them on.
        """
        bot = bots.find_own(caller(request), username)
        return {"account": show_account(bot), "token": bots.rotate_token(bot)}
