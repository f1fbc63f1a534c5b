"""The sentences of notices, by the localisation key that a push carries.

A key keeps its meaning and the order of its arguments for good. Its English may be reworded.
"""

from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple
from zoneinfo import ZoneInfo

import regex

from accounts.models import Account, searchable
from notices.transports.transport import Sentence

SENTENCES: dict[str, str] = {}

# A name that no mail reader would make a link of: a full stop only ends a word, and there are
# too few digits for a telephone number.
_PLAIN_NAME = regex.compile(
    r"(?!(.*\d){5})"
    r"([\p{L}\p{M}\d\p{Extended_Pictographic}\p{Emoji_Modifier} '’&\u200c\u200d-]|\.(?= |$))+"
)


class Argument(NamedTuple):
    english: str
    neutral: str  # Fit for a sentence in any language.


def register(**english: str) -> Callable[..., Sentence]:
    """Returns `say(name, *arguments)` for these sentences. A key is `ludo_` and the name."""
    for name, text in english.items():
        assert f"ludo_{name}" not in SENTENCES, f"Two sentences are called {name}."
        SENTENCES[f"ludo_{name}"] = text

    def say(name: str, *arguments: Argument | str | int) -> Sentence:
        given = [a if isinstance(a, Argument) else Argument(str(a), str(a)) for a in arguments]
        text = english[name].format(*(each.english for each in given))
        return Sentence(text, f"ludo_{name}", [each.neutral for each in given])

    return say


def is_plain(name: str) -> bool:
    return bool(_PLAIN_NAME.fullmatch(name)) and searchable(name) != "you"


def player(account: Account) -> Argument:
    """By the name that the page shows, unless that could be a link, or pass for "You"."""
    if account.kind == Account.Kind.DELETED:
        return Argument("a deleted player", "deleted")
    name = account.display_name
    if not is_plain(name):
        return Argument(_marked(account.default_name, account), account.username)
    return Argument(_marked(name, account), name)


def _marked(name: str, account: Account) -> str:
    return f"{name} (bot)" if account.is_bot else name


def stranger(account: Account) -> Argument:
    """With what tells them from another of that name, since anyone may take any display name."""
    english, neutral = player(account)
    if neutral in (account.username, "deleted"):
        return Argument(english, neutral)
    if account.is_guest:
        return Argument(f"{english} (a guest)", neutral)
    return Argument(f"{english} (@{account.username})", f"{neutral} (@{account.username})")


def time(when: datetime, account: Account) -> Argument:
    local = when.astimezone(ZoneInfo(account.time_zone))
    english = f"{local:%A %d %B at %H:%M} ({account.time_zone})"
    return Argument(english, f"{local:%Y-%m-%d %H:%M}")
