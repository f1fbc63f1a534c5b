"""uvicorn's HTTP, with limits on what a connection holds and on how long a request may take.

This leans on uvicorn's internals, which is why `pyproject.toml` bounds its version.
"""

import asyncio
import socket
from http import HTTPStatus

from uvicorn.protocols.http.httptools_impl import RequestResponseCycle

from ludo.service.api import bodies
from ludo.service.api.problems import Problem
from ludo.service.server import budgets, streams
from ludo.service.server.admission import BYTES_PER_HEADER, REQUEST_BYTES
from ludo.service.server.thread_pool import PIECE_BYTES
from ludo.service.server.upgrades import HttpWithoutUpgrades

MAX_HEADER_BYTES = 64 * 1024  # With the request line.
SECONDS_TO_ARRIVE = 30
# A body that is too large is refused at once. This much more of it is thrown away, because many
# clients read no answer until they have sent it all.
MAX_DISCARDED_BYTES = 1024 * 1024 * 1024
MAX_FRAMING_BYTES = 8 * bodies.MAX_BYTES  # For trailers, and a body in chunks of one byte.
# So much of each connection is not counted. A move or a long poll takes less, and so is never
# dropped for the memory that others behind its address hold.
FREE_BYTES = 12 * 1024
# A stream's reader is dropped once the system has held this much for it for so long.
STREAM_BUFFER_BYTES, SECONDS_TO_READ = 32 * 1024, 30


class LimitedHttp(HttpWithoutUpgrades):
    connection_budget: budgets.Budget["LimitedHttp"] = budgets.for_connections()
    memory_budget: budgets.Budget["LimitedHttp"] = budgets.for_memory()

    _bytes = _body_bytes = 0  # Of the request that is arriving, and of its body so far.
    _held_in_heads = _held_in_bodies = 0  # uvicorn keeps a head until the next request begins.
    _in_body = _closes_after_body = False
    _timer: asyncio.TimerHandle | None = None
    _unread_timer: asyncio.TimerHandle | None = None
    _serving: RequestResponseCycle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._address = budgets.address_of(self.client[0] if self.client else "::")
        transport.set_write_buffer_limits(FREE_BYTES)
        self._start_timer()
        self._count()

    def connection_lost(self, exc: Exception | None) -> None:
        self._await_request()
        self._release()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        # In pieces, so that headers are not charged for a body that came with them.
        while data and not self.transport.is_closing():
            room = (MAX_DISCARDED_BYTES if self._in_body else MAX_HEADER_BYTES) - self._bytes
            if room <= 0 or self._bytes - self._body_bytes > MAX_FRAMING_BYTES:
                return self._refuse(Problem("headers_too_large"))
            size = min(room, MAX_HEADER_BYTES)
            piece, data = data[:size], data[size:]
            self._bytes += len(piece)
            super().data_received(piece)
            self._count()
        if self._in_body and not self.transport.is_closing():
            self._stay_for_body()
        return self._start_timer() if self._bytes else None

    def on_message_begin(self) -> None:
        self._bytes = self._bytes or 1  # It came in one piece with the end of the one before.
        earlier = 0 if self._has_answered() else self._held_in_heads
        self._held_in_heads = earlier + REQUEST_BYTES
        super().on_message_begin()

    def on_url(self, url: bytes) -> None:
        self._held_in_heads += 3 * len(url)  # It is also kept in its parts, and decoded.
        super().on_url(url)

    def on_header(self, name: bytes, value: bytes) -> None:
        if not self._in_body:  # uvicorn would add a chunked body's trailers to the headers.
            self._held_in_heads += BYTES_PER_HEADER + len(name) + len(value)
            super().on_header(name, value)

    def on_headers_complete(self) -> None:
        self._in_body, idle = True, self._has_answered()
        super().on_headers_complete()
        if idle:
            self._serving = self.cycle
        if not self.parser.should_upgrade() and streams.is_stream(self.scope):
            link = self.transport.get_extra_info("socket")
            link.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, STREAM_BUFFER_BYTES)

    def on_body(self, body: bytes) -> None:
        self._body_bytes += len(body)
        if not self._has_answered():
            self._held_in_bodies += len(body)
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._await_request()
        super().on_message_complete()
        if self._closes_after_body:
            self.shutdown()

    def on_response_complete(self) -> None:
        if self._has_answered():
            self._held_in_bodies, self.cycle.body = 0, bytearray()
        elif self.pipeline:
            self._serving, _ = self.pipeline[-1]
        super().on_response_complete()
        self._count()

    def pause_writing(self) -> None:
        super().pause_writing()
        self.loop.call_soon(self._count)  # Not in the middle of a write, which a drop would fail.
        if self._serving and streams.is_stream(self._serving.scope):
            self._unread_timer = self.loop.call_later(SECONDS_TO_READ, self._drop_unread)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._unread_timer:
            self._unread_timer.cancel()
        self._count()

    def _drop_unread(self) -> None:
        if self in self.connections:
            budgets.DROPPED.labels("unread_stream").inc()
            self.drop()

    def _has_answered(self) -> bool:
        return self.cycle is None or self.cycle.response_complete

    def _stay_for_body(self) -> None:
        """Closing on a body that is still coming resets the connection, and loses the refusal."""
        if not self.cycle.keep_alive:
            self.cycle.keep_alive = self._closes_after_body = True
        if self._has_answered():
            self._stop_timer()  # What is thrown away may take as long as it keeps coming.

    def _count(self) -> None:
        if self not in self.connections:
            return
        # The parser keeps a header or a trailer to itself until it is whole.
        unparsed = max(self._bytes - self._body_bytes, 0)
        held = self._held_in_heads + self._held_in_bodies + unparsed
        if self.flow.write_paused:  # The handler has the next pieces of a download at hand.
            held += self.transport.get_write_buffer_size() + 2 * PIECE_BYTES
        self.connection_budget.hold(self._address, self, 1)
        self.memory_budget.hold(self._address, self, held - FREE_BYTES)
        for budget in self.connection_budget, self.memory_budget:
            for connection in budget.make_room(self._address):
                connection.drop()

    def drop(self) -> None:
        self._release()
        self._refuse(Problem("unavailable", "Too many connections are open; try again."))

    def _release(self) -> None:
        self.connections.discard(self)
        self.pipeline.clear()
        if self._serving:  # uvicorn tells only the last of a pipeline, and this one would write on.
            self._serving.disconnected = True
            self._serving.message_event.set()
        if self.cycle and self.cycle.more_body:  # Now, as thousands can be dropped in one pass.
            self.cycle.body = bytearray()
        self.connection_budget.release(self._address, self)
        self.memory_budget.release(self._address, self)

    def _await_request(self) -> None:
        self._stop_timer()
        self._bytes, self._body_bytes, self._in_body = 0, 0, False

    def _start_timer(self) -> None:
        if not self._timer:
            self._timer = self.loop.call_later(SECONDS_TO_ARRIVE, self._time_out)

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None

    def _time_out(self) -> None:
        self._refuse(Problem("request_timeout"))

    def _refuse(self, problem: Problem) -> None:
        # An idle connection is owed no answer, and a request with a body may have had one.
        if self._bytes and not self._in_body and self._has_answered():
            body = bodies.dumps(problem.to_dict())
            head = (
                f"HTTP/1.1 {problem.status} {HTTPStatus(problem.status).phrase}\r\n"
                "content-type: application/problem+json\r\nconnection: close\r\n"
                f"content-length: {len(body)}\r\n\r\n"
            )
            if not self.transport.is_closing():
                self.transport.write(head.encode() + body)
        self.transport.abort()  # `close` would wait for a client that never reads.
