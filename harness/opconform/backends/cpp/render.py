"""Renders the driver. This module alone runs in the harness, since a worker may lack Jinja."""

import hashlib
import os

from opconform.backends.cpp.cache import cache_folder
from opconform.backends.cpp.spellings import OPTIONS_TYPE, Argument, spellings
from opconform.backends.cpp.toolchain import SOURCES
from opconform.core.signature import Signature
from opconform.errors import UserError
from opconform.files.templates import renderer


def prepare(signatures: list[Signature]) -> dict[str, str]:
    """Puts the source into the cache, and names it in the option `source`."""
    text = render(signatures).encode()
    path = cache_folder() / "sources" / hashlib.sha256(text).hexdigest()[:16] / "driver.cpp"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        os.utime(path.parent)
        if not path.exists():
            draft = path.with_suffix(f".{os.getpid()}")
            draft.write_bytes(text)
            draft.replace(path)
    except OSError as error:
        raise UserError(
            f"{path.parent}: {error.strerror}; set OPCONFORM_CACHE to a folder for C++ builds"
        ) from None
    return {"source": str(path)}


def render(signatures: list[Signature]) -> str:
    entries = {
        form.entry: (form.source(_read), signature.returns != "()")
        for signature in signatures
        for forms in spellings(signature).values()
        for form in forms
    }
    ops = sorted({s.op.removesuffix("_") for s in signatures if "::" not in s.op})
    return renderer(SOURCES)("driver.cpp.j2", signatures=signatures, ops=ops, entries=entries)


def _read(argument: Argument) -> str:
    if argument.type == OPTIONS_TYPE:
        return "in.options()"
    if argument.length:
        element = argument.type.partition("<")[2].removesuffix(">")
        items = f'in.get<at::ArrayRef<{element}>>("{argument.names[0]}")'
        listed = ", ".join(f"{items}.at({index})" for index in range(argument.length))
        return f"{argument.type}{{{listed}}}"
    return f'in.get<{argument.type}>("{argument.names[0]}")'
