"""Runs the WSGI views for the ASGI handler, on a fixed pool of threads.

An ordinary answer is made in one call on a thread. A long one is fetched a piece at a time, so a
slow reader holds no thread.
"""

import asyncio
import io
import sys
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import Any
from wsgiref.types import WSGIApplication, WSGIEnvironment

AsgiMessage = dict[str, Any]
Send = Callable[[AsgiMessage], Awaitable[None]]

PIECE_BYTES = 64 * 1024


def declared_length(scope: AsgiMessage) -> int:
    """The server has checked that it is a number, but allows more leading zeros than `int`."""
    digits = next((value for name, value in scope["headers"] if name == b"content-length"), b"")
    return int(digits.strip().lstrip(b"0") or 0)


def _environ(scope: AsgiMessage, body: bytes) -> WSGIEnvironment:
    environ: WSGIEnvironment = {}
    for raw_name, raw_value in scope["headers"]:
        # WSGI would confuse X_Name, which a proxy lets through, with X-Name, which it sets.
        if b"_" not in raw_name:
            name = "HTTP_" + raw_name.decode("latin-1").upper().replace("-", "_")
            value, joint = raw_value.decode("latin-1"), "; " if raw_name == b"cookie" else ","
            environ[name] = environ[name] + joint + value if name in environ else value
    host, port = scope.get("server") or ("localhost", 80)
    return environ | {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": scope["path"].encode().decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "CONTENT_TYPE": environ.get("HTTP_CONTENT_TYPE", ""),
        "CONTENT_LENGTH": str(declared_length(scope) or len(body)),  # A chunked body declares none.
        "REMOTE_ADDR": (scope.get("client") or [""])[0],
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.input": io.BytesIO(body),
        "wsgi.errors": sys.stderr,
        "wsgi.multithread": True,
        "wsgi.multiprocess": True,
        "wsgi.run_once": False,
        "asgi.scope": scope,
    }


def _chunks(views: WSGIApplication, environ: WSGIEnvironment, start: Any) -> Iterator[bytes]:
    response = views(environ, start)
    try:
        yield from response
    finally:
        getattr(response, "close", lambda: None)()


class ViewResponse:
    """A view's answer, as far as it has been read."""

    def __init__(self, views: WSGIApplication, environ: WSGIEnvironment) -> None:
        self.context = copy_context()  # The request's own, whichever thread reads on.
        self.piece, self._ahead, self.more = b"", b"", True
        self._chunks = _chunks(views, environ, self._start)

    def _start(self, status: str, headers: list[tuple[str, str]], *_: object) -> None:
        self.status = int(status[:3])
        self.headers = [
            (name.lower().encode("latin-1"), value.strip().encode("latin-1"))
            for name, value in headers
        ]

    def read_more(self) -> None:
        """Reads one chunk ahead, so that a lone chunk is known to be the whole, however long."""
        self.piece = self._ahead
        for chunk in self._chunks:
            if len(self.piece) >= PIECE_BYTES:
                self._ahead = chunk
                return
            self.piece += chunk
        self.more = False

    def take(self) -> bytes:
        """The piece, which a stream that stays open for days then no longer holds."""
        piece, self.piece = self.piece, b""
        return piece


class ThreadPool:
    def __init__(self, views: WSGIApplication, threads: int) -> None:
        self._views, self._threads = views, ThreadPoolExecutor(threads, "views")

    async def run(self, scope: AsgiMessage, body: bytes) -> ViewResponse:
        answer = ViewResponse(self._views, _environ(scope, body))
        await self.read_more(answer)
        return answer

    def read_more(self, answer: ViewResponse) -> Awaitable[None]:
        loop = asyncio.get_running_loop()
        return loop.run_in_executor(self._threads, answer.context.run, answer.read_more)
