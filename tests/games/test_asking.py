"""Games that ask people only when it matters."""

from collections import Counter

import pytest

from games.models import Seat
from ludo import records
from ludo.bots.key_moments import is_key, weigh
from ludo.engine import COLORS, Position, Rules, step
from tests.support.api import play_out, seat, started
from tests.support.service import place, tokens, work

SMALL = {"tokens": tokens(red="T2 T4", yellow="T30"), "turn": "red", "dice": [1]}
BIG = {
    "tokens": tokens(red="T20 T1", yellow="T23 home home home"),
    "has_captured": ["yellow"],
    "turn": "red",
    "dice": [3],
}


def put(game, player, position):
    """The first move made from this position, if any, by a player who has had their questions."""
    version = player.game(game)["version"]
    Seat.objects.filter(game=game["id"]).update(times_asked=5, unasked=0)
    place(game, **position)
    return next(iter(player.events(game, after=version)), None)


@pytest.fixture
def table(api):
    players = api.people(2)
    return started(*players, ask="key_moments"), *players


def test_a_small_choice_is_made_at_once_and_a_big_one_waits(table):
    game, red, _ = table
    assert put(game, red, SMALL)["by"] == "assistant"
    assert put(game, red, BIG) is None
    assert red.game(game)["waiting_for"]["color"] == "red"


def test_a_question_stands_and_its_player_makes_the_rest_of_the_turn(table, load_dice):
    game, red, _ = table
    put(game, red, BIG)
    assert red.set_seat(game, orders=[])["events"] == []
    load_dice(1)
    played = red.act(red.game(game), lambda moves: moves[0])
    told = [(event["type"], event["by"]) for event in played["events"]]
    assert told == [("moved", "player"), ("roll_earned", "player"), ("rolled", "forced")]
    assert len(played["game"]["legal_moves"]) == 2


def test_standing_orders_decide_key_choices_and_no_others(table):
    game, red, _ = table
    red.set_seat(game, orders=["capture", "no_risk", "safe"])
    safe = SMALL | {"tokens": tokens(red="T2 T7", yellow="T30")}
    assert put(game, red, safe)["by"] == "assistant"
    assert put(game, red, BIG)["by"] == "order"


def test_a_bot_account_is_always_asked(api):
    bot = api.bot()
    game = bot.create("easy", ask="key_moments")
    assert put(game, bot, SMALL) is None


def test_autoplay_cannot_be_off_and_an_accounts_off_counts_as_forced(api, pair):
    game = pair[0].create("open", ask=" Key_Moments ")
    assert api.get(f"/invites/{game['invite_code']}")["ask"] == game["ask"] == "key_moments"
    problem = pair[0].set_seat(game, autoplay="off", orders=["home"], refused="invalid_request")
    assert problem["errors"][0]["pointer"] == "/autoplay"
    pair[1].do(game, "join", invite_code=game["invite_code"])
    for person in pair:
        own = seat(person.game(game), person)
        assert (own["autoplay"], own["orders"]) == ("forced", [])


def test_a_misspelt_ask_names_the_right_ones_and_none_means_every_choice(api):
    host = api.person()
    for problem in (
        host.create("easy", ask="key_moment", refused="invalid_request"),
        host.post("/queue", {"ask": "key"}, "invalid_request"),
    ):
        detail = "Expected one of: every_choice, key_moments."
        coded = {"code": "invalid_choice", "params": {"choices": ["every_choice", "key_moments"]}}
        assert problem["errors"] == [{"pointer": "/ask", "detail": detail, **coded}]
    assert host.all("/games") == host.all("/queue") == []
    assert host.create("open", ask=None)["ask"] == "every_choice"


def test_the_queue_seats_only_those_who_agree_on_it(api):
    one, other = api.people(2)
    assert one.post("/queue", {"preset": "quick"})["ask"] == "every_choice"
    wish = {"preset": "quick", "ask": "key_moments"}
    assert other.post("/queue", wish)["status"] == "queued"
    game = one.get(f"/games/{one.post('/queue', wish)['game_id']}")
    assert (game["ask"], game["rated"], game["rules"]["preset"]) == ("key_moments", True, "quick")


@pytest.mark.parametrize("preset", ["standard", "partners", "loudoo", "quick"])
def test_four_people_finish_a_game_that_asks_at_just_the_key_moments(api, preset):
    players = api.people(4)
    game = started(*players, rules={"preset": preset}, ask="key_moments")
    game = play_out(game, players, work)
    record = players[0].get(f"/games/{game['id']}/record")
    assert records.verify(record).over

    position = Position.start(Rules.from_dict(record["rules"]), COLORS, game["first"])
    made = (event for event in players[0].events(game) if event["type"] in ("rolled", "moved"))
    asked, unasked, asked_this_turn = Counter(), Counter(), False
    for action, event in zip(record["actions"], made, strict=True):
        if len(position.legal_moves()) > 1:
            color, choice = event["color"], weigh(position)
            if asked_this_turn or is_key(choice, position.rules, asked[color], unasked[color]):
                assert event["by"] == "player"
                asked[color], unasked[color], asked_this_turn = asked[color] + 1, 0, True
            else:
                assert (event["by"], event["move"]) == ("assistant", choice.best.name)
                unasked[color] += 1
        position, told = step(position, action)
        asked_this_turn &= told[-1]["type"] != "turn_passed"
    assert players[0].do(game, "rematch")["ask"] == "key_moments"
