"""Runs libtorch, and Paddle's re-implementation of its API, behind the same driver."""

import contextlib
import json
import os
import re
import signal
import socket
import subprocess
import sys
from abc import abstractmethod
from collections.abc import Iterator
from pathlib import Path
from typing import ClassVar, NoReturn

from opconform.backends.common.base import Backend, Progress, Unsupported, combined
from opconform.backends.cpp import toolchain
from opconform.backends.cpp.build import Lack, build
from opconform.backends.cpp.source import script
from opconform.backends.cpp.spellings import (
    ATEN_H_ALONE,
    Form,
    element_dtypes,
    may_refuse,
    own_header,
    spellings,
)
from opconform.core import wire
from opconform.core.call import Call, TensorInput
from opconform.core.outcome import Outcome, Status
from opconform.core.script import Script
from opconform.core.signature import Signature, parse_signature

_ARRIVAL = parse_signature("arrival(Tensor self) -> ()")
_SIGNATURE = re.compile("^// signature: (.*)", re.MULTILINE)  # in the driver's source


class CppBackend(Backend):
    OPTIONS = (*toolchain.OPTIONS, "source")
    NO_KERNEL: ClassVar[re.Pattern[str]]  # an exception that does not mean "invalid call"

    def start(self, progress: Progress) -> None:
        super().start(progress)
        library = self.library()
        self.version = library.version
        self._toolchain = toolchain.Toolchain.of(library, self.options)
        self._build = build(Path(self.options["source"]), self._toolchain, progress.announce)
        self._driver = Driver(self._build.program)

    @abstractmethod
    def library(self) -> toolchain.Library: ...

    def maps(self, signature: Signature) -> bool:
        every = spellings(signature).values()
        return any(form.entry in self._build.entries for forms in every for form in forms)

    def has(self, requirement: str) -> bool:
        texts = _SIGNATURE.findall(Path(self.options["source"]).read_text())
        named = (each for each in map(parse_signature, texts) if each.name == requirement)
        return any(map(self.maps, named)) or super().has(requirement)

    def check_arrival(self, tensor: TensorInput) -> None:
        ((_, answer),) = self._driver.run(Call(_ARRIVAL, {"self": tensor}), {"arrival": ""})
        outcome = self._outcome("", answer)
        if outcome.status is not Status.RETURNED:
            raise Unsupported(outcome.message)

    def run(self, call: Call) -> Outcome:
        entries = {spelling: form.entry for spelling, form in self._forms(call).items()}
        answers = self._driver.run(_with_defaults(call), entries)
        outcomes = [self._outcome(spelling, answer) for spelling, answer in answers]
        if any(outcome.status is Status.RAISED for outcome in outcomes) and may_refuse(call):
            outcomes = [_lacking_if_raised(outcome) for outcome in outcomes]
        outcome = combined(outcomes)
        header = own_header(call.signature)
        if header in self._build.forgotten and outcome.status is Status.RETURNED:
            # It comes last, so that it hides no other difference.
            message = f"ATen/ATen.h does not include {header}"
            refusal = Outcome(Status.RAISED, message=message, spelling=ATEN_H_ALONE)
            return outcome._replace(others=(*outcome.others, refusal))
        return outcome

    def _outcome(self, spelling: str, answer: wire.Message) -> Outcome:
        outcome = wire.decode_outcome(json.loads(answer[0]), answer[1])
        status, message = outcome.status, " ".join(outcome.message.split())[:2000]
        for folder in self._toolchain.includes if message else ():
            message = message.replace(f"{folder}/", "")  # reports read the same on every machine
        if status is Status.RAISED and self.NO_KERNEL.search(message):
            status = Status.UNSUPPORTED
        return outcome._replace(status=status, message=message, spelling=spelling)

    def script(self, call: Call) -> Script:
        forms = self._forms(call)
        chosen = [forms[call.spelling]] if call.spelling in forms else list(forms.values())
        return script(_with_defaults(call), chosen, self._toolchain, self.options)

    def _forms(self, call: Call) -> dict[str, Form]:
        """Returns, for each spelling, the shortest compiled form that takes the arguments."""
        signature, elements = call.signature, element_dtypes(call)
        chosen: dict[str, Form] = {}
        reasons = [self._build.lacking.get(own_header(signature))]
        for spelling, forms in spellings(signature).items():
            for form in forms:
                if form.element in elements and form.names >= call.args.keys():
                    if form.entry in self._build.entries:
                        chosen[spelling] = form
                        break
                    reasons.append(self._build.lacking.get(form.entry))
        if not chosen:
            raise Unsupported(
                _best_reasons(reasons) or f"{signature.name} takes a type that C++ lacks"
            )
        return chosen


def _lacking_if_raised(outcome: Outcome) -> Outcome:
    raised = outcome.status is Status.RAISED
    return outcome._replace(status=Status.UNSUPPORTED) if raised else outcome


def _best_reasons(lacks: list[Lack | None]) -> str:
    """Joins two reasons. That a member does not exist says least, so it comes last."""
    distinct = sorted(dict.fromkeys(filter(None, lacks)), key=lambda lack: "member" in lack.message)
    return "; ".join(
        message if index and stage == "compile" else f"does not {stage}: {message}"
        for index, (stage, message) in enumerate(distinct[:2])
    )


def _with_defaults(call: Call) -> Call:
    """Fills in the defaults, since C++ cannot leave out an argument that comes before another."""
    return call._replace(args=call.signature.defaults | call.args)


class AtenCppBackend(CppBackend):
    NO_KERNEL = re.compile("Could not run '|no fake impl or Meta kernel")

    def library(self) -> toolchain.Library:
        return toolchain.libtorch(self.options)


class PaddleCppBackend(CppBackend):
    NO_KERNEL = re.compile(r"NotFound\w*\W+The kernel")

    def library(self) -> toolchain.Library:
        return toolchain.paddle(self.options)


class Driver:
    def __init__(self, program: Path) -> None:
        self._channel, theirs = socket.socketpair()
        with theirs:
            command = [str(program), str(theirs.fileno())]
            self._process = subprocess.Popen(command, pass_fds=[theirs.fileno()])
        self._answers = self._channel.makefile("rb")
        if not self._read():
            self._die("while the C++ driver started")

    def run(self, call: Call, entries: dict[str, str]) -> Iterator[tuple[str, wire.Message]]:
        """Makes the call through each spelling's entry, and yields the spelling and its answer."""
        with contextlib.suppress(OSError):  # reading finds out what became of it
            self._channel.sendall(wire.pack([*entries.values()]) + wire.encode_call(call))
        for spelling in entries:
            yield spelling, self._read() or self._die(f"in {spelling}")

    def _read(self) -> wire.Message | None:
        try:
            return wire.read(self._answers)
        except OSError:
            return None

    def _die(self, where: str) -> NoReturn:
        """Ends the worker as the driver ended, so that the supervisor pins it on the case."""
        status = self._process.wait()
        print(where, file=sys.stderr, flush=True)
        if status < 0:
            if -status != signal.SIGKILL:
                signal.signal(-status, signal.SIG_DFL)
            os.kill(os.getpid(), -status)
        os._exit(status)
