"""The bundled specs, and the files that are made from them."""

import json
from pathlib import Path

import jsonschema
import numpy as np
import pytest
from ruamel.yaml import YAML

from opconform.cases.loading import load_specs
from opconform.core.signature import parse_signature
from opconform.emit import generated_tests
from opconform.spec.files import find_files
from opconform.spec.language.expressions import FUNCTIONS
from opconform.spec.schema import json_schema

ROOT = Path(__file__).parents[2]
CORE = """
import torch
for schema in torch._C._jit_get_all_schemas():
    if schema.name.startswith("aten::"):
        packet = getattr(torch.ops.aten, schema.name[6:], None)
        overload = getattr(packet, schema.overload_name or "default", None)
        print(torch.Tag.core in getattr(overload, "tags", ()), str(schema)[6:])
"""


@pytest.fixture(scope="module")
def specs():
    return load_specs([])


def test_every_core_aten_overload_has_cases(specs, workspace):
    schemas = [line.split(" ", 1) for line in workspace.python("-c", CORE).stdout.splitlines()]
    core = {parse_signature(text).name: text for is_core, text in schemas if is_core == "True"}
    plans = [plan for loaded in specs for plan in loaded.plans if not plan.scenario.requires]
    valid = (plan for plan in plans if plan.scenario.raises is None and not plan.scenario.large)
    with np.errstate(all="ignore"):
        calls = [case.call for plan in valid for case in plan.cases(plan.quick_points)]
    written = {call.signature.name: call.signature.parameters for call in calls}
    assert len(core) == 193
    assert core.keys() - written.keys() == set()
    assert [n for n, text in core.items() if written[n] != parse_signature(text).parameters] == []


def test_a_weight_without_a_gradient_does_not_take_the_other_gradients_with_it(workspace):
    """torch refuses the whole backward pass then, and the gradient case would not exist."""
    kinds = ["nll_loss*/reductions[weighted=true]", "*cross_entropy_loss/negative_weights"]
    kinds += ["_native_batch_norm_legit*/example", "soft_margin_loss/example"]
    done = workspace.run("--candidate=torch", "--gradients", *(f"--case={each}" for each in kinds))
    assert done.verdicts == {"match"}
    with_gradients = {id.partition("/")[0] for id in done.cases if "_gradient" in id}
    assert with_gradients == {id.partition("/")[0] for id in done.cases}


def test_each_file_has_the_name_of_what_it_holds():
    for file in find_files([]):
        is_set = file.path.parent.name == "sets"
        assert file.op == (file.document.set if is_set else file.document.op)


def test_generated_tests_are_current(specs):
    assert (
        generated_tests.folder(generated_tests.render(specs), ROOT / "generated_tests").stale()
        == {}
    )


def test_the_schema_is_current_and_takes_every_bundled_spec():
    assert (ROOT / "docs" / "spec.schema.json").read_text().strip() == json_schema()
    validator = jsonschema.Draft202012Validator(json.loads(json_schema()))
    for file in find_files([]):
        document = YAML(typ="safe", pure=True).load(file.path)
        assert [error.message for error in validator.iter_errors(document)] == [], file.path
    assert not validator.is_valid(document | {"scenarios": {"s": {"args": {"x": {"shap": [1]}}}}})


def test_the_docs_define_every_function():
    docs = (ROOT / "docs" / "expressions.md").read_text()
    assert [name for name in FUNCTIONS if f"`{name}(" not in docs and f"`{name}`" not in docs] == []
