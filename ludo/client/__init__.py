"""A client for the service, and a runner that makes a bot of one function. Loads no Django."""

from ludo.client.client import Client, Turns
from ludo.client.game import Game
from ludo.client.runner import run
from ludo.client.streams import Change, Message, Update
from ludo.client.wire import ApiError, Unreachable

__all__ = [
    "ApiError",
    "Change",
    "Client",
    "Game",
    "Message",
    "Turns",
    "Unreachable",
    "Update",
    "run",
]
