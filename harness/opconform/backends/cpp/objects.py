"""Compiles a source file of the user's, again only when it or a header that it reads changes."""

import json
import time
from collections.abc import Callable
from pathlib import Path

from opconform.backends.cpp import cache, diagnostics
from opconform.backends.cpp.toolchain import run_tool

PATIENCE = 1800.0  # seconds for one step of a build
Announce = Callable[[str, float], None]


def compiled(source: Path, command: list[str], compiler_version: str, announce: Announce) -> Path:
    """The object file. Raises RuntimeError where the source does not compile."""
    folder = cache.cache_folder() / "builds" / cache.key(source, command, compiler_version)
    record, result, draft = folder / "read.json", folder / "source.o", folder / "draft.o"
    with cache.locked(folder, lambda: announce("waiting for another build", PATIENCE)):
        then = cache.load(record)
        if not (then and result.exists() and cache.unchanged(then)):
            record.unlink(missing_ok=True)
            cache.prune()
            announce(f"compiling {source.name}", PATIENCE)
            started = time.time()
            arguments = ["-MD", "-c", str(source), "-o", draft.name]
            step([*command, *arguments], folder, f"{source.name} does not compile")
            includes = [Path(flag[2:]) for flag in command if flag.startswith("-I")]
            read = cache.files_read(draft)
            watched = read | cache.shadows(read, includes, includes)
            draft.replace(result)  # another run may be linking the old one
            record.write_text(json.dumps(cache.snapshot(watched, started)))
    return result


def step(command: list[str], folder: Path, failure: str) -> str:
    """What the tool printed. Raises RuntimeError, which starts with `failure`, where it fails."""
    done = run_tool(command, folder)
    if done.returncode == 0:
        return done.stdout
    (log := folder / "build.log").write_text(done.stdout)
    reason = diagnostics.last_words(done.stdout)
    if "No such file" in reason or "file not found" in reason:
        reason += "; name a folder that has it with include="
    raise RuntimeError(f"{failure}: {reason} (see {log})")
