"""The service worker's script."""

from functools import cache

from partners.web.pages.assets import assets

# Joined, since not every browser lets a worker import modules.
_PARTS = ("lifecycle", "notifications")


@cache
def worker_script() -> bytes:
    return b"\n".join(assets()[f"worker/{part}.js"] for part in _PARTS)
