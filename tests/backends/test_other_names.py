"""An alias gets the mapping of its operator, so torch must compute the same under both names."""

import json

import pytest
import torch

from opconform.backends.common.other_names import with_other_names
from opconform.cases.loading import load_specs
from opconform.core.aliases import ALIASES
from opconform.core.signature import parse_signature

SPECS = {loaded.spec.op: loaded for loaded in load_specs([])}


@pytest.mark.parametrize(("alias", "op"), ALIASES.items())
def test_an_alias_names_its_arguments_as_its_operator_does(alias, op):
    packet = getattr(torch.ops.aten, op)
    schemas = (getattr(packet, overload)._schema for overload in packet.overloads())
    known = {argument.name for schema in schemas for argument in schema.arguments}
    for text in {each.text for plan in SPECS[alias].plans for each in plan.signatures}:
        assert set(parse_signature(text).by_name) <= known


def test_each_alias_passes_its_spec_as_its_operator(workspace):
    workspace.write(
        "renamed.py",
        f"""
        import torch

        TENSORS = "torch"
        OPERATORS = {{alias: getattr(torch.ops.aten, op) for alias, op in {ALIASES}.items()}}
        """,
    )
    flags = (f"--op={','.join(ALIASES)}", "--depth=examples", "--ignore=alias", "-n0")
    done = workspace.run("--candidate=renamed.py", *flags)
    assert not done.having("diverge")
    assert {case["op"] for case in done.having("match")} == set(ALIASES)


def test_a_tables_own_mapping_of_an_alias_stays():
    table = with_other_names({"abs": "f(self)", "abs.out": "g(self)", "absolute": "h(self)"}, "{}")
    assert table["absolute"] == "h(self)"
    assert [form.source for form in table["absolute.out"]] == ["g(self)"]


def test_the_copy_of_a_view_has_memory_of_its_own(workspace):
    flags = ("--op=permute_copy,unbind_copy,absolute", "--depth=examples", "-n0")
    assert workspace.run("--candidate=numpy", *flags).verdicts == {"match"}


def test_an_alias_shares_the_causes_of_its_operator(workspace):
    done = workspace.run("--candidate=numpy", "--op=chunk,unsafe_chunk", "-n0")
    causes = json.loads((done.out / "findings.json").read_text())["causes"]
    (wrong,) = [cause for cause in causes if "too many results" in cause["title"]]
    assert wrong["title"].startswith("chunk and unsafe_chunk: ")
