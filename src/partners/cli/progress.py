"""A progress bar for long work. It shows on standard error, and only on a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.progress import Progress


@contextmanager
def progress(
    label: str, total: float | None, shown: bool = True
) -> Iterator[Callable[[float], None]]:
    """Gives a function to call with each amount of work done. Bars may be nested."""
    if not shown or not sys.stderr.isatty():
        yield lambda amount: None
        return
    bars = _bars()
    with nullcontext() if bars.tasks else bars:
        task = bars.add_task(label, total=total)
        try:
            yield lambda amount: bars.advance(task, amount)
        finally:
            bars.remove_task(task)


@cache
def _bars() -> "Progress":
    from rich.console import Console
    from rich.progress import Progress, TextColumn

    _, *columns = Progress.get_default_columns()
    return Progress(
        TextColumn("{task.description}", markup=False),
        *columns,
        console=Console(stderr=True),
        transient=True,
        # Rich moves what is printed above the bar, but onto its own stream: wrong for a pipe.
        redirect_stdout=sys.stdout.isatty(),
    )
