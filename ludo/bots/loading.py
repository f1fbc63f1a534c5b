"""Finding a user's bot from its `module:function` name."""

import importlib
import os
import sys
from collections.abc import Callable
from typing import cast

from ludo.engine import Move, Position

Bot = Callable[[Position], Move | str]


class BotNotLoaded(ValueError):
    """The name does not lead to a function. The message says why."""


def load(spec: str) -> Bot:
    """Import `module:function`, looking in the current folder first."""
    module_name, _, name = (part.strip() for part in spec.partition(":"))
    module_name = module_name.removesuffix(".py").removeprefix("./").replace("/", ".")
    if not name or not all(module_name.split(".")):
        raise BotNotLoaded(f"Name a bot as module:function, such as my_bot:choose, not {spec!r}.")
    # An installed command, unlike `python`, does not look in the current folder.
    if (folder := os.getcwd()) not in sys.path:
        sys.path.insert(0, folder)
    try:
        module = importlib.import_module(module_name)
    except Exception as error:
        missing = error.name if isinstance(error, ModuleNotFoundError) else None
        if missing and f"{module_name}.".startswith(f"{missing}."):
            raise BotNotLoaded(
                f"There is no module {module_name} in {folder} or among the installed packages."
            ) from error
        raise BotNotLoaded(
            f"Importing {module_name} failed: {type(error).__name__}: {error}"
        ) from error
    if not hasattr(module, name):
        raise BotNotLoaded(f"The module {module_name} has no function {name}.")
    if not callable(function := getattr(module, name)):
        raise BotNotLoaded(f"{module_name}:{name} is not a function.")
    return cast(Bot, function)
