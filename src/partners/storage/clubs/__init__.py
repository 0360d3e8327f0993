"""The clubs' repositories."""
