from games.models.game import Change, Game, GameLogEntry, Heartbeat, Review, Seat, SyncCursor
from games.models.matchmaking import Rating, Ticket
from games.models.notice import Notice
from games.models.talk import Message, Report

__all__ = [
    "Change",
    "Game",
    "GameLogEntry",
    "Heartbeat",
    "Message",
    "Notice",
    "Rating",
    "Report",
    "Review",
    "Seat",
    "SyncCursor",
    "Ticket",
]
