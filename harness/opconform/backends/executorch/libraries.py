"""Loads the user's kernels: libraries as they are, and sources after building them."""

import ctypes
import hashlib
import json
import os
from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from executorch.extension.pybindings import _portable_lib as runtime

from opconform.backends.cpp import build, cache, diagnostics, toolchain
from opconform.backends.cpp.build import STEP_SECONDS, Announce
from opconform.backends.executorch import registration

OPTIONS = ("kernels", "include", "flags", "compiler")
_FLAGS = ("-std=c++17", "-O2", "-DNDEBUG", "-fPIC", "-w", "-DC10_USING_CUSTOM_GENERATED_MACROS")
_BUILT, _REGISTRATION = "kernels.so", "registration.cpp"
_REBUILD = """
# The kernels are built anew, so that an edit to them shows.
folder = tempfile.TemporaryDirectory()
with open(f"{{folder.name}}/{registration_file}", "w") as file:
    file.write({registration!r})
subprocess.run({command!r}, cwd=folder.name, check=True)
ctypes.CDLL(f"{{folder.name}}/{built}")"""


class Libraries:
    """Loads all that `kernels=` names into the runtime."""

    def __init__(self, options: Mapping[str, str], announce: Announce) -> None:
        files = toolchain.paths(options, "kernels", folders=False)
        self._sources, self._ready = toolchain.split_sources(files)
        self.digests: dict[str, str] = {}
        self.loaded: list[Path] = []
        if files:
            ctypes.CDLL(runtime.__file__, ctypes.RTLD_GLOBAL)  # they take their symbols from there
        for library in self._ready:
            self._load_ready(library)
        if self._sources:
            compiler, compiler_version = toolchain.find_compiler(options)
            includes = [f"-I{folder}" for folder in include_folders(options, self._sources)]
            self._command = [*compiler, *_FLAGS, *toolchain.own_flags(options), *includes]
            self._load_sources(compiler_version, announce)
        elif unused := [name for name in OPTIONS if name != "kernels" and name in options]:
            raise ValueError(f"{unused[0]}= is for compiling, and kernels= names no source file")

    def source(self) -> str:
        """Returns statements with which a reproducer loads the same kernels."""
        if not (self._ready or self._sources):
            return ""
        lines = ["", "ctypes.CDLL(runtime.__file__, ctypes.RTLD_GLOBAL)"]
        lines += [f"ctypes.CDLL({str(path)!r}, {_own_symbols_first()})" for path in self._ready]
        if self._sources:
            files = [*map(str, self._sources), _REGISTRATION]
            lines.append(
                _REBUILD.format(
                    registration_file=_REGISTRATION,
                    registration=self._registration,
                    command=[*self._command, *files, *registration.LINK_FLAGS, "-o", _BUILT],
                    built=_BUILT,
                )
            )
        return "\n".join(lines)

    def _load_ready(self, library: Path) -> None:
        if not self._load(library, library.name, _own_symbols_first()):
            raise ValueError(
                f"kernels={library} registers no kernel with the runtime in the Python bindings; "
                "it must not link a runtime of its own. To replace a kernel, name its source file"
            )

    def _load_sources(self, compiler_version: str, announce: Announce) -> None:
        names = ", ".join(source.name for source in self._sources)
        files = [
            str(build.object_file(source, self._command, compiler_version, announce))
            for source in self._sources
        ]
        folder = cache.cache_folder() / "builds" / cache.key(files)
        with cache.locked(folder, lambda: announce("waiting for another build", STEP_SECONDS)):
            record = folder / "linked.json"
            inputs = [*files, runtime.__file__, *registration.FILES]
            stamps = {file: cache.stamp(file) for file in inputs}
            if cache.load(record) != stamps or not (folder / _BUILT).exists():
                record.unlink(missing_ok=True)
                announce(f"registering the kernels of {names}", STEP_SECONDS)
                self._link(files, folder)
                record.write_text(json.dumps(stamps))
            self._registration = (folder / _REGISTRATION).read_text()
            if not self._load(folder / _BUILT, names, ctypes.RTLD_LOCAL):
                raise ValueError(
                    f"no kernel is defined in {names}. A kernel is named after its overload, as "
                    "relu_out is, and takes a KernelRuntimeContext& and the overload's arguments"
                )

    def _link(self, files: list[str], folder: Path) -> None:
        symbols = build.run_step(["nm", "-C", "--defined-only", *files], folder, "nm fails")
        kernels = list(registration.defined_kernels(symbols))
        for overload, count in Counter(kernel.overload for kernel in kernels).items():
            if count > 1:
                raise ValueError(f"kernels= defines {overload} {count} times; test one at a time")
        (folder / _REGISTRATION).write_text(registration.source(kernels))
        command = [*self._command, *files, _REGISTRATION, *registration.LINK_FLAGS]
        build.run_step([*command, "-o", "new.so"], folder, "the kernels do not link")
        (folder / "new.so").replace(folder / _BUILT)  # another run may be using the old one

    def _load(self, library: Path, name: str, mode: int) -> bool:
        """Loads a library, and says whether it registered a kernel."""
        before = len(runtime._get_operator_names())
        try:
            ctypes.CDLL(str(library), mode)
        except OSError as error:
            if symbols := diagnostics.undefined_symbols(str(error)):
                symbol = toolchain.run_tool(["c++filt", *symbols], library.parent).stdout.strip()
                raise ValueError(
                    f"{name} needs {symbol}, which the wheel lacks; "
                    "add the source file that defines it with another kernels="
                ) from None
            raise ValueError(f"kernels={error}") from None
        self.loaded.append(library)
        self.digests[name] = hashlib.sha256(library.read_bytes()).hexdigest()[:16]
        return len(runtime._get_operator_names()) > before


def include_folders(options: Mapping[str, str], sources: list[Path]) -> list[Path]:
    # The wheel lacks the kernels' own headers, and a checkout has them. The runtime's headers
    # must be those of the wheel, so the checkout comes last.
    checkouts = [
        up.parent for source in sources for up in source.parents if up.name == "executorch"
    ]
    include = Path(runtime.__file__).parents[2] / "include"
    wheel = [include, include / "executorch/runtime/core/portable_type/c10"]
    folders = [*toolchain.paths(options, "include", folders=True), *wheel, *checkouts]
    return list(dict.fromkeys(folders))


def _own_symbols_first() -> int:
    """Returns the mode in which a library's relu_out hides the wheel's. ASan forbids that mode."""
    sanitised = hasattr(ctypes.CDLL(None), "__asan_init")
    return 0 if sanitised else getattr(os, "RTLD_DEEPBIND", 0)
