"""Calls one kernel of the runtime. Reproducers hold a copy of this file, so it stands alone."""

from collections.abc import Sequence
from typing import Any

import flatbuffers
import torch
from executorch.exir import schema as s
from executorch.exir._serialize._flatbuffer_program import convert_program
from executorch.exir.tensor import scalar_type_enum
from executorch.extension.pybindings import _portable_lib as runtime


def dim_order(tensor: Any) -> list[int]:
    channels_last = tensor.dim() == 4 and tensor.stride() != torch.empty(tensor.shape).stride()
    return [0, 2, 3, 1] if channels_last else [*range(tensor.dim())]


def run(kernel: str, *args: Any, bounded: Sequence[Any] = ()) -> Any:
    """Runs a program of one instruction. The last argument takes what the kernel returns.

    The size of a `bounded` tensor is only its upper bound: the kernel may resize it.
    """
    values: list[Any] = []
    tensors: dict[int, Any] = {}
    arena = [0, 4096]  # gaps keep a kernel's stray reads and writes off the heap

    def add(arg: Any) -> int:
        if isinstance(arg, torch.Tensor):
            for index in (index for index in tensors if tensors[index] is arg):
                return index
            tensors[len(values)], place = arg, s.AllocationDetails(1, arena[1], 0)
            arena[1] += arg.nbytes // 64 * 64 + 4096
            resizable = any(arg is each for each in bounded)
            arg = s.Tensor(
                scalar_type=scalar_type_enum(arg.dtype),
                storage_offset=0,
                sizes=[*arg.shape],
                dim_order=dim_order(arg),
                requires_grad=False,
                layout=0,
                data_buffer_idx=0,
                allocation_info=place,
                shape_dynamism=s.TensorShapeDynamism["DYNAMIC_BOUND" if resizable else "STATIC"],
            )
        elif isinstance(arg, s.IntList | s.TensorList | s.OptionalTensorList):
            arg = type(arg)([add(item) for item in arg.items])
        elif kind := {bool: s.Bool, int: s.Int, float: s.Double, str: s.String}.get(type(arg)):
            arg = kind(arg)
        values.append(s.EValue(arg or s.Null()))
        return len(values) - 1

    slots = [add(arg) for arg in args]
    outputs = [*tensors, slots[-1]] if type(args[-1]) is int else [*tensors]
    chains = [s.Chain([], [], [s.Instruction(s.KernelCall(0, slots))], None)]
    operators = [s.Operator(*kernel.partition(".")[::2])]
    plan = s.ExecutionPlan("f", None, values, [*tensors], outputs, chains, operators, [], arena)
    builder = flatbuffers.Builder()
    builder.ForceDefaults(True)  # or -0.0 becomes 0.0
    program = s.Program(0, [plan], [], [], [], s.SubsegmentOffsets(0, [0]))
    builder.Finish(convert_program(program).Pack(builder), b"ET12")
    binary = bytes(builder.Output())
    after = runtime._load_program_from_buffer(binary).load_method("f")([*tensors.values()])
    for tensor, written in zip(tensors.values(), after, strict=False):
        tensor.resize_(written.shape).copy_(written)
    return after[-1] if type(args[-1]) is int else getattr(args[-1], "items", args[-1])
