"""A tournament for tests, whose games are decided by resigning."""

from tests.support.service import work


class Cup:
    """`players` is a list of callers, or a number of guests. They join at once."""

    def __init__(self, api, players=0, organiser=None, **terms):
        self.organiser = organiser or api.guest()
        made = self.organiser.post("/tournaments", {"name": "Cup", **terms})
        self.id, self.code, self.players = made["id"], made["invite_code"], []
        self.path = f"/tournaments/{self.id}"
        for player in [api.guest() for _ in range(players)] if type(players) is int else players:
            self.join(player)

    def join(self, player, refused=None):
        found = player.post(f"{self.path}/join", {"invite_code": self.code}, refused)
        if not refused and player not in self.players:
            self.players.append(player)
        return found

    def invite(self, player, refused=None, **body):
        return self.organiser.put(f"{self.path}/players/{player.username}", body, refused)

    def start(self):
        self.organiser.post(f"{self.path}/start")
        return self

    def get(self):
        return self.organiser.get(self.path)

    def games(self, **query):
        return self.organiser.all(f"{self.path}/games", **query)

    def tables(self, **query):
        return self.organiser.all(f"{self.path}/tables", **query)

    def standings(self):
        return self.organiser.all(f"{self.path}/standings")

    def row(self, player):
        return next(row for row in self.standings() if row["player"]["id"] == player.id)

    def seated(self, game):
        """Its players, in the order in which they joined."""
        ids = {seat["player"]["id"] for seat in game["seats"]}
        return [player for player in self.players if player.id in ids]

    def play_round(self, then=work):
        """At each table, whoever joined first wins."""
        for game in self.games(round=self.get()["round"]):
            for loser in reversed(self.seated(game)[1:]) if game["status"] == "active" else ():
                loser.do(game, "resign")
        then()
        return self

    def play_to_the_end(self):
        for _ in range(self.get()["rounds"]):
            self.play_round()
        assert self.get()["status"] == "finished"
        return self
