"""The one HTTP client for addresses that users supply.

It reaches only public hosts and those that the operator allows, follows no redirect, uses no proxy,
and bounds both the time that a receiver can take and the bytes that it can make us hold. It runs on
the event loop.
"""

import asyncio
import re
import socket
import ssl
import time
from collections.abc import Mapping
from dataclasses import dataclass
from email.utils import mktime_tz, parsedate_tz
from ipaddress import IPv4Address, ip_address, ip_network
from typing import NamedTuple
from urllib.parse import quote, urlsplit

import aiohttp
import certifi
from aiohttp.abc import ResolveResult
from aiohttp.http import HttpProcessingError
from yarl import URL

from ludo.service.config.private_hosts import Allowed, Network
from notices.transports.connections import LimitedConnector
from notices.transports.errors import Refused, Undelivered

MAX_URL_LENGTH = 2000
MAX_ANSWER_BYTES = 64 * 1024
MAX_RETRY_AFTER = 24 * 3600.0
KEEP_ALIVE = 4  # Seconds. Many servers close an idle connection after 5.

_NAME = re.compile(r"([a-z0-9_-]{1,63}\.)*[a-z0-9_-]{1,63}\.?")
_NUMBER = re.compile(r"[0-9]+|0x[0-9a-f]*")
LOCAL_NAMES = (".localhost", ".localdomain", ".local", ".internal", ".home.arpa")
_NAT64 = ip_network("64:ff9b::/96")
_IPV6_UNICAST = ip_network("2000::/3")
# Tunnels and special uses that `is_global` lets through on some versions of Python.
_SPECIAL = [
    ip_network(network)
    for network in ("192.0.0.0/24", "192.88.99.0/24", "2001::/23", "2002::/16", "3fff::/20")
]


class _Guard(NamedTuple):
    """Where a name may lead."""

    networks: tuple[Network, ...] = ()
    public: bool = True


_sessions: dict[_Guard | None, aiohttp.ClientSession] = {}


@dataclass(frozen=True)
class Answer:
    status: int
    headers: Mapping[str, str]  # names in lower case
    body: bytes
    truncated: bool = False  # the body went on past MAX_ANSWER_BYTES

    @property
    def ok(self) -> bool:
        return 200 <= self.status < 300

    @property
    def retry_after(self) -> float | None:
        """The pause that the receiver asked for, in seconds and at most a day."""
        value = self.headers.get("retry-after", "").strip()
        if value.isascii() and value.isdigit():
            return min(float(value), MAX_RETRY_AFTER)
        try:
            date = parsedate_tz(value)
            return date and min(max(mktime_tz(date) - time.time(), 0.0), MAX_RETRY_AFTER)
        except (ValueError, OverflowError):
            return None

    def failure(self, kind: type[Undelivered], reason: str) -> Undelivered:
        return kind(reason, status=self.status, retry_after=self.retry_after)


def check_url(url: str, *, allow_private: Allowed) -> None:
    """Raise ValueError unless the URL may be registered. Names are looked up only by `post`."""
    _parse(url, allow_private)


async def post(
    url: str, body: bytes, headers: dict[str, str], *, allow_private: Allowed, seconds: float = 10
) -> Answer:
    """Return the receiver's answer, whatever its status, or raise Undelivered within `seconds`."""
    try:
        target, guard = _parse(url, allow_private)
    except ValueError as error:
        raise Refused(str(error)) from None
    session = _session(guard)  # Loading certificates must not use the receiver's time.
    try:
        async with (
            asyncio.timeout(seconds),
            session.post(target, data=body, headers=headers, allow_redirects=False) as response,
        ):
            return await _read(response)
    except (aiohttp.ClientError, HttpProcessingError, OSError) as error:
        # Their own texts name addresses, and a URL's path is often a secret.
        raise Undelivered(_reason(error, seconds)) from None


async def _read(response: aiohttp.ClientResponse) -> Answer:
    try:
        content = await response.content.readexactly(MAX_ANSWER_BYTES + 1)
    except asyncio.IncompleteReadError as whole:
        content = whole.partial
    return Answer(
        response.status,
        {k.decode("latin-1").lower(): v.decode("latin-1") for k, v in response.raw_headers},
        content[:MAX_ANSWER_BYTES],
        truncated=len(content) > MAX_ANSWER_BYTES,
    )


def _session(guard: _Guard | None) -> aiohttp.ClientSession:
    """One for each guard, so that no request gets a connection that only another allows."""
    if guard not in _sessions:
        _sessions[guard] = aiohttp.ClientSession(
            connector=LimitedConnector(
                resolver=_GuardedResolver(guard) if guard else aiohttp.ThreadedResolver(),
                ssl=_tls(),
                limit=0,  # Each caller has a limit. Slow receivers could use up a shared one.
                keepalive_timeout=KEEP_ALIVE,
            ),
            cookie_jar=aiohttp.DummyCookieJar(),  # Several accounts may use one host.
            # Nothing is ever unpacked, so a compressed bomb stays small.
            headers={"User-Agent": "ludo-service", "Accept-Encoding": "identity"},
            auto_decompress=False,
            trust_env=False,
        )
    return _sessions[guard]


async def close() -> None:
    while _sessions:
        await _sessions.popitem()[1].close()


