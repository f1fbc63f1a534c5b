import pytest

from games.models import GameLogEntry
from games.play import autoplay
from tests.support.api import at_once, seat, started
from tests.support.service import offer_choice, place, tokens, work

HOME = "home home home"


@pytest.fixture
def choice(pair):
    """A game in which red has a 3 to play, from T1 or from T9."""
    game = started(*pair, first="red")
    offer_choice(game)
    return pair[0].game(game)


def story(answer):
    return [(event["type"], event["color"], event["by"]) for event in answer["events"]]


def test_a_move_is_answered_with_its_events_and_the_game(pair, choice):
    answer = pair[0].do(choice, "moves", version=choice["version"], move=" t1:3 ")

    assert story(answer) == [("moved", "red", "player"), ("turn_passed", "yellow", "player")]
    assert answer["events"][0]["path"] == ["T2", "T3", "T4"]
    assert answer["game"]["position"]["tokens"]["red"][0] == "T4"
    assert answer["game"]["version"] == choice["version"] + 2
    assert answer["game"]["waiting_for"]["action"] == "roll"
    assert pair[1].events(choice, after=choice["version"]) == answer["events"]
    assert pair[1].get(f"/games/{choice['id']}/record")["actions"] == [{"move": "T1:3"}]


def test_a_retry_gets_the_original_events_even_after_the_end(pair, choice):
    first = pair[0].do(choice, "moves", version=choice["version"], move="T1:3")
    ended = pair[1].do(choice, "resign")

    again = pair[0].do(choice, "moves", version=choice["version"], move="t1:3")
    assert again["events"] == first["events"]
    assert (again["game"]["status"], again["game"]["revision"]) == ("finished", ended["revision"])


def test_only_the_same_seat_with_the_same_move_is_a_retry(pair, choice):
    version = choice["version"]
    now = pair[0].do(choice, "moves", version=version, move="T1:3")["game"]

    assert pair[0].do(choice, "moves", "stale_version", version=version, move="T9:3")["game"] == now
    pair[1].do(choice, "moves", "stale_version", version=version, move="T1:3")
    pair[0].do(choice, "rolls", "stale_version", version=version)
    pair[0].do(choice, "moves", "stale_version", version=2**53, move="T1:3")
    pair[1].do(choice, "rolls", version=now["version"])
    pair[1].do(choice, "moves", "stale_version", version=now["version"], move="ROLL")


def test_refusals_come_in_order_and_change_nothing(pair, choice):
    red, yellow = pair
    version = choice["version"]

    yellow.do(choice, "moves", "stale_version", version=version - 1, move="bad")
    yellow.do(choice, "moves", "not_your_turn", version=version, move="bad")
    for move in ("yard:3", "T1:4", "bad"):
        problem = red.do(choice, "moves", "illegal_move", version=version, move=move)
        assert problem["legal_moves"] == choice["legal_moves"]
    problem = red.do(choice, "moves", "illegal_move", version=version, move=" t1:4")
    assert problem["reason"] == {"code": "no_such_die", "params": {"die": 4, "dice": [3]}}
    assert "reason" not in red.do(choice, "rolls", "illegal_move", version=version)
    assert red.game(choice) == choice
    ended = red.do(choice, "resign")
    yellow.do(choice, "moves", "game_not_active", version=ended["version"], move="bad")


def test_a_double_click_does_not_play_the_bonus_roll_too(pair, load_dice):
    red = pair[0]
    game = started(*pair, first="red", rules={"preset": "casual"})
    place(game, tokens=tokens(red="T1 T9", yellow=""), turn="red", dice=[6], extra_roll=True)
    red.set_seat(game, autoplay="forced")
    load_dice(6)

    answers = [red.do(game, "moves", version=game["version"], move="yard:6") for _ in range(2)]
    assert answers[0] == answers[1]
    assert "yard:6" in [move["move"] for move in answers[0]["game"]["legal_moves"]]


@pytest.mark.django_db(transaction=True)
def test_a_doubled_move_is_played_once(pair, choice):
    before = GameLogEntry.objects.count()
    answers = at_once(*[lambda: pair[0].act(choice, lambda moves: moves[0])] * 6)

    assert answers == [answers[0]] * 6
    assert GameLogEntry.objects.count() == before + 1


@pytest.mark.django_db(transaction=True)
def test_two_devices_that_both_roll_get_one_roll(pair):
    game = started(*pair, first="red")
    answers = at_once(*[lambda: pair[0].act(game)] * 6)

    assert answers == [answers[0]] * 6
    assert len(pair[0].get(f"/games/{game['id']}/record")["actions"]) == 1


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("attempt", range(3))
def test_of_two_racing_moves_one_wins(pair, choice, attempt):
    def post(move):
        body = {"version": choice["version"], "move": move}
        return lambda: pair[0].send("POST", f"/games/{choice['id']}/moves", body)

    won, lost = sorted(at_once(post("T1:3"), post("T9:3")), key=lambda each: each.status_code)
    assert (won.status_code, lost.json()["code"]) == (200, "stale_version")
    assert pair[0].game(choice) == won.json()["game"] == lost.json()["game"]


