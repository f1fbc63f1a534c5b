"""Before the start."""

from datetime import datetime, timedelta

import pytest
from django.utils import timezone

from tests.support.service import work
from tests.support.tournaments import Cup


def test_a_name_is_enough_and_the_organiser_is_not_entered(api):
    made = Cup(api).get()
    assert made.items() > {"format": "league", "table_size": 4, "rounds": 3, "round": 0}.items()
    assert (made["rules"]["preset"], made["ask"], made["holidays"]) == (
        "quick",
        "key_moments",
        False,
    )
    assert (made["clock"]["game_seconds"], made["players"], made["you"]) == (604800, 0, None)
    assert Cup(api, clock={"turn_seconds": 60}).get()["clock"]["game_seconds"] == 1800
    assert Cup(api, clock={"game_seconds": 0}).get()["clock"]["game_seconds"] is None


def test_null_changes_no_term_and_the_start_is_removed_by_its_own_route(api):
    start = (timezone.now() + timedelta(days=1)).isoformat()
    cup = Cup(api, starts_at=start, clock={"game_seconds": 86400})
    before, nulls = cup.get(), {"starts_at": None, "clock": {"game_seconds": None}}
    after = cup.organiser.patch(cup.path, nulls)
    assert after == before | {"revision": after["revision"]}
    assert cup.organiser.delete(f"{cup.path}/starts-at")["starts_at"] is None


@pytest.mark.parametrize(
    ("terms", "pointer", "code"),
    [
        ({"name": " \u200b"}, "/name", "blank"),
        ({"name": "x" * 81}, "/name", "max_length"),
        ({"name": "two\nlines"}, "/name", "invalid_name"),
        ({"clock": {"game_seconds": 1}}, "/clock/game_seconds", "min_value"),
        ({"clock": {"game_seconds": 3600}}, "/clock/turn_seconds", "turn_longer_than_round"),
        ({"table_size": 5}, "/table_size", "max_value"),
        ({"max_players": 1025}, "/max_players", "max_value"),
        ({"format": "knockout", "rounds": 2}, "/rounds", "league_only"),
        ({"rules": {"preset": "partners"}}, "/rules", "no_teams"),
        ({"rules": {"dice": 2}, "rated": True}, "/rules", "rated_house_rules"),
        ({"starts_at": "2020-01-01T00:00:00Z"}, "/starts_at", "start_out_of_range"),
        ({"starts_at": "2030-01-01 18:00"}, "/starts_at", "invalid_date_time"),
        ({"starts_at": "0001-01-01T00:00:00+01:00"}, "/starts_at", "invalid_date_time"),
    ],
)
def test_bad_terms_are_named_and_change_nothing(api, terms, pointer, code):
    cup = Cup(api)
    before = cup.get()
    for problem in (
        cup.organiser.post("/tournaments", {"name": "Cup"} | terms, "invalid_request"),
        cup.organiser.patch(cup.path, terms, "invalid_request"),
    ):
        assert [(each["pointer"], each["code"]) for each in problem["errors"]] == [(pointer, code)]
    assert cup.organiser.all("/tournaments") == [before]


def test_a_change_is_refused_if_those_entered_could_not_have_agreed(api):
    bot = api.bot(accepts={"presets": ["quick", "casual"]})
    cup = Cup(api, [api.person(), api.person(), bot], accept_bots=True)

    def refusal(**change):
        return cup.organiser.patch(cup.path, change, "invalid_request")["errors"][0]["code"]

    assert refusal(rated=True) == "entered_unrated"
    assert refusal(max_players=2) == "min_value"
    assert refusal(rules={"preset": "standard"}) == "entered_bot_declines"
    cup.organiser.patch(cup.path, {"accept_bots": False}, "bots_not_allowed")
    changed = cup.organiser.patch(cup.path, {"format": "knockout", "rules": {"preset": "casual"}})
    assert (changed["rounds"], changed["name"]) == (None, "Cup")
    cup.start().organiser.patch(cup.path, {"name": "Late"}, "tournament_started")


