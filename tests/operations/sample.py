"""`python -m tests.operations.sample NAME` writes a backup that later versions must restore.

Beside it goes what the API said of its games. Add samples; never write an old one anew.
"""

import json
import re
import sys
import tempfile
from pathlib import Path

from tests.operations.commands import ludo
from tests.support.api import Api, awaited, local, on_the_clock, play_out, started
from tests.support.processes import Server, eventually

SAMPLES = Path(__file__).parent / "samples"
KEPT = ("id", "status", "version", "position", "rules", "dice", "created_at", "ended_at")


def some_moves(game, players):
    for _ in range(12):
        game = awaited(game, players).act(game)["game"]
    return game


def populate(server):
    api = Api(server.url)
    host = api.person("host", email="host@example.org", display_name="लूडो 🎲")
    link = eventually(lambda: re.search(r"/verify\?token=(\S+)", server.output()))
    api.post("/email-verifications", {"token": link[1]})
    players = [host, *map(api.person, ("second", "third", "fourth"))]
    _, second, third, fourth = players

    clock = {"turn_seconds": 5, "bank_seconds": 0, "on_timeout": "forfeit"}
    neglected = on_the_clock(api, host, clock=clock)
    host.post(
        "/games", {"seats": [{"kind": "me"}, {"kind": "open"}]}, headers={"Idempotency-Key": "1"}
    )
    host.create(second)
    host.do(host.create("open"), "cancel")
    play_out(started(host, second, rated=True), players)
    second.do(started(host, second), "resign")
    some_moves(started(host, second, rules={"preset": "loudoo"}), players)
    some_moves(host.create("medium"), players)
    host.do(host.create(local("Nani")), "messages", reaction="👍")
    teams = some_moves(started(host, second, third, fourth, rules={"teams": True}), players)
    host.do(teams, "messages", text="Go for\n“green”", to="partner")

    api.guest()
    api.bot(host, username="robot")
    second.post("/reports", {"username": "third", "reason": "Slow."})
    second.post("/queue", {})
    host.put("/me/mutes/fourth")
    fourth.post("/me/holiday", {"days": 2})
    eventually(lambda: host.game(neglected)["ended_at"])
    return [{name: game[name] for name in KEPT} for game in host.all("/games")]


if __name__ == "__main__":
    [name] = sys.argv[1:]
    with tempfile.TemporaryDirectory() as data:
        with Server(data, LUDO_RATE_LIMITS="on", LUDO_SECRET_KEY="sample") as server:
            games = populate(server)
        ludo("backup", SAMPLES / f"{name}.jsonl.gz", data=data, LUDO_SECRET_KEY="sample")
    (SAMPLES / f"{name}.json").write_text("[\n" + ",\n".join(map(json.dumps, games)) + "\n]\n")
