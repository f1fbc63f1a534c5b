"""The audit must be able to fail: here it is shown a real game, then the same with a flaw."""

from types import SimpleNamespace

import pytest

from tests.faults import audit
from tests.faults.players import ACKNOWLEDGED, REFUSED, Attempt
from tests.support.api import awaited, play_a_while, started
from tests.support.tournaments import Cup


@pytest.fixture
def played(api):
    host, other = players = api.people(2)
    game, attempts = started(host, other), []
    for _ in range(3):
        version, move = game["version"], game["legal_moves"][0]["move"]
        answer = awaited(game, players).do(game, "moves", version=version, move=move)
        attempts.append(Attempt(game["id"], version, move, ACKNOWLEDGED, answer["events"]))
        game = answer["game"]
    other.do(game, "resign")
    return host, host.game(game), host.events(game), attempts


def test_a_move_that_is_lost_doubled_or_played_though_refused_is_found(played):
    _, game, log, attempts = played
    assert not list(audit.moves(game, log, attempts))
    last = attempts[-1].version
    assert "lost" in str(list(audit.moves(game | {"version": last}, log[:last], attempts)))
    assert "double" in str(list(audit.moves(game, log + attempts[-1].events, attempts)))
    attempts[-1].outcome = REFUSED
    assert "never acknowledged" in str(list(audit.moves(game, log, attempts)))


def test_a_stream_that_loses_doubles_reorders_or_stops_short_is_found(played):
    _, game, log, _ = played
    one, two = ({"game": game | {"revision": n}, "events": [log[n]]} for n in range(2))
    last = {"game": game, "events": log[2:]}

    def found(*connections):
        return " ".join(audit.stream(game, log, connections))

    assert not found([one, two], [two | {"events": []}, last])
    assert "not its log" in found([one], [last])
    assert "not its log" in found([one, two], [two, last])
    assert "not its log" in found([two], [one], [last])
    assert "came again" in found([one, two, two | {"events": []}, last])
    assert "went back" in found([one, two, one | {"events": []}, last])
    assert "did not end" in found([one, two | {"events": log[1:]}])


def test_a_feed_that_repeats_a_change_or_lacks_the_last_is_found(played):
    _, game, *_ = played
    early, last = ({"game_id": game["id"], "game": g} for g in (game | {"revision": 1}, game))

    def found(*connections):
        return " ".join(audit.feed("ama", [game], connections))

    assert not found([early], [last])
    assert "twice" in found([early], [early, last])
    assert "out of order" in found([last, early, last])
    assert "not the final one" in found([early])
    assert "not the final one" in found()


def test_a_record_with_another_die_is_found(played):
    host, game, *_ = played
    record = host.get(f"/games/{game['id']}/record")
    assert not list(audit.record(record))
    record["actions"][0]["roll"][0] = record["actions"][0]["roll"][0] % 6 + 1
    assert list(audit.record(record))


@pytest.mark.parametrize("field", ["games", "rating"])
def test_a_rating_that_moved_twice_is_found(api, field):
    host, other = players = api.people(2)
    game = other.do(play_a_while(started(host, other, rated=True), players), "resign")
    profile = host.get(f"/players/{host.username}")
    assert not list(audit.ratings(profile, [game]))
    profile["ratings"][0][field] += 1
    assert list(audit.ratings(profile, [game]))


def test_a_round_that_was_played_twice_or_scored_twice_is_found(api):
    cup = Cup(api, 4, table_size=2, rounds=2).start().play_to_the_end()
    found, games, standings = cup.get(), cup.games(), cup.standings()
    assert not list(audit.tournament(found, games, standings))
    assert "seated" in str(list(audit.tournament(found, [*games, games[0]], standings)))
    standings[0]["points"] += 12
    assert "standings" in str(list(audit.tournament(found, games, standings)))


def test_a_notice_that_never_came_is_found():
    call = {"type": "game_over", "data": {"game": {"id": "one"}}}
    service = SimpleNamespace(mail=SimpleNamespace(received=[]), accepted=[call])
    owed = {("game_over", "one", None), ("game_over", "two", None)}
    [problem] = audit.notices(service, owed, until=0)
    assert "of two never reached" in problem
