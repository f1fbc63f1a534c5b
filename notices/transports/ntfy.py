"""ntfy, by a topic on ntfy.sh or on a server of one's own."""

import re
from base64 import b64encode
from contextlib import suppress
from typing import Any
from urllib.parse import SplitResult, parse_qsl

from django.utils.http import urlsafe_base64_decode

from notices.transports.chat import Chat, json_of
from notices.transports.chat_text import fit, inert, inert_lines, octets
from notices.transports.errors import Refused
from notices.transports.transport import Keys, OutgoingMessage

MAX_TITLE_BYTES = 1024
MAX_MESSAGE_BYTES = 4095  # One more, and ntfy makes a file of it.

# A subscriber's URL has the format after the topic.
_TOPIC = re.compile(r"(.*?/([A-Za-z0-9_-]{1,64}))(?:/(?:json|sse|raw|ws|publish))?")
_OWN_PAGES = ("account", "app", "docs", "login", "settings", "signup")
_CREDENTIALS = re.compile(r"(Basic|Bearer) [!-~]+")
_DAILY_QUOTA = 42908


class Ntfy(Chat):
    kind = "ntfy"
    service = "ntfy"

    def read_url(self, url: SplitResult, given: dict[str, Any]) -> tuple[str, Keys]:
        topic = _TOPIC.fullmatch(url.path)
        if not topic or topic[2] in _OWN_PAGES:
            raise self.wrong_url(
                "The address must end with your topic: up to 64 of A to Z, 0 to 9, _ and -."
            )
        auth = dict(parse_qsl(url.query)).get("auth")
        # Other parameters are dropped, as they could turn on Markdown or templates.
        address = url._replace(path=topic[1], query="").geturl()
        return address, {"authorization": self._authorization(auth)} if auth else {}

    def _authorization(self, auth: str) -> str:
        """ntfy's own `auth` is a whole header in base64. A bare token is easier to paste."""
        with suppress(ValueError):
            bare = auth.startswith("tk_")
            header = f"Bearer {auth}" if bare else urlsafe_base64_decode(auth).decode()
            if _CREDENTIALS.fullmatch(header := header.strip()):
                return header
        raise self.wrong_url("The access token is not one of ntfy's, which start with tk_.")

    async def send(self, address: str, keys: Keys, message: OutgoingMessage) -> None:
        title = fit(inert(message.title), MAX_TITLE_BYTES, size=octets)
        text = fit(inert_lines(message.lines), MAX_MESSAGE_BYTES, size=octets) or title
        headers = {
            "Content-Type": "text/plain; charset=utf-8",
            "Title": _as_header(title),
            "Click": _as_header(message.url),
        }
        if keys:
            headers["Authorization"] = keys["authorization"]
        answer = await self.post(address, text.encode(), headers)
        if answer.status in (401, 403):
            why = "The topic is protected: add it again, with an access token that may write to it."
            raise self.failure(answer, Refused, why)
        # ntfy names no wait. It soon allows another request, unless the day's messages are spent.
        usual = 3600 if json_of(answer).get("code") == _DAILY_QUOTA else 10
        self.require_ok(answer, answer.retry_after or usual)


def _as_header(text: str) -> str:
    """By RFC 2047. Text that only looks so is encoded too, or ntfy would decode it."""
    if text.isascii() and "=?" not in text:
        return text
    return f"=?UTF-8?B?{b64encode(text.encode()).decode()}?="
