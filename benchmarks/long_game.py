"""The cost of a move after a thousand others against one at the start, here and at the peer.

    python -m benchmarks.long_game

Early and late moves are made in turn, one at a time. Our players roll for themselves, so that a
request is one action wherever in the game it comes; only their moves are timed.
"""

import argparse
from statistics import median

import aiohttp
import uvloop

from benchmarks.players import Party
from benchmarks.race import Peer, Race
from benchmarks.stage import machine, service
from tests.support.processes import Postgres

LATE, EARLY = 1000, 50  # Posted actions.


def prolong(moves):
    return max(moves, key=lambda move: (len(move["captures"]), move["to"].startswith("T")))


class Ludo:
    """A party that counts the requests of its present game."""

    def __init__(self, party):
        self.party, self.posted = party, 0

    async def move(self, after=0, before=None):
        """Times a move that comes within these bounds of its game."""
        while True:
            game = self.party.game
            if not game or game["status"] != "active" or self.posted == before:
                await self.party.new_game()
                self.posted = 0
            counts = self.party.game["legal_moves"] and self.posted >= after
            seconds = await self.party.act(prolong)
            self.posted += 1
            if counts:
                return seconds


async def ours(server, samples):
    young, old = [Ludo(await Party(server, 4, "off").sign_up()) for _ in range(2)]
    return [(await young.move(before=EARLY), await old.move(after=LATE)) for _ in range(samples)]


async def theirs(peer, samples):
    async def stored(race):
        """It answers before it stores, so a move's storing shows in the wait for the next."""
        await race.act()
        seconds = await race.act()
        while peer.committed() != young.state["_stateID"] + old.state["_stateID"]:
            pass
        return seconds

    async with aiohttp.ClientSession() as http:
        old = await Race().start(http, peer, 2 * LATE)
        for _ in range(LATE):
            await old.act()
        young = await Race().start(http, peer, 2 * LATE)
        return [(await stored(young), await stored(old)) for _ in range(samples)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--samples", type=int, default=300)
    samples = parser.parse_args().samples
    with Postgres(durable=True) as postgres:
        print(machine(postgres))
        with service(postgres.new_database()) as server, Peer(postgres.new_database()) as peer:
            results = {
                "ludo": uvloop.run(ours(server, samples)),
                "boardgame.io": uvloop.run(theirs(peer, EARLY // 2)),
            }
    print(f"{'median ms':14}   early    late   ratio")
    for name, pairs in results.items():
        early, late = (1000 * median(each) for each in zip(*pairs, strict=True))
        print(f"{name:14}{early:8.1f}{late:8.1f}{late / early:8.2f}")


if __name__ == "__main__":
    main()
