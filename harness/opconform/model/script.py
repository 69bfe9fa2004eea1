"""A call as source code in a backend's own terms, from which reproducers are made."""

from typing import NamedTuple


class Script(NamedTuple):
    """A reproducer runs `prelude`, `inputs` and `out = call`, then looks at `out` through `probes`.

    A probe is an expression in which `{0}` and `{1}` stand for tensors:

    - `values`: anything that `numpy.ravel` flattens into the elements in row-major order
    - `dtype`: torch's name for it; `shape`, `strides`: sequences; `offset`; `device`: its type
    - `shares`: whether `{0}` and `{1}` share memory
    - `finish`, where work is done late: waits for the result `{0}`, and raises its error

    Exported tests make their inputs with two more:

    - `put`: a tensor from the NumPy array `{0}` and torch's name `{1}` for its dtype
    - `view`: of the vector `{0}`, with the shape `{1}`, the strides `{2}` and the offset `{3}`

    In the language `gtest`, `prelude` holds includes and declarations, `inputs` makes the outs, and
    the probes name the `library` and give its `cmake` settings.
    """

    call: str
    prelude: str
    inputs: str  # binds each tensor argument's name; `NAME_storage` too if it is a view
    probes: dict[str, str]
    language: str = "python"
    command: str = ""  # how to run it, with {file} for its path; empty for `python {file}`
