"""recording.json, which says what a recording holds. docs/recording.md describes the format."""

import re
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from opconform.core.results import BackendInfo
from opconform.errors import UserError
from opconform.files import yaml

FORMAT = 1
MANIFEST, SPECS, CASES = "recording.json", "specs", "cases"


class Manifest(Struct, frozen=True):
    format: int
    opconform: str
    reference: BackendInfo
    device: str
    platform: str
    selection: tuple[str, ...]
    depth: str
    cases: int  # 0 while the files are being replaced
    # The first release wrote neither of these.
    scenarios: tuple[str, ...] = ()  # each has a file in cases/
    files: dict[str, str] = {}  # those in specs/, with their checksums


@dataclass(frozen=True)
class Recording:
    folder: Path
    manifest: Manifest

    @property
    def name(self) -> str:
        """The recorded backend's, so that one baseline serves the recording and the backend."""
        return self.manifest.reference.name


def cases_file(scenario: str) -> str:
    """A name that is the scenario's own on any file system."""
    readable = re.sub(r"\W+", ".", scenario, flags=re.ASCII)[:100]
    return f"{readable}-{zlib.crc32(scenario.encode()):08x}.zst"


def read_recording(folder: Path) -> Recording:
    path = folder / MANIFEST
    if not path.is_file():
        raise UserError(f"{folder}: has no {MANIFEST}; is it the --out of `opconform record`?")
    try:
        content = msgspec.json.decode(yaml.read_text(path), type=dict[str, Any])
        if (found := content.get("format", FORMAT)) != FORMAT:
            raise UserError(
                f"{path}: format {found} is unknown; this opconform reads format {FORMAT}"
            )
        return Recording(folder, msgspec.convert(content, Manifest))
    except msgspec.DecodeError as error:
        raise UserError(f"{path}: is damaged: {error}") from None
