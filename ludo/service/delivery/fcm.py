"""Firebase Cloud Messaging, by its HTTP v1 API. It needs the `fcm` extra."""

import asyncio
import random
import threading
import time
from collections.abc import Collection
from datetime import timedelta
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import orjson
from django.conf import settings

from ludo.service.api.fields import List, Text, optional
from ludo.service.delivery import http_client, sender
from ludo.service.delivery.errors import Gone, Refused, Undelivered
from ludo.service.delivery.http_client import Answer
from ludo.service.delivery.transport import Keys, OutgoingMessage, Transport

try:
    from google.auth.exceptions import GoogleAuthError
    from google.oauth2.service_account import Credentials
except ImportError:
    INSTALLED = False
else:
    INSTALLED = True

_SCOPE = "https://www.googleapis.com/auth/firebase.messaging"
_SECONDS = 10.0
# Only the first proves a device dead. The operator's own mistakes can cause the next two.
_FAILURES: dict[str, type[Undelivered]] = {
    "UNREGISTERED": Gone,
    "INVALID_ARGUMENT": Refused,
    "SENDER_ID_MISMATCH": Refused,
    "THIRD_PARTY_AUTH_ERROR": Undelivered,
    "QUOTA_EXCEEDED": Undelivered,
}

_lock = threading.Lock()
# By the file's content, so that a replaced key is used without a restart.
_signed_in: dict[bytes, "Credentials"] = {}


class Fcm(Transport):
    kind = "fcm"
    fields = {
        "token": optional(Text, max_length=4096, help_text="For `fcm`: a registration token."),
        "fid": optional(Text, max_length=200, help_text="For `fcm`: an installation id instead."),
        "loc_keys": optional(
            List[str],
            Text(max_length=100),
            max_length=500,
            help_text="For `fcm`: the keys of the `pushes` of GET /strings that the app has. "
            "The device itself then translates those.",
        ),
    }
    optional_fields = ("loc_keys",)
    is_device = True
    delay = timedelta(seconds=20)

    def unavailable_reason(self) -> str:
        if not settings.FCM_CREDENTIALS:
            return "FCM is not set up on this service."
        return "" if INSTALLED else "FCM needs the extra: install ludo-service[fcm]."

    def check_settings(self) -> dict[str, str]:
        if not settings.FCM_CREDENTIALS:
            return {}
        try:
            if not (mistake := self.unavailable_reason()):
                _credentials()
        except Undelivered as error:
            mistake = str(error)
        return {"LUDO_FCM_CREDENTIALS": mistake} if mistake else {}

    def required_fields(self, given: dict[str, Any]) -> list[str]:
        return ["fid" if "fid" in given else "token"]

    def register(self, given: dict[str, Any], verified_email: str) -> tuple[str, Keys]:
        [target] = self.required_fields(given)
        return given[target], {"target": target, "loc_keys": given.get("loc_keys", [])}

    async def send(self, address: str, keys: Keys, message: OutgoingMessage) -> None:
        try:
            await self._send(address, keys, message)
        except Undelivered as failure:
            # FCM asks for at least 10 s, or 60 s over the quota, and for retries to be spread out.
            least = 60 if failure.status == 429 and failure.retry_after is None else 10
            failure.retry_after = max(failure.retry_after or 0, least * random.uniform(1, 1.5))
            raise

    async def _send(self, address: str, keys: Keys, message: OutgoingMessage) -> None:
        project, token = await asyncio.to_thread(_sign_in)
        content = _content(message)
        _localise(content, message, keys.get("loc_keys", ()))
        answer = await _post(
            f"{settings.FCM_URL.rstrip('/')}/v1/projects/{project}/messages:send",
            orjson.dumps({"message": {keys["target"]: address, **content}}),
            {"Authorization": f"Bearer {token}", "Content-Type": "application/json"},
        )
        if answer.ok:
            return
        if code := _error_code(answer):
            raise answer.failure(_FAILURES[code], f"FCM answered {answer.status} ({code}).")
        if answer.status == 401:  # The access token was withdrawn, so the retry needs a new one.
            _signed_in.clear()
        raise answer.failure(Undelivered, f"FCM answered {answer.status}.")


