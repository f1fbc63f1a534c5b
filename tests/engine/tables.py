"""Placed boards and random games, for the tests of the engine and of the bots."""

from random import Random

from ludo.engine import COLORS, InvalidRules, Position, Rules, step
from ludo.engine.rules import describe

OPTIONS = {
    option["name"]: [value["value"] for value in option["values"]]
    for option in describe()["options"]
}


def placed(rules="standard", dice=(), **fields):
    """Red to play, as in `placed("casual", [4], red="T1 T9", blue="T5")`; the rest in the yard."""
    rules = Rules.from_dict({"preset": rules} if isinstance(rules, str) else rules)
    tokens = {
        color: [*fields.pop(color, "").split(), *["yard"] * 4][:4]
        for color in COLORS
        if color in fields or rules.teams
    }
    return Position.from_dict(rules, {"tokens": tokens, "turn": "red", "dice": list(dice)} | fields)


def random_rules(rng):
    while True:
        try:
            return Rules.from_dict({name: rng.choice(values) for name, values in OPTIONS.items()})
        except InvalidRules:
            continue


def random_action(position, rng, leaving=0.002):
    if not position.rules.teams and rng.random() < leaving:
        return {"leave": rng.choice([c for c in position.tokens if c not in position.finished])}
    if moves := position.legal_moves():
        return {"move": str(rng.choice(moves))}
    # Extra sixes bring out crowded boards and runs of three.
    if rng.random() < 0.15:
        return {"roll": [6] * position.rules.dice}
    return {"roll": [rng.randint(1, 6) for _ in range(position.rules.dice)]}


def random_game(seed):
    """Each step of a game under random rules, as (before, action, after, events)."""
    rng = Random(seed)
    rules = random_rules(rng)
    position = Position.start(rules, rng.sample(COLORS, 4 if rules.teams else rng.randint(2, 4)))
    steps = []
    while not position.over:
        assert len(steps) < 50_000, f"The game does not end: {position}"
        action = random_action(position, rng)
        after, events = step(position, action)
        steps.append((position, action, after, events))
        position = after
    return steps


def turned(value):
    """The same thing, one seat further round the board."""
    if isinstance(value, dict):
        result = {turned(key): turned(item) for key, item in value.items()}
        if "has_captured" in result:
            result["has_captured"].sort(key=COLORS.index)
        return result
    if isinstance(value, list):
        items = [turned(item) for item in value]
        tokens = items and isinstance(items[0], dict) and "token" in items[0]
        return sorted(items, key=lambda item: COLORS.index(item["color"])) if tokens else items
    if value in COLORS:
        return COLORS[(COLORS.index(value) + 1) % 4]
    if isinstance(value, str) and value.startswith("T"):
        square, colon, rest = value[1:].partition(":")
        return f"T{(int(square) + 13) % 52}{colon}{rest}"
    return value
