"""Sending a request, and sending it again when that cannot do anything twice."""

import logging
import random
import re
import time
import uuid
from collections.abc import Iterator
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Any

import httpx

log = logging.getLogger("ludo.client")

FIRST_PAUSE, LONGEST_PAUSE = 0.25, 5.0

_KEYED = re.compile(r"POST /(games|queue|games/[^/]+/messages)")
_REPEATABLE = re.compile(
    r"GET .*|PUT .*|DELETE /queue/[^/]+|PATCH /(games/[^/]+/seat|bots/[^/]+)"
    r"|POST /(engine/step|games/[^/]+/(moves|rolls|join|start|cancel|resign|rematch))"
)
_NEVER_SENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout)


class Unreachable(ConnectionError):
    """No whole answer came. The request may or may not have been carried out."""


class ApiError(Exception):
    """A refusal. `code` is empty if it came from something else, such as a proxy."""

    def __init__(self, status: int, problem: dict[str, Any], retry_after: float = 0) -> None:
        super().__init__(status, problem, retry_after)
        self.status, self.problem, self.retry_after = status, problem, retry_after
        self.code: str = problem.get("code", "")
        self.detail: str = problem.get("detail", "")

    def __str__(self) -> str:
        return f"{self.code or self.status}: {self.detail}"


def foreign(response: httpx.Response) -> ApiError:
    detail = f"The answer from {response.url.copy_with(query=None)} is not the Ludo API's."
    if response.has_redirect_location:
        detail += f" It redirects to {response.headers['location']}."
    retry_after = _seconds(response.headers.get("retry-after", ""))
    return ApiError(response.status_code, {"detail": detail}, retry_after)


def refusal(response: httpx.Response) -> ApiError:
    error = foreign(response)
    with suppress(ValueError):
        found = response.json()
        if isinstance(found, dict) and {"code", "detail"} <= found.keys():
            return ApiError(error.status, found, error.retry_after)
    return error


def _seconds(retry_after: str) -> float:
    if retry_after.isdecimal():
        return float(retry_after)
    try:
        return max(0, parsedate_to_datetime(retry_after).timestamp() - time.time())
    except (ValueError, OverflowError):
        return 0


def pauses() -> Iterator[float]:
    """At random, so that a service which comes back is not met by all its bots at once."""
    ceiling = FIRST_PAUSE
    while True:
        yield random.uniform(ceiling / 2, ceiling)
        ceiling = min(2 * ceiling, LONGEST_PAUSE)


def pause(reason: object, seconds: float) -> None:
    log.warning("%s; trying again in %.1f s", str(reason).rstrip("."), seconds)
    time.sleep(seconds)


def send(
    http: httpx.Client, request: httpx.Request, retry_seconds: float, stream: bool = False
) -> httpx.Response:
    """The 2xx answer, or the last failure once another try is unsafe or would come too late."""
    path = request.url.path.removeprefix(http.base_url.path).rstrip("/")
    route = f"{request.method} /{path}"
    if keyed := _KEYED.fullmatch(route):
        request.headers["Idempotency-Key"] = str(uuid.uuid4())
    repeatable = bool(keyed or _REPEATABLE.fullmatch(route))
    back_off, give_up_at = pauses(), None
    while True:
        failure: Unreachable | ApiError
        try:
            response = http.send(request, stream=stream)
            if response.is_success:
                return response
            response.read()
        except httpx.RequestError as error:
            failure = Unreachable(f"No answer from {http.base_url}: {str(error) or repr(error)}")
            safe, asked = repeatable or isinstance(error, _NEVER_SENT), 0.0
        else:
            failure = refusal(response)
            # A 429 did nothing. After the others, there is no telling.
            safe = failure.status == 429 or (repeatable and failure.status in (502, 503, 504))
            asked = failure.retry_after
        seconds = asked + next(back_off)
        if give_up_at is None:
            give_up_at = time.monotonic() + retry_seconds
        if not safe or time.monotonic() + seconds > give_up_at:
            raise failure
        pause(failure, seconds)
