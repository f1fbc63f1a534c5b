"""Fields that several requests share. The engine does the reading of its own values."""

from functools import partial
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from games.models import Game
from ludo.engine import PRESETS, LudoError, Rules
from ludo.engine.rules import describe
from ludo.engine.wording import OPTIONS
from ludo.records import dice
from ludo.service.api.fields import Gives, Text, Word, matching
from ludo.service.api.reasons import detail, refusal

_JSON_TYPES = {bool: "boolean", int: "integer", str: "string"}
_CHOICES: dict[str, list[Any]] = {
    "preset": list(PRESETS),
    **{name: list(values) for name, (_, _, values) in OPTIONS.items()},
}


def _rules_schema() -> dict[str, Any]:
    properties: dict[str, Any] = {"preset": {"type": "string", "enum": _CHOICES["preset"]}}
    for option in describe()["options"]:
        values = _CHOICES[option["name"]]
        kind = type(values[0])
        properties[option["name"]] = {
            "type": _JSON_TYPES[kind],
            **({} if kind is bool else {"enum": [*values, None]}),
            "nullable": True,
            "description": option["description"],
        }
    return {
        "type": "object",
        "description": "A preset (`standard` if none) and changes to it. Null is the preset's.",
        "properties": properties,
        "additionalProperties": False,
    }


@extend_schema_field(_rules_schema(), component_name="RulesRequest")
class RulesField(serializers.Field[Any, Any, Any, Any], Gives[Rules]):
    def to_internal_value(self, data: Any) -> Rules:
        try:
            return Rules.from_dict(data)
        except LudoError as error:
            raise _rules_refusal(data, error) from None


def _rules_refusal(data: object, error: LudoError) -> ValidationError:
    if not isinstance(data, dict):
        return refusal("wrong_type", str(error), expected="object")
    name = str(error.path[0])
    if name not in _CHOICES:
        found = detail("unknown_field", str(error), fields=list(_CHOICES))
    elif name != "safe_squares" or not isinstance(data.get(name), bool | None):
        found = detail("invalid_choice", str(error), choices=_CHOICES[name])
    else:
        found = detail("endless_rules", str(error))
    return ValidationError({name: [found]})


Seed = partial(
    Text,
    allow_blank=True,
    validators=[matching(dice.SEED, "invalid_seed")],
    help_text="Mixed into the dice, so that the service alone cannot have chosen them.",
)
Ask = partial(
    Word,
    Game.Ask.values,
    default=Game.Ask.EVERY_CHOICE.value,
    help_text="With `key_moments`, people's small choices are made for them.",
)
