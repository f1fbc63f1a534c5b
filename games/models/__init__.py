from games.models.game import Change, Game, GameArchive, GameLogEntry, Heartbeat, Review, Seat
from games.models.talk import BaseMessage, Message, Report

__all__ = [
    "BaseMessage",
    "Change",
    "Game",
    "GameArchive",
    "GameLogEntry",
    "Heartbeat",
    "Message",
    "Report",
    "Review",
    "Seat",
]
