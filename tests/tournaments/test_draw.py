from collections import Counter
from itertools import combinations
from math import comb

import pytest

from ludo.engine import partner
from tournaments import draw
from tournaments.colors import PALETTES


def league(players, size, rounds, apart=()):
    return draw.league(list(range(players)), size, range(rounds), draw.History(), apart)


def meetings(plan):
    tables = (seats for tables in plan for seats in tables)
    return Counter(pair for seats in tables for pair in combinations(sorted(seats), 2))


@pytest.mark.parametrize(
    ("players", "size", "rounds"), [(16, 4, 5), (9, 3, 4), (2, 2, 1), (7, 2, 7), (16, 2, 15)]
)
def test_everyone_meets_everyone_exactly_once(players, size, rounds):
    met = meetings(league(players, size, rounds))
    assert (len(met), set(met.values())) == (comb(players, 2), {1})


@pytest.mark.parametrize(
    ("players", "size", "rounds"), [(13, 4, 4), (12, 3, 4), (20, 4, 5), (28, 4, 7), (1024, 4, 5)]
)
def test_nobody_meets_twice(players, size, rounds):
    assert set(meetings(league(players, size, rounds)).values()) == {1}


@pytest.mark.parametrize(
    ("players", "size", "rounds"),
    [(16, 4, 5), (13, 4, 4), (24, 4, 5), (15, 3, 7), (9, 3, 3), (16, 2, 4), (7, 2, 6)],
)
def test_nobody_has_a_colour_twice_more_than_another(players, size, rounds):
    plan = league(players, size, rounds)
    had = Counter(seat for tables in plan for seats in tables for seat in seats.items())
    for player in range(players):
        counts = [had[player, color] for color in PALETTES[size]]
        assert max(counts) - min(counts) <= 1


@pytest.mark.parametrize("size", [2, 3, 4])
def test_any_number_is_seated_once_at_smaller_tables_before_anyone_sits_out(size, monkeypatch):
    monkeypatch.setattr(draw, "SWAPS", 50)
    for count in [*range(2, 40), 1021, 1024]:
        players = list(range(count))
        knockout = [draw.first_knockout_round(players, size, ())] * (size > 2)
        for tables in (*league(count, size, 2), *knockout):
            sizes = sorted(map(len, tables))
            assert sorted(player for seats in tables for player in seats) == players
            assert sizes.count(1) == (size == 2 and count % 2)
            assert (len(sizes), sizes[-1] - sizes[0] <= 1) == (-(-count // size), True)
            for colors in (list(seats.values()) for seats in tables if len(seats) > 1):
                assert len(set(colors) & set(PALETTES[size])) == len(colors)
                assert len(colors) > 2 or colors[0] == partner(colors[1])


def test_nobody_has_a_second_bye_before_all_have_had_one_even_if_the_players_change():
    history, byes = draw.History(), []
    for played, players in enumerate([range(7)] * 3 + [range(2, 7)] * 3):
        (tables,) = draw.league(list(players), 2, range(played, played + 1), history, ())
        byes += [player for seats in tables if len(seats) == 1 for player in seats]
    assert len(set(byes)) == 6


@pytest.mark.parametrize("size", [2, 3, 4])
def test_a_knockout_has_its_byes_in_the_first_round_and_keeps_to_its_bracket(size):
    for count in [*range(2, 70), 513, 1024]:
        tables, rounds = draw.first_knockout_round(list(range(count)), size, ()), 1
        assert sorted(player for seats in tables for player in seats) == list(range(count))
        while len(tables) > 1:
            winners, feeds = [max(seats) for seats in tables], draw.next_tables(len(tables), size)
            tables, rounds = draw.next_knockout_round(winners, size, draw.History()), rounds + 1
            assert all(won in tables[to - 1] for won, to in zip(winners, feeds, strict=True))
            assert all(2 <= len(seats) <= size for seats in tables)
        assert rounds == draw.knockout_rounds(count, size)


def test_a_table_from_which_nobody_goes_on_moves_nobody_else():
    tables = draw.next_knockout_round([None, None, 2, None, 4, 5, 6, 7], 2, draw.History())
    assert list(map(sorted, tables)) == [[], [2], [4, 5], [6, 7]]


@pytest.mark.parametrize("size", [3, 4])
@pytest.mark.parametrize("first", range(5))
def test_in_a_league_of_six_over_three_rounds_no_pair_meets_every_time(size, first):
    players = list(range(first, first + 6))
    assert max(meetings(draw.league(players, size, range(3), draw.History(), ())).values()) == 2


def test_players_are_kept_apart_where_that_is_possible():
    one_owner = {frozenset(pair) for pair in combinations(range(4), 2)}
    cup = [draw.first_knockout_round(list(range(16)), 4, one_owner)]
    for plan in league(16, 4, 5, one_owner), cup:
        assert not one_owner & set(map(frozenset, meetings(plan)))
    assert len(one_owner & set(map(frozenset, meetings(league(8, 4, 1, one_owner))))) == 2
    (game,) = [t for t in draw.first_knockout_round(list(range(5)), 2, one_owner) if len(t) > 1]
    assert 4 in game
