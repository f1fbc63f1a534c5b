"""A player's stats, worked out from whole games' records by the engine alone."""

from ludo.engine import Position, Rules, partner

NO_GAMES = {"games": 0, "wins": 0, "places": [0] * 4, "captures": 0, "captured": 0}


def own_seat(game, player):
    return next((s for s in game["seats"] if s["player"].get("id") == player.id), None)


def place(seat):
    left = seat["state"] in ("resigned", "forfeited")
    return 2 if left and seat["rank"] == 1 else seat["rank"]


def recount(player, opponent=None):
    """What `GET /me/stats` should answer."""
    total = NO_GAMES | {"places": [0] * 4, "faces": [0] * 6}
    total |= {"ahead": 0, "behind": 0} if opponent else {}
    for game in player.all("/games", status="finished"):
        own, other = own_seat(game, player), opponent and own_seat(game, opponent)
        if not own or (opponent and not other):
            continue
        total["games"] += 1
        total["wins"] += place(own) == 1
        total["places"][place(own) - 1] += 1
        if other and not (game["rules"]["teams"] and partner(own["color"]) == other["color"]):
            total["ahead"] += place(own) < place(other)
            total["behind"] += place(own) > place(other)
        replay(game, player.get(f"/games/{game['id']}/record"), own["color"], total)
    return total


def replay(game, record, color, total):
    colors = [seat["color"] for seat in game["seats"]]
    position = Position.start(Rules.from_dict(game["rules"]), colors, record["first"])
    for action in record["actions"]:
        mine = position.mover == color
        if "roll" in action:
            for die in action["roll"]:
                total["faces"][die - 1] += mine
            position = position.roll(action["roll"])
        elif "move" in action:
            [move] = [each for each in position.legal_moves() if each.name == action["move"]]
            total["captures"] += mine * len(move.captures)
            total["captured"] += sum(owner == color for owner, _ in move.captures)
            position = position.play(move)
        else:
            position = position.leave(action["leave"])
