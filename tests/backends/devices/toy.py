"""Two PrivateUse1 devices in Python, toy:0 and toy:1, with the manners of a GPU.

Their tensors are wrapper subclasses. An operator without a kernel falls back to the CPU, with a
warning the first time. A bad index returns at once, and every later call raises.
"""

import warnings

import torch
from torch.utils._pytree import tree_leaves, tree_map_only
from torch.utils.backend_registration import (
    _DummyBackendModule,
    _setup_privateuseone_for_python_backend,
)

aten = torch.ops.aten
LACKING = {"exp", "exp_"}
KERNELS = {}  # by overload; all others compute with torch's own code
warned = set()


class Runtime(_DummyBackendModule):
    index = 0
    error = None

    def device_count(self):
        return 2

    def current_device(self):
        return self.index

    def set_device(self, index):
        self.index = index

    def synchronize(self):
        if self.error:
            raise RuntimeError(self.error)


runtime = Runtime()
_setup_privateuseone_for_python_backend("toy", runtime)


class ToyTensor(torch.Tensor):
    __torch_function__ = torch._C._disabled_torch_function_impl

    def __new__(cls, memory, index):
        tensor = torch.Tensor._make_wrapper_subclass(
            cls,
            memory.shape,
            strides=memory.stride(),
            storage_offset=memory.storage_offset(),
            dtype=memory.dtype,
            device=torch.device("toy", index),
            dispatch_sizes_strides_policy="sizes",
        )
        tensor.memory = memory
        return tensor

    @classmethod
    def __torch_dispatch__(cls, operator, types, args=(), kwargs=None):
        return launch(operator, args, kwargs or {})


def launch(operator, args, kwargs):
    runtime.synchronize()
    if (name := operator.overloadpacket.__name__) in LACKING:
        fall_back(name)
    inputs = [x for x in tree_leaves((args, kwargs)) if isinstance(x, ToyTensor)]
    place = kwargs.get("device") or inputs[0].device
    if kwargs.get("device") and place.type == "toy":
        kwargs = kwargs | {"device": torch.device("cpu")}
    given = {id(x.memory): x for x in inputs}
    given |= {id(x): x for x in tree_leaves((args, kwargs)) if type(x) is torch.Tensor}
    args, kwargs = tree_map_only(ToyTensor, lambda x: x.memory, (args, kwargs))
    results = KERNELS.get(operator, operator)(*args, **kwargs)

    def wrap(memory):
        if id(memory) in given and operator._schema.is_mutable:
            return given[id(memory)]
        if place.type != "toy":
            return memory
        return ToyTensor(memory, runtime.index if place.index is None else place.index)

    return tree_map_only(torch.Tensor, wrap, results)


def fall_back(name):
    if name not in warned:
        warned.add(name)
        warnings.warn(
            f"aten::{name} has no toy kernel, and will fall back to the CPU", stacklevel=1
        )


def gather(x, dim, index, **options):
    try:
        return aten.gather.default(x, dim, index, **options)
    except RuntimeError as error:
        if "out of bounds" not in str(error):
            raise
        runtime.error = "device-side assert triggered"
        return torch.empty(index.shape, dtype=x.dtype)


KERNELS[aten.gather.default] = gather

library = torch.library.Library("aten", "IMPL")
for factory in (aten.empty.memory_format, aten.empty_strided.default):
    library.impl(factory, lambda *a, op=factory, **k: launch(op, a, k), "PrivateUse1")
# `torch.tensor` turns `__torch_dispatch__` off.
library.impl(
    "_copy_from",
    lambda src, dst, _=False: launch(aten.copy_.default, (dst, src), {}),
    "PrivateUse1",
)
library.impl("_local_scalar_dense", lambda x: x.memory.item(), "PrivateUse1")
