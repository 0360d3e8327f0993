"""Players' puzzle results and mistakes."""
