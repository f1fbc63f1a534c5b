"""Those who never come, leagues whose players change, and a knockout's bracket."""

from collections import Counter
from itertools import combinations

import pytest
from django.core import mail

from tests.support.api import seat
from tests.support.service import with_mail, work
from tests.support.tournaments import Cup


def play_for(present, cup, later, hours=12):
    """The first round, in which only these players ever look."""
    while cup.tables(round=1)[0]["status"] == "active":
        for player in present:
            while turns := [g for g in player.all("/me/turns") if g["tournament"]["round"] == 1]:
                player.act(turns[0])
        later(hours=hours)
        work()


@pytest.mark.parametrize("present", range(4))
@pytest.mark.parametrize("clock", [{}, {"bank_seconds": 30 * 86400}], ids=["usual", "long bank"])
def test_the_only_one_who_comes_wins_a_knockout(api, later, present, clock):
    cup = Cup(api, 4, format="knockout", clock=clock).start()
    (game,) = cup.games()
    player = next(p for p in cup.players if seat(game, p) == game["seats"][present])
    play_for([player], cup, later, hours=6)
    assert cup.get()["winner"]["id"] == player.id


@pytest.mark.parametrize("preset", ["quick", "standard", "casual", "loudoo"])
def test_a_knockout_that_nobody_comes_to_has_no_winner(api, later, preset):
    cup = Cup(api, 4, format="knockout", rules={"preset": preset}).start()
    play_for([], cup, later, hours=6)
    assert (cup.get()["status"], cup.get()["winner"]) == ("finished", None)
    assert [each["absent"] for each in cup.tables()[0]["seats"]] == [True] * 4


@pytest.mark.parametrize("turn", [86400, 604800], ids=["times out", "outwaits the round"])
def test_in_a_league_they_score_nothing_and_are_not_seated_until_they_return(api, later, turn):
    cup = Cup(api, 2, clock={"turn_seconds": turn, "game_seconds": 604800}, rounds=3)
    absent, present = cup.players
    absent.patch("/me", {"autoplay": "off"})
    cup.organiser.patch(cup.path, {"ask": "every_choice"})
    play_for([present], cup.start(), later, hours=24)
    assert cup.row(absent).items() > {"points": 0, "wins": 0, "state": "absent"}.items()
    assert (cup.row(present)["points"], len(cup.games())) == (12 + 6 + 6, 1)


def test_whoever_never_came_is_not_told_that_they_won(api, later):
    cup = Cup(api, [with_mail(each) for each in api.people(2)], clock={"game_seconds": 86400})
    for player in cup.players:
        player.patch("/me", {"autoplay": "off"})
    cup.organiser.patch(cup.path, {"ask": "every_choice"})
    absent = next(p for p in cup.start().players if p.all("/me/turns"))
    play_for([], cup, later, hours=24)
    told = {each.to[0]: each.body for each in mail.outbox if each.subject.startswith("Game over")}
    assert told.pop(f"{absent.username}@example.org").startswith("You made no move")
    assert ["never came" in body for body in told.values()] == [True]


def test_someone_who_comes_late_has_their_bank_and_keeps_their_result(api, later):
    cup = Cup(api, 2, rounds=1, ask="every_choice")
    for player in cup.players:
        player.patch("/me", {"autoplay": "off"})
    (game,) = cup.start().games()
    late = next(p for p in cup.players if p.all("/me/turns"))
    later(hours=55)
    work()
    assert seat(late.game(game), late)["timeouts"] == 0
    later(hours=2)  # A third of the week has passed.
    work()
    assert seat(late.game(game), late)["timeouts"] == 1
    assert seat(late.game(game), late)["bank_seconds_left"] == (96 - 57) * 3600
    play_for(cup.players, cup, later, hours=0)
    assert sorted(row["points"] for row in cup.standings()) == [0, 12]
    assert {row["state"] for row in cup.standings()} == {"entered"}


