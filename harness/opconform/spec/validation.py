"""Finds the mistakes in a spec that show without building its cases."""

import math
import re
from collections.abc import Iterator
from typing import Any

from opconform.core import dtypes, requirements
from opconform.core.signature import Signature, parse_signature
from opconform.errors import suggest
from opconform.files.yaml import Problem
from opconform.spec.language import expressions
from opconform.spec.records import SCALES, Gradients, Scenario, Spec, Tolerance, as_list

_ENTRY_MODULES = ("torch", "torch.nn.functional", "torch.linalg", "torch.special", "torch.fft")


def check_spec(spec: Spec) -> None:
    if not re.fullmatch(r"(\w+::)?\w+", spec.op, re.ASCII):
        raise Problem(f'op: "{spec.op}" is not a bare operator name, such as "chunk"', "op")
    arguments = {name for signature in read_signatures(spec) for name in signature.by_name}
    for name in set((spec.gradients and spec.gradients.of) or ()) - arguments:
        raise Problem(f'unknown argument "{name}"{suggest(name, arguments)}', "gradients", "of")
    # Anything wider would let a spec run code.
    if spec.python not in (None, *(f"{module}.{spec.op}" for module in _ENTRY_MODULES)):
        modules = ", ".join(_ENTRY_MODULES)
        raise Problem(f'python: name the function "{spec.op}" in one of {modules}', "python")


def read_signatures(spec: Spec) -> list[Signature]:
    signatures: dict[str, Signature] = {}
    for index, text in enumerate(as_list(spec.signature)):
        try:
            signature = parse_signature(text)
        except ValueError as error:
            raise Problem(f"signature: {error}", "signature", index) from None
        if signature.op not in (spec.op, f"{spec.op}_"):
            raise Problem(f'the signature is of "{signature.op}", not of "{spec.op}"', "signature")
        if signature.name in signatures:
            raise Problem(f"{signature.name} has two signatures", "signature", index)
        signatures[signature.name] = signature
    if not signatures:
        raise Problem("signature: give at least one", "signature")
    return list(signatures.values())


def check_rules(owner: Spec | Scenario, known: set[str] | None = None) -> None:
    """Checks the expressions in laws, tolerances and unspecified results."""
    found: list[tuple[Any, ...]] = [(text, "laws", name) for name, text in owner.laws.items()]
    found += _in_rules(owner)
    if isinstance(owner, Scenario):
        for release in owner.releases:
            try:
                requirements.parse(release)
            except ValueError as error:
                raise Problem(f"requires: {error}", "requires") from None
        if owner.where:
            found.append((owner.where, "where"))
    else:
        if owner.search and owner.search.where:
            found.append((owner.search.where, "search", "where"))
        if rules := owner.gradients:
            found += _in_rules(rules, "gradients")
            if rules.where:
                found.append((rules.where, "gradients", "where"))
    for text, *place in found:
        try:
            names = expressions.free_names(text)
        except ValueError as error:
            raise Problem(str(error), *place) from None
        if place == ["gradients", "where"]:
            names -= {"of"}  # the arguments whose gradients are asked for
        for name in sorted(names - known) if known else ():
            raise Problem(f'unknown name "{name}"{suggest(name, sorted(known or ()))}', *place)


def _in_rules(owner: Spec | Scenario | Gradients, *place: str) -> Iterator[tuple[Any, ...]]:
    """Yields each expression with its place, and checks the tolerances' numbers on the way."""
    for index, rule in enumerate(owner.unspecified):
        if rule.where:
            yield rule.where, *place, "unspecified", index
    for index, tolerance in enumerate(owner.tolerance or ()):
        if tolerance.where:
            yield tolerance.where, *place, "tolerance", index
        if tolerance.scale not in SCALES:
            yield tolerance.scale, *place, "tolerance", index
        _check_numbers(tolerance, *place, "tolerance", index)


def _check_numbers(tolerance: Tolerance, *place: str | int) -> None:
    rule = {"ulps": tolerance.ulps, "rtol": tolerance.rtol, "atol": tolerance.atol}
    given = {key: numbers for key, numbers in rule.items() if numbers is not None}
    if not given:
        raise Problem('tolerance: give "ulps", or "rtol" and "atol"', *place)
    choices = ("default", *filter(dtypes.is_inexact, dtypes.KNOWN))
    for key, numbers in given.items():
        by_dtype = numbers if isinstance(numbers, dict) else {"default": numbers}
        for dtype, number in by_dtype.items():
            if dtype not in choices:
                message = f'{key}: unknown dtype "{dtype}"{suggest(dtype, choices)}'
                raise Problem(message, *place, key)
            if not 0 <= number < math.inf:
                raise Problem(f"{key}: a tolerance is a finite number, 0 or more", *place, key)
