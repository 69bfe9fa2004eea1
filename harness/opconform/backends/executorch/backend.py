"""Calls the runtime's kernels with no export in between, so that invalid calls reach them too."""

import contextlib
import os
import signal
from collections.abc import Mapping
from functools import cache, partial
from importlib.metadata import version
from pathlib import Path

from executorch.extension.pybindings import _portable_lib as runtime

from opconform.backends.common import literals, standalone
from opconform.backends.common.base import Unsupported
from opconform.backends.executorch import kernels, log, outs, program, source
from opconform.backends.torch.eager import TorchBackend
from opconform.model.call import Call, TensorInput, contiguous_strides
from opconform.model.outcome import Outcome, Result, Status, TensorValue
from opconform.model.script import Script
from opconform.model.signature import Signature


class ExecutorchBackend(TorchBackend):
    """The bindings take torch's tensors, so these are made and read as in the torch backend."""

    OPTIONS = ("kernels",)
    version = version("executorch")
    blind = ("dtype", "stride", "alias")  # the caller decides these when it allocates `out`
    needs_hints = True

    def __init__(self, options: Mapping[str, str]) -> None:
        super().__init__(options)
        paths = filter(None, options.get("kernels", "").split(","))
        self._libraries = list(dict.fromkeys(Path(p).expanduser().absolute() for p in paths))
        self._registry = kernels.Registry(self._libraries)
        with contextlib.redirect_stderr(log.Log()):
            runtime._unsafe_reset_threadpool(int(os.environ.get("OMP_NUM_THREADS", 1)))

    def maps(self, signature: Signature) -> bool:
        return self._registry.find(signature) is not None

    def has(self, requirement: str) -> bool:
        return requirement == self.device or requirement in self._registry

    def run(self, call: Call) -> Outcome:
        kernel, firsts = self._prepare(call)
        attempt = cache(partial(self._attempt, call, kernel))
        if len(firsts) > 1:  # a wrong guess may abort, and that is not the kernel's fault
            chosen = outs.settle(firsts, partial(self._refusal_apart, call, kernel))
        else:
            chosen = outs.settle(firsts, lambda each: attempt(each).message or None)
        outcome = attempt(chosen)
        if outcome.status is Status.RAISED and log.lacks_kernel(outcome.message, call):
            raise Unsupported(outcome.message)
        return outcome

    def _prepare(self, call: Call) -> tuple[kernels.Kernel, list[outs.Outs]]:
        kernel = None if call.python else self._registry.find(call.signature)
        if kernel is None:
            raise Unsupported(f"the runtime has no kernel for {call.signature.name}")
        for _, tensor in call.tensors():
            _check_layout(tensor)
        wanted = kernel.signature.outs
        if call.signature.outs:
            _check_own_outs(call)
        if call.signature.outs or not wanted:
            return kernel, [()]
        count = None if wanted[0].is_list else len(wanted)
        # Without its device, the call takes the one that it is given.
        bare = call._replace(args={k: v for k, v in call.args.items() if k != "device"})
        return kernel, outs.guesses(call, count, partial(self.function, bare))

    def _attempt(self, call: Call, kernel: kernels.Kernel, chosen: outs.Outs) -> Outcome:
        expression = source.kernel_call(call, kernel, len(chosen))
        _, held = self.arrive(call)
        names = vars(program) | {literals.variable(name): h.native for name, h in held.items()}
        exec("\n".join(source.allocations(call, chosen)), names)
        with contextlib.redirect_stderr(log.Log()) as logged:
            try:
                returned = eval(expression, names)
            except RuntimeError as error:
                reason = logged.reason() or str(error)
                if "execute()" not in str(error):
                    raise Unsupported(f"the runtime will not load the call: {reason}") from None
                return Outcome(Status.RAISED, message=reason)
        outcome = self.observe(returned, held)
        return outcome._replace(results=tuple(map(_without_layout, outcome.results)))

    def script(self, call: Call) -> Script:
        kernel, firsts = self._prepare(call)
        # Only the kernel can tell which outs it was run with.
        apart = partial(self._refusal_apart, call, kernel)
        chosen = outs.settle(firsts, apart) if firsts[0] else ()
        imports = "import numpy as np\n" + standalone.source(program)
        if self._libraries:
            imports = (
                f"import ctypes\n{imports}\n\nctypes.CDLL(runtime.__file__, ctypes.RTLD_GLOBAL)"
            )
            imports += "".join(f"\nctypes.CDLL({str(path)!r})" for path in self._libraries)
        plain = super().script(call)
        return plain._replace(
            call=source.kernel_call(call, kernel, len(chosen)),
            prelude=literals.prelude(imports, self.options),
            inputs="\n".join([plain.inputs, *source.allocations(call, chosen)]).strip(),
        )

    def _refusal_apart(self, call: Call, kernel: kernels.Kernel, chosen: outs.Outs) -> str | None:
        """Tries the outs in another process, since the kernel may abort or hang."""
        reader, writer = os.pipe()
        if (pid := os.fork()) == 0:
            try:
                signal.alarm(int(self.timeout / 4))  # well before the supervisor blames the case
                os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
                os.write(writer, self._attempt(call, kernel, chosen).message.encode())
            finally:
                os._exit(0)
        os.close(writer)
        with os.fdopen(reader) as pipe:
            reason = pipe.read()
        return outs.DIED if os.waitpid(pid, 0)[1] else reason or None


def _without_layout(result: Result) -> Result:
    """It is our own doing, and no law must take it for the kernel's."""
    if isinstance(result, TensorValue):
        return result._replace(strides=None, offset=None, alias=result.alias or None)
    return result


def _check_layout(tensor: TensorInput) -> None:
    outs.check_size(tensor.shape)
    if tensor.is_plain:
        return
    if len(tensor.shape) == 4 and tensor.offset == 0 and 0 not in tensor.shape:
        n, h, w, c = contiguous_strides([tensor.shape[dim] for dim in (0, 2, 3, 1)])
        if tensor.strides == (n, c, h, w):
            return
    raise Unsupported("the runtime's tensors are contiguous, or channels-last at rank 4")


def _check_own_outs(call: Call) -> None:
    tensors = dict(call.tensors())
    given = [call.args[p.name] for p in call.signature.outs]
    flat = [each for value in given for each in (value if isinstance(value, list) else [value])]
    shapes = [(out if isinstance(out, TensorInput) else tensors[out.name]).shape for out in flat]
    if any(shape != hint.shape for shape, hint in zip(shapes, call.hints or (), strict=False)):
        raise Unsupported("the runtime does not resize `out`")
