"""Reading a file of one record, of one on each line, or of a JSON list of them."""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

_NOT_SPACE = re.compile(r"\S")


class Unreadable(ValueError):
    """The file is missing, or is not JSON. The message says which."""


def _number(text: str) -> float:
    """Some JSON writers give 6 as 6.0."""
    return int(number) if (number := float(text)).is_integer() else number


def _values(text: str) -> Iterator[Any]:
    decoder, end = json.JSONDecoder(parse_float=_number), 0
    while following := _NOT_SPACE.search(text, end):
        value, end = decoder.raw_decode(text, following.start())
        yield value


def read(name: str) -> list[Any]:
    """The records, not yet checked. The name `-` stands for the standard input."""
    try:
        data = sys.stdin.buffer.read() if name == "-" else Path(name).read_bytes()
        records = list(_values(data.decode(json.detect_encoding(data))))
    except (OSError, ValueError, RecursionError) as error:
        raise Unreadable(f"cannot read {name} as JSON: {error}") from None
    if not records:
        raise Unreadable(f"cannot read {name} as JSON: it is empty")
    return records[0] if len(records) == 1 and records[0] and type(records[0]) is list else records
