"""Slack, by an incoming webhook."""

import html
import re
from functools import partial
from typing import Any
from urllib.parse import SplitResult

from notices.transports.chat import Chat, label, maker_of
from notices.transports.chat_text import fit, inert_lines
from notices.transports.errors import Gone, Refused, Undelivered
from notices.transports.transport import Keys, OutgoingMessage

MAX_SECTION = 3000

_WEBHOOK = re.compile(r"hooks\.slack\.com/services(/\w+){3}")
_REMOVED = Gone, "The webhook was removed, or its URL is not whole."
_NO_WORKSPACE = Gone, "The workspace no longer exists."
_FORBIDDEN = Refused, "An admin of the workspace does not let the webhook post there."
# By the word that is an error's whole body.
_FAILURES: dict[bytes, tuple[type[Undelivered], str]] = {
    b"no_service": _REMOVED,
    b"no_service_id": _REMOVED,
    b"no_active_hooks": _REMOVED,
    b"invalid_token": _REMOVED,
    b"no_team": _NO_WORKSPACE,
    b"team_disabled": _NO_WORKSPACE,
    b"user_not_found": (Gone, "The person has left the workspace."),
    b"channel_not_found": (Gone, "The channel no longer exists."),
    b"channel_is_archived": (Gone, "The channel is archived."),
    b"action_prohibited": _FORBIDDEN,
    b"posting_to_general_channel_denied": _FORBIDDEN,
}

_escape = partial(html.escape, quote=False)


class Slack(Chat):
    kind = "slack"
    service = "Slack"

    def read_url(self, url: SplitResult, given: dict[str, Any]) -> tuple[str, Keys]:
        if maker_of(url) and not _WEBHOOK.fullmatch(url.netloc + url.path):
            raise self.wrong_url(
                "This is a link to Slack, but not an incoming webhook's whole URL, which starts "
                "with https://hooks.slack.com/services/."
            )
        return url.geturl(), {}

    async def send(self, address: str, keys: Keys, message: OutgoingMessage) -> None:
        answer = await self.post_json(address, _content(message))
        if known := _FAILURES.get(answer.body.strip()):
            raise self.failure(answer, *known)
        if answer.status == 404:
            raise self.failure(answer, *_REMOVED)
        self.require_ok(answer)


def _content(message: OutgoingMessage) -> dict[str, Any]:
    """Slack's markup has no escape for `*` or `_`, so the words go where it reads none."""
    words = fit(inert_lines([message.title, *message.lines]), MAX_SECTION, _escape)
    texts = [{"type": "plain_text", "text": words, "emoji": False}]
    if message.url:
        link = f"<{_escape(message.url)}|{_escape(label(message))}>"
        texts.append({"type": "mrkdwn", "text": link, "verbatim": True})
    return {
        "blocks": [{"type": "section", "text": each} for each in texts],
        "text": words,  # A phone's notification shows this.
        "mrkdwn": False,
        "unfurl_links": False,
        "unfurl_media": False,
    }
