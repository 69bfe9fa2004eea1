"""Records as the YAML that a person would write."""

import io
import math
from typing import Any

import msgspec
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq

from opconform.core import dtypes

_SHORT_KEYS = {"same_as", "of", "cotangent", "module", "backward", "calls", "order", "partial"}
_SHORT_KEYS |= {"left_out", "default", *dtypes.KNOWN}


def text(record: Any) -> str:
    writer, stream = YAML(), io.StringIO()
    writer.width = 4096
    writer.indent(mapping=2, sequence=4, offset=2)
    writer.representer.ignore_aliases = lambda *_: True
    writer.representer.add_representer(
        type(None), lambda own, _: own.represent_scalar("tag:yaml.org,2002:null", "null")
    )
    plain = msgspec.to_builtins(record, enc_hook=lambda z: f"{z.real!r}{z.imag:+}j")
    writer.dump(_styled(plain), stream)
    return stream.getvalue()


def _styled(value: Any, inline: bool = False) -> Any:
    """A tensor, and a list of plain values, goes on one line."""
    if isinstance(value, float) and not math.isfinite(value):
        return ("-" if math.copysign(1, value) < 0 else "") + repr(abs(value))
    if not isinstance(value, dict | list | tuple):
        return value
    styled: Any
    if isinstance(value, dict):
        inline = inline or isinstance(value.get("shape"), list) or value.keys() <= _SHORT_KEYS
        styled = CommentedMap({key: _styled(item, inline) for key, item in value.items()})
    else:
        inline = inline or not any(isinstance(item, dict) or len(str(item)) > 40 for item in value)
        styled = CommentedSeq([_styled(item, inline) for item in value])
    if inline:
        styled.fa.set_flow_style()
    return styled
