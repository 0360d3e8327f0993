"""Puzzles and the daily deal."""
