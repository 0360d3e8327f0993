"""A package, so that pytest can close Chromium as it leaves these tests."""
