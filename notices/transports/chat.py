"""What Discord, Slack, Telegram and ntfy have in common.

A chat's address lets anyone write there, so it is never shown. Nor are a service's own words, which
may quote it.
"""

from abc import abstractmethod
from contextlib import suppress
from datetime import timedelta
from typing import Any
from urllib.parse import SplitResult, parse_qsl, urlencode, urlsplit

import orjson
from django.conf import settings

from ludo.service.api.problems import invalid
from notices.transports import http_client
from notices.transports.chat_text import fit, inert
from notices.transports.errors import Gone, Refused, Undelivered
from notices.transports.http_client import Answer
from notices.transports.transport import URL_FIELD, Keys, OutgoingMessage, Transport

_MAKERS = {
    "discord.com": "Discord",
    "discordapp.com": "Discord",
    "discord.gg": "Discord",
    "slack.com": "Slack",
    "telegram.org": "Telegram",
    "t.me": "Telegram",
    "ntfy.sh": "ntfy",
}
_FAILURES = {400: Refused, 401: Refused, 403: Refused, 410: Gone, 413: Refused}


class Chat(Transport):
    service: str  # Its name, for people.
    fields = {"url": URL_FIELD}
    is_chat = True
    delay = timedelta(seconds=20)

    def register(self, given: dict[str, Any], verified_email: str) -> tuple[str, Keys]:
        pasted = urlsplit(given["url"])
        url = SplitResult(
            pasted.scheme, pasted.netloc.lower(), pasted.path.rstrip("/"), pasted.query, ""
        )
        if (maker := maker_of(url)) not in (None, self.service):
            raise self.wrong_url(f"This is an address of {maker}, not of {self.service}.")
        return self.read_url(url, given)

    @abstractmethod
    def read_url(self, url: SplitResult, given: dict[str, Any]) -> tuple[str, Keys]:
        """The address and keys, which are the same however the URL was pasted."""

    def wrong_url(self, why: str) -> Exception:
        return invalid("/url", "invalid_chat_url", why, service=self.service)

    async def post(self, url: str, body: bytes, headers: dict[str, str]) -> Answer:
        allowed = settings.ALLOW_PRIVATE_WEBHOOKS
        return await http_client.post(url, body, headers, allow_private=allowed)

    async def post_json(self, url: str, content: dict[str, Any]) -> Answer:
        return await self.post(url, orjson.dumps(content), {"Content-Type": "application/json"})

    def failure(self, answer: Answer, kind: type[Undelivered], why: str = "") -> Undelivered:
        return answer.failure(kind, f"{self.service} answered {answer.status}. {why}".strip())

    def require_ok(self, answer: Answer, wait: object = None) -> None:
        """For the answers that mean the same everywhere. `wait` is what a 429's body asks for."""
        if answer.status == 429:
            failure = self.failure(answer, Undelivered, "It takes no more messages just now.")
            if isinstance(wait, int | float) and wait > 0:
                failure.retry_after = min(wait, http_client.MAX_RETRY_AFTER)
            raise failure
        if 300 <= answer.status < 400:
            raise self.failure(answer, Refused, "Redirects are not followed: check the address.")
        if not answer.ok:
            raise self.failure(answer, _FAILURES.get(answer.status, Undelivered))
        if answer.headers.get("content-type", "").startswith("text/html") and b"<" in answer.body:
            raise answer.failure(
                Refused, f"The address leads to a web page, not to {self.service}."
            )


def maker_of(url: SplitResult) -> str | None:
    """None for any other host, such as an ntfy server of one's own."""
    return _MAKERS.get(".".join((url.hostname or "").removesuffix(".").split(".")[-2:]))


def keeping(url: SplitResult, parameter: str) -> str:
    """The URL with no other parameter in its query."""
    kept = {name: value for name, value in parse_qsl(url.query) if name == parameter}
    return url._replace(query=urlencode(kept)).geturl()


def label(message: OutgoingMessage) -> str:
    """The words for its link. No chat gets a button, since some refuse one with a local address."""
    return fit(inert(message.button) or "Open", 60)


def json_of(answer: Answer) -> dict[str, Any]:
    """Empty if it is no JSON object, as when a proxy answers in the service's place."""
    with suppress(orjson.JSONDecodeError):
        if isinstance(found := orjson.loads(answer.body), dict):
            return found
    return {}
