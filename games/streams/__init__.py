"""What each stream of a game, or of a player's games, is sent."""
