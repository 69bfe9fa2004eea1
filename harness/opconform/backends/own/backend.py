"""A user's backend: a module with a few names in it. docs/own-backend.md is the contract."""

import inspect
import re
from collections.abc import Callable, Mapping
from functools import cache
from types import ModuleType
from typing import Any

import numpy as np

from opconform.backends.common import literals
from opconform.backends.common.base import Unsupported
from opconform.backends.common.storage import Span
from opconform.backends.common.table import TableBackend, names_no_attribute
from opconform.backends.numpy.backend import (
    HOST_NAMESPACE,
    array_source,
    dtype_name,
    dtype_source,
    host_array,
)
from opconform.backends.numpy.table import OPERATORS
from opconform.model.call import Call, TensorInput
from opconform.model.outcome import TensorValue
from opconform.model.script import Script
from opconform.model.signature import Signature

_COMMON_OPTIONS = ("python", "setup", "fork", "env")


class OwnBackend(TableBackend):
    def __init__(self, module: ModuleType, target: str, options: Mapping[str, str]) -> None:
        super().__init__(options)
        self._module: Any = module
        self._target = target
        self._own_options = {
            k: v for k, v in options.items() if k.split(".")[0] not in _COMMON_OPTIONS
        }
        if hasattr(module, "configure"):
            module.configure(**self._own_options)
        elif self._own_options:
            raise ValueError(
                f'unknown option "{min(self._own_options)}": the backend has no configure()'
            )
        names = vars(module)
        for needed in ("from_numpy", "to_numpy"):
            if not callable(names.get(needed)):
                raise ValueError(f"{target} must define {needed}(); see docs/own-backend.md")
        if "OPERATORS" not in names and "NUMPY_API" not in names:
            raise ValueError(
                f"{target} must define OPERATORS or NUMPY_API; see docs/own-backend.md"
            )
        self._functions: dict[str, Callable[..., Any] | None] = names.get("OPERATORS", {})
        for name, function in self._functions.items():
            if function is not None and not callable(function):
                raise ValueError(f'OPERATORS["{name}"] is not a function')
        self._loose_keys = {
            re.sub(r"^(torch\.ops\.)?aten(::|\.)", "", str(key).lower()): key
            for key in self._functions
        }
        self.table = OPERATORS if "NUMPY_API" in names else {}
        self.namespace = {"np": names.get("NUMPY_API"), "backend": module, **HOST_NAMESPACE}
        self.version = str(names.get("VERSION", ""))
        self.device = str(names.get("DEVICE", "cpu"))
        self.timeout = float(names.get("TIMEOUT", self.timeout))
        shown_by = {"device": "device_of", "stride": "strides_of", "alias": "memory_of"}
        self.blind = tuple(kind for kind, name in shown_by.items() if name not in names)

    def versions(self) -> dict[str, str]:
        return super().versions() | ({"backend": self.version} if self.version else {})

    def _key(self, signature: Signature) -> str | None:
        """An entry for all overloads of an operator does not stand for its `out=` forms."""
        keys = [signature.name] + [signature.op] * ("out" not in signature.overload.split("_"))
        return next((key for key in keys if key in self._functions), None)

    def _refuse_misspelt(self, signature: Signature) -> None:
        for name in (signature.name, signature.op):
            key = self._loose_keys.get(name.lower(), name)
            if key != name and not self._forms(signature):
                raise Unsupported(f'OPERATORS has the key "{key}"; write "{name}"')

    def maps(self, signature: Signature) -> bool:
        key = self._key(signature)
        return super().maps(signature) if key is None else self._functions[key] is not None

    def has(self, requirement: str) -> bool:
        return super().has(requirement) or self._functions.get(requirement) is not None

    def named_source(self, kind: str, name: str) -> str:
        if kind != "ScalarType":
            raise Unsupported(f"NumPy's API has no {kind} {name}")
        if not hasattr(self._module, "DTYPES"):
            return dtype_source(name)
        if name not in self._module.DTYPES:
            raise Unsupported(f"the backend has no {name}")
        return f"backend.DTYPES[{name!r}]"

    def function(self, call: Call) -> Callable[[dict[str, Any]], Any]:
        if (key := self._key(call.signature)) is None:
            self._refuse_misspelt(call.signature)
            return super().function(call)
        function, positional, keywords = self._arrange(call, key)
        known = dict(call.signature.defaults)
        dtypes = {name: self._constant("ScalarType", v) for name, v in _dtypes(call).items()}

        def bound(args: dict[str, Any]) -> Any:
            values = known | args | dtypes
            return function(*map(values.get, positional), **{k: values[k] for k in keywords})

        return bound

    def _arrange(self, call: Call, key: str) -> tuple[Callable[..., Any], list[str], list[str]]:
        """The function, and the names of the arguments to pass by position and by keyword."""
        if (function := self._functions[key]) is None:
            raise Unsupported(f"the backend leaves out {key}")
        parameters = call.signature.parameters
        fewest, most, accepted, required = _takes(function)
        leading = [p for p in parameters if not p.keyword_only]
        given = [index + 1 for index, p in enumerate(leading) if p.name in call.args]
        positional = [p.name for p in leading[: min(max([fewest, *given]), most)]]
        # A keyword-only argument of torch's may be an ordinary one of the function's.
        keywords = []
        for parameter in parameters[len(positional) :]:
            name = parameter.name
            if name in required or (name in call.args and (accepted is None or name in accepted)):
                keywords.append(name)
            elif name in call.args and not self.asks_nothing(parameter, call.args[name]):
                raise Unsupported(f'the backend\'s {key} has no "{name}"')
        if accepted is not None:
            inspect.signature(function).bind(*positional, **dict.fromkeys(keywords))
        return function, positional, keywords

    def put(self, dtype: str, shape: tuple[int, ...], data: bytes) -> Any:
        self.named_source("ScalarType", dtype)
        return self._module.from_numpy(host_array(dtype, shape, data))

    def view(self, base: Any, tensor: TensorInput) -> Any:
        if not hasattr(self._module, "as_strided"):
            return super().view(base, tensor)
        return self._module.as_strided(base, tensor.shape, tensor.strides, tensor.offset)

    def is_tensor(self, value: Any) -> bool:
        return type(value) not in (bool, int, float, complex, type(None), type(...))

    def _array(self, native: Any) -> Any:
        return np.asarray(
            native if isinstance(native, np.generic) else self._module.to_numpy(native)
        )

    def _shown(self, name: str, native: Any) -> Any:
        function = getattr(self._module, name, None)
        return None if function is None or isinstance(native, np.generic) else function(native)

    def describe(self, native: Any) -> TensorValue:
        array = self._array(native)
        strides, offset = self._shown("strides_of", native), self._shown("offset_of", native)
        return TensorValue(
            dtype_name(array.dtype),
            array.shape,
            strides=None if strides is None else tuple(map(int, strides)),
            offset=None if offset is None else int(offset),
            device=self._shown("device_of", native),
        )

    def read(self, native: Any) -> bytes:
        return bytes(self._array(native).tobytes())

    def memory(self, native: Any) -> Span | None:
        identity = self._shown("memory_of", native)
        return None if identity is None else (int(identity), 1)

    def lacks(self, error: Exception) -> bool:
        # The bundled mappings use attributes of NumPy's arrays, such as `strides`.
        return names_no_attribute(error) or super().lacks(error)

    def is_fault(self, error: Exception) -> bool:
        # `mylib.misspelt`, as against an attribute that some tensor lacks.
        misspelt = isinstance(error, AttributeError) and isinstance(error.obj, ModuleType)
        return misspelt or super().is_fault(error)

    def script(self, call: Call) -> Script:
        if (key := self._key(call.signature)) is None:
            native = self.native_call(call).replace("np.", "backend.NUMPY_API.")
        else:
            _, positional, keywords = self._arrange(call, key)
            values = call.signature.defaults | call.args
            sources = {name: literals.argument(name, value) for name, value in values.items()}
            sources |= {
                name: self.named_source("ScalarType", v) for name, v in _dtypes(call).items()
            }
            arguments = [
                *map(sources.__getitem__, positional),
                *(f"{k}={sources[k]}" for k in keywords),
            ]
            native = f"backend.OPERATORS[{key!r}]({', '.join(arguments)})"
        inputs = literals.inputs(
            call,
            lambda array, dtype: f"backend.from_numpy({array_source(array, dtype)})",
            lambda base, t: f"backend.as_strided({base}, {t.shape}, {t.strides}, {t.offset})",
        )
        return Script(native, self._prelude(), inputs, _PROBES)

    def _prelude(self) -> str:
        lines = ["import importlib", "import numpy as np"]
        if self._target.lower().endswith(".py"):
            folder, _, file = self._target.rpartition("/")
            lines += [
                f"sys.path.insert(0, {folder!r})",
                f"backend = importlib.import_module({file[:-3]!r})",
            ]
        else:
            lines.append(f"backend = importlib.import_module({self._target!r})")
        configure = [f"backend.configure(**{self._own_options!r})"] * hasattr(
            self._module, "configure"
        )
        return "\n".join(
            [literals.prelude("\n".join(lines), self.options), *configure, "", _TO_NUMPY]
        )


