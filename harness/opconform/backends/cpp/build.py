"""Builds the driver, leaving out each call that does not compile or link, and caches the result."""

import json
import re
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from opconform.backends.cpp import cache, diagnostics
from opconform.backends.cpp.toolchain import SOURCES, Toolchain, run_tool

STEP_SECONDS = 1800.0  # the time allowed for one step of a build
Announce = Callable[[str, float], None]
_FORMAT = 3  # of the records in the cache
_SOURCE, _OBJECT = "driver.cpp", "driver.o"
# The linker can then drop a function that nothing calls, with whatever it lacks.
_SEPARATE = ("-ffunction-sections", "-fdata-sections")
# A line of the source that can be left out: a call, or an operator's own header.
_OPTIONAL = re.compile(r"ENTRY\((\w+)\)|#include <(ATen/ops/\w+\.h)>")


class Lack(NamedTuple):
    stage: str  # that fails: "compile" or "link"
    message: str


class Build(NamedTuple):
    program: Path
    entries: frozenset[str]
    lacking: dict[str, Lack]  # for each entry or header that is left out
    forgotten: frozenset[str]  # the operators' headers that exist, but that ATen/ATen.h leaves out


def build(source: Path, toolchain: Toolchain, announce: Announce) -> Build:
    """Returns the built driver. Raises RuntimeError if leaving calls out does not help."""
    command = [*toolchain.compile_command, *_SEPARATE]
    own = [object_file(s, command, toolchain.compiler_version, announce) for s in toolchain.sources]
    text = source.read_text()
    inputs = toolchain.compile_command, toolchain.compiler_version, toolchain.headers
    folder = cache.cache_folder() / "builds" / cache.key(_FORMAT, text, toolchain.glue, *inputs)
    with cache.locked(folder, lambda: announce("waiting for another build", STEP_SECONDS)):
        compiled = cache.load(folder / "compiled.json")
        if not (compiled and (folder / _OBJECT).exists() and cache.unchanged(compiled["files"])):
            cache.prune()
            for stale in [folder / "compiled.json", *folder.glob("driver-*")]:
                stale.unlink(missing_ok=True)
            compiled = _compile(text, folder, toolchain, announce)
            (folder / "compiled.json").write_text(json.dumps(compiled))
        # A library that was rebuilt behind the same headers costs a link and no more.
        libraries = [[str(path), cache.stamp(str(path))] for path in (*own, *toolchain.libraries)]
        # The reference and the candidate may differ in their libraries alone.
        program = folder / f"driver-{cache.key(own, toolchain.libraries)}"
        record = program.with_suffix(".json")
        linked = cache.load(record)
        if linked.get("libraries") != libraries or not program.exists():
            announce("linking the C++ driver", STEP_SECONDS)
            record.unlink(missing_ok=True)
            unlinked = _link(compiled["entries"], own, program, toolchain)
            linked = {"libraries": libraries, "lacking": unlinked}
            record.write_text(json.dumps(linked))
    entries = frozenset(compiled["entries"]).difference(linked["lacking"])
    lacking = {name: Lack("compile", why) for name, why in compiled["lacking"].items()}
    lacking |= {name: Lack("link", why) for name, why in linked["lacking"].items()}
    return Build(program, entries, lacking, forgotten=frozenset(compiled["forgotten"]))


def _compile(text: str, folder: Path, toolchain: Toolchain, announce: Announce) -> dict[str, Any]:
    started = time.time()
    lines = text.splitlines()
    optional = {
        number: found[1] or found[2]
        for number, line in enumerate(lines, 1)
        if (found := _OPTIONAL.match(line))
    }
    (folder / "library.h").write_text(f'#include "{toolchain.glue}"\n')
    (folder / "headers.h").write_text("".join(f'#include "{h}"\n' for h in toolchain.headers))
    every_error = (
        ["-ferror-limit=0", "-fno-caret-diagnostics", "-fno-spell-checking"]
        if "clang" in toolchain.compiler_version
        else ["-fmax-errors=0", "-fno-diagnostics-show-caret"]
    )
    command = [
        *(*toolchain.compile_command, f"-I{SOURCES}", *every_error, "-pipe"),
        *(*_SEPARATE, "-MD", "-c", _SOURCE, "-o", _OBJECT),
    ]
    lacking: dict[str, str] = {}
    announce("compiling the C++ driver; this takes a minute or two, once", STEP_SECONDS)
    while True:
        kept = ("" if optional.get(n) in lacking else line for n, line in enumerate(lines, 1))
        (folder / _SOURCE).write_text("\n".join(kept))
        done = run_tool(command, folder)
        if done.returncode == 0:
            break
        (log := folder / "compile.log").write_text(done.stdout)
        errors = diagnostics.compile_errors(done.stdout, _SOURCE, optional)
        if not errors or not errors[0].origin or optional[errors[0].origin] in lacking:
            reason = errors[0].message if errors else diagnostics.last_words(done.stdout)
            raise RuntimeError(f"the driver does not compile: {reason} (see {log})")
        for error in errors:
            if _is_users_mistake(error, optional.get(error.origin, ""), toolchain):
                raise RuntimeError(f"your header does not compile: {error.message} (see {log})")
        # A broken header can make sound calls fail, so those are tried again without it.
        blamed = [(optional[e.origin], e.reason) for e in reversed(errors) if e.origin]
        broken = [(name, reason) for name, reason in blamed if name.endswith(".h")]
        lacking |= dict(broken or blamed)
        announce(f"compiling again, without {len(lacking)} calls that it lacks", STEP_SECONDS)
    usable = [name for name in optional.values() if name not in lacking]
    watched = _watched(folder, toolchain, [name for name in lacking if name.endswith(".h")])
    return {
        "entries": [name for name in usable if not name.endswith(".h")],
        "lacking": lacking,
        "forgotten": _forgotten(usable, folder, toolchain),
        "files": cache.snapshot(watched, started),
    }


