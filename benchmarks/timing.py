"""Times whole processes, for speed.py and commands.py."""

import contextlib
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

OPCONFORM = (sys.executable, "-m", "opconform")
PYTEST = (sys.executable, "-m", "pytest", "-q", "--tb=line", "-p", "no:cacheprovider")


class Timing(NamedTuple):
    seconds: float  # by the clock
    megabytes: int  # the peak resident size of its largest process


def timed(*command, env=None):
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, env=os.environ | (env or {}))
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in (0, 1):
        sys.exit(f"failed with status {process.returncode}: {' '.join(map(str, command))}")
    return Timing(time.perf_counter() - start, usage.ru_maxrss // 1024)


def results(folder):
    lines = map(json.loads, Path(folder, "results.jsonl").read_text().splitlines())
    return [line for line in lines if line["type"] == "case"]


@contextlib.contextmanager
def empty_folder():
    """Works in a new folder, with an empty cache."""
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        os.environ["OPCONFORM_CACHE"] = str(Path(folder, "cache"))
        yield
