"""Seats with a name and no account, played from another seat's device."""

import pytest

from accounts import removal
from accounts.models import Account
from games.api import link_previews
from ludo import records
from ludo.review.games import read_game
from tests.support.api import local, seat, started
from tests.support.service import mailed, place, tokens, with_mail, work

NANI, RAVI = local("Nani"), local("Ravi")
HOUR = {"turn_seconds": 3600, "bank_seconds": 30}


@pytest.fixture
def table(pair, later, load_dice):
    """The host at red, Nani beside them at green, and a cousin far away at yellow."""
    load_dice()
    host, cousin = pair
    return started(host, NANI, cousin, first="red", clock=HOUR), host, cousin


def column(game, name):
    return [each.get(name) for each in game["seats"]]


def names(game):
    return [player and player["display_name"] for player in column(game, "player")]


def test_three_on_one_phone_play_a_game_that_verifies_and_has_a_review(api):
    host = api.guest()
    terms = {"seats": [local(" Nani "), local("रवि"), local("Zoë")], "rules": {"preset": "quick"}}
    game = host.post("/games", terms)
    assert (game["yours"], game["timed"]) == (["red", "green", "yellow"], False)
    assert {player["kind"] for player in column(game, "player")} == {"local"}
    while game["status"] == "active":
        assert game["you"] == game["waiting_for"]["color"]
        game = host.act(game)["game"]
    [exported] = host.get("/me/export")["games"]
    assert records.verify(exported["record"]).over
    assert list(read_game(1, exported["record"]).players.values()) == ["Nani", "रवि", "Zoë"]
    host.get(f"/games/{game['id']}/review")
    work()
    assert all(each["choices"] for each in host.get(f"/games/{game['id']}/review")["players"])
    assert host.all("/me/opponents") == []
    assert names(host.do(game, "rematch")) == names(game)


@pytest.mark.parametrize(
    ("seats", "terms", "pointer", "code"),
    [
        ([{"kind": "local"}, NANI], {}, "/seats/0/name", "required"),
        ([local(" \u200b"), NANI], {}, "/seats/0/name", "required"),
        ([local("Two\nlines"), NANI], {}, "/seats/0/name", "invalid_name"),
        ([local("n" * 61), NANI], {}, "/seats/0/name", "max_length"),
        ([{"kind": "me", "name": "I"}, NANI], {}, "/seats/0/name", "only_for_seat"),
        ([{"kind": "me"}, {"kind": "me"}, NANI], {}, "/seats", "one_own_seat"),
        ([{"kind": "open"}, {"kind": "built_in"}], {}, "/seats", "one_own_seat"),
        ([{"kind": "me"}, NANI], {"rated": True}, "/seats/1", "rated_local"),
    ],
)
def test_a_bad_seat_is_named(api, seats, terms, pointer, code):
    [error] = api.person().post("/games", {"seats": seats, **terms}, "invalid_request")["errors"]
    assert (error["pointer"], error["code"]) == (pointer, code)


def test_the_host_may_add_rename_and_remove_one_before_the_start(api):
    host = api.person()
    game = host.create("open", "open")
    path = f"/games/{game['id']}/seats/green"
    seated = host.put(path, {"kind": " Local", "name": "Nani"})
    assert (seated["yours"], host.put(path, NANI)) == (["red", "green"], seated)
    assert names(host.put(path, RAVI))[1] == "Ravi"
    assert host.put(path, {"kind": "open"})["yours"] == ["red"]
    rated = host.create("open", rated=True)
    host.put(f"/games/{rated['id']}/seats/yellow", NANI, "invalid_request")


def test_the_account_plays_each_of_its_seats_and_a_retry_is_played_once(table):
    game, host, cousin = table
    game = host.act(game)["game"]
    assert (game["you"], column(game, "autoplay")) == ("green", ["off", "off", None])
    assert host.all("/me/turns") == [game]
    cousin.do(game, "rolls", "not_your_turn", version=game["version"])
    assert host.act(game) == host.act(game)
    assert (host.game(game)["you"], cousin.game(game)["yours"]) == ("red", ["yellow"])


