"""A game's log as bytes, and back. It knows no rules, so no change to them can reach it.

The first byte is the format. Then come parts, each a head and some entries as compressed JSON.
Archives are kept for ever: give any other layout a new number, and go on reading this one.
"""

import bz2
import struct
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any, NamedTuple

import orjson

FORMAT = 1
EVENTS_A_PART = 4000  # Most games have one part. A page of a very long one costs no more.
_HEAD = struct.Struct(">III")  # The versions before and after the part, and its length in bytes.

Event = dict[str, Any]
Layouts = dict[tuple[str, ...], int]  # Each order of keys that an event has had, and its number.


class Entry(NamedTuple):
    """The fields of a GameLogEntry."""

    version: int
    color: str
    posted: str
    actions: list[dict[str, Any]]
    events: list[Event]

    @property
    def end(self) -> int:
        return self.version + len(self.events)


def pack(entries: Iterable[Entry]) -> bytes:
    parts = groupby(entries, lambda entry: entry.version // EVENTS_A_PART)
    return bytes([FORMAT]) + b"".join(_pack_part(list(part)) for _, part in parts)


def _pack_part(entries: list[Entry]) -> bytes:
    layouts: Layouts = {}
    times, decisions, events, version = [], [], [], entries[0].version
    for entry in entries:
        at = entry.events[0].get("at") if entry.events else None
        numbered = enumerate(entry.events, entry.version + 1)
        times.append(at)
        decisions.append([entry.version - version, entry.color, entry.posted, entry.actions])
        events.append([_shorten(event, seq, at, layouts) for seq, event in numbered])
        version = entry.end
    body = bz2.compress(orjson.dumps([list(layouts), times, decisions, events]))
    return _HEAD.pack(entries[0].version, version, len(body)) + body


def _shorten(event: Event, seq: int, at: object, layouts: Layouts) -> list[Any] | Event:
    """Its layout and its values, but for the two that its entry implies. An odd one stays whole."""
    if (event.get("seq"), event.get("at")) != (seq, at):
        return event
    layout = layouts.setdefault(tuple(event), len(layouts))
    return [layout, *(value for key, value in event.items() if key not in ("seq", "at"))]


def unpack(packed: bytes, after: int, before: int) -> Iterator[Entry]:
    """The entries that end after the one version, and begin before the other."""
    if packed[0] != FORMAT:
        raise ValueError(f"An archive has the unknown format {packed[0]}.")
    offset = 1
    while offset < len(packed):
        version, end, length = _HEAD.unpack_from(packed, offset)
        offset += _HEAD.size + length
        if end > after and version < before:
            yield from _unpack_part(packed[offset - length : offset], version, after, before)


def _unpack_part(body: bytes, end: int, after: int, before: int) -> Iterator[Entry]:
    layouts, *columns = orjson.loads(bz2.decompress(body))
    for at, (gap, color, posted, actions), events in zip(*columns, strict=True):
        version = end + gap
        end = version + len(events)
        if end > after and version < before:
            numbered = enumerate(events, version + 1)
            whole = [_restore(event, seq, at, layouts) for seq, event in numbered]
            yield Entry(version, color, posted, actions, whole)


def _restore(short: list[Any] | Event, seq: int, at: object, layouts: list[list[str]]) -> Event:
    if isinstance(short, dict):
        return short
    values = iter(short)
    keys = layouts[next(values)]
    return {key: seq if key == "seq" else at if key == "at" else next(values) for key in keys}
