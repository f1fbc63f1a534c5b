"""Reading a stream of server-sent events, over as many connections as that takes."""

import time
from collections.abc import Callable, Generator
from contextlib import closing
from typing import Any, NamedTuple

import httpx
from httpx_sse import EventSource

from ludo.client import wire
from ludo.client.game import Game

SILENCE = 40.0  # Seconds after which a connection is dead: the service writes at least every 25.


class Update(NamedTuple):
    game: Game
    events: list[dict[str, Any]]
    cursor: str


class Message(NamedTuple):
    data: dict[str, Any]
    cursor: str


class Change(NamedTuple):
    game_id: str
    game: Game | None  # None once the caller is no longer in it.
    last_message_seq: int
    cursor: str


def read(
    http: httpx.Client,
    path: str,
    last_id: str | None,
    retry_seconds: float,
    on_connect: Callable[[], object] | None = None,
) -> Generator[tuple[str, Any, str], None, None]:
    """Each event's name, data and id."""
    pauses = wire.pauses()
    while True:
        with closing(_connect(http, path, last_id, retry_seconds)) as response:
            opened_at, reason = time.monotonic(), "ended"
            if on_connect:
                on_connect()
            try:
                for event in EventSource(response).iter_sse():
                    if event.data:
                        last_id = event.id
                        yield event.event, event.json(), last_id
            except httpx.RequestError as error:
                reason = f"broke off ({str(error) or repr(error)})"
        if time.monotonic() - opened_at > wire.LONGEST_PAUSE:
            pauses = wire.pauses()
        wire.pause(f"The stream {path} {reason}", next(pauses))


def _connect(
    http: httpx.Client, path: str, last_id: str | None, retry_seconds: float
) -> httpx.Response:
    headers = {"Last-Event-ID": last_id} if last_id else {}
    request = http.build_request("GET", path, headers=headers, timeout=SILENCE)
    response = wire.send(http, request, retry_seconds, stream=True)
    if not response.headers.get("content-type", "").startswith("text/event-stream"):
        response.close()
        raise wire.foreign(response)
    return response
