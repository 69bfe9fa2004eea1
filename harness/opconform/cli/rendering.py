"""Provides the test modules of a run, and renders them only where that has not been done."""

import contextlib
import hashlib
import importlib.util
import marshal
import math
import sys
import tempfile
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from msgspec import Struct

from opconform.cases import inventory
from opconform.cases.plan import Plan
from opconform.cli.selection import locations_of, selected_specs
from opconform.files.cache import CASES, Cache
from opconform.run.options import RunOptions
from opconform.spec.files import bundled_digest, bundled_tests, find_files

_CASES_IN_A_SCENARIO = {"examples": 1, "quick": 10, "full": 25}  # roughly
# A mistake in a spec is best told before the run, but many cases are not worth building twice.
_MOST_BUILT_BEFOREHAND = 5000
_UNCHECKED = bytes([1, 0, 0, 0]) + bytes(8)  # PEP 552: bytecode that is valid for any source


class Tests(Struct):
    files: dict[str, bytes]  # empty for the tests that come with the package
    scenarios: int
    operators: int
    cases: int  # in this shard, roughly


def tests_of(options: RunOptions, given: Sequence[str]) -> Tests:
    """Returns the test modules of a run, from the cache for as long as no spec changes."""
    locations, depth = locations_of(options, given), options.settings.depth
    if not (locations or options.selection or depth == "large") and inventory.is_current():
        scenarios = len(inventory.lines())
        operators = len({line.partition("/")[0] for line in inventory.lines().values()})
        cases = scenarios * _CASES_IN_A_SCENARIO[depth] // options.shard[1]
        return Tests({}, scenarios, operators, cases)
    choice = (options.asked, options.selection, depth, options.gradients, options.shard[1])
    key = repr((choice, bool(given), bool(options.search))).encode() + _digest(locations)
    kept = Cache("rendered tests", options.caches, (*CASES, "emit", "run", "cli"))
    return kept.fetch(key, Tests, lambda: _rendered(options, given))


def _rendered(options: RunOptions, given: Sequence[str]) -> Tests:
    from opconform.emit import generated_tests

    specs = selected_specs(options, given, math.inf if options.search else _MOST_BUILT_BEFOREHAND)
    plans = [plan for each in specs for plan in each.plans]
    files = {}
    for name, text in generated_tests.render(specs).items():
        files[name] = text.encode(errors="backslashreplace")
        code = marshal.dumps(compile(files[name], name, "exec"))
        compiled = f"__pycache__/{Path(name).stem}.{sys.implementation.cache_tag}.pyc"
        files[compiled] = importlib.util.MAGIC_NUMBER + _UNCHECKED + code
    return Tests(
        files, len(plans), len(specs), _estimated_cases(options, plans) // options.shard[1]
    )


def _estimated_cases(options: RunOptions, plans: list[Plan]) -> int:
    """Counts the selected cases, with the combinations that will turn out not to exist."""
    depth = options.settings.depth
    of_spec = cache(lambda op: [each for each in options.selection if each.reaches_spec(op)])
    return sum(
        _CASES_IN_A_SCENARIO[depth] if depth in ("examples", "quick") else plan.weight()
        for plan in plans
        if plan.scenario.large == (depth == "large")
        if not options.selection or any(each.reaches(plan.id) for each in of_spec(plan.spec.op))
    )


def _digest(locations: Sequence[str]) -> bytes:
    # Any spec may use the bundled sets.
    digest = hashlib.sha256(bundled_digest() + repr(locations).encode())
    for file in find_files(locations) if locations else ():
        # A user's spec finds its data files by its own path.
        digest.update(repr(file.path.resolve()).encode())
        with contextlib.suppress(OSError):  # loading the file says what is wrong
            digest.update(hashlib.sha256(file.path.read_bytes()).digest())
    return digest.digest()


@contextlib.contextmanager
def on_disk(tests: Tests) -> Iterator[list[str]]:
    """Yields the arguments with which pytest collects the tests, and nothing of the user's."""
    with tempfile.TemporaryDirectory(prefix="opconform-") as scratch:
        Path(scratch, "__pycache__").mkdir()
        for name, content in (tests.files | {"pytest.ini": b""}).items():
            Path(scratch, name).write_bytes(content)
        top = scratch if tests.files else str(bundled_tests())
        yield [top, "-c", f"{scratch}/pytest.ini", f"--rootdir={top}", f"--confcutdir={top}"]
