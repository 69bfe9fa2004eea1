"""Shows a progress bar on the terminal."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import Progress

ShowProgress = Callable[[int, int, int], None]  # parts done, parts in all, cases so far


@contextmanager
def progress_bar() -> Iterator[ShowProgress]:
    # This writes to descriptor 2 itself, since sys.stderr may be redirected meanwhile.
    console = Console(file=os.fdopen(2, "w", closefd=False))
    progress = Progress(
        console=console,
        transient=True,
        disable=not console.is_terminal,
        redirect_stdout=False,
        redirect_stderr=False,
        refresh_per_second=4,
    )
    task = progress.add_task("starting", total=None)

    def show(done: int, total: int, cases: int) -> None:
        progress.update(task, completed=done, total=total, description=f"{cases:,} cases")

    with progress:
        yield show
