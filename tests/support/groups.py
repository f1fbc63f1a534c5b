"""A group for tests, and games that are won without being played through."""

from tests.support.api import seat, started
from tests.support.service import place, tokens

LAST_STEP = "home home home C5"


class Club:
    """`members` is a list of callers, or a number of people. The first makes the group."""

    def __init__(self, api, members=1, name="Sunday table", **fields):
        self.admin, *others = api.people(members) if type(members) is int else members
        made = self.admin.post("/groups", {"name": name, **fields})
        self.id, self.code, self.members = made["id"], made["invite_code"], [self.admin]
        self.path = f"/groups/{self.id}"
        for each in others:
            self.join(each)

    def join(self, player, refused=None):
        player.post(f"{self.path}/join", {"invite_code": self.code}, refused)
        if not refused and player not in self.members:
            self.members.append(player)
        return player

    def leave(self, player, refused=None):
        found = player.post(f"{self.path}/leave", None, refused)
        if not refused:
            self.members.remove(player)
        return found

    def remove(self, player):
        self.admin.delete(f"{self.path}/members/{player.username}")
        self.members.remove(player)

    def promote(self, player, role="admin", refused=None):
        return self.admin.patch(f"{self.path}/members/{player.username}", {"role": role}, refused)

    def get(self, viewer=None):
        return (viewer or self.admin).get(self.path)

    def roles(self, viewer=None):
        found = (viewer or self.admin).all(f"{self.path}/members")
        return {each["player"]["id"]: each["role"] for each in found}

    def say(self, player, text=None, refused=None, **body):
        return player.post(f"{self.path}/messages", {"text": text, **body}, refused)

    def talk(self, viewer):
        return [each["text"] for each in viewer.all(f"{self.path}/messages")]

    def standings(self, viewer=None, **query):
        return (viewer or self.admin).all(f"{self.path}/standings", **query)

    def points(self, viewer=None, **query):
        """By player, of those who have played."""
        rows = self.standings(viewer, **query)
        return {row["player"]["id"]: row["points"] for row in rows if row["games"]}

    def lobby(self, host, *others, **terms):
        return host.create(*others, group_id=self.id, **terms)

    def game(self, host, *others, **terms):
        return started(host, *others, group_id=self.id, **terms)

    def play(self, *players, **terms):
        """A game in which they finish in this order."""
        return finish(self.game(*players, **terms), *players)

    def tournament(self, refused=None, **terms):
        return self.admin.post(
            "/tournaments", {"name": "Cup", "group_id": self.id, **terms}, refused
        )


def finish(game, *players):
    """They come home in this order, and the last need not. The first must be a Caller."""
    colors = [seat(game, each)["color"] for each in players]
    *done, last = colors[:-1]
    board = {each["color"]: "" for each in game["seats"]}
    board |= dict.fromkeys(done, "home home home home") | {last: LAST_STEP}
    place(game, tokens=tokens(**board), finished=done, turn=last, dice=[1])
    return players[0].game(game)
