"""Sets Python up for thousands of sockets and short pauses."""

import asyncio
import gc
import sys

_YOUNG_SECONDS = 0.1
_ROUNDS_A_LOOK = 100
_GROWTH = 1.15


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


def keep_pauses_short() -> None:
    """Every table waits while the garbage collector looks, so it looks little and often.

    Left to itself it would go through everything whenever enough objects had been replaced, which
    here is all the time. That takes tenths of a second, and is needed only if memory has grown.
    """
    # A commit needs the interpreter several times, and by default waits up to 5 ms each time.
    sys.setswitchinterval(0.001)
    gc.freeze()
    # The first threshold is for threads that work while the loop is held up.
    gc.set_threshold(50_000, 10, 1_000_000)
    loop, blocks = asyncio.get_running_loop(), sys.getallocatedblocks()

    def collect(round_number: int) -> None:
        nonlocal blocks
        gc.collect(1)
        if round_number % _ROUNDS_A_LOOK == 0:
            blocks = min(blocks, now := sys.getallocatedblocks())
            if now > blocks * _GROWTH:
                gc.collect()
                blocks = sys.getallocatedblocks()
        loop.call_later(_YOUNG_SECONDS, collect, round_number + 1)

    collect(1)
