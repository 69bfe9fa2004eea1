"""Finds the backend that the user means by `NAME[,key=value]...`."""

import shutil
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from importlib import import_module
from importlib.metadata import entry_points
from pathlib import Path

from opconform.backends.registry import BUNDLED, ENTRY_POINT_GROUP, Bundled, names_a_device
from opconform.core.results import BackendInfo
from opconform.core.signature import Signature
from opconform.core.verdict import Kind, in_order
from opconform.core.wire import Hello
from opconform.errors import UserError, suggest

_NOT_BUNDLED = Bundled(target="", install="")


@dataclass(frozen=True)
class Choice:
    text: str  # as the user wrote it
    name: str  # short, for reports
    source: str  # bundled, entry point or file
    target: str
    options: dict[str, str]
    bundled: Bundled = _NOT_BUNDLED

    @property
    def is_as_released(self) -> bool:
        """Tells whether its answers are those of its packages, with no set-up file or device."""
        given = {key for key, value in self.options.items() if (key, value) != ("device", "cpu")}
        harmless = (key in ("python", "fork") or key.startswith("env.") for key in given)
        return bool(self.bundled.made_of) and all(harmless)

    def twin(self) -> "Choice | None":
        """Returns the backend with other kernels, to see where it disagrees with itself."""
        more = _options(list(self.bundled.twin), self.text, Path())
        if not more or names_a_device(self.options):
            return None
        return replace(self, options=self.options | more)

    def prepared(self, signatures: Iterable[Signature] = ()) -> "Choice":
        """Renders what the backend is built from, for these signatures and the bundled ones."""
        if not self.bundled.prepare:
            return self
        from opconform.spec.files import bundled_signatures

        module, _, function = self.bundled.prepare.partition(":")
        prepare = getattr(import_module(f"opconform.backends.{module}"), function)
        every = {signature.name: signature for signature in (*bundled_signatures(), *signatures)}
        more = prepare([every[name] for name in sorted(every)])
        return replace(self, options=self.options | more, bundled=self.bundled._replace(prepare=""))

    def info(self, hello: Hello) -> BackendInfo:
        """Returns what results say of the backend."""
        return BackendInfo(
            name=self.name,
            choice=self.text,
            version=hello.version,
            blind=in_order(map(Kind, hello.blind)),
            versions=hello.versions,
            cpu=tuple(hello.cpu),
            options=self.options,
        )


def entry_point_targets() -> dict[str, str]:
    return {entry.name: entry.module for entry in entry_points(group=ENTRY_POINT_GROUP)}


def choose(text: str, named: Mapping[str, str], folder: Path = Path()) -> Choice:
    """Reads a choice. `named` holds the backends of a pyproject.toml in `folder`."""
    name, *pairs = (part.strip() for part in text.split(","))
    options = _options(pairs, text, Path())
    kind, base = name, Path()
    if name in named:
        kind, *pairs = (part.strip() for part in named[name].split(","))
        options, base = _options(pairs, named[name], folder) | options, folder
    if kind.lower().endswith(".py"):
        path = _existing(base / kind, text)
        name = name if name in named else Path(path).stem
        return Choice(text, name, source="file", target=path, options=options)
    if kind.lower() in BUNDLED:
        bundled = BUNDLED[kind.lower()]
        name = name if name in named else name.lower()
        return Choice(text, name, "bundled", bundled.target, options, bundled)
    installed = entry_point_targets()
    if kind not in installed:
        known = [*BUNDLED, *installed, *named]
        raise UserError(f'unknown backend "{kind}"{suggest(kind, known)}; see `opconform backends`')
    return Choice(text, name, "entry point", target=installed[kind], options=options)


def _options(pairs: list[str], text: str, folder: Path) -> dict[str, str]:
    options: dict[str, str] = {}
    for pair in filter(None, pairs):
        key, equals, value = (part.strip() for part in pair.partition("="))
        if not (key and equals):
            raise UserError(f'backend "{text}": write "{pair}" as key=value')
        if key == "setup" or (key == "mappings" and value.lower().endswith(".py")):
            value = _existing(folder / Path(value).expanduser(), text)
        elif key == "python":
            value = _interpreter(value, folder, text)
        elif key == "fork" and value not in ("yes", "no"):
            raise UserError(f'backend "{text}": fork is "yes" or "no"')
        elif key in options:
            if key.startswith("env."):
                raise UserError(f'backend "{text}": {key} is there twice')
            value = f"{options[key]},{value}"  # a backend that takes several splits them again
        options[key] = value
    return options


def _existing(path: Path, text: str) -> str:
    if not path.is_file():
        raise UserError(f'backend "{text}": {path}: no such file')
    return str(path.absolute())


def _interpreter(value: str, folder: Path, text: str) -> str:
    path = folder / Path(value).expanduser()
    path = path / "bin" / "python" if path.is_dir() else path
    found = shutil.which(path.absolute()) or shutil.which(value)
    if not found:
        raise UserError(f'backend "{text}": python={value} is no interpreter that can be run')
    # Not resolved: a virtual environment's interpreter is a link to another.
    return str(Path(found).absolute())
