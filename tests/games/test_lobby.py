import pytest

from games.models import Game
from ludo.engine import PRESETS
from tests.support.api import at_once, seat, started
from tests.support.service import work

ME, OPEN = {"kind": "me"}, {"kind": "open"}


def colors(game):
    return [each["color"] for each in game["seats"]]


def test_only_seats_are_required(api):
    game = api.person().create("open")

    assert game["rules"] == PRESETS["standard"].to_dict()
    assert game["clock"] == {
        "game_seconds": None,
        "turn_seconds": 86400,
        "bank_seconds": 259200,
        "on_timeout": "autoplay",
    }
    assert (game["status"], game["visibility"], game["rated"]) == ("waiting", "private", False)
    assert (game["position"], game["waiting_for"], game["dice"]["secret"]) == (None, None, None)


@pytest.mark.parametrize(
    ("seats", "expected", "mine"),
    [
        ([ME, OPEN], ["red", "yellow"], "red"),
        ([ME, OPEN | {"color": " Green "}], ["green", "blue"], "blue"),
        ([ME | {"color": "red"}, OPEN | {"color": "green"}], ["red", "green"], "red"),
        ([OPEN, ME, OPEN | {"color": "red"}], ["red", "green", "yellow"], "yellow"),
    ],
)
def test_every_seat_has_a_colour_and_two_sit_opposite(api, seats, expected, mine):
    game = api.person().post("/games", {"seats": seats})
    assert (colors(game), game["you"]) == (expected, mine)


@pytest.mark.parametrize(
    ("body", "pointer"),
    [
        ({"seats": [ME]}, "/seats"),
        ({"seats": [ME, ME]}, "/seats"),
        ({"seats": [OPEN, OPEN]}, "/seats"),
        ({"seats": [ME, None]}, "/seats/1"),
        ({"seats": [ME, {"kind": "invite"}]}, "/seats/1/username"),
        ({"seats": [ME, {"kind": "invite", "username": "nobody"}]}, "/seats/1/username"),
        ({"seats": [{"kind": "invite", "username": "ADA"}, ME]}, "/seats/0/username"),
        ({"seats": [ME, OPEN | {"level": "easy"}]}, "/seats/1/level"),
        ({"seats": [ME | {"color": "red"}, OPEN | {"color": "red"}]}, "/seats/1/color"),
        ({"rules": {"preset": "partners"}}, "/seats"),
        ({"rules": {"play_onn": False}}, "/rules/play_onn"),
        ({"rules": {"dice": 3}}, "/rules/dice"),
        ({"rules": {"safe_squares": False}}, "/rules/safe_squares"),
        ({"rules": "standard"}, "/rules"),
        ({"clock": {"turn_seconds": 4}}, "/clock/turn_seconds"),
        ({"clock": {"turn_seconds": "60"}}, "/clock/turn_seconds"),
        ({"clock": {"turn_seconds": 14 * 86400 + 1}}, "/clock/turn_seconds"),
        ({"clock": {"bank": 1}}, "/clock/bank"),
        ({"first": "green"}, "/first"),
        ({"rated": 1}, "/rated"),
        ({"rated": True, "first": "red"}, "/first"),
    ],
)
def test_a_bad_game_is_refused_at_its_pointer(api, body, pointer):
    problem = api.person("ada").post("/games", {"seats": [ME, OPEN]} | body, "invalid_request")

    assert [error["pointer"] for error in problem["errors"]] == [pointer]
    assert not Game.objects.exists()


def test_an_invited_player_sees_the_game_but_not_its_code_and_joins(api, pair):
    host, friend = pair
    game = host.create(friend, first="yellow")

    (invitation,) = friend.all("/games", scope="invited")
    assert (invitation["invite_code"], seat(invitation, friend)["state"]) == (None, "invited")
    friend.do(game, "join", "seat_taken", color="red")
    joined = friend.do(game, "join", seed="abc")
    assert (joined["status"], joined["waiting_for"]["color"]) == ("active", "yellow")
    assert seat(joined, friend)["seed"] == "abc"
    assert friend.do(game, "join", seed="other") == joined
    assert friend.all("/games", scope="invited") == []


def test_a_code_admits_to_the_preview_and_a_seat_until_the_start(api):
    host, friend, late = api.people(3)
    game = host.create("open")
    code = game["invite_code"]

    preview = api.get(f"/invites/ {code.upper()} ")
    assert (preview["game_id"], preview["dice"]) == (game["id"], game["dice"])
    friend.get(f"/games/{game['id']}", "not_found")
    friend.do(game, "join", "not_found")
    friend.do(game, "join", "not_found", invite_code="é" + code[1:])
    assert friend.do(game, "join", invite_code=f" {code.upper()}")["invite_code"] is None
    friend.do(game, "join", invite_code=code)
    api.get(f"/invites/{code}", "not_found")
    late.do(game, "join", "not_found", invite_code=code)


