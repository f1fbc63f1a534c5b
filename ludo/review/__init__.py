"""The review of recorded games, offline: `ludo review`."""

from ludo.review.command import main

__all__ = ["main"]
