"""Every write to a tournament, as plain functions."""
