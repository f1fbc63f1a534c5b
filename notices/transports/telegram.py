"""Telegram, by the `sendMessage` of a player's own bot."""

import re
from typing import Any
from urllib.parse import SplitResult

from ludo.service.api.fields import Text, optional
from ludo.service.api.reasons import refusal
from notices.transports.chat import Chat, json_of, keeping, label, maker_of
from notices.transports.chat_text import fit, inert, inert_lines, units
from notices.transports.errors import Gone, Refused
from notices.transports.http_client import Answer
from notices.transports.transport import Keys, OutgoingMessage

MAX_TEXT = 4096

# People paste it with no method, or with the `getUpdates` by which they found the chat's id.
_BOT = re.compile(r"(.*/bot\d+:[\w-]+)(?:/\w+)?")
_NUMBER = re.compile(r"-?[1-9][0-9]{0,18}")
_PUBLIC_NAME = re.compile(r"(?:@|(?:https?://)?t\.me/)([a-z][a-z0-9_]{3,31})/?")


class ChatId(Text):
    def to_internal_value(self, data: Any) -> str:
        if not isinstance(data, str | int):
            raise refusal("invalid_chat_id")
        text = super().to_internal_value(str(data)).lower().replace("\N{MINUS SIGN}", "-")
        if _NUMBER.fullmatch(text):
            return text
        if name := _PUBLIC_NAME.fullmatch(text):
            return f"@{name[1]}"
        raise refusal("invalid_chat_id")


class Telegram(Chat):
    kind = "telegram"
    service = "Telegram"
    fields = Chat.fields | {
        "chat_id": optional(
            ChatId,
            help_text="For `telegram`: the chat's id, or a public channel's `@name`. "
            "A JSON number is taken too.",
        )
    }

    def read_url(self, url: SplitResult, given: dict[str, Any]) -> tuple[str, Keys]:
        if bot := _BOT.fullmatch(url.path.replace("%3A", ":")):
            url = url._replace(path=f"{bot[1]}/sendMessage")
        elif maker_of(url) or not url.path.endswith("/sendMessage"):
            raise self.wrong_url(
                "This has no bot's token. Give https://api.telegram.org/botTOKEN/sendMessage, "
                "with the token from @BotFather in place of TOKEN."
            )
        # The chat is part of the address, so that one bot can serve several channels.
        return f"{keeping(url, 'message_thread_id')}#{given['chat_id']}", {}

    async def send(self, address: str, keys: Keys, message: OutgoingMessage) -> None:
        url, _, chat_id = address.rpartition("#")
        content = _content(message)
        answer = await self.post_json(url, {"chat_id": chat_id, **content})
        # A group that has become a supergroup has a new id, which the old one's refusal names.
        if isinstance(moved := _parameter(answer, "migrate_to_chat_id"), int):
            answer = await self.post_json(url, {"chat_id": str(moved), **content})
        said = str(json_of(answer).get("description")).lower()
        if answer.status in (401, 404):
            raise self.failure(answer, Gone, "The bot's token is wrong, or was revoked.")
        if "chat not found" in said or "initiate conversation" in said:
            why = "The bot knows no such chat. Check the id, and press Start in the bot's chat."
            raise self.failure(answer, Gone, why)
        if answer.status == 403:
            raise self.failure(answer, Gone, "The bot is blocked, or is not in that chat.")
        if "rights" in said:
            raise self.failure(answer, Refused, "The bot is not allowed to write in that chat.")
        self.require_ok(answer, _parameter(answer, "retry_after"))


def _parameter(answer: Answer, name: str) -> object:
    parameters = json_of(answer).get("parameters")
    return parameters.get(name) if isinstance(parameters, dict) else None


def _content(message: OutgoingMessage) -> dict[str, Any]:
    """With no `parse_mode` nothing is markup, so the title is made bold by its place."""
    title = fit(inert(message.title), 500)
    link = f"{label(message)}: {message.url}" if message.url else ""
    lines = fit(inert_lines(message.lines), MAX_TEXT - units(f"{title}\n\n{link}"))
    return {
        "text": "\n".join(filter(None, (title, lines, link))),
        "entities": [{"type": "bold", "offset": 0, "length": units(title)}] if title else [],
        "link_preview_options": {"is_disabled": True},
    }
