"""Players for the benchmarks. They share the cores with the service, so their HTTP is bare."""

import asyncio
import random
import re
import time
import zlib

import orjson

LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)


class Line:
    """One kept-alive connection to the service."""

    def __init__(self, server, address="127.0.0.1"):
        self.port, self.address, self.writer = server.port, address, None

    async def ask(self, token, method, path, body=None, headers=""):
        if self.writer is None:
            self.reader, self.writer = await asyncio.open_connection(
                "127.0.0.1", self.port, local_addr=(self.address, 0)
            )
        content = body if isinstance(body, bytes) else b"" if body is None else orjson.dumps(body)
        head = (
            f"{method} /api/v1{path} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            f"Authorization: Bearer {token}\r\n{headers}"
            f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n"
        )
        self.writer.write(head.encode() + content)

    async def content(self, *expected):
        """`expected` are the starts of the statuses that will do."""
        head = await self.reader.readuntil(b"\r\n\r\n")
        length = LENGTH.search(head)
        content = await self.reader.readexactly(int(length[1])) if length else b""
        if not head[9:].startswith(expected or b"2"):
            raise RuntimeError(f"The service answered: {head[:12].decode()} {content.decode()}")
        return content

    async def answer(self):
        return orjson.loads(await self.content() or b"null")

    async def call(self, token, method, path, body=None):
        await self.ask(token, method, path, body)
        return await self.answer()

    def close(self):
        if self.writer:
            self.writer.close()
            self.writer = None


class Follower(Line):
    """A compressed stream, on a connection of its own. `next` gives each event's id and data."""

    async def open(self, token, path):
        await self.ask(token, "GET", path, headers="Accept-Encoding: gzip\r\n")
        await self.content()
        self.unpacker, self.text, self.bytes_read = zlib.decompressobj(wbits=31), b"", 0
        return self

    async def next(self):
        while b"\n\n" not in self.text:
            size = await self.reader.readuntil(b"\r\n")
            chunk = await self.reader.readexactly(int(size, 16) + 2)
            self.bytes_read += len(size) + len(chunk)
            self.text += self.unpacker.decompress(chunk[:-2])
        event, _, self.text = self.text.partition(b"\n\n")
        *_, id, data = event.split(b"\n")
        return id.removeprefix(b"id: ").decode(), orjson.loads(data.removeprefix(b"data: "))


class Party:
    """Guests who play one game after another, on one connection."""

    def __init__(self, server, players=2, autoplay="forced"):
        self.line, self.autoplay, self.game = Line(server), autoplay, None
        self.colors = ["red", "yellow", "green", "blue"][:players]
        self.tokens = {}

    async def sign_up(self):
        for color in self.colors:
            token = self.tokens[color] = (await self.line.call("", "POST", "/guests"))["token"]
            await self.line.call(token, "PATCH", "/me", {"autoplay": self.autoplay})
        return self

    async def new_game(self):
        host, *others = self.colors
        seats = [{"kind": "me", "color": host}, *({"kind": "open", "color": c} for c in others)]
        game = await self.line.call(self.tokens[host], "POST", "/games", {"seats": seats})
        path, code = f"/games/{game['id']}/join", game["invite_code"]
        for color in others:
            wish = {"invite_code": code, "color": color}
            self.game = await self.line.call(self.tokens[color], "POST", path, wish)

    async def act(self, choose=random.choice):
        """Posts the move or roll that is due, in a new game if need be. Returns its seconds."""
        while not self.game or self.game["status"] != "active":
            await self.new_game()
        game = self.game
        route, body = "rolls", {"version": game["version"]}
        if game["legal_moves"]:
            route, body["move"] = "moves", choose(game["legal_moves"])["move"]
        token, self.sent_at = self.tokens[game["waiting_for"]["color"]], time.perf_counter()
        played = await self.line.call(token, "POST", f"/games/{game['id']}/{route}", body)
        self.game = played["game"]
        return time.perf_counter() - self.sent_at

    def close(self):
        self.line.close()


class FollowingParty(Party):
    """Each player follows the game on a stream, and moves once that has shown it their turn."""

    def __init__(self, server, players=2):
        super().__init__(server, players)
        self.server, self.followers = server, []

    async def new_game(self):
        for follower in self.followers:
            follower.close()
        await super().new_game()
        path = f"/games/{self.game['id']}/stream"
        self.followers = [await Follower(self.server).open(t, path) for t in self.tokens.values()]
        await self._hear()

    async def _hear(self):
        for follower in self.followers:
            while (await follower.next())[1]["game"]["revision"] < self.game["revision"]:
                pass

    async def act(self):
        await super().act()
        await self._hear()
        return time.perf_counter() - self.sent_at

    def close(self):
        for line in self.line, *self.followers:
            line.close()


class NotifiedParty(Party):
    """Each player has a webhook, and moves once it has been told of their turn."""

    def __init__(self, server, receiver):
        super().__init__(server)
        self.receiver = receiver

    async def sign_up(self):
        await super().sign_up()
        for token in self.tokens.values():
            await self.receiver.register(self.line, token)
        return self

    async def new_game(self):
        await super().new_game()
        await self.receiver.turn(self.game)

    async def act(self):
        await super().act()
        if self.game["status"] == "active":
            await self.receiver.turn(self.game)
        return time.perf_counter() - self.sent_at
