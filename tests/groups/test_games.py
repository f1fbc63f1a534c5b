"""The usual table, and who may sit at a group's games or watch them."""

from tests.support.api import local, seat
from tests.support.groups import Club
from tests.support.streams import ENDED, Following

USUAL = {"rules": {"preset": "quick"}, "clock": {"turn_seconds": 3600}, "ask": "key_moments"}


def ids(games):
    return [game["id"] for game in games]


def test_a_game_has_the_usual_table_unless_it_is_told_otherwise(api):
    club = Club(api, 2, terms=USUAL)
    usual, member = club.get()["terms"], club.members[1]
    assert (usual["rules"]["preset"], usual["clock"]["bank_seconds"]) == ("quick", 3 * 3600)
    game = club.lobby(member, "open")
    assert {name: game[name] for name in usual} == usual
    assert (game["group"], game["invite_code"]) == ({"id": club.id, "name": "Sunday table"}, None)

    other = club.lobby(member, "open", rules={"preset": "casual"}, ask=None)
    assert (other["rules"]["preset"], other["ask"]) == ("casual", "key_moments")
    outside = member.create("open")
    assert (outside["group"], outside["rules"]["preset"]) == (None, "standard")


def test_a_change_of_the_usual_table_keeps_its_other_terms_and_its_games(api):
    club = Club(api, terms=USUAL)
    before, game = club.get(), club.lobby(club.admin, "open")
    changed = club.admin.patch(club.path, {"terms": {"holidays": False}})
    assert changed["terms"] == before["terms"] | {"holidays": False}
    assert changed["revision"] > before["revision"]
    assert club.admin.delete(f"{club.path}/terms")["terms"] == Club(api).get()["terms"]
    assert club.admin.game(game) == game


def test_a_usual_first_colour_gives_way_where_it_cannot_hold(api):
    club = Club(api, terms={"first": "green"})
    assert club.lobby(club.admin, "open", "open")["first"] == "green"
    assert club.lobby(club.admin, "open")["first"] is None
    assert club.lobby(club.admin, "open", "open", rated=True)["first"] is None


def test_any_member_and_nobody_else_takes_an_open_seat(api, family):
    mum, dad, _, kid = family.members
    stranger, game = api.person(), family.lobby(dad, "open", local("Baby"), "easy")
    assert ids(kid.all("/games", scope="open")) == [game["id"]]
    assert stranger.all("/games", scope="open") == api.all("/games", scope="open") == []
    stranger.do(game, "join", "not_found")
    mum.do(game, "cancel", "not_creator")
    assert kid.do(game, "join")["status"] == "active"


def test_no_stranger_gets_a_seat_by_any_way(api, family):
    mum, stranger = family.admin, api.person()
    family.lobby(stranger, "open", refused="not_found")
    family.lobby(mum, stranger, refused="not_a_member")
    family.lobby(mum, api.bot(mum), refused="not_a_member")
    [error] = family.lobby(mum, "open", visibility="public", refused="invalid_request")["errors"]
    assert error["code"] == "group_is_private"
    game, wish = family.lobby(mum, "open"), {"kind": "invite", "username": stranger.username}
    mum.put(f"/games/{game['id']}/seats/yellow", wish, "not_a_member")
    assert ids(mum.all(f"{family.path}/games")) == [game["id"]]


def test_members_watch_a_game_but_not_its_talk(api, family):
    mum, dad, gran, _ = family.members
    game = family.game(mum, dad)
    mum.do(game, "messages", text="Just us")
    assert gran.game(game)["you"] is None
    assert gran.events(game) == mum.events(game)
    gran.get(f"/games/{game['id']}/messages", "not_seated")
    assert "Just us" not in gran.send("GET", f"/games/{game['id']}/stream?after=0").text
    Club(api).admin.get(f"/games/{game['id']}", "not_found")


def test_the_list_of_games_has_what_each_added_to_the_season(family, later):
    mum, dad, gran, _ = family.members
    slow = family.game(mum, dad)
    later(minutes=1)
    won = family.play(dad, mum)
    later(minutes=1)
    mum.do(slow, "resign")
    waiting, path = family.lobby(mum, "open"), f"{family.path}/games"
    mum.create("open")
    assert ids(gran.all(path, limit=1)) == ids([waiting, won, slow])
    assert ids(gran.all(path, ended=False)) == ids(gran.all(path, status="waiting"))
    ended = [(game["id"], game["points"]) for game in gran.all(path, ended=True, limit=1)]
    assert ended == [(slow["id"], None), (won["id"], {"red": 12, "yellow": 0})]


def test_a_rematch_stays_in_the_group_and_keeps_no_seat_for_one_who_has_gone(family):
    mum, dad, gran, kid = family.members
    game = family.play(mum, dad, gran)
    family.leave(gran)
    rematch = dad.do(game, "rematch")
    assert (rematch["group"], rematch["invite_code"]) == (game["group"], None)
    assert [each["state"] for each in rematch["seats"]] == ["invited", "joined", "open"]
    gran.do(game, "rematch", "not_a_member")
    assert seat(kid.do(rematch, "join"), kid)["color"] == "yellow"


def test_the_rematch_of_one_who_has_gone_is_in_no_group(family):
    mum, dad, *_ = family.members
    game = family.play(mum, dad)
    family.leave(dad)
    assert dad.do(game, "rematch")["group"] is None


def test_a_new_name_reaches_its_games_tournaments_and_feeds(family):
    mum, dad, *_ = family.members
    ended, live, cup = family.play(mum, dad), family.game(mum, dad), family.tournament()
    cursor = dad.get("/me/changes")["cursor"]
    mum.patch(family.path, {"name": "Mondays"})
    for kind, was in ("games", ended), ("games", live), ("tournaments", cup):
        now = dad.get(f"/{kind}/{was['id']}")
        assert (now["group"]["name"], now["revision"] > was["revision"]) == ("Mondays", True)
    [change] = dad.get("/me/changes", after=cursor)["results"]
    assert change["game"]["group"]["name"] == "Mondays"


def test_a_watchers_stream_ends_as_they_are_removed(live):
    club = Club(live, 3)
    admin, rival, watcher = club.members
    game = club.game(admin, rival)
    with Following(watcher, f"/games/{game['id']}/stream") as stream:
        assert stream.take("update")["game"]["id"] == game["id"]
        club.remove(watcher)
        admin.do(game, "resign")
        assert stream.next() == ENDED
