"""Sets Python up for thousands of sockets and short pauses."""

import asyncio
import gc
import sys
from collections.abc import Callable

_YOUNG_SECONDS = 0.1
_ROUNDS_A_LOOK = 100
_NEW_OBJECTS = 5000
_GROWTH = 1.3


def allow_many_sockets() -> None:
    """The usual allowance of open files is 1,024, and on macOS 256."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in (65_536, hard, 10_240):
        if 0 <= soft < wanted:
            try:
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            except (ValueError, OSError):
                continue
            return


def keep_pauses_short(connections: Callable[[], int]) -> None:
    """Every table waits while the garbage collector looks, so it looks little and often.

    Left to itself it would go through everything whenever enough objects had been replaced, which
    here is all the time. That can take a second, and is needed only if memory has grown by more
    than new connections explain.
    """
    # A commit needs the interpreter several times, and by default waits up to 5 ms each time.
    sys.setswitchinterval(0.001)
    # The first threshold is for threads that work while the loop is held up.
    gc.set_threshold(50_000, 10, 1_000_000)
    loop, blocks, most = asyncio.get_running_loop(), sys.getallocatedblocks(), 0

    def collect(round_number: int) -> None:
        nonlocal blocks, most
        if gc.get_count()[0] > _NEW_OBJECTS:
            gc.collect(1)
        else:
            # As many were freed as made, so there is little to find. This ages them unseen.
            gc.freeze()
            gc.unfreeze()
        if round_number % _ROUNDS_A_LOOK == 0:
            blocks = min(blocks, now := sys.getallocatedblocks())
            if connections() > most:
                blocks, most = now, connections()
            elif now > blocks * _GROWTH:
                gc.collect()
                blocks = sys.getallocatedblocks()
        loop.call_later(_YOUNG_SECONDS, collect, round_number + 1)

    collect(1)
