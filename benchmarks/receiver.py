"""A webhook receiver for the benchmarks, which keeps its connections as real servers do."""

import asyncio
import time
from collections import defaultdict
from contextlib import suppress

import orjson

from benchmarks.players import LENGTH


class Receiver:
    """`calls` has the time at which each came. With `plays`, it answers a turn with a move."""

    def __init__(self, seconds_to_answer=0, plays=False, keep_alive=True):
        self.seconds, self.plays, self.keep_alive = seconds_to_answer, plays, keep_alive
        self.calls = asyncio.Queue()

    async def start(self):
        self.server = await asyncio.start_server(self._serve, "127.0.0.1", 0, backlog=1024)
        self.url = f"http://127.0.0.1:{self.server.sockets[0].getsockname()[1]}/"
        return self

    async def register(self, line, token, path=""):
        channel = {"kind": "webhook", "url": self.url + path, "types": ["turn"]}
        await line.call(token, "POST", "/me/channels", channel)

    async def _serve(self, reader, writer):
        with suppress(asyncio.IncompleteReadError, OSError, asyncio.CancelledError):
            await self._answer(reader, writer)
            while self.keep_alive:
                await self._answer(reader, writer)
        writer.close()

    def _note(self, call):
        self.calls.put_nowait(time.perf_counter())

    async def _answer(self, reader, writer):
        head = await reader.readuntil(b"\r\n\r\n")
        call = await reader.readexactly(int(LENGTH.search(head)[1]))
        self._note(call)
        await asyncio.sleep(self.seconds)
        body = b""
        if self.plays:
            move = orjson.loads(call)["data"]["game"]["legal_moves"][0]["move"]
            body = orjson.dumps({"move": move})
        closing = b"" if self.keep_alive else b"Connection: close\r\n"
        writer.write(
            b"HTTP/1.1 200 OK\r\n%sContent-Length: %d\r\n\r\n%s" % (closing, len(body), body)
        )


class TurnReceiver(Receiver):
    """Lets a player wait for the notice of a game's turn."""

    def __init__(self):
        super().__init__()
        self.turns = defaultdict(asyncio.Event)

    def _note(self, call):
        game = orjson.loads(call)["data"]["game"]
        self.turns[game["id"], game["version"]].set()

    async def turn(self, game):
        await asyncio.wait_for(self.turns[game["id"], game["version"]].wait(), 60)
        del self.turns[game["id"], game["version"]]
