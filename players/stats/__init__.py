"""Each player's totals over their finished games. They are stored, so reading them is quick."""
