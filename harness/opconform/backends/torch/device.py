"""Makes and reads tensors on a device, through what each offers: `.to`, `.cpu` and `copy_`.

A device's tensors may be wrapper subclasses or opaque handles, so nothing here looks at a storage.
"""

import math
import re
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import torch

from opconform.backends.common import storage
from opconform.backends.common.base import Unsupported
from opconform.backends.common.direct import Held, sharers
from opconform.backends.common.errors import ReadError
from opconform.backends.common.storage import Data
from opconform.backends.torch import host
from opconform.core.call import TensorInput
from opconform.core.outcome import EARLIER_RESULT, TensorValue

# These let a GPU compute with fewer digits than the dtype has. With its flag off, cuDNN inherits
# the first two settings, which a torch before 2.9 ignores.
_FEWER_DIGITS = """\
torch.backends.fp32_precision = torch.backends.cudnn.fp32_precision = "none"
torch.backends.cudnn.allow_tf32 = {0}
torch.backends.cuda.matmul.allow_tf32 = {0}
torch.backends.cuda.matmul.allow_fp16_reduced_precision_reduction = {0}
torch.backends.cuda.matmul.allow_bf16_reduced_precision_reduction = {0}"""

# In the words of MPS, torchax and cuDNN, which raise no NotImplementedError for these.
_NO_KERNEL = re.compile(
    r"doesn't support float64|does not have support for that dtype|has no lowering"
    r"|getCudnnDataTypeFromScalarType\(\) not supported"
)
_TRIAL = TensorInput("float32", (2, 2), (1, 3), 1, np.arange(6, dtype=np.float32).tobytes())
_MOST_OWNERS = 8  # of the results, since trying each against each other takes quadratic time


def lacks_kernel(error: Exception) -> bool:
    if isinstance(error, NotImplementedError):
        return "not implemented for '" not in str(error)  # torch's way to refuse a dtype
    return bool(_NO_KERNEL.search(str(error)))


