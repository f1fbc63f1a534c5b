"""Offline matches between built-in levels and users' functions: `ludo arena`."""

from ludo.arena.command import main

__all__ = ["main"]
