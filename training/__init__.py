"""Teaches the built-in bots. Nothing in the package imports this."""
