"""Players for tests. They speak HTTP, to the views in this process or to a real server."""

import random
import threading
import uuid
from concurrent.futures import ThreadPoolExecutor

import httpx
from django.db import connections

from tests.support import contract

PASSWORD = "four tokens home"


class Caller:
    """`get`, `post` and the others return an answer's JSON, and fail on an error.

    With `refused="code"` they expect that error instead. `send` returns the whole response.
    """

    def __init__(self, http, token=None, account=None):
        self.http, self.token, self.account = http, token, account or {}
        self.id, self.username = self.account.get("id"), self.account.get("username")

    def send(self, method, path, json=None, headers=None, **options):
        signed = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        url = path if "://" in path else f"/api/v1{path}"
        return self.http.request(
            method, url, json=json, headers=signed | (headers or {}), **options
        )

    def call(self, method, path, json=None, refused=None, **options):
        response = self.send(method, path, json, **options)
        found = response.json() if response.content else None
        assert (found["code"] if response.is_error else None) == refused, response.text
        return found

    def get(self, path, refused=None, **params):
        return self.call("GET", path, None, refused, params=params or None)

    def post(self, path, json=None, refused=None, **options):
        return self.call("POST", path, json, refused, **options)

    def patch(self, path, json=None, refused=None):
        return self.call("PATCH", path, json, refused)

    def put(self, path, json=None, refused=None):
        return self.call("PUT", path, json, refused)

    def delete(self, path, refused=None):
        return self.call("DELETE", path, None, refused)

    def all(self, path, **params):
        """Every result of a list, over all its pages."""
        page = self.get(path, **params)
        return page["results"] + (self.all(page["next"]) if page["next"] else [])

    def create(self, *others, refused=None, **terms):
        """A game with these others: a Caller to invite, a built-in level, "open" or a seat."""
        seats = [{"kind": "me"}, *map(_seat, others)]
        return self.post("/games", {"seats": seats, **terms}, refused)

    def game(self, game):
        return self.get(f"/games/{game['id']}")

    def events(self, game, **params):
        return self.all(f"/games/{game['id']}/events", **params)

    def do(self, game, action, refused=None, **body):
        """POST /games/{id}/{action}."""
        return self.post(f"/games/{game['id']}/{action}", body, refused)

    def set_seat(self, game, refused=None, **settings):
        return self.patch(f"/games/{game['id']}/seat", settings, refused)

    def act(self, game, choose=random.choice):
        """Makes the roll or a move that the game waits for. Returns {game, events}."""
        if not game["legal_moves"]:
            return self.do(game, "rolls", version=game["version"])
        move = choose(game["legal_moves"])["move"]
        return self.do(game, "moves", version=game["version"], move=move)


def local(name, **more):
    return {"kind": "local", "name": name, **more}


def _seat(other):
    if isinstance(other, dict):
        return other
    if isinstance(other, Caller):
        return {"kind": "invite", "username": other.username}
    return {"kind": "open"} if other == "open" else {"kind": "built_in", "level": other}


class Api(Caller):
    """The caller with no token, who also makes the others."""

    def __init__(self, url="http://ludo.test", transport=None):
        hooks = {"response": [contract.check]}
        super().__init__(
            httpx.Client(
                base_url=url,
                transport=transport,
                event_hooks=hooks,
                timeout=60,
                verify=False,  # Nothing here speaks TLS, and loading certificates is slow.
                trust_env=False,
            )
        )

    def person(self, username=None, **fields):
        body = {"username": username or f"p{uuid.uuid4().hex[:10]}", "password": PASSWORD}
        return Caller(self.http, **self.post("/accounts", body | fields))

    def people(self, count):
        return [self.person() for _ in range(count)]

    def guest(self):
        return Caller(self.http, **self.post("/guests"))

    def bot(self, owner=None, **fields):
        body = {"username": f"b{uuid.uuid4().hex[:10]}"} | fields
        return Caller(self.http, **(owner or self.person()).post("/bots", body))


def started(host, *others, **terms):
    """A game under way, as its host sees it. Two sit at red and yellow, more clockwise."""
    game = host.create(*others, **terms)
    for other in others:
        if isinstance(other, Caller):
            other.do(game, "join")
    return host.game(game)


def on_the_clock(api, host, **terms):
    """A game against an account on autoplay. One against a built-in bot would have no clock."""
    rival = api.guest()
    rival.patch("/me", {"autoplay": "all"})
    return started(host, rival, **terms)


def started_by_host(host, *others, **terms):
    """`started`, but the others did not start it, and so are not taken to be watching."""
    return host.do(started(host, *others, auto_start=False, **terms), "start")


def seat(game, who):
    """A game's seat, by colour or by Caller."""
    for each in game["seats"]:
        if who == each["color"] or getattr(who, "id", 0) == (each["player"] or {}).get("id"):
            return each
    raise LookupError(who)


def awaited(game, players):
    """The one of these players whom the game waits for."""
    player = seat(game, game["waiting_for"]["color"])["player"]
    return next(each for each in players if each.id == player["id"])


def play_a_while(game, players):
    """Until each who is still there has rolled 15 times and chosen three: enough to be rated."""

    def has_played(color, events):
        own = [e for e in events if e["color"] == color and e["type"] in ("rolled", "moved")]
        rolls = sum(event["type"] == "rolled" for event in own)
        return rolls >= 15 and sum(event["by"] == "player" for event in own) >= 3

    events = players[0].events(game)
    while not all(has_played(s["color"], events) for s in game["seats"] if s["state"] == "playing"):
        played = awaited(game, players).act(game)
        game, events = played["game"], events + played["events"]
    return game


def play_out(game, players, idle=lambda: None):
    """Plays at random to the end. `idle` is called while the game waits for nobody."""
    for _ in range(20_000):
        if game["status"] != "active":
            return game
        if game["waiting_for"]:
            game = awaited(game, players).act(game)["game"]
        else:
            idle()
            game = players[0].game(game)
    raise AssertionError("The game does not end.")


def at_once(*calls):
    """Makes these calls together, on real threads, and returns what each returned."""
    line = threading.Barrier(len(calls))

    def run(call):
        line.wait()
        try:
            return call()
        finally:
            connections.close_all()

    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(run, calls))
