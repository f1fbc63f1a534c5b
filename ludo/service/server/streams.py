"""Streams of server-sent events that hold no thread.

A view calls `follow`, and answers with what the database has for its follower. The ASGI handler
keeps the connection, and writes on from the news of each wake-up. It runs the view again only when
the news does not follow on from what was sent, or there is none.
"""

import asyncio
import zlib
from collections import defaultdict
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from contextlib import suppress
from typing import Any, TypeVar, cast

from django.middleware.gzip import re_accepts_gzip
from rest_framework.request import Request

from ludo.service.api import limits
from ludo.service.api.event_streams import Follower
from ludo.service.api.problems import Problem
from ludo.service.server.thread_pool import AsgiMessage, Send, ViewResponse
from ludo.service.server.wake_ups import Waiter, waiters

F = TypeVar("F", bound=Follower)
ValidTokens = Callable[[Collection[Any]], Collection[Any]]  # Those of these ids that still work.

KEEP_ALIVE_SECONDS = 25  # Less than most proxies allow a silent connection.
KEEP_ALIVE = b":\n"  # A comment. Some clients would take a blank line after it for an event.
MOST_NEWS = 32  # A reader who is further behind catches up from the database.
RETRY_SECONDS = 1


class Stream(Waiter):
    follower: Follower
    token_id: object = None

    def __init__(self) -> None:
        super().__init__()
        self._news: list[Any] = []
        self.stale = False  # The view must be run.

    def wake(self, news: Any = None) -> None:
        if news is None or len(self._news) >= MOST_NEWS:
            self.stale = True
        else:
            self._news.append(news)
        self.woken.set()

    def before_view(self) -> None:
        super().before_view()
        self._news, self.stale = [], False

    def events_from_news(self) -> bytes:
        heard, self._news, events = self._news, [], b""
        for news in heard:
            if self.stale or (found := self.follower.hear(news)) is None:
                self.stale = True
                break
            events += found
        return events


def is_stream(scope: Mapping[str, Any]) -> bool:
    return bool(scope["method"] == "GET" and scope["path"].removesuffix("/").endswith("/stream"))


def follow(request: Request, topic: object, new: Callable[[], F]) -> F:
    """The same follower at each run of the view. Call before reading, so that nothing is missed."""
    stream = request.META.get("asgi.scope", {}).get("waiter")
    if not isinstance(stream, Stream):
        return new()
    if not stream.topics:
        stream.follower = new()
        if request.user and request.auth:
            stream.token_id = cast(Any, request.auth).pk
            waiters.enter(stream, [topic, stream.token_id], request.user.pk)
        else:
            waiters.enter(stream, [topic], limits.address(request))
    return cast(F, stream.follower)


class Writer:
    """One answer's body. It is compressed as a whole, so a game costs only what has changed."""

    def __init__(self, scope: AsgiMessage, send: Send) -> None:
        self._send, self._packer = send, None
        accepted = b",".join(v for name, v in scope["headers"] if name == b"accept-encoding")
        if re_accepts_gzip.search(accepted.decode("latin-1")):
            # An 8 KiB window reaches back to the game before, in a sixth of the usual memory.
            self._packer = zlib.compressobj(wbits=16 + 13, memLevel=3)

    async def start(self, answer: ViewResponse) -> None:
        headers = [each for each in answer.headers if each[0] != b"content-length"]
        headers += [(b"content-encoding", b"gzip")] if self._packer else []
        await self._send({"type": "http.response.start", "status": 200, "headers": headers})
        await self.write(answer.take() or KEEP_ALIVE)

    async def write(self, body: bytes, more: bool = True) -> None:
        if self._packer:
            mode = zlib.Z_SYNC_FLUSH if more else zlib.Z_FINISH
            body = self._packer.compress(body) + self._packer.flush(mode)
        await self._send({"type": "http.response.body", "body": body, "more_body": more})


def _next_keep_alive(loop: asyncio.AbstractEventLoop) -> float:
    """Rounded, so that a process with thousands of streams wakes for several of them at a time."""
    return (loop.time() + KEEP_ALIVE_SECONDS) // 0.1 * 0.1


async def write_on(
    stream: Stream,
    writer: Writer,
    run_view: Callable[[], Awaitable[ViewResponse | None]],
    gone: "asyncio.Future[Any]",
) -> None:
    """Until the client goes, the view refuses it, or the process stops."""
    loop, follower = stream.loop, stream.follower
    quiet_until = _next_keep_alive(loop)
    while not (gone.done() or waiters.closed or follower.ended):
        if not (stream.stale or follower.more):
            timer = loop.call_at(quiet_until, stream.woken.set)
            await stream.woken.wait()
            timer.cancel()
        stream.woken.clear()
        events, pause = stream.events_from_news(), 0.0
        if (stream.stale or follower.more) and not (events or waiters.closed):
            answer = None
            with suppress(Problem):  # Too many of the caller's requests are waiting.
                answer = await run_view()
            if answer is None or answer.status == 503:
                stream.stale, pause = True, RETRY_SECONDS
            elif answer.status != 200:
                break
            else:
                events, pause = answer.take(), follower.pause
            del answer
        # Timers may fire a little early.
        if events or loop.time() > quiet_until - 1:
            await writer.write(events or KEEP_ALIVE)
            events, quiet_until = b"", _next_keep_alive(loop)
        if pause:
            await asyncio.sleep(pause)
    await writer.write(b"", more=False)


def check(streams: Sequence[Stream], valid_tokens: ValidTokens) -> None:
    """Wakes those whose token has ended, or who lack something, since a wake-up can be lost."""
    valid = {None, *valid_tokens([each.token_id for each in streams if each.token_id])}
    kinds: dict[type[Follower], list[Follower]] = defaultdict(list)
    for stream in streams:
        kinds[type(stream.follower)].append(stream.follower)
    behind = {each for kind, followers in kinds.items() for each in kind.behind(followers)}
    for stream in streams:
        if stream.token_id not in valid or stream.follower in behind:
            stream.loop.call_soon_threadsafe(stream.wake)