class Device:
    def __init__(self, name: str, tf32: bool) -> None:
        self.name = name
        self._device = torch.device(name)
        self.type: str = self._device.type
        module = getattr(torch, self.type, None)
        self._synchronize: Callable[[], None] | None = getattr(module, "synchronize", None)
        self.waiting = f"torch.{self.type}.synchronize()" if self._synchronize else ""  # as source
        statements = [_FEWER_DIGITS.format(tf32)]
        if self._device.index is not None and hasattr(module, "set_device"):
            statements.append(f"torch.{self.type}.set_device({self._device.index})")
        self.preparation = "\n".join(statements)  # reproducers run it too
        exec(self.preparation, {"torch": torch})
        self.index = self.put("float32", (1,), bytes(4)).device.index or 0
        self._shows_strides = _succeeds(self._keeps_strides)
        self._shows_aliasing = _succeeds(self._has_true_views)

    def note_health(self) -> None:
        """Notes how the device behaves now, for `is_spoilt` to compare with."""
        self._sound_health = self._health()

    @property
    def blind(self) -> tuple[str, ...]:
        shown = {"stride": self._shows_strides, "alias": self._shows_aliasing}
        return tuple(kind for kind, shows in shown.items() if not shows)

    def _keeps_strides(self) -> bool:
        view = self.view(self.put("float32", (6,), _TRIAL.storage), _TRIAL)
        return (view.stride(), view.storage_offset()) == (_TRIAL.strides, _TRIAL.offset)

    def _has_true_views(self) -> bool:
        base = self.put("float32", (6,), _TRIAL.storage)
        return bool(self._changed_by(base, {0: self.view(base, _TRIAL)}))

    def is_spoilt(self) -> bool:
        """Says whether the device has stopped working, as a GPU does after an illegal access."""
        return self._health() != self._sound_health

    def _health(self) -> list[object]:
        """Returns what comes of a transfer, and of a kernel, which a new device may lack."""
        signs: list[object] = []
        try:
            tensor = self.put("float32", (6,), _TRIAL.storage)
            signs.append(self.read(tensor))
            total = self.run_and_wait(torch.ops.aten.add.Tensor, tensor, tensor)
            signs.append(self.read(total))
        except Exception as error:
            signs.append(type(error))
        return signs

    def run_and_wait(self, function: Callable[..., Any], *args: Any) -> Any:
        """Waits for the kernels, and for copies that do not block. Their errors come out here."""
        returned = function(*args)
        if self._synchronize:
            self._synchronize()
        return returned

    def put(self, dtype: str, shape: tuple[int, ...], data: Data) -> Any:
        with host.unobserved():
            tensor = host.put(dtype, shape, data)
        return tensor.to(self._device)

    def view(self, base: Any, tensor: TensorInput) -> Any:
        if not storage.fits_in_memory(tensor.shape, base.dtype.itemsize) and self.blind:
            raise Unsupported("the device might give so large a view memory of its own")
        return torch.ops.aten.as_strided.default(base, tensor.shape, tensor.strides, tensor.offset)

    def describe(self, native: Any) -> TensorValue:
        place = native.device
        elsewhere = place.type == self.type and (place.index or 0) != self.index
        return TensorValue(
            dtype=host.dtype_name(native.dtype),
            shape=tuple(native.shape),
            strides=tuple(native.stride()) if self._shows_strides else None,
            offset=native.storage_offset() if self._shows_strides else None,
            device=str(place) if elsewhere else place.type,
        )

    def read(self, native: Any) -> Data | None:
        # Not `is_meta`, which also holds for a wrapper subclass around a meta tensor.
        dtype, shape = native.dtype, tuple(native.shape)
        if native.device.type == "meta" or not storage.fits_in_memory(shape, dtype.itemsize):
            return None
        try:
            copy = native.cpu()
        except Exception as error:
            raise ReadError(error) from None
        with host.unobserved():
            if (copy.dtype, tuple(copy.shape)) != (dtype, shape):
                said, held = f"{dtype}{list(shape)}", f"{copy.dtype}{list(copy.shape)}"
                raise ReadError(RuntimeError(f"a tensor says that it is {said}, but holds {held}"))
            return host.read(copy)

    def aliases(
        self, results: dict[int, Any], held: dict[str, Held], earlier: list[Any]
    ) -> dict[int, str]:
        """Finds whose memory each result shares, by overwriting each tensor in turn."""
        if not self._shows_aliasing:
            return {}
        found: dict[int, str] = {}
        for name, each in held.items():
            base = next(iter(sharers(each.sent, held)), name)
            found |= {index: base for index, native in results.items() if native is each.native}
        left = {
            index: native
            for index, native in results.items()
            if index not in found and native.numel() and native.device.type != "meta"
        }
        owners = [(name, each.base) for name, each in held.items()]
        owners += [(EARLIER_RESULT, native) for native in earlier[:_MOST_OWNERS]]
        try:
            for name, owner in owners:
                for index in self._changed_by(owner, left):
                    found[index] = name
                    del left[index]
            if len(left) > 1:
                for first, *others in self._groups(left):
                    found |= {first: ""} | dict.fromkeys(others, f"out[{first}]")
        except Exception:  # a device may not let every tensor be overwritten
            return found
        return dict.fromkeys(left, "") | found

    def _groups(self, results: dict[int, Any]) -> Iterator[list[int]]:
        """Yields the indices of results that lie in one storage, even as separate parts of it.

        The storage up to the end of the result that ends last holds all the others.
        """
        reaches = {index: self._reach(native) for index, native in results.items()}
        left = dict(sorted(results.items(), key=lambda item: -_bytes_of(reaches[item[0]])))
        for _ in range(_MOST_OWNERS):
            if len(left) > 1:
                last = next(iter(left))
                del left[last]
                group = sorted([last, *self._changed_by(reaches[last], left)])
                left = {index: native for index, native in left.items() if index not in group}
                yield group

    def _reach(self, native: Any) -> Any:
        """Returns a view of a tensor's storage, from its start to the tensor's last element."""
        if not self._shows_strides or (native.is_contiguous() and not native.storage_offset()):
            return native
        steps = zip(native.shape, native.stride(), strict=True)
        last = native.storage_offset() + sum((size - 1) * stride for size, stride in steps)
        return torch.ops.aten.as_strided.default(native, (last + 1,), (1,), 0)

    def _changed_by(self, owner: Any, others: dict[int, Any]) -> list[int]:
        if not others or not owner.numel():
            return []
        dtype, shape = host.dtype_name(owner.dtype), tuple(owner.shape)
        put = host.put if owner.device.type == "cpu" else self.put
        readings = []
        for byte in (b"\0", b"\1" if dtype == "bool" else b"\x3c"):  # an ordinary number
            owner.copy_(put(dtype, shape, byte * _bytes_of(owner)))
            readings.append(
                {index: hash(bytes(self.read(x) or b"")) for index, x in others.items()}
            )
        return [index for index in others if readings[0][index] != readings[1][index]]


def _bytes_of(native: Any) -> int:
    return int(math.prod(native.shape) * native.dtype.itemsize)


def _succeeds(trial: Callable[[], bool]) -> bool:
    try:
        return trial()
    except Exception:
        return False
