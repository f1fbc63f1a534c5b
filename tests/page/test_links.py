"""What a chat and a phone make of a link."""

import html
import io
import re
import uuid

import pytest
from django.db import OperationalError
from PIL import Image

from tests.support.api import started
from tests.support.tournaments import Cup


def preview(api, path):
    page = api.http.get(path)
    assert page.status_code == 200
    tags = re.findall(r'<meta property="og:([\w:]+)" content="([^"]*)">', page.text)
    return {name: html.unescape(content) for name, content in tags}


def test_an_invitation_names_only_its_host_and_only_while_it_is_open(api):
    host, friend = api.person("ama", display_name="Secret <b>"), api.person("kofi")
    game = host.create(friend, "open", rules={"preset": "quick"})
    path = f"/i/{game['invite_code']}"
    shown, page = preview(api, path.upper().replace("/I/", "/i/")), api.http.get(path).text

    assert (shown["title"], shown["url"]) == (
        "ama invites you to play Ludo",
        f"http://ludo.test{path}",
    )
    assert shown["description"].startswith("Quick, for 3 players.")
    assert not [each for each in ("kofi", "Secret", game["id"]) if each in page]
    assert game["invite_code"] not in shown["image"]
    assert api.http.get(shown["image"]).content[:4] == b"\x89PNG"
    host.do(game, "cancel")
    assert preview(api, path) == preview(api, "/")


def test_a_public_game_shows_its_players_and_a_private_one_is_like_none(api):
    red, yellow = api.person("ama"), api.person("kofi")
    public, private = started(red, yellow, visibility="public"), started(red, yellow)
    assert preview(api, f"/g/{public['id']}")["title"] == "Ludo: ama and kofi"
    red.do(public, "resign")
    shown = preview(api, f"/g/{public['id']}")
    assert shown["description"] == "Standard, for 2 players. Won by kofi."
    assert api.http.get(shown["image"]).content[:4] == b"\x89PNG"

    assert api.http.get(f"/g/{private['id']}").text == api.http.get(f"/g/{uuid.uuid4()}").text
    assert preview(api, "/")["image"] == "http://ludo.test/static/play/icon.png"


def test_the_page_comes_even_if_the_database_does_not(api, monkeypatch):
    def down(_):
        raise OperationalError

    monkeypatch.setattr("games.queries.game_by_id", down)
    assert preview(api, f"/g/{uuid.uuid4()}")["title"] == "Ludo"


@pytest.fixture
def folder(settings, tmp_path):
    settings.WELL_KNOWN_DIR = tmp_path / "well-known"
    settings.WELL_KNOWN_DIR.mkdir()
    return settings.WELL_KNOWN_DIR


@pytest.mark.parametrize(
    ("name", "content_type"),
    [
        ("apple-app-site-association", "application/json"),
        ("assetlinks.json", "application/json"),
        ("acme-challenge/abc", "text/plain"),
    ],
)
def test_the_operators_files_are_served_with_no_restart(api, folder, name, content_type):
    assert api.http.get(f"/.well-known/{name}").status_code == 404
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_text("{}")
    answer = api.http.get(f"/.well-known/{name}")
    assert (answer.status_code, answer.headers["content-type"]) == (200, content_type)
    assert answer.text == "{}"


@pytest.mark.parametrize("name", ["%2e%2e/secret-key", ".hidden", "inner", "a%00b", "x" * 5000])
def test_nothing_else_is(api, folder, name):
    (folder.parent / "secret-key").write_text("secret")
    (folder / ".hidden").write_text("secret")
    (folder / "inner").mkdir()
    assert api.http.get(f"/.well-known/{name}").status_code == 404


def test_a_private_tournament_is_named_only_by_a_link_with_its_code(api):
    cup = Cup(api, name='"><b>Winter')
    assert preview(api, f"/t/{cup.id}/{cup.code}")["title"] == '"><b>Winter'
    assert preview(api, f"/t/{cup.id}") == preview(api, f"/t/{cup.id}/wrong") == preview(api, "/")


def test_the_usual_picture_is_large_enough_for_every_chat(api):
    picture = Image.open(io.BytesIO(api.http.get(preview(api, "/")["image"]).content))
    assert min(picture.size) >= 200


def test_a_service_closed_to_strangers_previews_only_live_invitations(api, settings):
    host = api.person("ama")
    game, lobby = host.create("easy", visibility="public"), host.create("open")
    cup = Cup(api, visibility="public")
    settings.SIGN_UP = "code"
    assert preview(api, f"/g/{game['id']}") == preview(api, f"/t/{cup.id}") == preview(api, "/")
    assert preview(api, f"/i/{lobby['invite_code']}")["title"].startswith("ama invites")
    assert preview(api, f"/t/{cup.id}/{cup.code}")["title"] == "Cup"
