"""The test modules of a run. They are kept for as long as no spec changes."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from opconform.files.cache import Cache
from opconform.reference.recording import SPECS, Recording
from opconform.run.options import RunOptions
from opconform.spec.files import BUNDLED, find_files


class Tests(Struct):
    files: dict[str, str]
    scenarios: int
    operators: int
    cases: int  # in this shard, roughly


def rendered_tests(options: RunOptions, locations: Sequence[str]) -> Tests:
    """A recording brings its own specs, which were checked when it was made."""
    recording = options.reference if isinstance(options.reference, Recording) else None
    checked = bool(recording and not locations)
    if recording and checked:
        locations = [str(recording.folder / SPECS)]
    cache = Cache("rendered tests", options.caches)
    asked = repr(
        (
            options.asked,
            options.selection,
            options.settings.depth,
            options.shard[1],
            options.gradients,
            checked,
        )
    )
    key = asked.encode() + _digest(locations) + _digest([BUNDLED])  # any spec may use its sets
    return cache.fetch(key, Tests, lambda: _render(options, locations, checked))


def _digest(locations: Sequence[str]) -> bytes:
    digest = hashlib.sha256()
    for file in find_files(locations):
        place = file.path.name if file.bundled else file.path.resolve()  # of its data files too
        digest.update(repr((place, _contents(file.path))).encode())
    return digest.digest()


def _contents(path: Path) -> str:
    try:
        return hashlib.sha256(path.read_bytes()).hexdigest()
    except OSError:
        return ""  # loading it says why


def _render(options: RunOptions, locations: Sequence[str], checked: bool) -> Tests:
    from opconform.cli.selection import rough_size, selected_specs
    from opconform.emit import generated_tests

    specs = selected_specs(options, locations, checked)
    scenarios = sum(len(each.plans) for each in specs)
    return Tests(generated_tests.render(specs), scenarios, len(specs), rough_size(options, specs))