def test_who_may_enter(api):
    cup, person = Cup(api, organiser=api.person(), rated=True, max_players=2), api.person()
    person.post(f"{cup.path}/join", {"invite_code": "wrong"}, "not_found")
    cup.join(api.guest(), "guest_not_allowed")
    cup.join(api.bot(), "bots_not_allowed")
    cup.organiser.patch(cup.path, {"accept_bots": True})
    person.post(f"{cup.path}/join", {"invite_code": f" {cup.code.upper()} "})
    assert cup.join(person)["players"] == 1
    cup.join(api.bot(person), "same_owner")
    (blocker := api.person()).put(f"/me/blocks/{cup.organiser.username}")
    cup.join(blocker, "blocked")
    cup.organiser.post(f"{cup.path}/start", refused="not_enough_players")
    cup.join(api.bot())
    cup.join(late := api.person(), "tournament_full")
    cup.start().join(late, "tournament_started")


def test_a_person_must_accept_an_invitation_and_a_bot_answers_at_once(api):
    cup, (keen, silent, unwilling) = Cup(api, accept_bots=True), api.people(3)
    bot, picky = api.bot(), api.bot(accepts={"presets": ["casual"]})
    for player in keen, silent, unwilling, bot, bot:
        cup.invite(player)
    assert cup.invite(picky, "invalid_request")["errors"][0]["code"] == "bot_preset"
    assert [each["you"] for each in keen.all("/tournaments")] == ["invited"]
    keen.post(f"{cup.path}/join")
    unwilling.post(f"{cup.path}/leave")
    assert unwilling.all("/tournaments") == []

    (game,) = cup.start().games()
    assert {seat["player"]["id"] for seat in game["seats"]} == {keen.id, bot.id}
    silent.post(f"{cup.path}/join", refused="tournament_started")
    for outsider in silent, unwilling:
        assert outsider.get(cup.path)["you"] == "left"
        outsider.get(f"{cup.path}/games", "not_found")
        outsider.get(f"/games/{game['id']}", "not_found")


def test_a_tournament_counts_as_one_of_a_bots_games_from_its_invitation(api):
    bot = api.bot(accepts={"max_games": 2})
    first, second, third = (Cup(api, 1, accept_bots=True) for _ in range(3))
    first.invite(bot)
    first.start()
    second.invite(bot)
    assert third.invite(bot, "invalid_request")["errors"][0]["code"] == "bot_busy"


def test_someone_who_was_removed_needs_an_invitation_to_come_back(api):
    cup = Cup(api, 1)
    cup.organiser.delete(f"{cup.path}/players/@{cup.players[0].username.upper()}")
    cup.join(cup.players[0], "forbidden")
    assert cup.standings() == []
    cup.invite(cup.players[0])
    assert cup.join(cup.players[0])["you"] == "entered"


def test_it_starts_at_its_time_or_is_cancelled_and_ends_by_the_time_that_it_showed(api, later):
    start = timezone.now() + timedelta(hours=1)
    terms = {"starts_at": start.isoformat(), "clock": {"turn_seconds": 600, "game_seconds": 600}}
    cup, empty = Cup(api, 4, rounds=2, **terms), Cup(api, 1, **terms)
    promised = datetime.fromisoformat(cup.get()["ends_by"])
    assert promised == start + 2 * timedelta(minutes=15)
    work()
    assert cup.get()["status"] == "open"

    later(hours=1)
    work()
    assert (cup.get()["round"], empty.get()["status"]) == (1, "cancelled")
    assert empty.get()["cancel_reason"] == "too_few_players"
    for player in cup.players:  # Nobody ever moves, but they ask to be seated again.
        later(seconds=0.001)
        cup.join(player)
    for _ in range(2):
        assert datetime.fromisoformat(cup.get()["ends_by"]) <= promised
        later(minutes=10)
        work()
    assert (cup.get()["status"], len(cup.games())) == ("finished", 2)


def test_a_games_name_is_shown_and_goes_with_its_creator(api):
    host, friend = api.people(2)
    game = host.create(friend, name="  Sunday night ")
    assert api.get(f"/invites/{game['invite_code']}")["name"] == game["name"] == "Sunday night"
    assert (game["tournament"], host.create("open")["name"]) == (None, None)
    host.create("open", name="x" * 81, refused="invalid_request")
    friend.do(game, "join")
    host.delete("/me")
    assert friend.game(game)["name"] is None
