"""The puzzles' page, and what its script asks of the server."""
