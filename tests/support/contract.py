"""Holds every answer that a test gets against openapi.yaml."""

import re
from functools import cache

import jsonschema_rs
import yaml

from tests.support.processes import ROOT

SCHEMA = yaml.load((ROOT / "openapi.yaml").read_text(), yaml.CSafeLoader)
_ROUTES = [
    (re.compile(re.sub(r"\{\w+\}", "[^/]+", path) + "/?"), path)
    for path in sorted(SCHEMA["paths"], key=lambda path: path.count("{"))
]


def _closed(schema):
    """As JSON Schema. Clients must allow unknown fields; we must not send undeclared ones."""
    if isinstance(schema, list):
        return [_closed(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    schema = {key: _closed(value) for key, value in schema.items()}
    if schema.get("type") == "object" and "properties" in schema:
        schema["additionalProperties"] = False
    return {"anyOf": [schema, {"type": "null"}]} if schema.pop("nullable", False) else schema


@cache
def _validator(reference):
    whole = {"$ref": reference, "components": _closed(SCHEMA["components"])}
    return jsonschema_rs.Draft4Validator(whole)


def check(response):
    request = response.request
    path = next((path for route, path in _ROUTES if route.fullmatch(request.url.path)), None)
    operation = SCHEMA["paths"].get(path, {}).get(request.method.lower())
    if operation is None:
        return
    response.read()
    where = f"{request.method} {request.url.path} gave {response.status_code} {response.text[:600]}"
    declared = operation["responses"].get(str(response.status_code))
    assert declared, f"Undeclared status: {where}"
    if "content" not in declared:
        assert not response.content, where
        return
    content_type = response.headers["content-type"].split(";")[0]
    assert content_type in declared["content"], f"Undeclared type {content_type}: {where}"
    if reference := declared["content"][content_type]["schema"].get("$ref"):
        _validator(reference).validate(response.json())
    if response.is_error:
        assert f"`{response.json()['code']}`" in declared["description"], f"Undeclared: {where}"
