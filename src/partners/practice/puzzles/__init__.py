"""Puzzles: a position, a hand, and one move that is clearly best (docs/puzzles.md)."""

from partners.practice.puzzles.exact import solutions
from partners.practice.puzzles.files import Entry, Puzzles, shipped
from partners.practice.puzzles.mistakes import puzzle_from
from partners.practice.puzzles.puzzle import Goal, Option, Puzzle
from partners.practice.puzzles.reasons import why_wrong
from partners.practice.puzzles.themes import Theme, themes_of

__all__ = [
    "Entry",
    "Goal",
    "Option",
    "Puzzle",
    "Puzzles",
    "Theme",
    "puzzle_from",
    "shipped",
    "solutions",
    "themes_of",
    "why_wrong",
]
