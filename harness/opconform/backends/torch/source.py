"""A torch call's inputs and probes as source code, for reproducers."""

from opconform.backends.common import literals
from opconform.backends.torch.device import Device
from opconform.model.call import Call, TensorInput
from opconform.model.script import Script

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
_PROBES = {
    "values": "torch.as_tensor({0}).tolist()",
    "dtype": 'str(torch.as_tensor({0}).dtype).removeprefix("torch.")',
    "shape": "{0}.shape",
    # An empty array's strides are not torch's.
    "put": "(torch.from_numpy({0}) if {0}.size else torch.empty({0}.shape))"
    ".to(getattr(torch, {1}), copy=True)",
    "view": "{0}.as_strided({1}, {2}, {3})",
    "strides": "{0}.stride()",
    "offset": "{0}.storage_offset()",
    "device": "{0}.device.type",
    "shares": "{0}.untyped_storage().data_ptr() == {1}.untyped_storage().data_ptr()",
}
_DEVICE_PROBES = _PROBES | {
    "finish": "finish({0})",
    "values": "on_cpu({0}).tolist()",
    "dtype": 'str(on_cpu({0}).dtype).removeprefix("torch.")',
    "device": "device_of({0})",
    "shares": "shares({0}, {1})",
}
_DEVICE_HELPERS = '''
def on_cpu(x):
    return x.cpu() if torch.is_tensor(x) and x.device.type != "meta" else torch.as_tensor(x)


def finish(out):
    """An error may come only once the device has done the work."""{waiting}
    if isinstance(out, (list, tuple)):
        list(map(finish, out))
    elif out is not None:
        on_cpu(out)


def device_of(x):
    return x.device.type if x.device.index in (None, {index}) else str(x.device)


def shares(a, b):
    """Whether writing to `b` changes `a`."""
    kept, seen = b.cpu(), []
    for value in (0, 1):
        b.copy_(torch.full_like(kept, value).to(b.device))
        seen.append(str(a.cpu().tolist()))
    b.copy_(kept.to(b.device))
    return seen[0] != seen[1]
'''


def script(text: str, call: Call, prelude: str, device: Device | None) -> Script:
    """`text` is the call itself."""
    place = device.name if device else "cpu"

    def put(array: str, dtype: str) -> str:
        if array.startswith("np.zeros("):  # an empty array's strides are not torch's
            shape = array.removeprefix("np.zeros(").rpartition(",")[0]
            return f"torch.empty({shape}, dtype=torch.{dtype})"
        if literals.is_widened(dtype):
            return f"torch.from_numpy({array}).to(torch.{dtype})"
        return f"torch.from_numpy({array}).to(copy=True)"

    def view(base: str, tensor: TensorInput) -> str:
        return f"{base}.as_strided({tensor.shape}, {tensor.strides}, {tensor.offset})"

    inputs = literals.inputs(call, put, view, f".to({place!r})" if device else "")
    if not device:
        return Script(text, prelude, inputs, _PROBES)
    waiting = device.waiting and f"\n    {device.waiting}"
    helpers = _DEVICE_HELPERS.format(index=device.index, waiting=waiting)
    probes = _DEVICE_PROBES | {"put": f"{_PROBES['put']}.to({place!r})"}
    return Script(text, f"{prelude}\n{device.preparation}\n\n{helpers}", inputs, probes)
