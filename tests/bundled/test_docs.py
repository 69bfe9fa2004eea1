"""The manual names only what exists, and its catalogue has every shared set."""

import re
from pathlib import Path

from opconform.spec.files import find_files
from opconform.spec.sets import members

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs"


def test_the_catalogue_has_each_set_with_its_arguments_and_parameters():
    files = [file for file in find_files([]) if file.path.parent.name == "sets"]
    sets = {file.document.set: file.document for file in files}
    wanted = {}
    for name, shared in sets.items():
        arguments = {arg for member in members(shared, sets) for arg in member.scenario.args}
        wanted[name] = (arguments, set(shared.let))
    text = (DOCS / "sets.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| \[(\w+)\].*\|(.*)\|(.*)\|$", text, re.MULTILINE)
    listed = {
        name: (set(re.findall(r"\w+", arguments)), set(re.findall(r"\w+", parameters)))
        for name, arguments, parameters in rows
    }
    assert listed == wanted
