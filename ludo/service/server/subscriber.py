"""Wakes this process's long polls and streams when another process has changed something.

Wake-ups come through Redis. While Redis is down, the database is polled instead.
"""

import asyncio
import logging
import time
from collections.abc import Callable
from datetime import datetime

from django.conf import settings
from redis import RedisError
from redis.asyncio import Redis

from ludo.service.server.wake_ups import CHANNEL, receive, waiters

log = logging.getLogger(__name__)

# What changed in the last few seconds, as (topic, when).
RecentChanges = Callable[[], set[tuple[str, datetime]]]

TIMEOUT = 2.0  # Redis is pinged every second, and counts as down if it is silent for this long.
# Another process may reach Redis later than this one, so polling goes on for this long after.
KEEP_POLLING = 8.0


class Subscriber:
    def __init__(self, recent_changes: RecentChanges) -> None:
        self._recent_changes = recent_changes
        self._seen: set[tuple[str, datetime]] = set()
        self._heard_at = self._poll_until = 0.0

    async def subscribe(self) -> None:
        """One subscription for the whole process, renewed whenever it breaks."""
        while True:
            try:
                await self._listen()
            except (RedisError, OSError) as error:
                log.warning("The subscription to Redis failed: %r", error)
            self._heard_at = 0.0
            await asyncio.sleep(1)

    async def _listen(self) -> None:
        client = Redis.from_url(
            settings.REDIS_URL, socket_connect_timeout=TIMEOUT, socket_timeout=TIMEOUT
        )
        async with client, client.pubsub() as channel:
            await channel.subscribe(CHANNEL)
            while True:
                message = await channel.get_message(timeout=1)
                if message is None:
                    await channel.ping()
                    message = await channel.get_message(timeout=TIMEOUT)
                if message is None:
                    raise TimeoutError("no answer to a ping")
                self._heard_at = time.monotonic()
                if message["type"] == "message":
                    receive(message["data"])
                elif message["type"] == "subscribe":
                    self._poll_until = self._heard_at + KEEP_POLLING

    def poll_if_redis_is_down(self) -> None:
        """One look for all waiters, however many they are."""
        now = time.monotonic()
        if now - self._heard_at > TIMEOUT:
            self._poll_until = now + KEEP_POLLING
        if now < self._poll_until and len(waiters):
            changes = self._recent_changes()
            waiters.wake({topic for topic, _ in changes - self._seen})
            self._seen = changes
