"""The events' SQL."""
