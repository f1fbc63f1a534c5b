"""This service's identity towards Web Push services."""

from email.utils import parseaddr
from functools import cache

from django.conf import settings

from games.notify import web_push
from ludo.site import keys


@cache
def private_key() -> str:
    return settings.VAPID_KEY or keys.kept(settings.DATA_DIR / "vapid-key", web_push.new_vapid_key)


def subject() -> str:
    return f"mailto:{parseaddr(settings.DEFAULT_FROM_EMAIL)[1]}"