class _GuardedResolver(aiohttp.ThreadedResolver):
    """The connection is made to the very addresses checked here, so a name cannot change between.

    Literal addresses never get here; `_parse` has checked those.
    """

    def __init__(self, guard: _Guard) -> None:
        super().__init__()
        self._guard = guard

    async def resolve(
        self, host: str, port: int = 0, family: socket.AddressFamily = socket.AF_INET
    ) -> list[ResolveResult]:
        found = await super().resolve(host, port, family)
        if listed := [each for each in found if _is_in(each["host"], self._guard.networks)]:
            return listed
        if not self._guard.public:
            raise Refused(
                "The URL must start with https://, as this service does not list its host."
            )
        if not all(_is_public(each["host"]) for each in found):
            raise Refused("The host's name leads to an address that is not public.")
        return found


def _tls() -> ssl.SSLContext:
    """Trust the system's authorities (or SSL_CERT_FILE), and certifi's for systems without any."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


def _reason(error: Exception, seconds: float) -> str:
    match error:
        case TimeoutError():
            return f"There was no complete answer within {seconds:g} s."
        case aiohttp.ClientConnectorDNSError():
            return "The host's name could not be looked up."
        case aiohttp.ClientConnectorCertificateError():
            return "The TLS certificate is expired, untrusted or for another name."
        case aiohttp.ClientSSLError():
            return "The TLS handshake failed."
        case aiohttp.ClientConnectorError():
            return "No connection could be made."
        case aiohttp.ClientResponseError() | HttpProcessingError():
            return "The answer was not valid HTTP."
    return "The connection ended before the answer was complete."


def _parse(url: str, allow_private: Allowed) -> tuple[URL, _Guard | None]:
    """Return the URL as it will be requested, so that what is checked is what is used.

    With it comes the guard for its look-up, unless the operator allows the host wherever it leads.
    """
    if len(url) > MAX_URL_LENGTH:
        raise ValueError(f"The URL is longer than {MAX_URL_LENGTH} characters.")
    if not url.isprintable() or " " in url or "\\" in url:
        raise ValueError("The URL contains a space, a backslash or an unprintable character.")
    try:
        parts = urlsplit(url)
        # Building it turns look-alike digits and dots into the ASCII that will be looked up.
        origin = URL.build(scheme=parts.scheme, host=parts.hostname or "-", port=parts.port)
    except ValueError:
        raise ValueError("The URL's host or port is malformed.") from None
    if parts.scheme not in ("https", "http"):
        raise ValueError(
            f"The URL must start with https://{' or http://' * (allow_private is True)}."
        )
    if "@" in parts.netloc:
        raise ValueError("The URL must not contain a user name or a password.")
    if not parts.hostname or not origin.raw_host:
        raise ValueError("The URL has no host.")
    if parts.port == 0:
        raise ValueError("The URL's port must be from 1 to 65535.")
    guard = _guard(origin, origin.raw_host, allow_private)
    # Escapes stay as typed: a receiver may have signed its own URL.
    rest = (parts.path or "/") + (f"?{parts.query}" if parts.query else "")
    return URL(str(origin) + quote(rest, safe="%/?:@!$&'()*+,;=[]"), encoded=True), guard


def _guard(origin: URL, host: str, allowed: Allowed) -> _Guard | None:
    """Raise ValueError for a host that is out of reach whatever a look-up would say."""
    looks_public, secure = _looks_public(host), origin.scheme == "https"
    if allowed is True:
        return None
    listed = [each.host for each in allowed or () if each.port in (None, origin.port)]
    networks = tuple(each for each in listed if not isinstance(each, str))
    if host.removesuffix(".") in listed or (_is_address(host) and _is_in(host, networks)):
        return None
    if networks and not _is_address(host):
        return _Guard(networks, public=secure)
    if not looks_public:
        raise ValueError(
            "The URL's host must be public, or one that this service's operator has allowed."
        )
    if not secure:
        raise ValueError("The URL must start with https://.")
    return _Guard()


def _is_address(host: str) -> bool:
    """Resolvers read 127.1, 0x7f000001 and 0177.0.0.1 as addresses, and not all in the same way."""
    return ":" in host or bool(_NUMBER.fullmatch(host.removesuffix(".").rpartition(".")[2]))


def _is_in(address: str, networks: tuple[Network, ...]) -> bool:
    return any(ip_address(address) in network for network in networks)


def _looks_public(host: str) -> bool:
    """Judge a host without looking it up; raise ValueError for one that is malformed."""
    name = host.removesuffix(".")
    if _is_address(host):
        try:
            return _is_public(host)
        except ValueError:
            raise ValueError("The URL's IP address is not written in the usual form.") from None
    if len(name) > 253 or not _NAME.fullmatch(host):
        raise ValueError("The URL's host is not a valid name.")
    return "." in name and not name.endswith(LOCAL_NAMES)


def _is_public(text: str) -> bool:
    address = ip_address(text)
    if address in _NAT64:  # how an IPv6-only network reaches the IPv4 address at its end
        address = IPv4Address(address.packed[-4:])
    if address.version == 6 and (address not in _IPV6_UNICAST or "%" in text):
        return False
    special = address.is_multicast or any(address in network for network in _SPECIAL)
    return address.is_global and not special
