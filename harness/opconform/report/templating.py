"""The reports' templates. HTML and XML are escaped by Jinja, and Markdown by our filters."""

import re
from functools import cache
from typing import Any

import jinja2

from opconform.files import writing
from opconform.report import text


def _markdown(value: object) -> str:
    """Text that stays text, on one line, also in a table."""
    line = " ".join(text.printable(str(value)).split())
    line = line.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return re.sub(r"[\\`*\[\]|~$@#!]|(?<!\w)_|_(?!\w)|:(?=//)", lambda found: f"\\{found[0]}", line)


def _fenced(value: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", value))])
    return f"{fence}text\n{value}\n{fence}"


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("opconform.report"),
        autoescape=jinja2.select_autoescape(["html.j2", "xml.j2"]),
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        undefined=jinja2.StrictUndefined,
    )
    environment.filters |= {"md": _markdown, "fenced": _fenced, "printable": text.printable}
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    environment.globals |= {"text": text, "mark": writing.MARK}
    return environment


def render(template: str, /, **context: Any) -> str:
    return _environment().get_template(template).render(**context)
