"""The routes and wiring of notifications."""
