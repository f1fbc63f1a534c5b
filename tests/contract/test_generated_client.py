"""The schema is good enough to generate a client from, and that client survives additions."""

import importlib
import subprocess

import pytest

from tests.support.api import PASSWORD
from tests.support.processes import BIN, ROOT, environment

# The generator knows none of these types, which are plain text to a client.
CONFIG = """
post_hooks: []
content_type_overrides:
  image/svg+xml: text/plain
  application/x-ndjson: text/plain
  text/event-stream: text/plain
"""


@pytest.fixture(scope="module")
def generated(tmp_path_factory):
    folder = tmp_path_factory.mktemp("client")
    (folder / "config.yaml").write_text(CONFIG)
    command = [BIN / "openapi-python-client", "generate", "--fail-on-warning", "--meta", "none"]
    command += ["--path", ROOT / "openapi.yaml", "--config", "config.yaml"]
    subprocess.run([*command, "--output-path", "made"], cwd=folder, env=environment(), check=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        yield lambda name: importlib.import_module(f"made.{name}")


def test_a_generated_client_plays_a_game(generated, server):
    models, clients = generated("models"), generated("client")
    sign_up = models.SignUpRequest(username="generated", password=PASSWORD)
    anyone = clients.Client(server.url)
    token = generated("api.accounts.create_account").sync(client=anyone, body=sign_up).token
    client = clients.AuthenticatedClient(server.url, token, raise_on_unexpected_status=True)

    kinds = models.NewSeatRequestKind
    seats = [models.NewSeatRequest(kind=kinds.ME), models.NewSeatRequest(kind=kinds.BUILT_IN)]
    rules = models.RulesRequest(preset=models.RulesRequestPreset.LOUDOO)
    body = models.NewGameRequest(seats=seats, rules=rules)
    game = generated("api.games.create_game").sync(client=client, body=body)
    move, events = generated("api.games.move"), generated("api.games.list_events")

    wrong = models.NewMoveRequest(version=game.version + 1000, move="yard:6")
    problem = move.sync(game.id, client=client, body=wrong)
    assert (problem.code, problem.game.id) == ("stale_version", game.id)
    while game.status == "active":
        if game.waiting_for is None:
            events.sync(game.id, client=client, after=game.version, wait=5)
            game = generated("api.games.get_game").sync(game.id, client=client)
            continue
        body = models.NewMoveRequest(version=game.version, move=game.legal_moves[0].move)
        game = move.sync(game.id, client=client, body=body).game

    assert sorted(seat.rank for seat in game.seats) == [1, 2]
    assert (
        events.sync(game.id, client=client, after=game.version - 1).results[0].type_ == "game_over"
    )


def test_it_decodes_an_event_type_and_a_status_that_it_has_never_seen(generated, live):
    person = live.guest()
    game = person.create("easy")
    event = person.events(game)[0] | {"type": "eclipse", "by": "moon", "darkness": 1}
    game |= {"status": "adjourned", "weather": "rain"}
    game["seats"][1]["player"]["kind"] = "ghost"

    played = generated("models").Played.from_dict({"game": game, "events": [event]})
    assert (played.game.status, played.events[0].type_) == ("adjourned", "eclipse")
    assert (played.game.seats[1].player.kind, played.game["weather"]) == ("ghost", "rain")
