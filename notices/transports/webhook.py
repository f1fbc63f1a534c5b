"""Webhooks, signed as Standard Webhooks specifies."""

import time
from base64 import b64encode
from secrets import token_bytes
from typing import Any

import standardwebhooks
from django.conf import settings
from django.utils import timezone

from ludo.service.api import bodies
from notices.transports import http_client
from notices.transports.errors import Gone, Undelivered
from notices.transports.transport import URL_FIELD, Keys, OutgoingMessage, Transport

FORMER_SECRET_SECONDS = 86400


def new_secret() -> str:
    return "whsec_" + b64encode(token_bytes(32)).decode()


def with_new_secret(keys: Keys) -> Keys:
    """For a while the former secret signs too, so that the receiver may hold either."""
    until = time.time() + FORMER_SECRET_SECONDS
    return {"secret": new_secret(), "former": keys["secret"], "former_until": until}


class Webhook(Transport):
    kind = "webhook"
    fields = {"url": URL_FIELD}
    for_people = False

    def register(self, given: dict[str, Any], verified_email: str) -> tuple[str, Keys]:
        return given["url"], {"secret": new_secret()}

    def show(self, address: str, keys: Keys, new: bool) -> dict[str, str]:
        return {"url": address, "secret": keys["secret"]} if new else {"url": address}

    async def send(self, address: str, keys: Keys, message: OutgoingMessage) -> http_client.Answer:
        body, now, secrets = bodies.dumps(message.data), timezone.now(), [keys["secret"]]
        if keys.get("former_until", 0) > now.timestamp():
            secrets.append(keys["former"])
        signers = map(standardwebhooks.Webhook, secrets)
        headers = {
            "Content-Type": "application/json",
            "webhook-id": message.id,
            "webhook-timestamp": str(int(now.timestamp())),
            "webhook-signature": " ".join(s.sign(message.id, now, body.decode()) for s in signers),
        }
        private = settings.ALLOW_PRIVATE_WEBHOOKS
        answer = await http_client.post(address, body, headers, allow_private=private)
        if answer.ok:
            return answer
        reason = f"The receiver answered {answer.status}."
        if 300 <= answer.status < 400:
            reason += " Redirects are not followed: register the final URL."
        raise answer.failure(Gone if answer.status == 410 else Undelivered, reason)
