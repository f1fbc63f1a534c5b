"""The private hosts that an operator lets players' channels reach: none, all, or those listed."""

import re
from contextlib import suppress
from ipaddress import IPv4Network, IPv6Network, ip_network
from typing import NamedTuple

from yarl import URL

from ludo.service.config.environment import switch, words

Network = IPv4Network | IPv6Network

_WITH_PORT = re.compile(r"(\[.+\]|[^:]+):([0-9]{1,5})")
_NAME = re.compile(r"([a-z0-9_-]{1,63}\.)*[a-z][a-z0-9_-]{0,62}")


class Listed(NamedTuple):
    host: str | Network  # A name in ASCII, or a network, which may be of one address.
    port: int | None  # None for all.


Allowed = bool | tuple[Listed, ...]


def allowed(value: str) -> Allowed:
    if (state := _as_switch(value)) is not None:
        return state
    return tuple(map(_listed, words(value)))


def _as_switch(word: str) -> bool | None:
    with suppress(ValueError):
        return switch(word)
    return None


def _listed(entry: str) -> Listed:
    if _as_switch(entry) is not None:
        raise ValueError(f"be on, off or a list of hosts, and not have {entry!r} in a list")
    parts = _WITH_PORT.fullmatch(entry)
    host, port = (parts[1], int(parts[2])) if parts else (entry, None)
    if port is None or 0 < port < 65536:
        with suppress(ValueError):
            return Listed(ip_network(host.removeprefix("[").removesuffix("]")), port)
        with suppress(ValueError):
            name = URL.build(host=host.lower().removesuffix(".")).raw_host or ""
            if _NAME.fullmatch(name):
                return Listed(name, port)
    # A URL may hold a password or a topic.
    found = "a URL" if "://" in entry or "@" in entry else repr(entry)
    raise ValueError(
        f"be on, off or a list of hosts and networks such as ntfy.lan:8080,10.0.5.0/24, not {found}"
    )
