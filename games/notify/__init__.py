"""The outbox, and a file for each transport."""
