"""Reads from the compiler's and the linker's output which calls a library lacks, and why."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import NamedTuple

_ERROR = re.compile(r"(.+?):(\d+):(?:\d+:)? (?:fatal )?error: (.*)")
_ARGUMENT = re.compile(r'\(& in\)->opconform::Arguments::get<.*?"(\w+)"\)\)')
_UNDEFINED = re.compile(r"undefined (?:reference to [`']|symbol: )([\w.$]+)")
_SYMBOL = re.compile(r"[0-9a-f]+ .{7} (\S+)\t[0-9a-f]+ +(?:\.hidden )?(\S+)")
_RELOCATION = re.compile(r"[0-9a-f]+ R_\w+ +([^\s+-]+)")


class CompileError(NamedTuple):
    origin: int  # the line of the source that led to it, or 0
    file: str  # where the compiler met it
    message: str

    @property
    def reason(self) -> str:
        """The message without the file's folder, since support tables publish it."""
        return self.message.replace(self.file, Path(self.file).name, 1)


def compile_errors(output: str, source: str, lines: Collection[int]) -> list[CompileError]:
    """Returns the compiler's errors, each with the one of `lines` that led to it."""
    mention = re.compile(rf"(?:^|from ){re.escape(source)}:(\d+)[:,]")
    errors: list[CompileError] = []
    origin = 0
    for text in output.splitlines():
        found = mention.search(text)
        line = int(found[1]) if found and int(found[1]) in lines else 0
        if error := _ERROR.fullmatch(text):
            message = re.sub(r"; did you mean .*| \{aka [^{}]*\}", "", error[3])
            message = _ARGUMENT.sub(r"\1", message)
            if error[1] == source:
                errors.append(CompileError(line, source, message))
            else:
                errors.append(CompileError(origin, error[1], f"{error[1]}:{error[2]}: {message}"))
            origin = 0
        elif " note: " not in text:
            origin = line or origin  # GCC says before an error how it got into that header
        elif line and errors and not errors[-1].origin:
            errors[-1] = errors[-1]._replace(origin=line)  # clang says it afterwards
    return errors


def undefined_symbols(output: str) -> set[str]:
    return set(_UNDEFINED.findall(output))


def users_of(symbols: Iterable[str], dump: str) -> dict[str, str]:
    """Maps each function that reaches one of `symbols` to the symbol that it reaches.

    `dump` is `objdump -tr` of objects that have a section for each function. The linker itself
    names only the direct user, which is often an inline function in a header.
    """
    defined: dict[str, list[str]] = defaultdict(list)
    users: dict[str, list[str]] = defaultdict(list)
    section = ""
    for text in dump.splitlines():
        if text.startswith("RELOCATION RECORDS FOR ["):
            section = text[text.index("[") + 1 : text.rindex("]")]
        elif text == "SYMBOL TABLE:":
            section = ""
        elif section and (relocation := _RELOCATION.match(text)):
            users[relocation[1]].append(section)
        elif not section and (symbol := _SYMBOL.match(text)):
            defined[symbol[1]].append(symbol[2])
    reached = {symbol: symbol for symbol in sorted(symbols)}
    queue = list(reached)
    for name in queue:
        for user in (*users[name], *defined[name]):
            if user not in reached:
                reached[user] = reached[name]
                queue.append(user)
    return reached


def last_words(output: str) -> str:
    """Returns the line that best says why a tool failed."""
    lines = [line.strip() for line in output.splitlines() if line.strip()] or ["no output"]
    telling = (line for line in lines if re.search("error|undefined|cannot", line))
    return next(telling, lines[-1])[:500]
