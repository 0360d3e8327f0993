"""The game behind `partners play`: one person at the keyboard, and bots."""
