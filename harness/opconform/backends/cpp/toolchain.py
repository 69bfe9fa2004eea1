"""Finds the compiler, headers and libraries of an implementation of ATen, and adds the user's."""

import filecmp
import importlib.util
import os
import re
import shlex
import shutil
import subprocess
import sysconfig
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

SOURCES = Path(__file__).resolve().with_name("sources")
OPTIONS = ("compiler", "flags", "header", "include", "lib", "link", "root")
_SOURCE_SUFFIXES = (".cpp", ".cc", ".cxx")
_PATH_FLAGS = ("-I", "-L", "-isystem", "-iquote", "-include")


class Library(NamedTuple):
    root: Path
    version: str
    glue: str  # the header in sources/ that makes and reads its tensors
    flags: list[str]
    includes: list[Path]
    files: list[Path]  # its shared libraries


def libtorch(options: Mapping[str, str]) -> Library:
    root = _root("torch", options)
    # Wheels before 2.7 use the old string ABI, and say so here.
    abi = _find(root / "share/cmake/Torch/TorchConfig.cmake", r"(-D_GLIBCXX_USE_CXX11_ABI=\d)")
    version = _find(root / "version.py", r"__version__ = '(.+)'")
    return Library(
        root=root,
        version=version or _find(root / "build-version", r"(\S+)") or "unknown",
        glue="libtorch.h",
        flags=["-std=c++20", *filter(None, [abi])],
        includes=[root / "include", root / "include/torch/csrc/api/include"],
        files=[root / "lib/libtorch_cpu.so", root / "lib/libc10.so"],
    )


def paddle(options: Mapping[str, str]) -> Library:
    root = _root("paddle", options)
    include = root / "include"
    compat = include / "paddle/phi/api/include/compat"
    return Library(
        root=root,
        version=_find(root / "version/__init__.py", r"full_version *= '(.+)'") or "unknown",
        glue="paddle.h",
        flags=["-std=c++17", "-DPADDLE_NO_PYTHON"],
        includes=[
            *(compat, compat / "torch/csrc/api/include", include, include / "third_party"),
            Path(sysconfig.get_path("include")),
        ],
        files=[
            root / "base/libpaddle.so",
            *(root / "libs" / f"lib{name}.so" for name in ("phi_core", "phi", "common")),
            python_library(),
        ],
    )


def python_library() -> Path:
    """Returns libpython, since an extension such as libpaddle.so does not link it itself."""
    name = f"libpython{sysconfig.get_config_var('LDVERSION')}.so.1.0"
    return Path(sysconfig.get_config_var("LIBDIR") or "", name)


def _root(package: str, options: Mapping[str, str]) -> Path:
    if "root" in options:
        return paths(options, "root", folders=True)[-1]
    found = importlib.util.find_spec(package)
    if found is None or found.origin is None:
        raise ModuleNotFoundError(f"No module named {package!r}")
    return Path(found.origin).parent


def _find(file: Path, pattern: str) -> str:
    found = file.is_file() and re.search(pattern, file.read_text(errors="replace"))
    return found[1] if found else ""


def paths(options: Mapping[str, str], key: str, *, folders: bool) -> list[Path]:
    found = [Path(text).expanduser().absolute() for text in options.get(key, "").split(",") if text]
    for path in found:
        if not (path.is_dir() if folders else path.is_file()):
            raise ValueError(f"{key}={path}: no such {'folder' if folders else 'file'}")
    return found


def split_sources(files: list[Path]) -> tuple[list[Path], list[Path]]:
    """Returns the files that have to be compiled, and the rest, each without repeats."""
    distinct = dict.fromkeys(files)
    sources = [file for file in distinct if file.suffix.lower() in _SOURCE_SUFFIXES]
    return sources, [file for file in distinct if file not in sources]