@pytest.mark.parametrize(("after", "going"), [(0, 1), (1, 1), (2, 1), (1, 2)])
def test_a_round_robin_stays_one_when_players_are_removed(api, after, going):
    cup = Cup(api, 6, table_size=2, rounds=5).start()
    for _ in range(after):
        cup.play_round()
    for player in cup.players[-going:]:
        cup.organiser.delete(f"{cup.path}/players/{player.id}")
    stayed = cup.players[:-going]
    while cup.play_round().get()["status"] == "running":
        pass
    met = Counter(tuple(cup.seated(game)) for game in cup.games())
    assert {met[pair] for pair in combinations(stayed, 2)} == {1}


def test_a_league_that_is_no_round_robin_is_drawn_again_without_needless_byes(api):
    cup = Cup(api, 10, table_size=2, rounds=3).start()
    for player in cup.seated(cup.games()[0]):
        cup.organiser.delete(f"{cup.path}/players/{player.id}")
    assert [len(cup.play_round().games(round=round)) for round in (2, 3)] == [4, 4]


@pytest.mark.parametrize(("players", "size"), [(5, 2), (9, 2), (10, 3)])
def test_the_bracket_is_fixed_at_the_start(api, players, size):
    cup = Cup(api, players, format="knockout", table_size=size)
    assert cup.organiser.all(f"{cup.path}/bracket") == []
    promised = cup.start().organiser.all(f"{cup.path}/bracket")
    tables = cup.play_to_the_end().tables()
    assert promised == [{name: table[name] for name in promised[0]} for table in tables]
    assert {table["round"] for table in tables if table["status"] == "bye"} <= {1}
    for table in tables[:-1]:
        assert {each["next_table"] for each in table["seats"]} - {None} == {table["next_table"]}


def entrant(cup, player):
    entrants = cup.organiser.all(f"{cup.path}/players")
    return next(each for each in entrants if each["player"]["id"] == player.id)


def test_the_organiser_is_shown_who_can_be_replaced_or_invited_back(api):
    knockout = Cup(api, 3, format="knockout", table_size=2).start()
    playing = knockout.seated(knockout.games()[0])
    (bye,) = set(knockout.players) - set(playing)
    league = Cup(api, knockout.players, rounds=2).start()
    for cup in knockout, league:
        for player in bye, playing[0]:
            cup.organiser.delete(f"{cup.path}/players/{player.id}")

    def offers(cup, player):
        return entrant(cup, player)["replaceable"], entrant(cup, player)["may_return"]

    assert [offers(knockout, each) for each in (bye, playing[0])] == [(True, False), (False, False)]
    assert offers(league, bye) == (True, True)
    knockout.invite(api.guest(), replaces=bye.id)
    league.invite(bye)


def test_an_offer_lapses_with_the_last_round_that_it_could_have_been_played_in(api):
    cup, substitute = Cup(api, 3, rounds=2).start(), api.guest()
    cup.invite(substitute, replaces=cup.players[0].id)
    cup.organiser.delete(f"{cup.path}/players/{cup.players[2].id}")
    cup.invite(removed := cup.players.pop())
    assert [each.get(cup.path)["you"] for each in (substitute, removed)] == ["invited"] * 2
    cup.play_round()
    assert [each.get(cup.path)["you"] for each in (substitute, removed)] == ["left"] * 2
    assert substitute.all("/tournaments") == []


@pytest.mark.parametrize("how", ["removed", "resigned"])
def test_an_offer_lapses_as_soon_as_the_place_is_out_of_a_knockout(api, how):
    cup, substitute = Cup(api, 8, format="knockout").start(), api.guest()
    former = cup.seated(game := cup.games()[0])[0]
    cup.invite(substitute, replaces=former.id)
    if how == "removed":
        cup.organiser.delete(f"{cup.path}/players/{former.id}")
    else:
        former.do(game, "resign")
    assert substitute.get(cup.path)["you"] == "left"
