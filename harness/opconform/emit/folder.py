"""Keeps a folder of generated or exported tests up to date."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from opconform.files import writing


@dataclass(frozen=True)
class OwnFolder:
    """Holds the files that a folder should have, by name."""

    path: Path
    files: Mapping[str, writing.Text]
    left_over: dict[str, str]  # files that we wrote earlier, each with the reason why it must go
    local: tuple[str, ...] = ()  # files that differ from machine to machine, and are never stale

    def stale(self) -> dict[str, str]:
        """Returns the files that are not as they should be, and what is wrong with each."""
        found = {
            name: "out of date" if (self.path / name).is_file() else "missing"
            for name, text in self.files.items()
            if name not in self.local and not writing.holds(self.path / name, text)
        }
        return found | self.left_over

    def describe(self, stale: dict[str, str]) -> str:
        lines = [f"{self.path / name}: {why}" for name, why in stale.items()]
        return "\n".join(lines) or f"{self.path}: up to date"

    def write(self) -> None:
        writing.write_own(self.path, self.files, obsolete=self.left_over)
