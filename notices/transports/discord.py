"""Discord, by a channel's webhook."""

import re
from typing import Any
from urllib.parse import SplitResult

from notices.transports.chat import Chat, json_of, keeping, label, maker_of
from notices.transports.chat_text import fit, inert, inert_lines, units
from notices.transports.errors import Gone, Refused
from notices.transports.transport import Keys, OutgoingMessage

MAX_CONTENT = 2000

_API = "https://discord.com/api/"
_WEBHOOK = re.compile(r"/api(?:/v\d+)?/(webhooks/\d+/[\w-]+)(?:/slack|/github)?")
# The second part is what begins an item of a list.
_MARKUP = re.compile(r"[\\*_~|`\[\]<>#]|^\d*[-.](?=[\s#])", re.MULTILINE)
_SUPPRESS_EMBEDS = 4
_UNKNOWN_CHANNEL, _NEEDS_THREAD = 10003, 220001


class Discord(Chat):
    kind = "discord"
    service = "Discord"

    def read_url(self, url: SplitResult, given: dict[str, Any]) -> tuple[str, Keys]:
        if maker_of(url):
            if not (webhook := _WEBHOOK.fullmatch(url.path)):
                raise self.wrong_url(
                    "This is a link to Discord, but not a webhook's whole URL. Copy that from "
                    "Edit Channel, Integrations, Webhooks."
                )
            url = url._replace(netloc="discord.com", path=f"/api/{webhook[1]}")
        return keeping(url, "thread_id"), {}

    async def send(self, address: str, keys: Keys, message: OutgoingMessage) -> None:
        # With no version, Discord may count a 429's wait in milliseconds.
        url = address.replace(_API, f"{_API}v10/")
        # Without `wait`, it reports no error for a message that it does not save.
        url += "&wait=true" if "?" in url else "?wait=true"
        quiet = {"allowed_mentions": {"parse": []}, "flags": _SUPPRESS_EMBEDS}
        answer = await self.post_json(url, {"content": _content(message), **quiet})
        said = json_of(answer)
        if said.get("code") == _UNKNOWN_CHANNEL:
            raise self.failure(answer, Gone, "The channel or thread no longer exists.")
        if answer.status in (401, 404):
            raise self.failure(answer, Gone, "The webhook was deleted, or its URL is not whole.")
        if said.get("code") == _NEEDS_THREAD:
            why = "In a forum, the URL must end with ?thread_id= and the id of a post."
            raise self.failure(answer, Refused, why)
        self.require_ok(answer, said.get("retry_after"))


def _content(message: OutgoingMessage) -> str:
    title = f"**{fit(inert(message.title), 500, _escape)}**" if message.title else ""
    link = f"{_escape(label(message))}: <{message.url}>" if message.url else ""
    lines = fit(inert_lines(message.lines), MAX_CONTENT - units(f"{title}\n\n{link}"), _escape)
    return "\n".join(filter(None, (title, lines, link)))


def _escape(text: str) -> str:
    return _MARKUP.sub(lambda found: f"{found[0][:-1]}\\{found[0][-1]}", text)
