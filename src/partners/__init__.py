"""Partners, the Danish team board game."""
