"""Whether a backend uses an accelerator, which a fork would lose and which workers would share."""

import contextlib
from pathlib import Path
from types import ModuleType

from opconform.backends.registry import names_a_device

_DRIVERS = ("/dev/nvidia", "/dev/kfd", "/dev/dri/", "/dev/accel", "/dev/dxg")


def is_declared(module: ModuleType) -> bool:
    return names_a_device({"device": str(getattr(module, "DEVICE", "cpu"))})


def is_open() -> bool:
    """Even `torch.cuda.is_available()` opens the driver, and a child then has no CUDA."""
    for descriptor in Path("/proc/self/fd").glob("*"):
        with contextlib.suppress(OSError):  # the listing's own descriptor is closed by now
            if str(descriptor.readlink()).startswith(_DRIVERS):
                return True
    return False