@dataclass(frozen=True)
class Toolchain:
    """Holds all that a build depends on, apart from the source and the contents of files."""

    compiler: tuple[str, ...]
    compiler_version: str
    flags: tuple[str, ...]
    own_includes: tuple[Path, ...]
    includes: tuple[Path, ...]  # in the order of the search, the user's own among them
    glue: Path
    headers: tuple[Path, ...]
    sources: tuple[Path, ...]  # the user's, whose functions replace the libraries'
    libraries: tuple[Path, ...]
    root: Path

    @classmethod
    def of(cls, library: Library, options: Mapping[str, str]) -> "Toolchain":
        compiler, version = find_compiler(options)
        own = paths(options, "include", folders=True)
        folders = paths(options, "lib", folders=True)
        names = [file.name for file in library.files]
        if folders and not any((folder / name).is_file() for folder in folders for name in names):
            raise ValueError(f"lib={options['lib']}: holds none of {', '.join(names)}")
        sources, libraries = split_sources(paths(options, "link", folders=False))
        for file in library.files:
            places = [*(folder / file.name for folder in folders), file]
            libraries.append(next((place for place in places if place.is_file()), file))
            if not libraries[-1].is_file():
                raise ValueError(f"{file}: no such file; name a folder that has it with lib=")
        return cls(
            compiler=compiler,
            compiler_version=version,
            # The libraries call the program's copies of their inline functions, and were built
            # without assertions.
            flags=(*library.flags, "-O0", "-DNDEBUG", "-w", *own_flags(options)),
            own_includes=tuple(own),
            includes=(*own, *library.includes),
            glue=SOURCES / library.glue,
            headers=tuple(paths(options, "header", folders=False)),
            sources=tuple(sources),
            libraries=tuple(libraries),
            root=library.root,
        )

    @property
    def compile_command(self) -> list[str]:
        return [*self.compiler, *self.flags, *(f"-I{folder}" for folder in self.includes)]

    def is_users(self, file: Path) -> bool:
        """Says whether a header is the user's own work, and not a copy of the library's."""
        file = file.resolve()
        for folder in map(Path.resolve, self.own_includes):
            if file.is_relative_to(folder):
                others = [each for each in self.includes if each not in self.own_includes]
                originals = [each / file.relative_to(folder) for each in others]
                return not any(each.is_file() and filecmp.cmp(each, file) for each in originals)
        return file in map(Path.resolve, self.headers)

    def find(self, header: str) -> Path | None:
        """Returns the file that `#include <header>` reads."""
        return next(filter(Path.is_file, (folder / header for folder in self.includes)), None)

    @property
    def link_flags(self) -> list[str]:
        # An RPATH, unlike a RUNPATH, wins over LD_LIBRARY_PATH: what is linked is what is loaded.
        folders = dict.fromkeys(str(library.parent) for library in self.libraries)
        return [
            f"-Wl,--no-as-needed,--disable-new-dtags,-rpath,{':'.join(folders)}",
            # A kernel that registers itself is one that nothing refers to.
            *("-Wl,--whole-archive", *map(str, self.libraries), "-Wl,--no-whole-archive"),
            "-pthread",
        ]


def own_flags(options: Mapping[str, str]) -> Iterator[str]:
    """Yields the user's flags with absolute paths, since the compiler runs in another folder."""
    flags = [flag for text in options.get("flags", "").split(",") for flag in shlex.split(text)]
    for before, flag in pairwise(["", *flags]):
        switch = "" if before in _PATH_FLAGS else next(filter(flag.startswith, _PATH_FLAGS), None)
        path = flag.removeprefix(switch or "")
        is_path = switch is not None and path and Path(path).exists()
        yield f"{switch}{Path(path).absolute()}" if is_path else flag


def find_compiler(options: Mapping[str, str]) -> tuple[tuple[str, ...], str]:
    """Returns the compiler's command, and the line that gives its version."""
    named = options.get("compiler") or os.environ.get("CXX", "").strip()
    for name in [named] if named else ["g++", "clang++", "c++"]:
        program, *rest = [name] if shutil.which(name) else shlex.split(name)
        if found := shutil.which(program):
            command = (str(Path(found).absolute()), *rest)
            answer = subprocess.run([*command, "--version"], capture_output=True, text=True)
            return command, answer.stdout.partition("\n")[0]
    missing = f'no C++ compiler "{named}"' if named else "no C++ compiler on the PATH"
    raise RuntimeError(f"{missing}; install g++, or name one with compiler=")


def run_tool(command: list[str], folder: Path) -> subprocess.CompletedProcess[str]:
    """Runs a compiler or one of binutils. All that it says is in `stdout`, in English."""
    return subprocess.run(
        command,
        cwd=folder,
        env=os.environ | {"LC_ALL": "C"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )
