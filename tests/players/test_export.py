import gzip
import json
import tracemalloc
import uuid

import httpx
import pytest

from games.models import Game, GameLogEntry, Seat
from ludo import records
from tests.support.api import started
from tests.support.groups import Club
from tests.support.service import work


def finished(player):
    game = player.create("easy", rules={"preset": "loudoo"})
    player.set_seat(game, autoplay="all")
    work()
    return game


def test_the_export_has_a_record_for_each_finished_game_and_no_other(api):
    bot, other = api.bot(), api.person()
    games = [finished(bot), other.do(started(other, bot), "resign")]
    bot.create("easy")
    bot.do(bot.create("open"), "cancel")
    finished(other)
    response = bot.send("GET", "/me/records")
    assert response.headers["content-type"] == "application/x-ndjson"
    lines = [json.loads(line) for line in response.content.splitlines()]
    assert lines == [bot.get(f"/games/{game['id']}/record") for game in games]
    assert all(records.verify(line).over for line in lines)
    assert api.person().send("GET", "/me/records").content == b""


def copy(game_id, times):
    game = Game.objects.values().get(pk=game_id)
    ids = [uuid.uuid4() for _ in range(times)]
    Game.objects.bulk_create(Game(**game | {"id": each}) for each in ids)
    for model in (Seat, GameLogEntry):
        rows = list(model.objects.filter(game=game_id).values())
        blank = {"id": None} | ({"events": []} if model is GameLogEntry else {})
        model.objects.bulk_create(
            model(**row | blank | {"game_id": each}) for each in ids for row in rows
        )


@pytest.mark.parametrize("encoding", ["identity", "gzip"])
@pytest.mark.slow
def test_three_times_the_games_take_no_more_memory(api, views, tmp_path, encoding):
    bot = api.bot()
    game = finished(bot)
    # Not through `api`, which reads each answer whole to check it.
    http = httpx.Client(transport=httpx.WSGITransport(views))
    url, headers = "http://ludo.test/api/v1/me/records", {"Authorization": f"Bearer {bot.token}"}
    headers["Accept-Encoding"], saved = encoding, tmp_path / "records"

    def peak(games):
        tracemalloc.start()
        try:
            with http.stream("GET", url, headers=headers) as response, saved.open("wb") as file:
                file.writelines(response.iter_raw())
            most = tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()
        # Unpacked only now, since the client's memory would be counted too.
        with (gzip.open if encoding == "gzip" else open)(saved, "rb") as lines:
            assert len(list(lines)) == games
        return most

    copy(game["id"], 99)
    few = peak(100)
    copy(game["id"], 200)
    assert peak(300) < 1.5 * few


def test_the_export_has_groups_and_ones_own_talk_and_points_even_after_leaving(api):
    me, other = api.people(2)
    club, former = Club(api, [other, me]), Club(api, [other, me])
    former.play(me, other)
    said = former.say(me, "Mine")
    former.say(other, "Theirs")
    former.leave(me)
    export = me.get("/me/export")
    assert export["groups"] == [club.get(me)]
    assert export["group_messages"] == [said | {"group_id": former.id}]
    assert export["group_standings"] == [
        {"group_id": former.id, "season": 1, "points": 12, "games": 1, "wins": 1}
    ]
    assert (export["stats"], export["stats"]["wins"]) == (me.get("/me/stats"), 1)
    assert ("Theirs" in str(export), former.code in str(export)) == (False, False)
