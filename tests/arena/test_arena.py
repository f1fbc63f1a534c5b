import json
import sys
from collections import Counter

import pytest

from ludo.arena import main
from ludo.arena.match import Match, seating
from ludo.arena.report import interval
from ludo.engine import PRESETS
from ludo.records import command as verify

BOTS = """
import os, random
print("loading")
def chatty(position):
    print("thinking")
    return str(random.choice(position.legal_moves()))
def cheat(position):
    return "home:6"
def silent(position):
    pass
def broken(position):
    return 1 / 0
def deadly(position):
    os._exit(1)
"""


@pytest.fixture
def arena(capsys, tmp_path, monkeypatch):
    (tmp_path / "arena_bots.py").write_text(BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])
    monkeypatch.setattr("ludo.parallel.cores", lambda: 2)

    def run(line):
        try:
            code = main(["--jobs", "1", "--seed", "1", *line.split()])
        except SystemExit as stop:
            code = stop.code
        return code, *capsys.readouterr()

    yield run
    sys.modules.pop("arena_bots", None)


def outcome(answer):
    code, out, _ = answer
    assert code == 0
    return [row | {"ms_per_choice": None} for row in json.loads(out)["players"]]


def test_the_table_names_the_rules_and_each_different_player(arena):
    code, out, _ = arena("Medium easy --preset casual easy --rule play_on=false --games 30")
    title, _, header, medium, easy = out.splitlines()
    assert (code, title) == (0, "casual, play_on=false, 30 games, seed 1")
    assert "95% interval" in header
    assert medium.split()[:2] == ["medium", "1"]
    assert easy.split()[:2] == ["easy", "2"]
    assert int(medium.split()[2]) + int(easy.split()[2]) == 30


def test_a_seed_repeats_a_match_on_any_number_of_cores_even_with_a_chatty_random_bot(arena):
    line = "arena_bots:chatty easy medium --games 12 --json"
    alone = outcome(arena(line))
    assert outcome(arena(f"{line} --jobs 2")) == alone
    assert outcome(arena(f"{line} --seed 2")) != alone


@pytest.mark.parametrize("preset", ["quick", "loudoo", "partners"])
def test_the_records_are_of_the_same_games_and_verify(arena, tmp_path, preset):
    line = f"arena_bots:chatty easy --preset {preset} --games 3 --json"
    rows = outcome(arena(f"{line} --records games.ndjson"))
    assert rows == outcome(arena(line))
    assert verify.main(["games.ndjson"]) == 0
    records = [json.loads(each) for each in (tmp_path / "games.ndjson").read_text().splitlines()]
    winners = [
        name
        for record in records
        for name in {
            seat["player"]["username"]
            for seat in record["seats"]
            if record["ranks"][seat["color"]] == 1
        }
    ]
    assert Counter(winners) == Counter({row["player"]: row["wins"] for row in rows})


def test_two_players_make_two_teams_and_a_team_wins_once(arena):
    rows = outcome(arena("hard easy --preset partners --games 4 --json"))
    assert [(row["seats"], row["par"]) for row in rows] == [(2, 0.5), (2, 0.5)]
    assert sum(row["wins"] for row in rows) == 4


def test_everyone_gets_every_seat_and_every_neighbour():
    match = Match(PRESETS["standard"], tuple("abcd"), 24, 1)
    assert len({seating(match, number) for number in range(24)}) == 24
    assert Counter(seating(match, number)[0] for number in range(8)) == Counter("aabbccdd")


def test_partners_stay_together():
    match = Match(PRESETS["partners"], tuple("abcd"), 8, 1)
    tables = {seating(match, number) for number in range(8)}
    assert len(tables) == 8
    assert all(set(table[::2]) in ({"a", "c"}, {"b", "d"}) for table in tables)


def test_intervals_are_wilsons():
    assert interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("easy", "two to four players, not 1"),
        ("easy easy easy easy easy", "two to four players, not 5"),
        ("easy easy easy --preset partners", "two or four players"),
        ("easy expert", "not a level"),
        ("easy nowhere:choose", "no module nowhere"),
        ("easy easy --preset chess", "preset must be one of"),
        ("easy easy --rule play_on", "must look like"),
        ("easy easy --rule playon=false", "not a field"),
        ("easy easy --rule dice=3", "dice must be one of"),
        ("easy easy --games 0", "from 1 to"),
        ("easy easy --records no/folder.ndjson", "Cannot write the records to no/folder.ndjson"),
    ],
)
def test_a_bad_command_says_what_is_wrong(arena, line, why):
    code, out, err = arena(line)
    assert (code, out) == (2, "")
    assert why in err


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("arena_bots:cheat", ["gave no legal move", "The legal moves: ", '"tokens"']),
        ("arena_bots:silent", ["null is not a move's name"]),
        ("arena_bots:broken --jobs 2", ["ZeroDivisionError", "arena_bots.py", "--seed 1"]),
        ("arena_bots:deadly --jobs 2", ["worker process died"]),
    ],
)
def test_a_failing_bot_stops_the_match_and_its_author_learns_why(arena, line, words):
    code, out, err = arena(f"easy {line} --games 4")
    assert (code, out) == (1, "")
    assert all(word in err for word in words)
