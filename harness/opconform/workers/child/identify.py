"""Prints a digest of all that an installed framework's answers depend on.

It imports nothing of the framework, and prints nothing if it cannot tell. Its arguments are the
names of packages.
"""

import hashlib
import importlib.util
import os
import platform
import sys
from collections.abc import Iterator
from pathlib import Path

_VARIABLES = (
    *("ATEN_", "C10_", "DNNL_", "DYLD_", "GLIBC_", "KMP_", "LD_", "MKL", "NPY_", "OMP_"),
    *("ONEDNN_", "OPENBLAS_", "PYTORCH_", "TORCH"),
)
_CPU_FACTS = ("model", "vendor_id", "flags", "cache size", "Features", "CPU part")


def _package(name: str) -> Iterator[object]:
    """Yields a package's files, and what has changed in them. Raises LookupError for a checkout."""
    found = importlib.util.find_spec(name)
    if found is None or found.origin is None:
        raise LookupError(name)
    site = Path(found.origin).parents[1]
    records = sorted(site.glob(f"{name}-*.dist-info/RECORD"))
    if len(records) != 1:
        raise LookupError(name)
    # Times would differ between two installations of one wheel, as on the machines of a CI.
    installed = records[0].stat().st_mtime
    for line in records[0].read_text(encoding="utf-8").splitlines():
        path = line.partition(",")[0]
        if path.endswith((".py", ".so", ".dylib")) and not path.startswith(".."):
            now = os.stat(f"{site}/{path}")  # noqa: PTH116  (thousands, and a Path is slow)
            yield line, now.st_size, now.st_mtime if now.st_mtime > installed else None


def _machine() -> Iterator[object]:
    yield sys.version, platform.machine(), platform.libc_ver()
    yield sorted(item for item in os.environ.items() if item[0].startswith(_VARIABLES))
    if sys.platform == "linux":
        first_core = Path("/proc/cpuinfo").read_text().partition("\n\n")[0]
        yield [line for line in first_core.splitlines() if line.startswith(_CPU_FACTS)]
    else:
        yield platform.node(), platform.release()
    for name in ("sitecustomize", "usercustomize"):  # Python runs them, and they may do anything
        if path := getattr(sys.modules.get(name), "__file__", None):
            yield Path(path).read_bytes()


if __name__ == "__main__":
    try:
        facts = [*_machine(), *(fact for name in sys.argv[1:] for fact in _package(name))]
    except (LookupError, OSError):
        sys.exit(0)
    print(hashlib.sha256(repr(facts).encode()).hexdigest())
