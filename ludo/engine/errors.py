"""What the engine raises, and the checks that every reader of outside data shares."""

import json
import operator
from collections.abc import Collection, Mapping
from typing import Any

Path = tuple[str | int, ...]


class LudoError(ValueError):
    """Bad input. `path` leads, by keys and indexes, to the part of it that is at fault."""

    def __init__(self, message: str, path: Path = ()) -> None:
        super().__init__(message)
        self.path = path


class InvalidRules(LudoError):
    """No game can be played by these rules."""


class InvalidPosition(LudoError):
    """No game could be in this position."""


class IllegalAction(LudoError):
    """This roll, move or leave is not allowed in this position.

    For a move that the rules forbid, `code` and `params` say why, in a form to translate.
    """

    code = ""
    params: Mapping[str, Any] = {}


def show(value: object) -> str:
    """Quote outside data in a message: short, and safe to print whatever it holds."""
    if isinstance(value, str):
        return json.dumps(value if len(value) <= 40 else value[:40] + "...")
    if (number := integer(value)) is not None:
        value = number
    if isinstance(value, int) and abs(value) > 10**12:
        return "a huge number"
    if value is None or isinstance(value, int | float):
        return json.dumps(value)
    if isinstance(value, list | tuple):
        return f"a list of {len(value)}"
    return "an object" if isinstance(value, Mapping) else f"a {type(value).__name__}"


def word(value: object) -> str:
    """Text as it is compared. Anything else becomes the empty word, which names nothing."""
    return value.strip().lower() if isinstance(value, str) else ""


def plain(value: Any) -> Any:
    """A NumPy array or scalar as Python's own list, number or boolean. Anything else as it is."""
    return value.tolist() if hasattr(value, "tolist") else value


def integer(value: Any) -> int | None:
    """Whatever supports `__index__`, as NumPy's integers do. None for booleans and all else."""
    value = plain(value)
    try:
        return None if isinstance(value, bool) else operator.index(value)
    except TypeError:
        return None


def read_object(
    value: object, what: str, fields: Collection[str], error: type[LudoError], path: Path = ()
) -> Mapping[str, Any]:
    if not isinstance(value, (dict, Mapping)):
        raise error(f"Expected an object for {what}, not {show(value)}.", path)
    for key in value:
        if key not in fields:
            raise error(
                f"{show(key)} is not a field of {what}; the fields are {', '.join(fields)}.",
                (*path, key),
            )
    return value
