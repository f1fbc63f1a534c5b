"""What holds in every game, tried on seeded games under random sets of options."""

import copy
import json
import pickle
from collections import Counter
from functools import cache

import pytest

from ludo.engine import COLORS, Position, Rules, step
from tests.engine import tables
from tests.engine.tables import turned

random_game = cache(tables.random_game)
SEEDS = range(48)
each_game = pytest.mark.parametrize("seed", SEEDS)


def test_the_games_cover_every_option_and_every_event():
    games = [random_game(seed) for seed in SEEDS]
    for name, values in tables.OPTIONS.items():
        assert {getattr(game[0][0].rules, name) for game in games} == set(values)
    seen = {(e["type"], e.get("reason")) for game in games for *_, events in game for e in events}
    assert seen == {
        *((kind, None) for kind in ("rolled", "moved", "turn_undone", "finished", "left")),
        *((kind, None) for kind in ("turn_passed", "game_over")),
        *(("roll_earned", reason) for reason in ("six", "capture", "home")),
        *(("dice_lost", reason) for reason in ("no_legal_move", "finished")),
        *(("roll_burned", reason) for reason in ("reroll", "end_turn", "undo_turn")),
    }


@each_game
def test_tokens_are_conserved_and_every_live_position_can_advance(seed):
    game = random_game(seed)
    players = Counter(list(game[0][0].tokens))
    for _, _, position, _ in game:
        assert Counter([*position.tokens, *position.left]) == players
        assert all(len(places) == 4 for places in position.tokens.values())
        assert bool(position.dice) == bool(position.legal_moves())
        assert position.over or position.mover not in position.finished + position.left


@each_game
def test_a_game_ends_with_everyone_ranked(seed):
    game = random_game(seed)
    ranks = game[-1][2].ranks()
    assert set(ranks) == set(game[0][0].tokens)
    assert min(ranks.values()) == 1
    assert all(before.ranks() is None for before, *_ in game)


@each_game
def test_a_position_survives_json(seed):
    for _, _, position, _ in random_game(seed):
        rules, data = json.loads(json.dumps([position.rules.to_dict(), position.to_dict()]))
        again = Position.from_dict(Rules.from_dict(rules), data)
        assert again == position
        assert hash(again) == hash(position)
        assert again.legal_moves() == position.legal_moves()


def test_a_position_survives_pickling_and_copying():
    for before, action, after, _ in random_game(0)[:100]:
        assert step(pickle.loads(pickle.dumps(before)), action)[0] == after
        assert copy.deepcopy(before) == before


@pytest.mark.parametrize("seed", SEEDS[::2])
def test_turning_the_board_by_one_colour_changes_nothing(seed):
    game = random_game(seed)
    start = game[0][0]
    position = Position.from_dict(start.rules, turned(start.to_dict()))
    for _, action, after, events in game:
        position, told = step(position, turned(action))
        assert position.to_dict() == turned(after.to_dict())
        assert told == turned(events)
        assert list(map(str, position.legal_moves())) == turned(list(map(str, after.legal_moves())))


def reduce(data, events, undoes):
    """What a client does: follow the events, knowing no rule of moving."""
    for event in events:
        color = event["color"]
        match event["type"]:
            case "rolled":
                sixes = data["sixes"] + 1 if set(event["dice"]) == {6} else 0
                data.update(dice=list(event["dice"]), sixes=sixes, extra_roll=False)
                if sixes < 2:
                    kept = {name: copy.deepcopy(data[name]) for name in ("tokens", "has_captured")}
                    data["undo"] = kept if sixes and undoes else None
            case "moved":
                data["dice"].remove(event["die"])
                for token in event["tokens"]:
                    assert data["tokens"][color][token] == event["from"]
                    data["tokens"][color][token] = event["to"]
                for victim in event["captures"]:
                    assert data["tokens"][victim["color"]][victim["token"]] == event["path"][-1]
                    data["tokens"][victim["color"]][victim["token"]] = "yard"
                    data["has_captured"] = sorted({*data["has_captured"], color}, key=COLORS.index)
            case "roll_earned":
                assert not data["extra_roll"]
                data["extra_roll"] = True
            case "dice_lost":
                assert data["dice"] == event["dice"]
                data["dice"] = []
            case "roll_burned":
                data.update(dice=[], sixes=0, undo=None)
            case "turn_undone":
                data["has_captured"] = event["has_captured"]
                for token in event["restored"]:
                    assert data["tokens"][token["color"]][token["token"]] == token["from"]
                    data["tokens"][token["color"]][token["token"]] = token["to"]
            case "finished":
                data["finished"].append(color)
                for token in event.get("gathered", ()):
                    assert data["tokens"][color][token] != "home"
                    data["tokens"][color][token] = "home"
            case "left":
                data["left"].append(color)
                for board in filter(None, (data, data["undo"])):
                    del board["tokens"][color]
                    board["has_captured"] = [c for c in board["has_captured"] if c != color]
            case "turn_passed" | "game_over":
                data.update(turn=color, dice=[], sixes=0, extra_roll=False, undo=None)
    # With the dice spent, the roll that was owed is simply the roll that is due.
    data["extra_roll"] &= bool(data["dice"])
    return data


@each_game
def test_a_position_plus_its_events_gives_the_next_position(seed):
    for before, _, after, events in random_game(seed):
        undoes = before.rules.three_sixes == "undo_turn"
        assert reduce(before.to_dict(), json.loads(json.dumps(events)), undoes) == after.to_dict()
