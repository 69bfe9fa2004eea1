"""Writes specs and scenarios as YAML."""

from typing import Any

from opconform.core import dtypes
from opconform.files import yaml_text

_SHORT_KEYS = {"same_as", "of", "cotangent", "module", "backward", "calls", "order", "partial"}
_SHORT_KEYS |= {"left_out", "default", *dtypes.KNOWN}


def file_name(op: str) -> str:
    return f"{op.replace('::', '__')}.yaml"


def text(record: Any) -> str:
    return yaml_text.document(record, _is_short)


def _is_short(mapping: dict[Any, Any]) -> bool:
    """Picks tensors, gradients, origins and numbers by dtype, which each go on one line."""
    return isinstance(mapping.get("shape"), list) or mapping.keys() <= _SHORT_KEYS
