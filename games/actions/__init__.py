"""Every write to a game, as plain functions."""