def test_each_has_its_own_bank_and_timeouts_and_its_notices_name_it(table, later):
    game, host, _ = table
    with_mail(host).act(game)
    later(minutes=5)
    assert ["It is Nani’s turn." in letter.body for letter in mailed()] == [True]
    later(minutes=55, seconds=30)
    work()
    game = host.game(game)
    assert (column(game, "timeouts"), column(game, "bank_seconds_left")) == ([0, 1, 0], [30, 0, 30])


def test_an_account_with_only_local_seats_is_told_when_the_last_forfeits(api, later, load_dice):
    load_dice()
    host, cousin = with_mail(api.person()), api.person()
    seats = [NANI, RAVI, {"kind": "invite", "username": cousin.username}, {"kind": "built_in"}]
    clock = {"turn_seconds": 60, "bank_seconds": 0, "on_timeout": "forfeit"}
    for each in host, cousin:
        each.patch("/me", {"autoplay": "off"})
    cousin.do(host.post("/games", {"seats": seats, "clock": clock, "first": "red"}), "join")
    for expected in 0, 1:
        later(seconds=60)
        assert sum("forfeited" in letter.subject for letter in mailed()) == expected


def test_the_accounts_holiday_pauses_its_local_seats_though_its_own_has_gone(pair, later):
    host, cousin = pair
    game = started(host, NANI, cousin, first="green")
    host.do(game, "resign", color="red")
    host.post("/me/holiday", {"days": 2})
    assert cousin.game(game)["waiting_for"]["paused_until"]


def test_one_colour_may_resign_and_the_account_plays_on_with_the_rest(table):
    game, host, _ = table
    [error] = host.do(game, "resign", "invalid_request", color="yellow")["errors"]
    assert (error["code"], error["params"]) == ("not_your_seat", {"colors": ["red", "green"]})
    game = host.do(game, "resign", color=" Red")
    assert host.do(game, "resign", color="red") == game
    host.do(game, "messages", text="Still here")
    host.set_seat(game, present=True)
    assert (column(host.act(game)["game"], "state")) == ["resigned", "playing", "playing"]


def test_resigning_with_no_colour_resigns_them_all(pair):
    host, cousin = pair
    game = host.do(started(host, NANI, cousin), "resign")
    assert (column(game, "rank"), host.do(game, "resign")) == ([3, 2, 1], game)
    assert records.verify(host.get(f"/games/{game['id']}/record")).over


def test_resigning_all_there_are_cancels_the_game_and_may_be_repeated(api):
    host = api.person()
    game = host.do(host.create(NANI), "resign")
    assert (game["status"], host.do(game, "resign")) == ("cancelled", game)
    records.verify(host.get(f"/games/{game['id']}/record"))


def test_games_that_only_local_seats_play_on_count_against_the_limit(pair, monkeypatch):
    monkeypatch.setattr("games.lobby.seating.MAX_GAMES", 1)
    host = pair[0]
    host.do(host.create(NANI, RAVI), "resign", color="red")
    host.create(NANI, refused="limit_reached")


def test_the_end_is_told_by_its_winner_unless_everyone_was_there(table, later):
    game, host, cousin = table
    with_mail(host).do(game, "resign", color="red")
    cousin.do(game, "resign")
    assert ["Nani won." in letter.body for letter in mailed()] == [True]
    game = host.create(NANI, first="red")
    place(game, tokens=tokens(red="", yellow="home home home C5"), turn="yellow", dice=[1])
    host.set_seat(game, autoplay="forced")
    assert (host.game(game)["status"], mailed()) == ("finished", [])


