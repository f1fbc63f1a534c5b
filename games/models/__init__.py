from games.models.game import Change, Game, GameArchive, GameLogEntry, Heartbeat, Review, Seat
from games.models.talk import Message, Report

__all__ = [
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
