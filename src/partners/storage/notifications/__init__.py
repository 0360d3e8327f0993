"""The notifications' repositories."""
