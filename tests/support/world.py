"""A small service with one of everything in it, for the tests that cross all routes."""

from contextlib import contextmanager
from dataclasses import dataclass

from django.apps import apps
from django.db import transaction

from accounts.models import Account
from games.models import Game
from tests.support.api import PASSWORD, Caller, started
from tests.support.contract import SCHEMA
from tests.support.groups import Club
from tests.support.service import place, tokens, with_mail

ROUTES = [f"{method.upper()} {path}" for path, item in SCHEMA["paths"].items() for method in item]


@dataclass
class World:
    """Everything is the host's, who is to move in `private` and in its twin, `public`."""

    callers: dict
    private: dict
    public: dict
    lobby: dict
    ended: dict
    things: dict  # Ids by the part of a path that comes before them.
    secrets: dict  # Each with the callers who may read it.


def _game_of_teams(four, **terms):
    host, _, _, left = four
    game = started(*four, rules={"preset": "partners"}, first="red", **terms)
    left.do(game, "resign")
    place(game, tokens=tokens(red="T1 T9", green="", yellow="", blue=""), turn="red", dice=[3])
    host.set_seat(game, orders=["no_risk"])
    host.do(game, "messages", text="a whisper", to="partner")
    host.do(game, "messages", text="table talk")
    return host.game(game)


def build(api):
    names = ["host", "opponent", "partner", "left", "stranger", "spectator", "banned"]
    callers = {name: api.person(name) for name in names}
    host, four = with_mail(callers["host"]), list(callers.values())[:4]
    for person in four:
        person.patch("/me", {"autoplay": "off"})
    private, public = _game_of_teams(four), _game_of_teams(four, visibility="public")
    lobby = host.create(callers["opponent"], "open")
    ended = host.do(started(host, callers["opponent"], rated=True), "resign")
    webhook = host.post("/me/channels", {"kind": "webhook", "url": "https://bot.invalid/hook"})
    login = {"login": "host", "password": PASSWORD}
    spare, revoked = api.post("/tokens", login), api.post("/tokens", login)
    host.delete(f"/tokens/{revoked['id']}")
    Account.objects.filter(username="banned").update(banned=True)
    callers |= {
        "nobody": api,
        "bot": api.bot(host, username="hosts-bot"),
        "revoked": Caller(api.http, revoked["token"]),
    }
    guest = api.guest()
    guest.create("easy")
    cup = host.post("/tournaments", {"name": "Cup", "accept_bots": True})
    for name in "opponent", "partner", "left":
        callers[name].post(f"/tournaments/{cup['id']}/join", {"invite_code": cup["invite_code"]})
    host.delete(f"/tournaments/{cup['id']}/players/left")
    open_cup = host.post("/tournaments", {"name": "Open cup", "visibility": "public"})
    club = Club(api, [*four, callers["bot"]])
    club.promote(callers["partner"])
    club.remove(callers["left"])
    club.say(host, "group talk")
    chat = host.post(f"{club.path}/channels", {"kind": "ntfy", "url": "https://chat.invalid/ours"})
    things = {
        "groups": club.id,
        "of the group": {
            "channels": chat["id"],
            "invites": club.code,
            "members": "hosts-bot",
            "seasons": 1,
        },
        "tournaments": cup["id"],
        "public tournament": open_cup["id"],
        "games": private["id"],
        "tokens": spare["id"],
        "channels": webhook["id"],
        "queue": host.post("/queue", {})["id"],
        "invites": lobby["invite_code"],
        "bots": "hosts-bot",
        "players": "opponent",
        "blocks": "victim",
        "mutes": "victim",
        "leaderboards": "standard",
        "seats": "yellow",
        "guest": guest.token,
    }
    api.person("victim")
    secrets = {
        **{game.secret: set() for game in Game.objects.filter(ended_at=None)},
        webhook["secret"]: set(),
        host.token: set(),
        lobby["invite_code"]: {"host"},
        cup["invite_code"]: {"host", "opponent", "partner"},
        club.code: {"host", "opponent", "partner", "bot"},
        "group talk": {"host", "opponent", "partner", "bot"},
        "chat.invalid/ours": set(),
        "host@example.org": {"host"},
        "bot.invalid/hook": {"host"},
        '["no_risk"]': {"host"},
        "a whisper": {"host", "partner"},
        "table talk": {"host", "opponent", "partner", "left"},
    }
    return World(callers, private, public, lobby, ended, things, secrets)


def stored():
    """Every row of the database."""
    return [list(model.objects.order_by("pk").values_list()) for model in apps.get_models()]


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
