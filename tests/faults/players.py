"""Clients that play whole games through the faults, and write down what they were told."""

import random
import re
import threading
import time
import uuid
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import NamedTuple

import httpx

from tests.faults.followers import Follower, has_ended
from tests.support.api import Api, awaited
from tests.support.processes import eventually

ACKNOWLEDGED, REFUSED, UNKNOWN = "acknowledged", "refused", "unknown"


class Answer(NamedTuple):
    status: int  # 0 if none came.
    body: dict

    @property
    def outcome(self):
        return {2: ACKNOWLEDGED, 4: REFUSED}.get(self.status // 100, UNKNOWN)


@dataclass
class Attempt:
    """One request that posted a move."""

    game: str
    version: int
    move: str
    outcome: str
    events: list


@dataclass
class Journal:
    attempts: list = field(default_factory=list)
    games: dict = field(default_factory=dict)  # By id: the players, the host first.
    followers: dict = field(default_factory=dict)  # By game.
    feeds: list = field(default_factory=list)  # A follower for each person.
    parked: list = field(default_factory=list)  # Games left at the host's turn.
    tournaments: list = field(default_factory=list)  # Their ids. The first person organises.
    surprises: list = field(default_factory=list)  # Whatever no fault should cause.
    answers: Counter = field(default_factory=Counter)


class Players:
    def __init__(self, service, tables, seed):
        self.service, self.journal, self.random = service, Journal(), random.Random(seed)
        self.last_round, self.given_up = threading.Event(), threading.Event()
        self.api = Api(service.webs[0].url)
        self.http = httpx.Client(timeout=15, verify=False, trust_env=False)
        self.people = [self._person(number) for number in range(4)]
        self.bot = self.api.bot()
        self.bot.post("/me/channels", {"kind": "webhook", "url": service.hook.url})
        kinds = [self._rated, self._with_bot, self._with_built_in, self._rated]
        self._threads = [
            threading.Thread(target=self._keep_playing, args=[kind], daemon=True)
            for kind in [
                self._neglected,
                self._tournament,
                *(kinds[n % len(kinds)] for n in range(tables)),
            ]
        ]

    def _person(self, number):
        person = self.api.person(email=f"player{number}@example.org")
        person.email = f"player{number}@example.org"
        letter = self.service.mail.wait(number + 1, 60)[number].get_body("plain").get_content()
        self.api.post("/email-verifications", {"token": re.search(r"token=(\S+)", letter)[1]})
        return person

    def start(self):
        self.journal.feeds += [Follower(self, person, "/me/stream") for person in self.people]
        for thread in self._threads:
            thread.start()

    def finish(self, seconds):
        """Plays the games under way to their ends, if that can be done in the time."""
        self.last_round.set()
        until = time.monotonic() + seconds
        for thread in self._threads:
            thread.join(max(0, until - time.monotonic()))
        self.given_up.set()

    def stop_following(self):
        for follower in [*self.journal.feeds, *self.journal.followers.values()]:
            follower.stop()

    # Requests

    def once(self, who, method, path, body=None, key=""):
        headers = {"Authorization": f"Bearer {who.token}", "Idempotency-Key": key}
        url = f"{self.random.choice(self.service.webs).url}/api/v1{path}"
        try:
            response = self.http.request(method, url, json=body, headers=headers)
            answer = Answer(response.status_code, response.json())
        except httpx.TransportError:
            answer = Answer(0, {})
        self.journal.answers[str(answer.status or "none")] += 1
        if answer.status == 500:
            self.journal.surprises.append(f"{method} {path} was answered with a 500.")
        return answer

    def insist(self, ask):
        while (answer := ask()).outcome == UNKNOWN:
            if self.given_up.wait(0.2):
                raise TimeoutError
        return answer

    def call(self, who, method, path, body=None, key=""):
        answer = self.insist(lambda: self.once(who, method, path, body, key))
        assert answer.outcome == ACKNOWLEDGED, f"{method} {path}: {answer}"
        return answer.body

    def post_move(self, game, move):
        id, version = game["id"], game["version"]
        who = awaited(game, self.journal.games[id])
        answer = self.once(who, "POST", f"/games/{id}/moves", {"version": version, "move": move})
        if answer.outcome == REFUSED and answer.body["code"] != "stale_version":
            self.journal.surprises.append(f"A legal move was refused: {answer}")
        events = answer.body.get("events", [])
        self.journal.attempts.append(Attempt(id, version, move, answer.outcome, events))
        return answer

    def insist_on_move(self, game, move):
        return self.insist(lambda: self.post_move(game, move)).body["game"]

    # Games

    def note_game(self, id, players):
        def is_last(update):
            # A long run parks more games than an account may follow at once.
            return has_ended(update) or id in self.journal.parked

        self.journal.games[id] = players
        path = f"/games/{id}/stream?after=0"
        self.journal.followers[id] = Follower(self, players[0], path, is_last)

    def new_game(self, host, other, **terms):
        """`other` is a player or a built-in level."""
        seat = {"kind": "built_in", "level": other}
        if not isinstance(other, str):
            seat = {"kind": "invite", "username": other.username}
        body, key = {"seats": [{"kind": "me"}, seat], **terms}, uuid.uuid4().hex
        with ThreadPoolExecutor(2) as twice:
            game, _ = twice.map(lambda _: self.call(host, "POST", "/games", body, key), range(2))
        self.note_game(game["id"], [host] if isinstance(other, str) else [host, other])
        if isinstance(other, str):
            return game
        return self.call(other, "POST", f"/games/{game['id']}/join", {})

    def set_due(self, game, seconds):
        host, path = self.journal.games[game["id"]][0], f"/games/{game['id']}"
        self.call(host, "GET", f"{path}/events?after={game['version']}&wait={seconds}")
        return self.call(host, "GET", path)

    def move(self, game):
        """Posts one move; or the same twice at once; or two that differ, as two devices might."""
        legal = [each["move"] for each in game["legal_moves"]]
        self.random.shuffle(legal)
        moves = self.random.choice([legal[:1], legal[:1], legal[:1] * 2, legal[:2]])
        with ThreadPoolExecutor(2) as devices:
            games = devices.map(lambda move: self.insist_on_move(game, move), moves)
            return max(games, key=lambda each: each["version"])

    def play_out(self, game):
        while game["status"] == "active" and not self.given_up.is_set():
            # The bot is never moved for: its games end only if all its notices arrive.
            if game["waiting_for"] and awaited(game, self.journal.games[game["id"]]) != self.bot:
                game = self.move(game)
                self.last_round.wait(0.1)
            else:
                game = self.set_due(game, 5)

    def _rated(self):
        self.play_out(self.new_game(*self.random.sample(self.people, 2), rated=True))

    def _with_bot(self):
        self.play_out(self.new_game(self.random.choice(self.people), self.bot, rated=True))

    def _with_built_in(self):
        level = self.random.choice(["medium", "hard"])
        self.play_out(self.new_game(self.random.choice(self.people), level))

    def _tournament(self):
        """Leagues and knockouts by turns, each started twice at once."""
        organiser, league = self.people[0], len(self.journal.tournaments) % 2 == 0
        terms = {"rounds": 2} if league else {"format": "knockout"}
        body, key = {"name": "Cup", "table_size": 2, **terms}, uuid.uuid4().hex
        cup = self.call(organiser, "POST", "/tournaments", body, key)
        self.journal.tournaments.append(cup["id"])
        path, played = f"/tournaments/{cup['id']}", set()
        for person in self.people:
            self.call(person, "POST", f"{path}/join", {"invite_code": cup["invite_code"]})
        with ThreadPoolExecutor(2) as twice:
            list(twice.map(lambda _: self.call(organiser, "POST", f"{path}/start"), range(2)))
        while not cup["ended_at"] and not self.given_up.wait(0.3):
            games = self.call(organiser, "GET", f"{path}/games")["results"]
            for game in (game for game in games if game["id"] not in played):
                played.add(game["id"])
                seated = {seat["player"]["id"] for seat in game["seats"]}
                self.note_game(game["id"], [p for p in self.people if p.id in seated])
                self.play_out(game)
            cup = self.call(organiser, "GET", path)

    def _neglected(self):
        """One game whose player has only to be told, and one that only the clock can end."""
        host, other = self.random.sample(self.people, 2)
        parked = self.new_game(host, other)["id"]  # Whoever starts a game is not told at once.
        self.journal.parked.append(parked)
        self.call(other, "PATCH", f"/games/{parked}/seat", {"autoplay": "all"})
        clock = {"turn_seconds": 5, "bank_seconds": 0, "on_timeout": "forfeit"}
        game = self.new_game(host, other, clock=clock)
        while game["status"] == "active" and not self.given_up.is_set():
            game = self.set_due(game, 5)
        self.last_round.wait(5)

    def _keep_playing(self, play):
        while not self.last_round.is_set():
            try:
                play()
            except TimeoutError:
                return
            except Exception as error:
                self.journal.surprises.append(f"A client could not go on: {error!r}")
                self.last_round.wait(1)

    def wait_for_moves(self):
        """So that the next fault meets play, not clients that are still backing off."""
        attempts = self.journal.attempts
        before = len(attempts)
        eventually(lambda: any(each.outcome == ACKNOWLEDGED for each in attempts[before:]), 90)
