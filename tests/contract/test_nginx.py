"""Streams through a real nginx, set up as docs/running.md advises."""

import re

import pytest

from tests.support.api import Api, awaited, started
from tests.support.processes import ROOT, Nginx
from tests.support.streams import Following

pytestmark = pytest.mark.skipif(not Nginx.program, reason="nginx is not installed")


@pytest.fixture(scope="module")
def proxy(server, tmp_path_factory):
    advice = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/running.md").read_text(), re.S)[1]
    location, targets = re.subn(r"proxy_pass \S+;", f"proxy_pass {server.url};", advice)
    assert targets == 1
    with Nginx(tmp_path_factory.mktemp("nginx"), location) as running:
        yield running


@pytest.mark.parametrize("encoding", ["gzip", "identity"])
def test_each_update_passes_at_once(proxy, encoding):
    api = Api(proxy.url)
    with api.http:
        api.http.headers["Accept-Encoding"] = encoding
        players = [api.guest(), api.guest()]
        game = started(*players)
        with Following(players[0], f"/games/{game['id']}/stream") as stream:
            assert stream.response.headers["server"].startswith("nginx")
            assert stream.response.headers.get("content-encoding", "identity") == encoding
            assert stream.next(5).json()["game"] == game
            for _ in range(3):
                played = awaited(game, players).act(game)
                assert stream.next(5).json()["events"] == played["events"]
                game = played["game"]
