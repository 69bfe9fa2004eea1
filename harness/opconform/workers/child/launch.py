"""Starts a worker or a trace, in an environment where opconform need not be installed.

It makes this one package importable. Putting its parent folder on the path would bring along the
harness's NumPy and torch, which were built for another environment.
"""

import importlib.util
import sys
from pathlib import Path

if __name__ == "__main__":
    if sys.version_info < (3, 10):  # noqa: UP036
        sys.exit(f"a worker needs Python 3.10 or later, not {sys.version.split()[0]}")
    here = Path(__file__).resolve().parent
    sys.path[:] = [entry for entry in sys.path if Path(entry).resolve() != here]
    spec = importlib.util.spec_from_file_location("opconform", here.parents[1] / "__init__.py")
    assert spec is not None
    sys.modules["opconform"] = importlib.util.module_from_spec(spec)

    if sys.argv[1] == "trace":
        from opconform.trace.capture import script

        script.main(sys.argv[2:])
    else:
        from opconform.workers.child import nursery

        nursery.main(sys.argv[1:])
