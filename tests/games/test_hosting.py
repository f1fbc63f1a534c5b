"""The creator's changes to seats, and rematches that lapse."""

import pytest

from ludo import records
from tests.support.api import seat, started
from tests.support.service import work


def put(host, game, color, /, refused=None, **wish):
    return host.put(f"/games/{game['id']}/seats/{color}", wish, refused)


def drop(host, game, color, refused=None):
    return host.delete(f"/games/{game['id']}/seats/{color}", refused)


def states(game):
    return {each["color"]: each["state"] for each in game["seats"]}


def test_after_a_decline_the_host_invites_another_and_then_settles_for_a_bot(api):
    host, first, second = api.people(3)
    game = host.create(first)
    first.do(game, "leave")
    invited = put(host, game, "Yellow", kind="invite", username=f"@{second.username}")
    assert "decline_reason" not in seat(invited, second)
    assert put(host, game, "yellow", kind="invite", username=second.username) == invited
    cursor = second.get("/me/changes")["cursor"]

    game = put(host, game, "yellow", kind="built_in", level="easy")
    assert (game["status"], seat(game, "yellow")["player"]["level"]) == ("active", "easy")
    assert [each["game"] for each in second.all("/me/changes", after=cursor)] == [None]
    second.do(game, "join", "not_found")


def test_a_player_who_is_removed_leaves_nothing_in_the_seat(api):
    host, pest, friend = api.people(3)
    game = host.create(pest, "easy", auto_start=False)
    pest.do(game, "join", seed="pest")
    game = put(host, game, "green", kind="open")
    assert [e["type"] for e in host.events(game)] == ["joined", "seat_freed", "seat_changed"]
    assert (seat(game, "green")["player"], seat(game, "green")["seed"]) == (None, "")
    pest.get(f"/games/{game['id']}/messages", "not_found")
    put(host, game, "yellow", kind="invite", username=friend.username)
    assert seat(friend.do(game, "join"), "yellow")["player"]["id"] == friend.id


def test_a_player_who_is_removed_sits_again_only_when_invited(api):
    host, pest = api.people(2)
    game = host.create("open", auto_start=False)
    pest.do(game, "join", invite_code=game["invite_code"])
    put(host, game, "yellow", kind="open")
    pest.do(game, "join", "forbidden", invite_code=game["invite_code"])
    put(host, game, "yellow", kind="invite", username=pest.username)
    assert pest.do(game, "join")["you"] == "yellow"


def test_a_seat_can_be_dropped_and_added_again_and_the_record_verifies(api):
    host = api.person()
    game = host.create("open", "open", first="yellow")
    assert states(drop(host, game, "yellow")) == {"red": "joined", "green": "open"}
    assert drop(host, game, "yellow")["first"] is None
    put(host, game, "blue", kind="built_in")
    game = drop(host, game, "green")
    assert states(host.game(game)) == {"red": "playing", "blue": "playing"}
    assert seat(game, "blue")["bank_seconds_left"] == 3 * 86400
    host.do(game, "resign")
    assert records.verify(host.get(f"/games/{game['id']}/record")).over


def test_a_new_seat_that_fills_the_table_is_saved_as_playing(api):
    host, bot = api.person(), api.bot()
    game = host.create("easy", auto_start=False)
    put(host, game, "green", kind="invite", username=bot.username)
    assert set(states(host.do(game, "start")).values()) == {"playing"}
    assert bot.game(game)["you"] == "green"


def test_what_a_host_may_not_do_changes_nothing(api):
    host, other, enemy = api.people(3)
    enemy.put(f"/me/blocks/{host.username}")
    game = host.create(other, "open", "open", rated=True, rules={"preset": "partners"})
    put(other, game, "yellow", "not_creator", kind="open")
    put(host, game, "red", "seat_taken", kind="open")
    put(host, game, "pink", "not_found", kind="open")
    for wish in (
        {"kind": "me"},
        {"kind": "built_in"},
        {"kind": "open", "color": "blue"},
        *({"kind": "invite", "username": name} for name in ("nobody", host.username)),
    ):
        put(host, game, "green", "invalid_request", **wish)
    put(host, game, "blue", "invalid_request", kind="invite", username=other.username)
    put(host, game, "green", "blocked", kind="invite", username=enemy.username)
    put(host, game, "green", "guest_not_allowed", kind="invite", username=api.guest().username)
    drop(host, game, "green", "not_enough_players")
    drop(host, host.create("open"), "yellow", "not_enough_players")
    assert host.game(game) == game


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("asked_of", [(0, 1), (1, 0), (1, 1)])
def test_after_a_rematch_lapses_everyone_meets_in_the_next(api, later, asked_of, order):
    players = api.people(2)
    played = players[0].do(started(*players), "resign")
    games = played, players[0].do(played, "rematch")
    later(days=8)
    work()
    assert players[1].game(games[1])["status"] == "expired"
    one, other = (
        p.do(games[n], "rematch") for p, n in zip(players[::order], asked_of, strict=True)
    )
    assert (one["id"], other["status"]) == (other["id"], "active")
    assert {players[0].game(game)["rematch_id"] for game in games} == {one["id"]}


def test_anyone_can_list_the_public_games(api):
    host = api.person()
    waiting, active = (host.create(other, visibility="public") for other in ("open", "easy"))
    host.create("easy")
    assert [game["id"] for game in api.all("/games", scope="public")] == [active["id"]]
    assert api.all("/games", scope="open") == [api.game(waiting)]
    api.get("/games", "not_authenticated")


@pytest.mark.parametrize("wish", [{"kind": "built_in"}, {"kind": "open"}, None])
def test_a_change_to_a_seat_that_is_no_longer_as_the_host_saw_it_is_refused(api, wish):
    host, friend = api.people(2)
    seen = host.create("open", "open", "open")
    friend.do(seen, "join", invite_code=seen["invite_code"], color="green")

    def change(color, refused=None):
        path, version = f"/games/{seen['id']}/seats/{color}", seen["version"]
        if wish:
            return host.put(path, wish | {"version": version}, refused)
        return host.delete(f"{path}?version={version}", refused)

    assert seat(change("green", "stale_version")["game"], friend)["color"] == "green"
    assert change("blue") == change("blue")  # Another seat's change is no matter, nor a repeat.
    assert friend.game(seen)["you"] == "green"


def test_those_seated_are_shown_who_declined_or_left(api):
    host, invited, leaver, next_one = api.people(4)
    game = host.create(invited, leaver, visibility="public")
    leaver.do(game, "join")
    for player in invited, leaver:
        player.do(game, "leave")

    def declined(shown):
        return [each.get("declined_by", {}).get("id") for each in shown["seats"]]

    assert (
        declined(host.game(game))
        == declined(host.all("/games")[0])
        == [None, invited.id, leaver.id]
    )
    assert (
        declined(api.game(game))
        == declined(api.get(f"/invites/{game['invite_code']}"))
        == [None] * 3
    )
    assert declined(next_one.do(game, "join")) == [None, None, leaver.id]
