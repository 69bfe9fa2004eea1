"""Marks the results that a later run failed to replace."""

import contextlib
from pathlib import Path

from opconform.core.results import RESULTS_FILE, STALE_FILE
from opconform.errors import UserError
from opconform.files import writing


def mark_stale(folder: Path) -> None:
    """Marks the last results as a run begins. If it fails to start, the mark stays."""
    # A folder that is in use, or cannot be written, is reported when it is cleared.
    with contextlib.suppress(UserError, OSError):
        if writing.opening(folder / RESULTS_FILE) is not None:
            writing.reserve(folder.resolve())
            writing.claim(folder, [STALE_FILE])
            note = f"{writing.MARK}. These results are older than a run that failed to start.\n"
            writing.write(folder / STALE_FILE, note)
