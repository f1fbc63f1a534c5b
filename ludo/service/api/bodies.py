"""JSON in and out, with the limits that keep odd input away from the database."""

import json
from collections.abc import Iterable, Mapping
from typing import IO, Any

import orjson
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.parsers import BaseParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

from ludo.service.api.problems import Problem, invalid, pointer
from ludo.service.shares import paced

MAX_BYTES = 256 * 1024
MAX_DEPTH = 16
MAX_NUMBER = 2**53


def dumps(value: object) -> bytes:
    return orjson.dumps(value, option=orjson.OPT_UTC_Z)


def loads(body: bytes, charset: str = "utf-8") -> Any:
    if len(body) > MAX_BYTES:
        raise Problem("body_too_large")
    # A byte-order mark, or UTF-16's pattern of zeros, outranks the declared charset.
    detected = json.detect_encoding(body)
    try:
        text = body.decode(charset if detected == "utf-8" else detected)
        value = orjson.loads(text.strip() or "{}")
    except (ValueError, LookupError) as error:
        raise invalid("", "invalid_json", f"Not valid JSON: {error}.") from None
    _check(value, ())
    return value


def _check(value: object, path: tuple[object, ...]) -> None:
    def refuse(why: str) -> Problem:
        return invalid(pointer(path), "invalid_json", why)

    if isinstance(value, dict | list):
        if len(path) >= MAX_DEPTH:
            raise refuse(f"Nested more than {MAX_DEPTH} deep.")
        for key, inner in paced(value.items() if isinstance(value, dict) else enumerate(value)):
            _check(key, path)
            _check(inner, (*path, key))
    elif isinstance(value, str) and "\0" in value:
        raise refuse("Text cannot contain NUL.")
    elif isinstance(value, int | float) and abs(value) > MAX_NUMBER:
        raise refuse("The number is out of range.")


class Parser(BaseParser):
    media_type = "application/json"

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Any:
        assert parser_context
        # The body of such a request has not been waited for.
        if int(parser_context["request"].META["CONTENT_LENGTH"]) > MAX_BYTES:
            raise Problem("body_too_large")
        return loads(stream.read(), parser_context["encoding"])


class Renderer(BaseRenderer):
    media_type = "application/json"
    format = "json"
    charset = None

    def render(self, data: Any, *args: Any, **kwargs: Any) -> bytes:
        return b"" if data is None else dumps(data)


class AlwaysJson(DefaultContentNegotiation):
    """A route has one form of answer, whatever `Accept` says."""

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type
