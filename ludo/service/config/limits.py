"""The rate limits, and LUDO_LIMITS, which changes single ones."""

import re

MINUTE, HOUR, DAY = 60, 3600, 86400
_UNITS = {"second": 1, "minute": MINUTE, "hour": HOUR, "day": DAY}
_RATE = re.compile(r"([0-9]{1,9})/([1-9][0-9]{0,4})?([a-z]+)")

Limits = dict[str, tuple[int, int]]

# name: (how many, in how many seconds)
USUAL: Limits = {
    "sign_up": (20, HOUR),
    "sign_up_invited": (200, HOUR),  # In place of `sign_up`: a whole club can share one address.
    "sign_in": (10, 5 * MINUTE),
    "sign_in_per_address": (100, 5 * MINUTE),
    "sign_in_per_login": (300, HOUR),  # More than `sign_in` lets one address use up.
    "account_mail": (5, HOUR),
    "verification_mail": (10, DAY),
    "reset_per_address": (20, HOUR),
    "new_game": (300, HOUR),
    "invitations_to_one_person": (30, HOUR),
    "new_tournament": (30, HOUR),
    "invitation_list": (30, HOUR),
    "new_group": (20, DAY),
    "lobby": (120, MINUTE),
    "message": (30, MINUTE),
    "report": (20, DAY),
    "new_bot": (20, DAY),
    "new_token": (60, HOUR),
    "search": (120, MINUTE),
    "channel": (60, HOUR),
    # Each of these three may go through all of an account's games.
    "profile": (120, HOUR),
    "holiday": (20, HOUR),
    "block": (120, HOUR),
    "group_change": (120, HOUR),  # A new name goes through all of the group's games.
    "export": (20, HOUR),
    "engine_step": (600, MINUTE),
}


def with_overrides(text: str) -> Limits:
    """From such as `sign_up=100/hour, sign_in=20/5minutes, search=off`."""
    limits = dict(USUAL)
    for override in filter(None, "".join(text.lower().split()).split(",")):
        name, _, rate = override.partition("=")
        if name not in USUAL:
            raise ValueError(f"name limits of {', '.join(USUAL)}, not {name!r}")
        if rate == "off":
            limits.pop(name, None)
        else:
            limits[name] = _read(name, rate)
    return limits


def _read(name: str, rate: str) -> tuple[int, int]:
    if found := _RATE.fullmatch(rate):
        count, periods, unit = found.groups()
        for word, seconds in _UNITS.items():
            if f"{word}s".startswith(unit):
                return int(count), int(periods or 1) * seconds
    raise ValueError(f"give {name} a rate such as 100/hour or 10/5minutes, or off, not {rate!r}")
