"""Ludo by turns. This module imports nothing, so the engine loads without Django."""
