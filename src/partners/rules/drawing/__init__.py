"""Pictures of a board, for terminals and notebooks."""
