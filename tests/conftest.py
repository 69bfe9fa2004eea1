"""Fixtures for using opconform as a user does: through its command line, in an empty folder."""

import importlib.util
import json
import os
import subprocess
import sys
import textwrap
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import pytest


@dataclass
class Done:
    """A finished command. `out` is its --out folder, if it has one."""

    status: int
    stdout: str
    stderr: str
    out: Path

    @cached_property
    def lines(self):
        text = (self.out / "results.jsonl").read_text(encoding="utf-8")
        return [json.loads(line) for line in text.splitlines()]

    @cached_property
    def cases(self):
        return {line["id"]: line for line in self.lines if "verdict" in line}

    def having(self, verdict=None, kind=None, prefix=""):
        """The cases with this verdict and this kind whose ids start with `prefix`."""
        return [
            case
            for case in self.cases.values()
            if verdict in (None, case["verdict"])
            and (kind is None or kind in case["kinds"])
            and case["id"].startswith(prefix)
        ]

    @property
    def verdicts(self):
        return {case["verdict"] for case in self.cases.values()}


class Workspace:
    def __init__(self, path):
        self.path = path
        self._runs = 0

    def write(self, name, text):
        file = self.path / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return file

    def python(self, *arguments, interpreter=sys.executable, out="opconform-results", env=None):
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("PYTEST_")}
        done = subprocess.run(
            [interpreter, *map(str, arguments)],
            cwd=self.path,
            env=inherited | (env or {}),
            capture_output=True,
            text=True,
            timeout=1200,
        )
        return Done(done.returncode, done.stdout, done.stderr, self.path / out)

    def opconform(self, *arguments, **keys):
        done = self.python("-m", "opconform", *arguments, **keys)
        assert "Traceback (most recent call last)" not in done.stderr, done.stderr
        return done

    def run(self, *arguments, env=None):
        """`opconform run`, each time into a new folder."""
        self._runs += 1
        out = f"run{self._runs}"
        return self.opconform("run", *arguments, "--out", out, out=out, env=env)


@pytest.fixture
def workspace(tmp_path):
    return Workspace(tmp_path)


@pytest.fixture(scope="module")
def module_workspace(tmp_path_factory):
    """For a run that several tests look at."""
    return Workspace(tmp_path_factory.mktemp("module"))


def _missing(what):
    # The nox session installs everything, so there a skip would hide a broken installation.
    (pytest.fail if os.environ.get("OPCONFORM_TEST_ALL") else pytest.skip)(f"needs {what}")


@pytest.fixture(scope="session")
def missing():
    return _missing


@pytest.fixture(scope="session")
def needs():
    """`needs("jax")` skips the test where that package is not installed."""
    return lambda package: importlib.util.find_spec(package) or _missing(package)


@pytest.fixture(scope="session")
def paddle_python():
    """An interpreter that has Paddle, and neither torch nor opconform."""
    return os.environ.get("OPCONFORM_TEST_PADDLE") or _missing("OPCONFORM_TEST_PADDLE")
