"""The daily deal's pages."""