_TO_NUMPY = """\
def to_numpy(x):
    return np.asarray(x if np.isscalar(x) else backend.to_numpy(x))
"""
_PROBES = {
    "values": "to_numpy({0}).tolist()",
    "dtype": "to_numpy({0}).dtype.name",
    "shape": "to_numpy({0}).shape",
    "strides": "backend.strides_of({0})",
    "offset": "backend.offset_of({0})",
    "device": "backend.device_of({0})",
    "shares": "backend.memory_of({0}) == backend.memory_of({1})",
}


def _dtypes(call: Call) -> dict[str, str]:
    values = call.signature.defaults | call.args
    parameters = call.signature.by_name
    return {n: v for n, v in values.items() if v is not None and parameters[n].type == "ScalarType"}


@cache
def _takes(function: Callable[..., Any]) -> tuple[int, int, set[str] | None, set[str]]:
    """The fewest and most positional arguments; the keywords it accepts (None: any), and needs."""
    try:
        parameters = list(inspect.signature(function).parameters.values())
    except (TypeError, ValueError):
        return 0, 64, None, set()
    kinds = [p.kind for p in parameters]
    positional = [p for p in parameters if p.kind <= p.POSITIONAL_OR_KEYWORD]
    named = [p for p in parameters if p.kind in (p.POSITIONAL_OR_KEYWORD, p.KEYWORD_ONLY)]
    return (
        sum(p.default is p.empty for p in positional),
        64 if inspect.Parameter.VAR_POSITIONAL in kinds else len(positional),
        None if inspect.Parameter.VAR_KEYWORD in kinds else {p.name for p in named},
        {p.name for p in named if p.default is p.empty},
    )
