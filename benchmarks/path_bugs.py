"""A `setup=` file for paths.py: bugs that each need two conditions at once.

With $BUGS it spoils the last element of a result where both conditions of the operator's bug hold.
Without, it notes in $SEEN which conditions each operator meets in valid calls.
"""

import json
import os
from pathlib import Path

import torch
from torch.utils._pytree import tree_leaves


def layout(x):
    if x.is_contiguous():
        return "offset" if x.storage_offset() else None
    if 0 in x.stride():
        return "expanded"
    if x.dim() == 4 and x.is_contiguous(memory_format=torch.channels_last):
        return "channels_last"
    return "transposed" if x.dim() > 1 and x.mT.is_contiguous() else "strided"


def conditions(tensors, others):
    """Each as "dimension: value"."""
    x = tensors[0]
    last = x.shape[-1] if x.dim() else 0
    sizes = {
        "a ragged last dim above 16": last > 16 and last % 8,
        "a last dim that is a multiple of 64": last and last % 64 == 0,
        "a last dim above 1024": last > 1024,
        "a last dim of 1": last == 1 and x.numel() > 1,
        "more than 128 rows": x.dim() > 1 and x.shape[0] > 128,
        "more than 1000 elements": x.numel() > 1000,
        "more than 65536 elements": x.numel() > 65536,
    }
    found = [f"dtype: {x.dtype}"]
    if 1 <= x.dim() <= 5:
        found.append(f"rank: {x.dim()}")
    found += [f"size: {name}" for name, holds in sizes.items() if holds]
    for name, tensor in zip(("layout", "second layout"), tensors, strict=False):
        if layout(tensor):
            found.append(f"{name}: {layout(tensor)}")
    if any(value is True for value in others):
        found.append("argument: a flag is set")
    if any(type(value) is int and value < 0 for value in others):
        found.append("argument: an integer is negative")
    return set(found)


def spoil(result):
    last = result[(-1,) * result.dim()]
    last.fill_(0 if last.to(torch.complex128).abs() > 0.5 else 1 if last.dtype == torch.bool else 9)


class Planted(torch.overrides.TorchFunctionMode):
    bugs = json.loads(os.environ.get("BUGS", "{}"))
    seen = set()  # noqa: RUF012

    def __torch_function__(self, func, types, args=(), kwargs=None):
        op = func.__name__.partition(".")[0].removesuffix("_")
        leaves = tree_leaves((args, kwargs))
        tensors = [x for x in leaves if isinstance(x, torch.Tensor)]
        met = conditions(tensors, leaves) if tensors else set()
        returned = func(*args, **kwargs or {})
        result = next(iter(tree_leaves(returned)), None)
        if not (isinstance(result, torch.Tensor) and result.numel() and not result.is_meta):
            return returned
        if op in self.bugs and met >= set(self.bugs[op]):
            spoil(result)
        if not self.bugs and (news := {f"{op}\t{each}\n" for each in met} - self.seen):
            self.seen.update(news)
            with Path(os.environ["SEEN"]).open("a") as file:
                file.writelines(news)
        return returned


Planted().__enter__()
