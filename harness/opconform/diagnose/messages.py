"""Error messages, which name a cause better than anything else once their details are gone."""

import re
from functools import lru_cache

_TYPE_NAME = re.compile(
    r"(?i)\b(paddle\.|torch\.|c10::)?((b?float|u?int|complex)\d*(_t)?|bool|half|byte|char|short"
    r"|long|(complex)?(double|float)|(un)?signed)\b"
)


@lru_cache(4096)
def template_of(message: str, op: str = "") -> str:
    """A message without what varies from case to case: numbers, dtypes and the operator's name."""
    text = re.sub(r"\(at [^)]*\)|\[Hint:.*", "", " ".join(message.split()))
    if op:
        text = re.sub(rf"\b{re.escape(op.rstrip('_'))}_?\b", "OP", text)
    text = re.sub(r"T(<T>|(?: T)+)", "T", _TYPE_NAME.sub("T", text))
    text = re.sub(r"(?<![\w.])-?(0x[0-9a-f]+|\d[\d.x]*(e[+-]?\d+)?|inf\b|nan\b)", "N", text)
    text = re.sub(r"[(\[][N, ]*[)\]]|(?<=_)\d+\b", "N", text)
    return text[:110].strip()