def test_forced_play_runs_on_to_the_next_real_choice(api, load_dice):
    load_dice(2, 6, 3, 4, 6)
    people = api.people(2)
    game = started(*people, first="red", rules={"preset": "casual"})

    told = [(e["type"], e.get("dice") or e.get("move")) for e in people[0].events(game)]
    assert [each for each in told if each[0] in ("rolled", "moved")] == [
        ("rolled", [2]),
        ("rolled", [6]),
        ("moved", "yard:6"),
        ("rolled", [3]),
        ("moved", "T26:3"),
        ("rolled", [4]),
        ("rolled", [6]),
    ]
    assert (game["waiting_for"]["color"], len(game["legal_moves"])) == ("yellow", 2)


def test_a_game_in_which_nobody_can_move_is_played_on_by_the_worker(api, load_dice):
    load_dice(*[2] * (autoplay.MOST_STEPS + 10), 6, 6)
    people = api.people(2)
    game = started(*people, first="red", rules={"preset": "casual"})
    assert (game["status"], game["waiting_for"]) == ("active", None)
    people[0].do(game, "rolls", "not_your_turn", version=game["version"])

    work()
    assert people[0].game(game)["waiting_for"]["action"] == "move"


def test_standing_orders_take_effect_at_once_and_stay_private(pair):
    red, yellow = pair
    game = started(*pair, first="red")
    place(game, tokens=tokens(red="T1 T9", yellow="T4"), turn="red", dice=[3])

    assert red.set_seat(game, autoplay="forced", orders=["home"])["events"] == []
    assert red.set_seat(game, autoplay="off", orders=["capture"])["events"] == []
    assert red.game(game)["version"] == game["version"]
    answer = red.set_seat(game, autoplay="forced")
    assert story(answer)[0] == ("moved", "red", "order")
    assert answer["events"][0]["captures"] == [{"color": "yellow", "token": 0}]
    assert seat(answer["game"], red)["orders"] == ["capture"]
    assert not {"orders", "autoplay"} & set(seat(yellow.game(game), red))


def test_an_order_that_was_withdrawn_does_not_fire(pair):
    game = started(*pair, first="yellow")
    pair[0].set_seat(game, autoplay="forced", orders=["capture"])
    pair[0].set_seat(game, orders=[])
    place(game, tokens=tokens(red="T1 T9", yellow="T4"), turn="red", dice=[3])

    assert pair[0].game(game)["waiting_for"]["color"] == "red"


def test_a_new_seat_starts_with_the_accounts_defaults(pair):
    pair[1].patch("/me", {"orders": [" Capture", "home", "capture"]})
    game = pair[1].game(started(*pair))

    own = seat(game, pair[1])
    assert (own["autoplay"], own["orders"]) == ("off", ["capture", "home"])


def test_the_caretaker_plays_until_the_player_takes_over(pair, choice, load_dice):
    red, yellow = pair
    load_dice()
    answer = red.set_seat(choice, autoplay="all")
    assert story(answer)[0] == ("moved", "red", "caretaker")

    red.set_seat(choice, autoplay="off")
    game = yellow.act(yellow.act(answer["game"])["game"])["game"]
    assert game["waiting_for"]["color"] == "red"


def test_a_player_who_resigned_can_no_longer_act(api, pair):
    red, green = pair
    game = started(red, green, "easy", first="red")

    game = red.do(game, "resign")
    assert (game["status"], game["position"]["left"]) == ("active", ["red"])
    assert red.do(game, "resign") == game
    red.do(game, "rolls", "not_your_turn", version=game["version"])
    red.set_seat(game, "seat_finished", autoplay="all")
    ended = green.do(game, "resign")
    assert [each["rank"] for each in ended["seats"]] == [3, 2, 1]


def test_a_finished_player_neither_rolls_nor_resigns(pair):
    red, green = pair
    game = started(red, green, "easy", first="red")
    place(game, tokens=tokens(red=f"{HOME} C5", green="", yellow=""), turn="red", dice=[1])

    game = red.act(red.game(game))["game"]
    assert (seat(game, red)["state"], game["waiting_for"]["color"]) == ("finished", "green")
    red.do(game, "rolls", "not_your_turn", version=game["version"])
    red.do(game, "resign", "seat_finished")


def test_events_are_paged_from_any_point(pair, choice):
    game = pair[0].act(choice)["game"]
    pair[1].act(game)
    everything = pair[0].events(choice)

    for after in range(len(everything) + 2):
        assert pair[0].events(choice, after=after, limit=2) == everything[after:]


def test_an_etag_holds_until_the_game_or_a_name_changes(pair, choice):
    def status(who, etag):
        return who.send("GET", f"/games/{choice['id']}", headers={"If-None-Match": etag})

    etag = status(pair[0], "").headers["ETag"]
    assert [status(pair[0], tag).status_code for tag in (etag, f'"x", W/{etag}')] == [304, 304]
    assert status(pair[1], etag).status_code == 200
    for change in (
        lambda: pair[0].set_seat(choice, orders=["home"]),
        lambda: pair[1].patch("/me", {"display_name": "Bea"}),
        lambda: pair[0].act(choice),
    ):
        change()
        answer = status(pair[0], etag)
        assert answer.status_code == 200
        etag = answer.headers["ETag"]


def test_the_caretaker_makes_one_action_on_request_and_a_retry_makes_no_other(pair, load_dice):
    game = started(*pair, first="red")
    load_dice(6)
    for kind in "rolled", "moved":
        played = pair[0].do(game, "caretaker", version=game["version"])
        assert (played["events"][0]["type"], played["events"][0]["by"]) == (kind, "caretaker")
        assert pair[0].do(game, "caretaker", version=game["version"]) == played
        game = played["game"]
        assert game["waiting_for"]["color"] == "red"