def _content(message: OutgoingMessage) -> dict[str, Any]:
    topic, ttl = message.topic, message.push_ttl
    image = {"image": message.picture_url} if message.picture_url else {}
    return {
        "data": message.data,
        "notification": {"title": message.title, "body": " ".join(message.lines), **image},
        # FCM ignores the collapse key of a notification, so each platform gets its own tag.
        "android": {"ttl": f"{ttl}s", "notification": {"tag": topic}},
        "apns": {
            "headers": {
                "apns-collapse-id": topic,
                "apns-expiration": str(int(time.time()) + ttl),
            }
        },
        "webpush": {
            "headers": {"Topic": topic, "TTL": str(ttl)},
            "notification": {"tag": topic, "renotify": True},
        },
    }


def _localise(content: dict[str, Any], message: OutgoingMessage, known: Collection[str]) -> None:
    """Only keys that the app has, since a device would show any other in place of the text."""
    for part, sentence in message.translatable.items():
        if sentence.key in known:
            del content["notification"][part]  # Android prefers a text to a key.
            android = {f"{part}_loc_key": sentence.key, f"{part}_loc_args": sentence.args}
            content["android"]["notification"] |= android
            aps = content["apns"].setdefault("payload", {"aps": {"alert": {}}})["aps"]
            prefix = "title-" if part == "title" else ""
            aps["alert"] |= {f"{prefix}loc-key": sentence.key, f"{prefix}loc-args": sentence.args}


async def _post(url: str, body: bytes, headers: dict[str, str]) -> Answer:
    # These addresses are the operator's, not a user's.
    return await http_client.post(url, body, headers, allow_private=True, seconds=_SECONDS)


def _error_code(answer: Answer) -> str | None:
    try:
        error = orjson.loads(answer.body)["error"]
        codes = [detail.get("errorCode") for detail in error.get("details", [])]
        return next((code for code in [*codes, error.get("status")] if code in _FAILURES), None)
    except (ValueError, LookupError, TypeError, AttributeError):
        return None  # not FCM's own answer; a gateway's, perhaps


def _sign_in() -> tuple[str, str]:
    """Return the project and an access token, which all threads share until it nears its end."""
    if not _lock.acquire(timeout=_SECONDS):
        raise Undelivered("Signing in to FCM took too long.")
    try:
        credentials = _credentials()
        if not credentials.valid:
            credentials.refresh(_token_request)  # type: ignore[no-untyped-call]
        return credentials.project_id, str(credentials.token)
    except (GoogleAuthError, ValueError, TypeError):
        raise Undelivered("Signing in to FCM gave no token.") from None
    finally:
        _lock.release()


def _credentials() -> "Credentials":
    try:
        content = Path(settings.FCM_CREDENTIALS).read_bytes()
        credentials = _signed_in.get(content)
        if credentials is None:
            credentials = Credentials.from_service_account_info(  # type: ignore[no-untyped-call]
                orjson.loads(content), scopes=[_SCOPE]
            )
    except OSError:
        raise Undelivered("The server's FCM credentials file cannot be read.") from None
    except (GoogleAuthError, ValueError, TypeError, AttributeError):
        raise Undelivered("The server's FCM credentials are not a service account's.") from None
    if not credentials.project_id:
        raise Undelivered("The server's FCM credentials name no project.")
    _signed_in[content] = credentials
    return credentials


def _token_request(url: str, body: bytes, headers: dict[str, str], **_: Any) -> SimpleNamespace:
    """google-auth's transport. It raises on a failure, which google-auth would sleep and retry."""
    answer = sender.run(_post(url, body, headers)).result()
    if not answer.ok:
        raise answer.failure(Undelivered, f"Signing in to FCM failed with {answer.status}.")
    return SimpleNamespace(status=answer.status, headers=answer.headers, data=answer.body)