def test_a_code_does_not_take_a_seat_that_is_kept_for_someone(api):
    host, friend, stranger = api.people(3)
    game = host.create(friend)
    stranger.do(game, "join", "game_full", invite_code=game["invite_code"])


def test_public_games_are_listed_joined_and_watched(api, pair):
    host, other = pair
    watcher = api.person()
    host.create("open")
    host.create(other, visibility="public")
    game = host.create("open", visibility="public", rules={"preset": "casual"})

    assert [each["id"] for each in other.all("/games", scope="open")] == [game["id"]]
    assert other.all("/games", scope="open", preset="loudoo") == []
    game = other.do(game, "join")
    assert [each["id"] for each in watcher.all("/games", scope="public")] == [game["id"]]
    assert api.game(game)["you"] is None
    assert api.events(game)[-1]["type"] == "started"
    watcher.do(game, "join", "game_started")
    watcher.do(game, "rolls", "not_seated", version=game["version"])


@pytest.mark.django_db(transaction=True)
def test_of_many_joins_for_the_last_seat_one_wins(api):
    host, *others = api.people(6)
    game = host.create("open", visibility="public")

    url = f"/games/{game['id']}/join"
    answers = at_once(*[lambda each=each: each.send("POST", url) for each in others])
    assert sorted(answer.status_code for answer in answers) == [200, 409, 409, 409, 409]
    assert [event["type"] for event in host.events(game)][:2] == ["joined", "started"]


def test_leaving_frees_the_seat_and_forgets_its_settings(api):
    host, friend, other = api.people(3)
    game = host.create(friend, other, auto_start=False)
    friend.do(game, "join", seed="mine")

    assert friend.do(game, "leave")["you"] is None
    other.do(game, "leave")
    seats = host.game(game)["seats"][1:]
    assert [(each["state"], each["player"], each["seed"]) for each in seats] == [
        ("open", None, "")
    ] * 2
    assert ["decline_reason" in each for each in seats] == [False, True]
    friend.get(f"/games/{game['id']}", "not_found")
    assert host.do(game, "leave")["status"] == "cancelled"


def test_starting_drops_the_seats_that_are_not_taken(api, pair):
    host, friend = pair
    absent = api.person()
    game = host.create(absent, friend, "open", first="green")
    host.do(game, "start", "not_enough_players")
    friend.do(game, "join")
    friend.do(game, "start", "not_creator")

    game = host.do(game, "start")
    assert colors(game) == list(game["position"]["tokens"]) == ["red", "yellow"]
    assert host.do(game, "start") == game
    absent.get(f"/games/{game['id']}", "not_found")
    host.do(game, "cancel", "game_started")
    friend.do(game, "leave", "game_started")


@pytest.mark.parametrize("terms", [{"rated": True}, {"rules": {"preset": "partners"}}])
def test_a_rated_game_or_one_of_teams_drops_no_seats(pair, terms):
    host, friend = pair
    game = host.create(friend, "open", "open", **terms)
    friend.do(game, "join")
    host.do(game, "start", "not_enough_players")


def test_cancelling_ends_the_game_and_shows_the_secret(pair):
    host, friend = pair
    game = host.create(friend)
    friend.do(game, "cancel", "not_creator")

    game = host.do(game, "cancel")
    assert (game["status"], len(game["dice"]["secret"])) == ("cancelled", 64)
    assert host.do(game, "cancel") == game
    friend.do(game, "join", "game_not_active")
    host.do(game, "start", "game_not_active")


@pytest.mark.parametrize(("turn_seconds", "lasts"), [(3599, 15 * 60), (3600, 7 * 86400)])
def test_a_game_that_never_starts_expires(api, later, turn_seconds, lasts):
    host = api.person()
    game = host.create("open", clock={"turn_seconds": turn_seconds})
    later(seconds=lasts - 1)
    work()
    assert host.game(game)["status"] == "waiting"
    later(seconds=1)
    work()
    assert host.game(game)["status"] == "expired"


def test_a_seed_is_set_only_before_the_start(pair):
    game = pair[0].create("easy", auto_start=False)
    pair[0].set_seat(game, "invalid_request", seed="a,b")
    pair[0].set_seat(game, seed="mine")

    assert seat(pair[0].do(game, "start"), "red")["seed"] == "mine"
    pair[0].set_seat(game, "game_started", seed="other")


def test_all_who_ask_for_a_rematch_get_the_same_game(api, pair):
    host, friend = pair
    old = started(host, friend, "easy", rules={"preset": "casual"}, clock={"turn_seconds": 60})
    host.do(old, "rematch", "game_not_over")
    host.do(old, "resign")
    friend.do(old, "resign")

    new = friend.do(old, "rematch")
    assert [each["state"] for each in new["seats"]] == ["invited", "joined", "joined"]
    assert (new["rules"], new["clock"]) == (old["rules"], old["clock"])
    assert new["dice"]["commitment"] != old["dice"]["commitment"]
    assert friend.do(old, "rematch") == new
    assert host.game(old)["rematch_id"] == new["id"]
    again = host.do(old, "rematch")
    assert (again["id"], again["status"]) == (new["id"], "active")


