"""The manual names only what exists, and its catalogue has every shared set."""

import re
from pathlib import Path

import pytest

from opconform.spec.files import find_files
from opconform.spec.sets import members

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))]


def prose(page):
    return re.sub(r"(?ms)^ *```.*?^ *```", "", page.read_text(encoding="utf-8"))


def anchors(page):
    """Returns the anchors that GitHub makes of a page's headings."""
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def resolves(link, page):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


def test_every_relative_link_resolves():
    links = [
        (page, link)
        for page in PAGES
        for link in re.findall(r"\]\(([^)\s]+)\)", prose(page))
        if "://" not in link
    ]
    assert links
    assert [f"{page.name}: {link}" for page, link in links if not resolves(link, page)] == []


@pytest.mark.parametrize("page", ["architecture.md", "contributing.md"])
def test_every_module_that_is_named_exists(page):
    names = re.findall(r"`((?:\w+/)+[\w.]+\.(?:py|j2))`", prose(DOCS / page))
    roots = (ROOT / "harness" / "opconform", ROOT)
    assert names
    assert [name for name in names if not any((root / name).exists() for root in roots)] == []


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
