"""What a route that answers with server-sent events is made of."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, Self

from django.http import HttpResponse
from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request

from ludo.service.api import bodies
from ludo.service.api.fields import Query

CONTENT_TYPE = "text/event-stream"
ANSWERS = {(200, CONTENT_TYPE): str}
HEADERS = [
    OpenApiParameter(
        "Last-Event-ID", str, "header", description="Takes the place of `after`, if both are given."
    )
]


class Follower(ABC):
    """What one stream has been sent so far. Its view reads the database, and `hear` the news."""

    more = False  # The view has more to send at once.
    ended = False
    pause = 0.0  # Seconds between runs of its view.

    def hear(self, news: Any) -> bytes | None:
        """The events that follow from this news, or None if the view has to find them out."""
        return None

    @classmethod
    @abstractmethod
    def behind(cls, followers: Sequence[Self]) -> Iterable[Self]:
        """Those whose wake-up was lost, found with a few queries for all of them."""


def event(name: str, id: object, data: object) -> bytes:
    """JSON has no line breaks, so no user's text can end an event or begin one."""
    return b"event: %s\nid: %s\ndata: %s\n\n" % (
        name.encode(),
        str(id).encode(),
        bodies.dumps(data),
    )


def resumed_from(request: Request, query: Query) -> Any:
    """A stock client reconnects to the same URL, so its header outranks the query's `after`."""
    if last := request.headers.get("Last-Event-ID", "").strip():
        query = type(query)().run_validation({"after": last})
    return query.given.get("after")


def answer(events: Iterable[bytes]) -> HttpResponse:
    # Without the second, nginx would hold the events back until its buffer was full.
    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    return HttpResponse(b"".join(events), CONTENT_TYPE, headers=headers)
