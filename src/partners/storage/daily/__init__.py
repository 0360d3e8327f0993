"""The daily deal's SQL tables and repositories."""
