"""Puts the specs of the culprits into found/, in place of those of an earlier answer.

What somebody has edited stays, and so does what a search has found.
"""

import contextlib
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from opconform.files import writing, yaml
from opconform.locate.examples import Example
from opconform.search.found import FOUND, FoundSpecs
from opconform.trace.folder import DATA, is_intact_array


def save(examples: Sequence[Example], out: Path) -> None:
    earlier = {folder: _remove_earlier_specs(folder) for folder in _folders(out)}
    found = FoundSpecs(out)
    for example in examples:
        if example.find:
            found.add(example.find)
    arrays = {name: values for example in examples for name, values in example.arrays.items()}
    for folder in _folders(out):
        data = folder / DATA
        specs = "".join(map(writing.read, folder.rglob("*.y*ml*")))
        for name, values in arrays.items():
            if name in specs and not (data / name).exists():  # it is named after its contents
                writing.claim(data, [])
                np.save(data / name, values)
        for path in data.glob("*.npy"):
            is_left_over = path.name in earlier.get(folder, "") and path.name not in specs
            if is_left_over and is_intact_array(path):
                path.unlink()
        for emptied in (data, folder):
            with contextlib.suppress(OSError):  # unless it still holds something
                emptied.rmdir()


def _folders(out: Path) -> list[Path]:
    return [each for name in (FOUND, f"{FOUND}-[0-9]*") for each in out.glob(name) if each.is_dir()]


def _remove_earlier_specs(folder: Path) -> str:
    """Returns the text of the removed specs. Those of a search have scenarios with no origin."""
    removed = ""
    for path in filter(writing.is_untouched, list(folder.glob("*.yaml"))):
        text = writing.read(path)
        if all("origin" in each for each in yaml.parse(text, path)["scenarios"].values()):
            path.unlink()
            removed += text
    return removed
