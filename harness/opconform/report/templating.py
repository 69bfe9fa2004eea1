"""The reports' templates. HTML and XML are escaped by Jinja, and Markdown by our filters."""

import re
from pathlib import Path

from opconform.files.templates import renderer
from opconform.report import text


def _markdown(value: object) -> str:
    """Text that stays text, on one line, also in a table."""
    line = " ".join(text.printable(str(value)).split())
    line = line.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return re.sub(r"[\\`*\[\]|~$@#!]|(?<!\w)_|_(?!\w)|:(?=//)", lambda found: f"\\{found[0]}", line)


def _fenced(value: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", value))])
    return f"{fence}text\n{value}\n{fence}"


render = renderer(
    Path(__file__).with_name("templates"),
    filters={"md": _markdown, "fenced": _fenced, "printable": text.printable},
    text=text,
)
