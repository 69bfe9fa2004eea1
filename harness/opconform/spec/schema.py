"""The JSON Schema of specs and scenario sets, for editors."""

import json
from typing import Any

import msgspec

from opconform.spec.records import ScenarioSet, Spec, Tensor


def json_schema() -> str:
    (spec, scenario_set, tensor), definitions = msgspec.json.schema_components(
        [Spec, ScenarioSet, Tensor]
    )
    del definitions["Spec"]["properties"]["folder"]
    expression = {"type": "string", "pattern": "^\\$"}
    for name, value in definitions["Tensor"]["properties"].items():
        if name not in ("data", "range", "set"):
            definitions["Tensor"]["properties"][name] = {"anyOf": [value, expression, _LIST]}
    definitions["Tensor"]["properties"] |= {"range": {}, "set": {}}
    argument = {"anyOf": [tensor, {"not": {"type": "object"}}]}
    definitions["Scenario"]["properties"]["args"]["additionalProperties"] = argument
    for owner in ("Spec", "Scenario", "Gradients"):
        for key, record in (("tolerance", "Tolerance"), ("unspecified", "Unspecified")):
            properties = definitions[owner]["properties"]
            properties[key] = {"anyOf": [properties[key], {"$ref": f"#/$defs/{record}"}]}
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "opconform spec, format 1",
        "if": {"required": ["set"]},
        "then": scenario_set,
        "else": spec,
        "$defs": definitions,
    }
    return json.dumps(schema, indent=2)


_LIST: dict[str, Any] = {"type": "array"}  # whose items may be expressions
