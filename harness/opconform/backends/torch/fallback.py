"""Notices when torch's CPU kernel answers in place of the one under test."""

import re
import sys
import warnings
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import torch

from opconform.backends.common.base import FellBack, Unsupported
from opconform.backends.common.direct import Function
from opconform.core.signature import Signature

Hook = Callable[[], list[str]]  # names the operators that fell back since it was last asked

_ABOUT_A_FALLBACK = re.compile(r"(?is)(?=.*\bf[ae]ll\w*[ -]?back)(?=.*\b(cpu|host)\b)")
_OPERATOR = re.compile(r"\baten(?:::|\.)(\w+(?:\.\w+)?)")
# No fall-back to the CPU could do these, so a catch-all that gets them is the device's own work.
_TRANSFERS = {"aten::_copy_from", "aten::copy_", "aten::empty_strided", "aten::empty.memory_format"}
# These compute nothing, and many kernels need them.
_PLUMBING = ("aten::_local_scalar_dense", "aten::_copy_from_and_resize", "aten::resize_")
_COMPOSITES = (
    "CompositeImplicitAutograd",
    "CompositeExplicitAutograd",
    "CompositeExplicitAutogradNonFunctional",
)


def users_hook(*modules: object) -> Hook | None:
    """Returns the `fell_back` of the setup file, or of one of these modules."""
    found = (getattr(m, "fell_back", None) for m in (sys.modules.get("opconform_setup"), *modules))
    return next((hook for hook in found if hook), None)


class Fallbacks:
    """Watches for fall-backs through the device's catch-all kernel, warnings and a user's hook."""

    def __init__(self, hook: Hook | None, lacks: Callable[[Exception], bool]) -> None:
        self._hook, self._lacks = hook, lacks
        self._caught: list[str] = []  # by the catch-all
        self._libraries: dict[str, Any] = {}
        self._warns_once: dict[str, list[str]] = {}  # by an operator's bare name
        self._warns_always: set[str] = set()
        torch.set_warn_always(True)

    def watch_catch_all(self, device_type: str, transfer: Callable[[], object]) -> None:
        """Stands in front of the kernel that a device registers for all operators that it lacks."""
        key = torch._C._dispatch_key_for_device(device_type)
        if self._hook or not torch._C._dispatch_has_backend_fallback(_key(key)):
            return
        serving = [
            c for c in _COMPOSITES if torch._C._dispatch_is_included_in_alias(_key(key), _key(c))
        ]
        has_kernel = torch._C._dispatch_has_kernel_for_dispatch_key
        for name in torch._C._dispatch_get_all_op_names():
            if name not in _PLUMBING and not any(has_kernel(name, k) for k in (key, *serving)):
                self._intercept(name, key)
        with suppress(Unsupported):  # an old torch cannot pass the call on
            transfer()
        if _TRANSFERS.intersection(self._caught):
            for library in self._libraries.values():
                library._destroy()

    def _intercept(self, name: str, key: str) -> None:
        # Before 2.9, torch cannot hand out a kernel. A call that falls back is no match anyway.
        get_kernel = getattr(torch.library, "get_kernel", None)
        catch_all = get_kernel and get_kernel(name, key)

        def note(keys: Any, /, *args: Any, **kwargs: Any) -> Any:
            self._caught.append(name)
            if catch_all is None:
                raise RuntimeError(f"{name} has no kernel for {key}")
            return catch_all.call_boxed(keys, *args, **kwargs)

        namespace = name.partition("::")[0]
        if namespace not in self._libraries:
            self._libraries[namespace] = torch.library.Library(namespace, "IMPL")
        self._libraries[namespace].impl(name, note, key, with_keyset=True)

    def watch(self, signature: Signature, function: Function, args: dict[str, Any]) -> Any:
        """Makes the call. Raises Unsupported if it fell back, whether it then returned or not."""
        self._take_noted()  # while the inputs were made
        attempt = Attempt(partial(function, args))
        operators = self._take_noted() or self._warned_of(signature, attempt)
        # Some catch-alls only say that there is no kernel.
        if operators and not (attempt.error and self._lacks(attempt.error)):
            raise FellBack(operators)
        if attempt.error:
            raise attempt.error
        return attempt.returned

    def _take_noted(self) -> list[str]:
        noted = [*self._caught, *map(str, (self._hook() or ()) if self._hook else ())]
        self._caught.clear()
        return noted

    def _warned_of(self, signature: Signature, attempt: "Attempt") -> list[str]:
        """Returns the operators that warned of a fall-back, now or in their only warning."""
        own = signature.name if "::" in signature.op else f"aten::{signature.name}"
        texts = list(filter(_ABOUT_A_FALLBACK.match, attempt.warnings))
        if not texts:
            return self._warns_once.get(_bare(own), [])
        named = [f"aten::{name}" for text in texts for name in _OPERATOR.findall(text)] or [own]
        named = [name.removesuffix(".default") for name in named]
        if own not in self._warns_always:
            if any(map(_ABOUT_A_FALLBACK.match, Attempt(attempt.call).warnings)):
                self._warns_always.add(own)
            else:
                self._warns_once |= dict.fromkeys(map(_bare, (own, *named)), named)
        return named


class Attempt:
    """Makes a call, and keeps what it returned or raised, and its warnings."""

    def __init__(self, call: Callable[[], Any]) -> None:
        self.call = call
        self.returned: Any = None
        self.error: Exception | None = None
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            # Under `torch.ops`, warnings from C++ go straight to stderr. They become Python's
            # only while one of torch's own bindings is on the stack, as this constructor is.
            torch.Size(map(self._run, [call]))
        self.warnings = [str(each.message) for each in caught]

    def _run(self, call: Callable[[], Any]) -> int:
        try:
            self.returned = call()
        except Exception as error:
            self.error = error
        return 0


def _key(name: str) -> Any:
    return torch._C._parse_dispatch_key(name)


def _bare(operator: str) -> str:
    """Returns the name that an operator shares with its overloads and its in-place form."""
    return operator.partition(".")[0].removesuffix("_")
