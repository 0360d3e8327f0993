"""Matches between levels and other programs."""
