"""A small framework and specs for it, with bugs that a test switches on. Nothing imports torch."""

import pytest

BACKEND = """
    import os, time
    import numpy as np

    VERSION = "1.0"
    BUGS = set()
    from_numpy = to_numpy = np.asarray

    def configure(bugs=""):
        BUGS.update(bugs.split("+"))

    def neg(x):
        if "lacks_int8" in BUGS and x.dtype == "int8":
            raise NotImplementedError("no int8")
        if x.dtype == bool:
            raise TypeError("no bool")
        if "refuses" in BUGS and x.dtype == "float16" and x.size == 3:
            raise ValueError("<b>not</b> `today` \\x1b[31m</script> ]]> & | #1")
        if "garbage" in BUGS and x.dtype == "int32":
            return np.frombuffer(os.urandom(x.nbytes), x.dtype).reshape(x.shape)
        if "slow" in BUGS and x.dtype == "int32":
            time.sleep(60)
        wrong = x.dtype == "float16" and (
            ("wrong" in BUGS and x.size == 3) or ("wronger" in BUGS and x.size >= 3)
        )
        return np.asarray(x if wrong else -x)

    def zeros(size, dtype="float32"):
        return np.zeros(size, "float64" if "wide" in BUGS else dtype)

    OPERATORS = {"neg": neg, "zeros": zeros}
"""
NEG = """
    format: 1
    op: neg
    signature: neg(Tensor self) -> Tensor
    doc: Flips the sign.
    scenarios:
      literal:
        args: {self: {data: [1, -2]}}
        expect: [-1, 2]
      sizes:
        matrix: {dtype: [int8, int32, float16, float32], size: [1, 3, 5]}
        args: {self: {shape: [$size], dtype: $dtype, values: nonzero}}
      bools:
        args: {self: {data: [true], dtype: bool}}
        raises: bools have no sign
"""
ZEROS = """
    format: 1
    op: zeros
    signature: zeros(SymInt[] size, *, ScalarType? dtype=None) -> Tensor
    laws: {all_zero: all(out == 0)}
    scenarios:
      shapes:
        matrix: {size: [[], [2], [2, 3]]}
        args: {size: $size}
"""


class Toy:
    def __init__(self, workspace):
        self.workspace = workspace
        workspace.write("toy.py", BACKEND)
        workspace.write("specs/neg.yaml", NEG)
        workspace.write("specs/zeros.yaml", ZEROS)

    def flags(self, bugs=""):
        return ["--reference=toy.py", f"--candidate=toy.py,bugs={bugs}"]

    def run(self, bugs="", *arguments):
        return self.workspace.run("--specs=specs", *self.flags(bugs), *arguments)

    def gate(self, *arguments):
        words = [getattr(argument, "out", argument) for argument in arguments]
        return self.workspace.opconform("gate", *words, "--baseline=baseline.yaml")

    def pytest(self, bugs="", *arguments):
        assert self.workspace.opconform("generate", "--specs=specs").status == 0
        return self.workspace.python(
            "-m", "pytest", "generated_tests", *self.flags(bugs), *arguments
        )

    def edit(self, name, old, new):
        path = self.workspace.path / name
        assert old in path.read_text()
        path.write_text(path.read_text().replace(old, new))

    @property
    def baseline(self):
        return (self.workspace.path / "baseline.yaml").read_text()


@pytest.fixture
def toy(workspace):
    return Toy(workspace)


@pytest.fixture(scope="module")
def shared_toy(module_workspace):
    return Toy(module_workspace)
