"""Which operators do PyTorch's OpInfo samples dispatch on a CPU, and which of those lack a spec?

    pip install expecttest && python benchmarks/opinfo.py

Exits 1 if an operator has neither a spec nor a reason below, or if a reason is no longer needed.
"""

import sys
import warnings
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import torch
from torch.testing._internal.common_methods_invocations import op_db
from torch.utils._python_dispatch import TorchDispatchMode

from opconform.spec.files import bundled_signatures

_SPARSE = "It takes or makes a sparse tensor, and a case holds only dense ones."
_IN_PYTHON = "torch.nn defines it in Python on first use, from operators that have specs."
LEFT_OUT = {
    "_sparse_mm_reduce_impl": _SPARSE,
    "_to_sparse": _SPARSE,
    "sparse_sampled_addmm": _SPARSE,
    "torch_nn::_linear_cross_entropy_batch_chunked": _IN_PYTHON,
    "torch_nn::_linear_cross_entropy_batch_chunked_no_reduction": _IN_PYTHON,
}


class Recorder(TorchDispatchMode):
    def __init__(self) -> None:
        super().__init__()
        self.ops: set[str] = set()

    def __torch_dispatch__(
        self, func: Callable[..., Any], types: Any, args: Any = (), kwargs: Any = None
    ) -> Any:
        self.ops.add(func._schema.name.removeprefix("aten::"))
        return func(*args, **(kwargs or {}))


def with_usual_dtypes() -> list[tuple[Any, torch.dtype]]:
    """Pairs each entry that takes any dtype with float32, or else with one that it takes."""
    return [
        (info, min(info.dtypes, key=lambda dtype: (dtype != torch.float32, str(dtype))))
        for info in op_db
        if info.dtypes
    ]


def dispatched() -> set[str]:
    """Runs each entry's samples forward."""
    recorder = Recorder()
    for info, dtype in with_usual_dtypes():
        for sample in info.sample_inputs("cpu", dtype):
            with suppress(Exception), recorder:  # Some samples are meant for another device.
                info.op(sample.input, *sample.args, **sample.kwargs)
    return recorder.ops


def main() -> int:
    warnings.simplefilter("ignore")
    # An in-place twin belongs to the spec of its operator.
    covered = {signature.op.removesuffix("_") for signature in bundled_signatures()}
    ops = {op.removesuffix("_") for op in dispatched()}
    left = ops - covered
    print(f"{len(ops - left)} of {len(ops)} operators have a spec.")
    for op in sorted(left):
        print(f"{op}: {LEFT_OUT.get(op, 'It needs a spec.')}")
    for op in sorted(LEFT_OUT.keys() - left):
        print(f"{op}: Its reason is no longer needed.")
    return int(left != LEFT_OUT.keys())


if __name__ == "__main__":
    sys.exit(main())
