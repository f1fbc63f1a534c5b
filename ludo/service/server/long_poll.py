"""Long polls that hold no thread.

A view calls `listen` with a topic, such as a game's id, and `hold` if it has nothing to tell. The
ASGI handler then keeps the answer back, and runs the view again when that topic is woken.
"""

import time

from django.http import HttpRequest

from ludo.service.server.wake_ups import Waiter, waiters


class LongPoll(Waiter):
    def __init__(self) -> None:
        super().__init__()
        self.arrived = self.until = time.monotonic()
        self.held = False

    def before_view(self) -> None:
        super().before_view()
        self.held = False


def _poll(request: HttpRequest) -> LongPoll | None:
    waiter = request.META.get("asgi.scope", {}).get("waiter")
    return waiter if isinstance(waiter, LongPoll) else None


def listen(request: HttpRequest, seconds: float, topic: object, who: object) -> None:
    """Call before reading, so that a change which comes during the read is not missed."""
    poll = _poll(request)
    if poll and seconds and not poll.topics:
        poll.until = poll.arrived + seconds
        waiters.enter(poll, [topic], who)


def hold(request: HttpRequest) -> None:
    """There is nothing to tell yet: keep this answer back until the topic is woken."""
    if poll := _poll(request):
        poll.held = time.monotonic() < poll.until and not waiters.closed