@pytest.mark.parametrize("answer", ["join", "leave", "start"])
def test_a_rematch_keeps_them_with_their_account_whoever_asks(pair, answer):
    host, cousin = pair
    game = started(host, NANI, cousin, "easy")
    for each in cousin, host:
        each.do(game, "resign")
    again = cousin.do(game, "rematch")
    assert (column(again, "state")[:2], again["yours"]) == (["invited", "invited"], ["yellow"])
    (cousin if answer == "start" else host).do(again, answer)
    states = column(cousin.game(again), "state")
    if answer == "join":
        assert (states, host.game(again)["yours"]) == (["playing"] * 4, ["red", "green"])
    else:
        assert states == (
            ["open", "open", "joined", "joined"] if answer == "leave" else ["playing"] * 2
        )


@pytest.mark.parametrize("how", ["deleted", "banned"])
def test_they_go_with_their_account_and_deletion_erases_their_names(pair, how):
    host, cousin = pair
    game = started(host, NANI, cousin)
    host.do(game, "resign", color="red")
    if how == "deleted":
        host.delete("/me")
    else:
        removal.ban(Account.objects.get(pk=host.id))
    game, record = cousin.game(game), cousin.get(f"/games/{game['id']}/record")
    assert column(game, "state") == ["resigned", "resigned", "ended"]
    assert ("Nani" in f"{game}{record}") == (how == "banned")
    assert records.verify(record).over
    assert column(cousin.do(game, "rematch"), "state") == ["open", "open", "joined"]


def test_a_guests_local_seats_come_along_or_are_given_up_with_warning(api):
    guest, (account, other) = api.guest(), api.people(2)
    alone, together = guest.create(NANI), started(guest, NANI, account, other)
    guest.do(together, "resign", color="red")
    lost = account.post("/me/guest-games/left-behind", {"token": guest.token})["games"]
    assert [each["id"] for each in lost] == [together["id"]]
    account.post("/me/guest-games", {"token": guest.token})
    assert account.act(account.game(alone))["game"]["yours"] == ["red", "yellow"]
    assert seat(other.game(together), "green")["state"] == "resigned"


def test_with_teams_a_local_seat_plays_for_its_partner_and_takes_no_whisper(pair):
    host, cousin = pair
    game = started(host, cousin, NANI, RAVI, rules={"preset": "partners"})
    for each in pair:  # Ravi's phone is that of the cousin's opponents.
        problem = each.do(game, "messages", "invalid_request", text="Psst", to="partner")
        assert problem["errors"][0]["code"] == "partner_absent"
    board = tokens(red="T1", green="home home home home", yellow="", blue="T40 T44")
    place(game, tokens=board, turn="green", dice=[1], finished=["green"])
    game = host.game(game)
    assert host.act(game)["events"][0]["color"] == game["you"] == "blue"
    assert column(host.do(game, "resign"), "rank") == [2, 1, 2, 1]


def test_an_invitations_preview_names_the_account_and_no_local_player(api):
    host = api.person(display_name="Asha")
    game = host.post("/games", {"seats": [NANI, {"kind": "open"}], "visibility": "public"})
    assert link_previews.invitation(game["invite_code"])["title"].startswith("Asha invites")
    assert link_previews.game(game["id"])["title"] == "Ludo: Nani"


def test_a_name_that_could_be_a_link_is_not_mailed(pair, later):
    host, cousin = pair
    game = started(host, local("win.example.org"), with_mail(cousin), first="yellow")
    later(hours=1)
    assert [letter.subject.endswith("and Green") for letter in mailed()] == [True]
    assert names(game)[1] == "win.example.org"


def test_a_default_of_playing_for_me_does_not_reach_those_who_share_the_phone(api):
    host = api.person()
    host.patch("/me", {"autoplay": "all"})
    shared = host.post("/games", {"seats": [{"kind": "me"}, local("Asha")]})
    later = host.create("open")
    later = host.put(f"/games/{later['id']}/seats/yellow", local("Asha"))
    host.do(shared, "resign")
    for game in shared, later, host.do(shared, "rematch"):
        assert [each["autoplay"] for each in game["seats"]] == ["forced", "forced"]
        assert game["waiting_for"]
