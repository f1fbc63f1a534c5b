"""The outermost layer of the web process: it gives each request an id, counts it and logs it."""

import logging
import random
import re
import time
from collections.abc import Awaitable, Callable
from functools import lru_cache
from typing import Any

from django.conf import settings
from django.urls import Resolver404, resolve
from prometheus_client import Counter, Histogram, disable_created_metrics
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from ludo.service.config.logs import request_id

log = logging.getLogger("ludo.requests")

AsgiMessage = dict[str, Any]

disable_created_metrics()  # type: ignore[no-untyped-call]
REQUESTS = Counter("ludo_requests", "Requests answered.", ["method", "route", "status"])
SECONDS = Histogram(
    "ludo_request_seconds",
    "Time to answer, without the requests that asked to wait.",
    ["route"],
    buckets=(0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
)
CLIENT_LEFT = 499  # As nginx calls it.

_METHODS = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"}
_PROBES = {"/healthz", "/readyz", "/metrics"}
_GIVEN_ID = re.compile(rb"[\w.-]{8,64}")


@lru_cache(maxsize=4096)
def route_of(path: str) -> str:
    """The pattern that a path matches. The path itself may hold a code or a link."""
    if path.startswith(("/static/", "/admin/")):
        return f"/{path.split('/')[1]}/*"
    try:
        pattern = resolve(path.removesuffix("/") or "/").route
    except Resolver404:
        return "unknown"
    return "/" + re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", pattern)


class RequestLog:
    def __init__(self, inner: Any) -> None:
        if settings.TRUSTED_PROXIES:
            inner = ProxyHeadersMiddleware(inner, settings.TRUSTED_PROXIES)
        self._inner = inner
        self._scheme = settings.PUBLIC_URL.partition(":")[0]

    async def __call__(
        self, scope: AsgiMessage, receive: Any, send: Callable[[AsgiMessage], Awaitable[None]]
    ) -> None:
        if scope["type"] != "http":
            await self._inner(scope, receive, send)
            return
        # Unless a trusted proxy says otherwise; so a plain health check is never redirected.
        scope["scheme"] = self._scheme
        began, status, name = time.perf_counter(), CLIENT_LEFT, _request_id(scope)
        outer = request_id.set(name.decode())

        async def send_with_id(message: AsgiMessage) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                message["headers"] = [*message["headers"], (b"x-request-id", name)]
            await send(message)

        try:
            await self._inner(scope, receive, send_with_id)
        except Exception:
            status = 500
            raise
        finally:
            _record(scope, status, time.perf_counter() - began)
            request_id.reset(outer)


def _request_id(scope: AsgiMessage) -> bytes:
    for header, value in scope["headers"]:
        if header == b"x-request-id" and _GIVEN_ID.fullmatch(value):
            return bytes(value)
    return b"%016x" % random.getrandbits(64)


def _record(scope: AsgiMessage, status: int, seconds: float) -> None:
    method = scope["method"] if scope["method"] in _METHODS else "OTHER"
    route = route_of(scope["path"][:256])
    REQUESTS.labels(method, route, status).inc()
    waiter = scope.get("waiter")
    if not (waiter and waiter.topics):
        SECONDS.labels(route).observe(seconds)
    level = logging.DEBUG if status == 200 and route in _PROBES else logging.INFO
    if log.isEnabledFor(level):
        fields = {"method": method, "route": route, "status": status}
        fields |= {"ms": round(seconds * 1000, 1), "client": (scope["client"] or [""])[0]}
        log.log(level, f"{method} {route} {status}", extra={"fields": fields})
