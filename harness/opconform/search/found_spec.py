"""A draft as the YAML of a spec, and that text as a case again."""

import textwrap
from pathlib import Path
from typing import Any

import msgspec

from opconform.cases.case import Case
from opconform.cases.plan import Plan
from opconform.files import writing, yaml
from opconform.search.domain import Domain
from opconform.search.draft import Described, Draft
from opconform.spec import saving
from opconform.spec.files import read_document
from opconform.spec.records import Scenario, Spec

_USUAL = {"dtype": "float32", "layout": "contiguous", "values": "mixed", "offset": 0, "set": {}}


def head(domain: Domain) -> str:
    """It ends where the scenarios begin."""
    spec = msgspec.structs.replace(
        domain.spec,
        tolerance=domain.checks.tolerance,
        unspecified=domain.checks.unspecified,
        search=None,
        tracing=None,
        folder="",
        use=[],
        scenarios={},
    )
    return f"# {writing.MARK}: calls that a search found.\n{saving.text(spec)}scenarios:\n"


def scenario(domain: Domain, name: str, draft: Draft, refusal: str | None) -> str:
    signature = draft.signature
    args = draft.with_tensors(lambda _, tensor: _tidied(tensor)).args
    found = Scenario(
        overload=signature.overload,
        in_place=signature.op != domain.spec.op,
        args=args,
        gradient=draft.gradient,
        raises=refusal,
    )
    return textwrap.indent(saving.text({name: found}), "  ")


def _tidied(tensor: Described) -> Described:
    """The shape first, and nothing that goes without saying."""
    keys: dict[str, Any] = {"shape": tensor["shape"], "dtype": tensor["dtype"]} | tensor
    if (
        "data" in keys
        and keys.get("layout", "contiguous") == "contiguous"
        and "strides" not in keys
    ):
        keys.pop("seed", None)
    return {key: value for key, value in keys.items() if (key, value) not in _USUAL.items()}


def case(text: str) -> Case:
    spec = read_document(yaml.parse(text, Path("found")))
    assert isinstance(spec, Spec)
    ((name, only),) = spec.scenarios.items()
    made = Plan(spec, name, only).case({})
    assert made
    return made
