"""Plays games while things go wrong, then audits them. docs/reliability.md describes it."""

import random
import threading
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from typing import NamedTuple

from tests.faults import audit
from tests.faults.players import Players
from tests.support.processes import eventually

SERVING = {"web 1", "web 2", "redis", "postgres"}


class Report(NamedTuple):
    problems: list
    figures: dict
    seconds_to_answer: dict  # By fault: how long each probing move took.


class Havoc:
    """Brings faults about, at most one to a target at a time."""

    def __init__(self, players, seconds, seed, say):
        self.players, self.seconds, self.say = players, seconds, say
        self.random, self.busy, self.change = random.Random(seed), set(), threading.Condition()
        self.done, self.timings = Counter(), defaultdict(list)
        self.games = []  # For probing.

    @contextmanager
    def holding(self, targets):
        with self.change:
            self.change.wait_for(lambda: not targets & self.busy)
            self.busy |= targets
        try:
            yield
        finally:
            with self.change:
                self.busy -= targets
                self.change.notify_all()

    def cause(self, fault):
        with self.holding(SERVING if fault.expect else {fault.target}):
            self.players.wait_for_moves()
            game = self._game_to_probe() if fault.expect else None
            until = time.monotonic() + self.random.uniform(*self.seconds)
            with fault.cause():
                if game:
                    self._probe(fault, game)
                time.sleep(max(0, until - time.monotonic()))
            if game:
                self._settle(game)
        self.done[fault.name] += 1
        self.say(f"{self.done.total():4} {fault.name}")

    def _game_to_probe(self):
        if not self.games or self.games[-1]["status"] != "active":
            self.games.append(self.players.new_game(*self.players.people[:2]))
        return self.games[-1]

    def _probe(self, fault, game):
        began = time.monotonic()
        status = self.players.post_move(game, game["legal_moves"][0]["move"]).status
        self.timings[fault.name].append(time.monotonic() - began)
        if status != fault.expect:
            self.players.journal.surprises.append(f"With {fault.name}, a move got {status}.")

    def _settle(self, game):
        self.games[-1] = self.players.insist_on_move(game, game["legal_moves"][0]["move"])
        # Or the next probe might blame its own fault for this one's last 503.
        eventually(self.players.service.database_is_back, 30)


def run(service, faults, *, at_once=2, seconds=(0.5, 4), tables=8, timeout=600, seed=0, say=str):
    """A fault lasts some `seconds`. Games, then notices, get `timeout` seconds to come right."""
    began, players = time.monotonic(), Players(service, tables, seed)
    havoc = Havoc(players, seconds, seed, say)
    with players.http, closing(players.api.http), ExitStack() as at_last:
        at_last.callback(players.stop_following)
        players.start()
        try:
            with ThreadPoolExecutor(at_once) as lanes:
                list(lanes.map(havoc.cause, faults))
            players.last_round.set()
            for game in havoc.games[-1:]:
                players.play_out(game)
            players.finish(timeout)
        finally:
            players.finish(0)
        problems, figures = audit.everything(service, players, timeout)
    figures = {"seconds": round(time.monotonic() - began), "faults": havoc.done, **figures}
    return Report(problems, figures, havoc.timings)
