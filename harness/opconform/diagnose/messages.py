"""Shortens the error messages of frameworks, so that they can be compared and quoted."""

import re
import textwrap
from functools import lru_cache

_TYPE_NAME = re.compile(
    r"(?i)\b(paddle\.|torch\.|c10::)?((b?float|u?int|complex)\d*(_t)?|bool|half|byte|char|short"
    r"|long|(complex)?(double|float)|(un)?signed)\b"
)
# An exception's class, which may be in a module and need not end in Error, and a code or a place.
_OPENING = re.compile(
    r"^(?:(?:(?:[\w<>]+\.)+\w+|[A-Z]\w*): (?:\(\w*\) |\[\w+\] : \d+ : \w+ : )?)+|^\[[\w.]+:\d+\] "
)
# Exporters and runtimes put their own words around an error, which say nothing of what is wrong.
_WRAPPING = re.compile(
    r"(?s)^.*(?:Status Message: |<class '[\w.]+'>: |backend='\w+' raised:\s*)"
    r"|\s*(?:While executing %|Original traceback:).*"
)
_SHORTER = {
    re.compile(r"<OpOverload\(op='([\w.]+)', overload='(\w+)'\)>"): r"\1.\2",
    re.compile(r"<(?:\w+\.)*(\w+) object at 0x\w+>"): r"\1",
    re.compile(r'In Node, \("\w*", (\w+),.*? , Error (?:Node ?\(\w*\)(?:\'s)? )?'): r"in \1, ",
    re.compile(r"(?:Node \(\w*\) )?Op \((\w+)\) \[\w+Error\] "): r"in \1, ",
}
_LOG_ENTRY = re.compile(r"; \[[\w.]+:\d+\] ")
_FAILED_CHECK = re.compile(r"^Check failed \(.*?\)(?:: |$)")
_SHORTEST_SENTENCE = 15  # characters


def _unwrapped(message: str) -> str:
    text = _WRAPPING.sub("", message).strip() or message
    for pattern, replacement in _SHORTER.items():
        text = pattern.sub(replacement, text)
    return text


def _best_entry(line: str) -> str:
    """Returns the first sentence in a log of failed checks, or else the first check."""
    entries = _LOG_ENTRY.split(line)
    explained = (_FAILED_CHECK.sub("", entry) for entry in entries)
    sentences = [entry for entry in explained if len(entry) >= _SHORTEST_SENTENCE]
    return [*sentences, *filter(_FAILED_CHECK.match, entries), line][0]


@lru_cache(4096)
def template_of(message: str, op: str = "") -> str:
    """Returns a message without its numbers, its dtypes and the operator's name."""
    text = re.sub(r"\(at [^)]*\)|\[Hint:.*", "", " ".join(_unwrapped(message).split()))
    if op:
        text = re.sub(rf"\b{re.escape(op.rstrip('_'))}_?\b", "OP", text)
    text = re.sub(r"T(<T>|(?: T)+)", "T", _TYPE_NAME.sub("T", text))
    text = re.sub(r"(?<![\w.])-?(0x[0-9a-f]+|\d[\d.x]*(e[+-]?\d+)?|inf\b|nan\b)", "N", text)
    text = re.sub(r"[(\[][N, ]*[)\]]|(?<=_)\d+\b", "N", text)
    return text[:110].strip()


@lru_cache(4096)
def first_sentence(message: str) -> str:
    """Returns a message's first sentence, without its exception's name or its source file.

    One that is too short to say what is wrong comes with the next.
    """
    text = _OPENING.sub("", _unwrapped(message.strip())).strip()
    line = _best_entry(re.split(r"\n| ?\(at | ?\[Hint", text)[0])
    first, *others = re.split(r"(?<=\w\w)\.(?: (?=[A-Z\[])|(?=\[|But ))", line)
    is_bare = re.fullmatch(r"[A-Za-z ]{,29}", first)
    sentence = ". ".join([first, *others[:1]] if is_bare else [first]).rstrip(". ")
    return textwrap.shorten(sentence, 110, placeholder=" ...") or message[:110]


@lru_cache(4096)
def gist_of_reason(reason: str, op: str) -> str:
    """Returns what the reasons of cases share if they are unsupported in one way."""
    return re.sub(
        r"""`[^`]*`|"[^"]*"|'[^']*'|OP[\w.]*""", "NAME", template_of(first_sentence(reason), op)
    )


def rule_in(message: str) -> str:
    """Returns the rule that a refusal states, without what this very call got wrong."""
    words = message.partition(": ")[2] or message
    return re.split(r",? but (got|found)| \(got|\. ", template_of(words))[0]
