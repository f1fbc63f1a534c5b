"""The runner's pacing, against a stand-in service that misbehaves on cue."""

import sys
import threading
from types import SimpleNamespace

import pytest

from ludo.client import ApiError, Client, Game, run, runner
from ludo.engine import PRESETS, Position
from tests.support.receivers import Reply, WebhookReceiver

TOKENS = {"red": ["T1", "T9", "yard", "yard"], "blue": ["yard"] * 4}
POSITION = Position.from_dict(PRESETS["casual"], {"tokens": TOKENS, "turn": "red", "dice": [2]})
REVOKED = Reply(401, {"code": "invalid_token", "detail": "Revoked."})


def game(name):
    return {
        "id": name,
        "status": "active",
        "version": 7,
        "you": "red",
        "rules": POSITION.rules.to_dict(),
        "position": POSITION.to_dict(),
        "legal_moves": [move.to_dict() for move in POSITION.legal_moves()],
    }


def turns(*names):
    return {"results": [game(name) for name in names], "next": None, "cursor": "c" + "".join(names)}


class Service(WebhookReceiver):
    """Gives `polls` in order. Once `moves_due` moves are in too, it revokes the token."""

    def __init__(self, polls, moves_due=0, to_moves=None):
        super().__init__(self.route)
        self.polls, self.to_moves, self.moves_due = polls, to_moves, moves_due
        self.moves, self.moved = [], threading.Semaphore(0)

    def route(self, request):
        if request.path.endswith("/me"):
            return {"username": "bot", "kind": "bot"}
        if request.path.endswith("/queue"):
            return {"id": "ticket"}
        if request.path.endswith("/moves"):
            self.moves.append((request.path.split("/")[-2], request.json()["move"]))
            self.moved.release()
            return self.to_moves or {"game": game("next")}
        if self.polls:
            return self.polls.pop(0)
        assert all(self.moved.acquire(timeout=20) for _ in range(self.moves_due))
        return REVOKED

    def play(self, choose, **options):
        with self, Client(self.origin, "t") as client, pytest.raises(ApiError, match="Revoked"):
            run(client, choose, **options)
        return self


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    """The runner's pauses, which pass at once. Its clock moves only by them."""
    taken = []
    monkeypatch.setattr(
        runner, "time", SimpleNamespace(sleep=taken.append, monotonic=lambda: sum(taken))
    )
    return taken


def first(position):
    return position.legal_moves()[0]


def test_games_are_thought_about_at_the_same_time_and_each_once():
    together = threading.Barrier(3, timeout=20)

    def choose(position):
        together.wait()
        return " t9:2 "

    service = Service([turns("a", "b", "c")] * 3, moves_due=3).play(choose, threads=3)
    assert not together.broken
    assert sorted(service.moves) == [("a", "T9:2"), ("b", "T9:2"), ("c", "T9:2")]


def test_a_service_that_answers_without_waiting_is_asked_once_a_second(pauses):
    service = Service([turns()] * 4).play(first)
    assert pauses == [1, 1, 1]
    assert all("wait=25&after=c" in each.path for each in service.received[2:])


def test_errors_in_polling_are_sat_out(pauses):
    busy = Reply(429, {"code": "rate_limited", "detail": "Later."}, {"Retry-After": 900})
    polls = [Reply(404, b"<html>"), Reply(500), busy, turns("a")]
    assert Service(polls, moves_due=1).play(first).moves == [("a", "T1:2")]
    assert pauses == [5, 5, 900]


def test_a_turn_whose_move_failed_is_tried_again_only_after_a_rest(pauses):
    backlog, turn = runner.Backlog(), Game.from_dict(game("a"))
    other = Game.from_dict(game("b"))
    backlog.replace([turn])
    backlog.put_aside(backlog.take(), 5)
    backlog.replace([turn, other])
    assert backlog.take() == other
    pauses.append(5)
    backlog.replace([other, turn])
    assert backlog.take() == turn


@pytest.mark.parametrize("answer", [Reply(500), Reply(body={"odd": 1})])
def test_a_thread_outlives_a_move_that_fails(answer):
    service = Service([turns("a", "b")], moves_due=2, to_moves=answer).play(first, threads=1)
    assert [name for name, _ in service.moves] == ["a", "b"]


@pytest.mark.parametrize(
    ("choose", "complaint"),
    [
        (lambda _: 1 / 0, "ZeroDivisionError"),
        (lambda _: sys.exit(3), "SystemExit"),
        (lambda _: None, "'None' is not one of T1:2, T9:2"),
        (lambda _: "T1:6", "'T1:6' is not one of"),
    ],
)
def test_a_functions_fault_is_logged_and_a_legal_move_is_played(choose, complaint, caplog):
    [(_, move)] = Service([turns("a")], moves_due=1).play(choose).moves
    assert move in ("T1:2", "T9:2")
    assert complaint in caplog.text


def test_the_ticket_is_renewed_every_minute():
    service = Service([turns()] * 65).play(first, queue=[{"preset": "casual"}])
    asked = [each.json() for each in service.received if each.path.endswith("/queue")]
    assert asked == [{"preset": "casual", "stay": True}] * 2
