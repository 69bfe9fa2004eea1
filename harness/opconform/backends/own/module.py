"""Reads the names that a user's module defines. docs/own-backend.md is the contract."""

import re
from collections.abc import Callable, Mapping, Sequence
from types import ModuleType
from typing import Any

from opconform.backends.common import literals
from opconform.backends.common.base import Unsupported
from opconform.backends.common.direct import IS_FAULT, Function
from opconform.backends.common.errors import describe_error
from opconform.backends.own.functions import arrange, infer_schema, refuses_keyword
from opconform.backends.registry import COMMON_OPTIONS
from opconform.core.call import Call
from opconform.core.signature import Signature

Wrapper = Callable[[Callable[..., Any]], Callable[..., Any]]
# `is_adapters_fault` as the source of a probe.
IS_ADAPTERS_FAULT = f'{IS_FAULT} or isinstance(getattr(error, "obj", None), type(np))'


class UserModule:
    """Holds a module's options and its `OPERATORS`, whatever its tensors are."""

    def __init__(
        self,
        module: ModuleType,
        target: str,
        options: Mapping[str, str],
        ours: tuple[str, ...] = (),
    ) -> None:
        """Configures the module with its options, apart from `ours`."""
        self._target, self._options = target, options
        taken = (*COMMON_OPTIONS, "env", *ours)
        own = {key: value for key, value in options.items() if key.split(".")[0] not in taken}
        self._configuration = ""
        if hasattr(module, "configure"):
            module.configure(**own)
            self._configuration = f"\nbackend.configure(**{own!r})"
        elif own:
            raise ValueError(f'unknown option "{min(own)}": the backend has no configure()')
        self.version = str(getattr(module, "VERSION", ""))
        self._functions: dict[str, Callable[..., Any] | None] = getattr(module, "OPERATORS", {})
        if not isinstance(self._functions, Mapping):
            raise ValueError('OPERATORS is no dict; write it as {"name": function}')
        for name, function in self._functions.items():
            if function is not None and not callable(function):
                raise ValueError(f'OPERATORS["{name}"] is not a function')
        self._loose_keys = {
            re.sub(r"^(torch\.ops\.)?aten(::|\.)", "", str(key).lower()): key
            for key in self._functions
        }

    def versions(self) -> dict[str, str]:
        return {"backend": self.version} if self.version else {}

    def key(self, signature: Signature) -> str | None:
        """Finds an overload in `OPERATORS`. A bare name does not stand for `out=` forms."""
        is_out = "out" in signature.overload.split("_")
        keys = [signature.name] if is_out else [signature.name, signature.op]
        return next((key for key in keys if key in self._functions), None)

    def maps(self, signature: Signature) -> bool:
        return self.has(self.key(signature) or "")

    def has(self, key: str) -> bool:
        return self._functions.get(key) is not None

    def schemas(self, op: str) -> list[str]:
        return [
            infer_schema(key, function)
            for key, function in self._functions.items()
            if function and key.partition(".")[0] == op
        ]

    def _entry(self, signature: Signature) -> tuple[str, Callable[..., Any]]:
        if (key := self.key(signature)) is None:
            for name in (signature.name, signature.op):
                if (near := self._loose_keys.get(name.lower(), name)) != name:
                    raise Unsupported(f'OPERATORS has the key "{near}"; write "{name}"')
            raise Unsupported(f"nothing is mapped to {signature.name}")
        if (function := self._functions[key]) is None:
            raise Unsupported(f"the backend leaves out {key}")
        return key, function

    def function(
        self, call: Call, named: dict[str, Any], device: str, wrappers: Sequence[Wrapper] = ()
    ) -> Function:
        """Returns what makes the call. `named` has the framework's dtypes and the like."""
        _, function = self._entry(call.signature)
        positional, keywords = arrange(function, call, device)
        for wrap in wrappers:
            function = wrap(function)

        def bound(args: dict[str, Any]) -> Any:
            values = call.signature.defaults | args | named
            try:
                return function(*map(values.get, positional), **{k: values[k] for k in keywords})
            except TypeError as error:
                if refuses_keyword(error, keywords):
                    raise Unsupported(describe_error(error)) from None
                raise

        return bound

    def call_source(
        self, call: Call, named: dict[str, str], device: str, wrappers: Sequence[Wrapper] = ()
    ) -> str:
        """Returns the source of the call, given the source of each named value."""
        key, function = self._entry(call.signature)
        positional, keywords = arrange(function, call, device)
        values = call.signature.defaults | call.args
        sources = {name: literals.argument(name, value) for name, value in values.items()} | named
        arguments = [*map(sources.get, positional), *(f"{k}={sources[k]}" for k in keywords)]
        called = f"backend.OPERATORS[{key!r}]"
        for wrap in wrappers:
            called = f"{wrap.__name__}({called})"
        return f"{called}({', '.join(map(str, arguments))})"

    def prelude(self, imports: str) -> str:
        """Returns source that binds the configured module to `backend`."""
        lines, name = ["import importlib, sys", imports], self._target
        if name.lower().endswith(".py"):
            folder, _, name = name[:-3].rpartition("/")
            lines.append(f"sys.path.insert(0, {folder!r})")
        lines.append(f"backend = importlib.import_module({name!r})")
        return literals.prelude("\n".join(lines), self._options) + self._configuration


def is_adapters_fault(error: Exception) -> bool:
    # `mylib.misspelt`, as against an attribute that some tensor lacks.
    misspelt = isinstance(error, AttributeError) and isinstance(error.obj, ModuleType)
    return misspelt or isinstance(error, NameError | ImportError)