def _is_users_mistake(error: diagnostics.CompileError, blamed: str, toolchain: Toolchain) -> bool:
    """Tells a mistake in the user's header from an operator that the library lacks."""
    if header := blamed.endswith(".h") and toolchain.find(blamed):
        return toolchain.is_users(header) or toolchain.is_users(Path(error.file))
    # This is how a template says that it does not take a type.
    is_meant = re.search("static.assert", error.message)
    return error.file != _SOURCE and not is_meant and toolchain.is_users(Path(error.file))


def _forgotten(names: list[str], folder: Path, toolchain: Toolchain) -> list[str]:
    """Returns the headers among `names` that exist, and that `ATen/ATen.h` does not lead to."""
    present = {
        name: file for name in names if name.endswith(".h") and (file := toolchain.find(name))
    }
    if not present:
        return []
    (folder / "alone.cpp").write_text("#include <ATen/ATen.h>\n")
    command = [*toolchain.compile_command, "-M", "-MF", "alone.d", "alone.cpp"]
    run_step(command, folder, "ATen/ATen.h does not compile")
    read = {Path(file).resolve() for file in cache.files_read(folder / "alone.d")}
    return [name for name, file in present.items() if file.resolve() not in read]


def _watched(folder: Path, toolchain: Toolchain, broken: list[str]) -> set[str]:
    """Returns the headers that were read, and the places where a new one would hide them."""
    read = cache.files_read(folder / _OBJECT)
    return {
        *read,
        *cache.shadows(read, toolchain.includes, toolchain.own_includes),
        *(f"{include}/{name}" for include in toolchain.includes for name in ("ATen/ops", *broken)),
    }


def _link(
    entries: list[str], own: list[Path], program: Path, toolchain: Toolchain
) -> dict[str, str]:
    """Links the driver, and returns why each entry that had to be left out does not link."""
    folder, files = program.parent, [_OBJECT, *map(str, own)]
    # Only exported entries are kept, so leaving one out needs no second compile.
    command = [
        *(*toolchain.compiler, *toolchain.flags, *files, "-o", "driver.new"),
        *("-Wl,--gc-sections,--no-demangle,--dynamic-list=exports", *toolchain.link_flags, "-ldl"),
    ]
    lacking: dict[str, str] = {}
    while True:
        exported = "".join(f"{name};\n" for name in entries if name not in lacking)
        (folder / "exports").write_text(f"{{\nmain;\n{exported}}};\n")
        done = run_tool(command, folder)
        if done.returncode == 0:
            (folder / "driver.new").replace(program)  # the old one may be running
            return lacking
        (log := folder / "link.log").write_text(done.stdout)
        symbols = sorted(diagnostics.undefined_symbols(done.stdout))
        users = diagnostics.users_of(symbols, run_tool(["objdump", "-tr", *files], folder).stdout)
        blamed = [name for name in entries if name in users and name not in lacking]
        demangled = run_tool(["c++filt", *symbols], folder).stdout.splitlines() if symbols else []
        if not blamed:
            reason = diagnostics.last_words(done.stdout)
            if demangled:
                reason = f"undefined reference to {demangled[0]}"
            raise RuntimeError(f"the driver does not link: {reason} (see {log})")
        plain = dict(zip(symbols, demangled, strict=True))
        for name in blamed:
            lacking[name] = f"undefined reference to {plain[users[name]]}"


def object_file(
    source: Path, command: list[str], compiler_version: str, announce: Announce
) -> Path:
    """Compiles a user's source, unless it and its headers are unchanged, and returns the object."""
    folder = cache.cache_folder() / "builds" / cache.key(source, command, compiler_version)
    record, result, draft = folder / "read.json", folder / "source.o", folder / "draft.o"
    with cache.locked(folder, lambda: announce("waiting for another build", STEP_SECONDS)):
        then = cache.load(record)
        if not (then and result.exists() and cache.unchanged(then)):
            record.unlink(missing_ok=True)
            cache.prune()
            announce(f"compiling {source.name}", STEP_SECONDS)
            started = time.time()
            arguments = ["-MD", "-c", str(source), "-o", draft.name]
            run_step([*command, *arguments], folder, f"{source.name} does not compile")
            includes = [Path(flag[2:]) for flag in command if flag.startswith("-I")]
            read = cache.files_read(draft)
            watched = read | cache.shadows(read, includes, includes)
            draft.replace(result)  # another run may be linking the old one
            record.write_text(json.dumps(cache.snapshot(watched, started)))
    return result


def run_step(command: list[str], folder: Path, failure: str) -> str:
    """Runs a tool and returns its output, or raises a RuntimeError that starts with `failure`."""
    done = run_tool(command, folder)
    if done.returncode == 0:
        return done.stdout
    (log := folder / "build.log").write_text(done.stdout)
    reason = diagnostics.last_words(done.stdout)
    if "No such file" in reason or "file not found" in reason:
        reason += "; name a folder that has it with include="
    raise RuntimeError(f"{failure}: {reason} (see {log})")
