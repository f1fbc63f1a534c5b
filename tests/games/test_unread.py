from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from games.models import Seat
from tests.support.api import started


def unread(game, *players):
    return [player.game(game)["unread"] for player in players]


def test_a_message_is_unread_until_it_is_marked_or_answered(api, pair):
    red, yellow = pair
    game = started(*pair, visibility="public")
    etag = yellow.send("GET", f"/games/{game['id']}").headers["ETag"]
    for text in "abc":
        red.do(game, "messages", text=text)
    assert unread(game, red, yellow, api) == [0, 3, 0]
    assert yellow.send("GET", f"/games/{game['id']}", headers={"If-None-Match": etag}).is_success

    cursor = yellow.get("/me/changes")["cursor"]
    assert [yellow.do(game, "messages/read", through=n)["unread"] for n in (2, 1)] == [1, 1]
    assert yellow.all("/me/changes", after=cursor)[0]["game"]["unread"] == 1  # For other devices.
    yellow.do(game, "messages/read", through=99)
    red.do(game, "messages", text="d")
    assert yellow.all("/games")[0]["unread"] == 1
    yellow.do(game, "messages", text="e")
    assert unread(game, *pair) == [1, 0]
    assert red.do(game, "messages/read")["unread"] == 0


def test_a_whisper_counts_for_the_partner_and_shows_to_nobody_else(api):
    four = api.people(4)
    game = started(*four, rules={"preset": "partners"})
    before = four[1].game(game)
    four[0].do(game, "messages", text="psst", to="partner")
    assert unread(game, *four) == [0, 0, 1, 0]
    four[2].do(game, "messages/read")
    assert four[1].game(game) == before


@pytest.mark.parametrize("kind", ["mutes", "blocks"])
def test_the_count_follows_a_mute_or_a_block_and_a_deletion(api, kind):
    reader, pest, friend = api.people(3)
    game, path = started(reader, pest, friend), f"/me/{kind}/{pest.username}"
    for sender in (pest, friend):
        sender.do(game, "messages", text="Hello")
    reader.put(path)
    pest.do(game, "messages", text="Hello?")
    assert unread(game, reader) == [1]
    reader.delete(path)
    assert unread(game, reader) == [3]
    pest.delete("/me")
    assert unread(game, reader) == [1]


def test_whoever_sits_down_has_the_earlier_talk_to_read(api):
    host, first, second = api.people(3)
    game = host.create("open", "open", visibility="public")
    host.do(game, "messages", text="Welcome")
    assert first.do(game, "join")["unread"] == 1
    first.do(game, "messages/read")
    first.do(game, "leave")
    assert second.do(game, "join")["unread"] == 1


def latest(game, *players):
    feeds = (player.all("/me/changes") for player in players)
    return [
        next(c["last_message_seq"] for c in feed if c["game_id"] == game["id"]) for feed in feeds
    ]


def test_the_latest_readable_message_is_kept_true_and_the_upgrade_finds_the_same(api):
    red, green, yellow = api.people(3)
    blue = api.bot(owner := api.person())
    four = red, green, yellow, blue
    game = started(*four, rules={"preset": "partners"})
    for sender in (yellow, green, blue):
        sender.do(game, "messages", text="Hello")
    red.do(game, "messages", text="psst", to="partner")
    for player in four:
        player.do(game, "messages/read")
    fill_in = import_module("games.migrations.0016_fill_in_talk_for_streams").fill_in

    def are(*expected):
        kept = latest(game, *four)
        Seat.objects.update(last_message_seq=0)
        fill_in(apps, SimpleNamespace(connection=connection))
        return kept == latest(game, *four) == list(expected)

    assert are(4, 3, 4, 3)
    yellow.put(f"/me/mutes/{red.username}")
    assert are(4, 3, 3, 3)
    owner.put(f"/me/blocks/{yellow.username}")
    assert are(4, 3, 2, 3)
    blue.do(game, "messages", text="Hello")
    yellow.do(game, "messages", text="Hello")
    assert are(6, 6, 6, 5)
    owner.delete(f"/me/blocks/{yellow.username}")
    assert are(6, 6, 6, 6)
    yellow.delete("/me")
    assert latest(game, red, green, blue) == [5, 5, 5]
