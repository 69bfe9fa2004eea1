"""Renders Jinja templates. Reports, tests and sources all follow the rules that are set here."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import jinja2

from opconform.files import writing


def renderer(
    folder: Path, filters: Mapping[str, Callable[..., Any]] | None = None, **names: Any
) -> Callable[..., str]:
    """Returns `render(template, **context)` for the templates in a folder.

    Every template sees `names`, and `mark`, by which a file is known as ours. HTML and XML are
    escaped, and an undefined name is an error.
    """
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(folder),
        autoescape=jinja2.select_autoescape(["html.j2", "xml.j2"]),
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        undefined=jinja2.StrictUndefined,
        auto_reload=False,
    )
    environment.filters |= filters or {}
    environment.globals |= {"mark": writing.MARK, **names}
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}

    def render(template: str, /, **context: Any) -> str:
        return environment.get_template(template).render(**context)

    return render
