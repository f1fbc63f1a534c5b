from games.models.game import Change, Game, Move, Pulse, Review, Seat
from games.models.ladder import Rating, Ticket
from games.models.notice import Notice
from games.models.talk import Message, Report

__all__ = [
    "Change",
    "Game",
    "Message",
    "Move",
    "Notice",
    "Pulse",
    "Rating",
    "Report",
    "Review",
    "Seat",
    "Ticket",
]