def test_a_rematch_that_was_cancelled_can_be_asked_for_again(pair):
    old = pair[0].do(started(*pair), "resign")
    first = pair[0].do(old, "rematch")
    pair[0].do(first, "cancel")

    second = pair[1].do(old, "rematch")
    assert second["id"] != first["id"]
    assert pair[0].do(old, "rematch")["id"] == pair[0].game(old)["rematch_id"] == second["id"]


def test_null_in_a_new_game_means_not_given(pair):
    blank = dict.fromkeys(["color", "username", "level"])
    seats = [blank | ME, blank | {"kind": "built_in"}]
    nulls = dict.fromkeys(["rules", "clock", "holidays", "visibility", "rated", "first"])
    plain, game = pair[0].create("medium"), pair[0].post("/games", {"seats": seats, **nulls})

    for name in "rules", "clock", "holidays", "visibility", "rated":
        assert game[name] == plain[name]
    assert game["seats"][1]["player"] == plain["seats"][1]["player"]
    assert pair[0].create("easy", clock=dict.fromkeys(plain["clock"]))["clock"] == plain["clock"]
    pair[0].post("/games", {"seats": None}, "invalid_request")
    pair[0].post("/games", {"seats": seats, "clok": None}, "invalid_request")


def test_an_id_may_be_in_capitals(pair):
    game = pair[0].create("open")
    assert pair[0].get(f"/games/{game['id'].upper()}") == game


@pytest.mark.django_db(transaction=True)
def test_racing_rematches_make_one_game(pair):
    old = started(*pair)
    pair[0].do(old, "resign")

    one, other = at_once(*[lambda each=each: each.do(old, "rematch") for each in pair])
    assert one["id"] == other["id"]
    assert (Game.objects.count(), pair[0].game(one)["status"]) == (2, "active")


def test_the_list_of_games_is_paged_and_filtered(api):
    host = api.person()
    made = [host.create("open")["id"] for _ in range(5)]
    host.do({"id": made[1]}, "cancel")

    first = host.get("/games", limit=2)
    host.create("open")  # A new game shifts no later page.
    assert [each["id"] for each in first["results"] + host.all(first["next"])] == made[::-1]
    assert [each["id"] for each in host.all("/games", status=" Cancelled")] == [made[1]]
    host.get("/games", "invalid_request", page="nonsense")
    host.get("/games", "invalid_request", status="paused")


def test_an_idempotency_key_makes_one_game_for_a_week(api, later):
    host, other = api.people(2)
    body, key = {"seats": [ME, OPEN]}, {"Idempotency-Key": "k"}
    host.post("/games", {"seats": [ME, ME]}, "invalid_request", headers=key)  # Not remembered.

    game = host.post("/games", body, headers=key)
    host.do(game, "cancel")
    repeat = host.send("POST", "/games/", body, headers=key)
    assert (repeat.status_code, repeat.json()) == (201, game)
    host.post("/games", body | {"rated": True}, "idempotency_key_reused", headers=key)
    assert other.post("/games", body, headers=key)["id"] != game["id"]
    later(days=7, seconds=1)
    assert host.post("/games", body, headers=key)["id"] != game["id"]


@pytest.mark.django_db(transaction=True)
def test_a_repeat_that_comes_early_waits_for_the_first_answer(api):
    host, body = api.person(), {"seats": [ME, OPEN]}
    games = at_once(*[lambda: host.post("/games", body, headers={"Idempotency-Key": "k"})] * 5)

    assert games == [games[0]] * 5
    assert Game.objects.count() == 1


def test_nobody_is_flooded_with_invitations(api, settings):
    host, friend, other = api.people(3)
    settings.RATE_LIMITS = True
    for _ in range(30):
        host.create(friend)

    problem = api.bot(host).create(friend, refused="rate_limited")
    assert (problem["limit"], Game.objects.count()) == ("invitations_to_one_person", 30)
    assert host.create(other)


def test_a_list_of_games_can_be_kept_to_one_opponent(api):
    me, gran, other = api.person(), api.person("gran"), api.person()
    ours = started(me, gran, visibility="public")
    started(me, other, visibility="public")
    started(gran, other)
    invitation = gran.create(me)

    def listed(viewer, **query):
        return {game["id"] for game in viewer.all("/games", opponent="@Gran", limit=1, **query)}

    assert listed(me) == {ours["id"], invitation["id"]}
    assert listed(me, status="active") == listed(api, scope="public") == {ours["id"]}
    assert listed(me, scope="invited") == {invitation["id"]}
    [error] = me.get("/games", "invalid_request", opponent="nobody")["errors"]
    assert (error["pointer"], error["code"]) == ("/opponent", "unknown_player")
