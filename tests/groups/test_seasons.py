"""Which games count, for how much, and towards which season."""

import pytest

from games.lobby import joining
from games.models import Seat
from tests.support.api import local, play_a_while, started
from tests.support.groups import LAST_STEP, finish
from tests.support.service import place, tokens


def table(family, **query):
    columns = "rank", "points", "games", "wins"
    rows = family.standings(**query)
    return [(row["player"]["display_name"], *map(row.get, columns)) for row in rows]


def end_season(family, refused=None, **body):
    return family.admin.post(f"{family.path}/seasons", body, refused)


def test_games_add_up_by_place_rated_or_not(family):
    mum, dad, gran, kid = family.members
    assert [row[1:] for row in table(family)] == [(1, 0, 0, 0)] * 4
    family.play(gran, mum, kid, dad)
    family.play(kid, gran, mum)
    family.play(gran, dad, rated=True)
    assert table(family) == [
        ("Gran", 1, 30, 3, 2),
        ("Kid", 2, 16, 2, 1),
        ("Mum", 3, 8, 2, 0),
        ("Dad", 4, 0, 2, 0),
    ]
    assert family.get()["season"]["games"] == 3


def test_wins_break_a_tie_and_those_still_level_share_a_rank(family):
    mum, dad, gran, kid = family.members
    family.play(mum, dad, kid)
    family.play(gran, dad, kid)
    assert [row[:3] for row in table(family)] == [
        ("Gran", 1, 12),
        ("Mum", 1, 12),
        ("Dad", 3, 12),
        ("Kid", 4, 0),
    ]


def test_built_in_bots_and_local_seats_take_places_but_have_no_row(family):
    mum, dad, *_ = family.members
    game = family.game(mum, local("Baby"), "easy", dad)
    board = tokens(red=LAST_STEP, green="home " * 4, yellow="home " * 4, blue="")
    place(game, tokens=board, finished=["green", "yellow"], turn="red", dice=[1])
    assert family.points() == {mum.id: 4, dad.id: 0}


def test_partners_both_win(family):
    mum, dad, gran, kid = family.members
    game = family.game(mum, dad, gran, kid, rules={"teams": True})
    assert finish(game, mum, gran, dad)["status"] == "finished"
    assert {row[0]: row[2:] for row in table(family)} == {
        **dict.fromkeys(["Mum", "Gran"], (10, 1, 1)),
        **dict.fromkeys(["Dad", "Kid"], (2, 1, 0)),
    }


def test_nobody_climbs_without_another_member_against_them(api, family):
    mum, dad, *_ = family.members
    for rival in "easy", local("Baby"), family.join(api.bot(mum)):
        assert finish(family.game(mum, rival), mum, "yellow")["status"] == "finished"
    partners = family.game(mum, "easy", dad, "easy", rules={"teams": True})
    assert finish(partners, mum, dad, "green")["status"] == "finished"
    finish(started(mum, dad), mum, dad)
    assert (family.points(), family.get()["season"]["games"]) == ({}, 0)
    others_bot = family.join(api.bot(dad))
    family.play(mum, others_bot)
    assert family.points() == {mum.id: 12, others_bot.id: 0}


def test_a_game_counts_only_once_it_has_really_been_played(family):
    mum, dad, *_ = family.members
    dad.do(family.game(mum, dad), "resign")
    joining.cancel_as_operator(family.game(mum, dad)["id"])
    unattended = family.game(mum, dad)
    Seat.objects.filter(game=unattended["id"], account=dad.id).update(timeouts=1, acted_at=None)
    assert finish(unattended, mum, dad)["status"] == "finished"
    assert family.points() == {}

    for each in mum, dad:
        each.patch("/me", {"autoplay": "off"})
    dad.do(play_a_while(family.game(mum, dad), [mum, dad]), "resign")
    assert family.points() == {mum.id: 12, dad.id: 0}


def test_an_ended_season_keeps_its_standings_and_winner(api, family):
    mum, dad, gran, _ = family.members
    family.play(gran, mum)
    under_way = family.game(mum, dad)
    begun = end_season(family, name="2027")
    assert (begun["number"], begun["name"], family.get()["season"]) == (2, "2027", begun)
    finish(under_way, mum, dad)
    family.join(api.guest())

    assert table(family, season=1) == [("Gran", 1, 12, 1, 1), ("Mum", 2, 0, 1, 0)]
    assert family.points() == family.points(season=2) == {mum.id: 12, dad.id: 0}
    named = mum.patch(f"{family.path}/seasons/1", {"name": "2026"})
    present, past = dad.all(f"{family.path}/seasons", limit=1)
    assert (past, past["name"], past["ended_at"]) == (named, "2026", present["started_at"])
    assert ([each["id"] for each in past["winners"]], present["winners"]) == ([gran.id], [])


def test_a_level_season_has_two_winners_and_an_empty_one_none(family):
    mum, dad, *_ = family.members
    family.play(mum, dad)
    family.play(dad, mum)
    end_season(family)
    end_season(family)
    seasons = mum.all(f"{family.path}/seasons")
    assert [{p["id"] for p in each["winners"]} for each in seasons] == [
        set(),
        set(),
        {mum.id, dad.id},
    ]


def test_two_admins_who_end_the_same_season_end_only_that(family):
    assert end_season(family, ends=1, name="Spring") == end_season(family, ends=1)
    assert len(family.admin.all(f"{family.path}/seasons")) == 2


@pytest.mark.parametrize("number", [2, 2**40])
def test_a_season_to_come_is_refused(family, number):
    asked = family.admin.get(f"{family.path}/standings", "invalid_request", season=number)
    for problem in asked, end_season(family, "invalid_request", ends=number):
        [error] = problem["errors"]
        assert (error["code"], error["params"]) == ("no_such_season", {"last": 1})
    family.admin.patch(f"{family.path}/seasons/{number**2}", {"name": "Later"}, "not_found")
