"""Holds the probes for torch's tensors as source code, for reproducers and exported tests."""

from opconform.backends.torch.device import Device
from opconform.core.script import ProbeSources, Python, Script

IMPORTS = "import numpy as np\nimport torch"
VJP = """\
def vjp(function, inputs, cotangents):
    leaves = [x.detach().requires_grad_() for x in inputs]
    with torch.enable_grad():
        pairs = [(y, c) for y, c in zip(function(*leaves), cotangents) if y.requires_grad]
    if not pairs:
        raise NotImplementedError("no result has a gradient")
    results, cotangents = zip(*pairs)
    return list(torch.autograd.grad(results, leaves, cotangents, materialize_grads=True))
"""
TRACKED = """\
def tracked_call(function, inputs):
    with torch.enable_grad():
        results = function(*(x.detach().requires_grad_() for x in inputs))
    return torch.utils._pytree.tree_map_only(torch.Tensor, torch.detach, results)
"""
# As in host.py, bytes go in and out through pointers, where no bug in an operator can touch them.
_HOST_HELPERS = """\
@contextlib.contextmanager
def unobserved():
    with torch._C.DisableTorchFunction(), torch._C._DisableTorchDispatch():
        yield


def put(array, dtype):
    storage = torch.UntypedStorage(array.nbytes, device="cpu")
    ctypes.memmove(storage.data_ptr(), array.tobytes(), array.nbytes)
    tensor = torch.frombuffer(bytearray(16), dtype=getattr(torch, dtype))
    return tensor.set_(storage, 0, array.shape, row_major(array.shape))


def view(flat, shape, strides, offset):
    return torch.ops.aten.alias.default(flat).set_(flat.untyped_storage(), offset, shape, strides)


def memory(x):
    if x.is_meta or x._is_zerotensor():
        return 0, 0
    return x.untyped_storage().data_ptr(), x.untyped_storage().nbytes()


def values(x):
    if x.is_meta:
        return None
    if not x.is_cpu or x.is_conj() or x.is_neg() or not x.data_ptr():
        x = x.resolve_conj().resolve_neg().to("cpu", copy=True)
    return in_memory(*memory(x), x.element_size(), x.shape, x.stride(), x.storage_offset())
"""
_PROBES = ProbeSources(
    is_tensor="torch.is_tensor",
    put="put",
    values="values",
    dtype='lambda x: str(x.dtype).removeprefix("torch.")',
    shape="lambda x: x.shape",
    view="view",
    strides="lambda x: x.stride()",
    offset="lambda x: x.storage_offset()",
    device="lambda x: x.device.type",
    shares="lambda a, b: overlap(memory(a), memory(b))",
    unobserved="unobserved",
)
_DEVICE_HELPERS = '''
def put_on_host(array, dtype):
    with unobserved():
        return put(array, dtype)


def read(x):
    """An error may come only once the device has done the work."""{waiting}
    if x.device.type == "meta" or not 0 < x.numel() <= 2**28:
        return None
    copy = x.cpu()
    with unobserved():
        return values(copy)


def device_of(x):
    return x.device.type if x.device.index in (None, {index}) else str(x.device)


SHOWS_STRIDES = {shows_strides}


def reach(x):
    """Returns the storage of `x`, from its start to the last element of `x`."""
    if not SHOWS_STRIDES or (x.is_contiguous() and not x.storage_offset()):
        return x
    last = x.storage_offset() + sum((size - 1) * step for size, step in zip(x.shape, x.stride()))
    return torch.ops.aten.as_strided.default(x, (last + 1,), (1,), 0)


def shares(a, b):
    """Tells whether writing to the storage of one changes the other."""
    if a is b or read(a) is None or read(b) is None or a.device != b.device:
        return a is b
    a, b = sorted([reach(a), reach(b)], key=lambda x: x.numel() * x.dtype.itemsize)
    dtype, kept, seen = str(b.dtype).removeprefix("torch."), np.array(read(b)), []
    if any(size > 1 and not step for size, step in zip(b.shape, b.stride())):
        return None  # an expanded tensor cannot be written to
    for byte in (b"\\0", b"\\1" if dtype == "bool" else b"\\x3c"):
        filled = np.frombuffer(byte * kept.nbytes, kept.dtype).reshape(kept.shape)
        b.copy_(put_on_host(filled, dtype).to(b.device))
        seen.append(read(a).tobytes())
    b.copy_(put_on_host(kept, dtype).to(b.device))
    return seen[0] != seen[1]
'''


def script(text: str, prelude: str, device: Device | None) -> Script:
    """Returns the script of the call whose source is `text`."""
    if not device:
        return Script(text, Python(prelude, _PROBES, _HOST_HELPERS))
    waiting = f"\n    {device.waiting}" if device.waiting else ""
    shows_strides = "stride" not in device.blind
    on_device = _DEVICE_HELPERS.format(
        index=device.index, waiting=waiting, shows_strides=shows_strides
    )
    helpers = f"{_HOST_HELPERS}\n{on_device}"
    probes = _PROBES._replace(
        put=f"lambda array, dtype: put_on_host(array, dtype).to({device.name!r})",
        put_on_host="put_on_host",
        values="read",
        view="torch.ops.aten.as_strided.default",
        device="device_of",
        shares="" if "alias" in device.blind else "shares",
        finish="read",
        unobserved="",  # a device may need its modes for every transfer
    )
    if not shows_strides:
        probes = probes._replace(strides="", offset="")
    return Script(text, Python(f"{prelude}\n{device.preparation}", probes, helpers))
